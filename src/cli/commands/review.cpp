#include "api/wire/coach_wire.hpp"
#include "base/files.hpp"
#include "base/words.hpp"
#include "cli/batch.hpp"
#include "cli/effort_options.hpp"
#include "coach/review/page.hpp"
#include "coach/review/report.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "rules/notation.hpp"
#include "storage/data_folder.hpp"
#include "text/printable.hpp"

#include <fmt/core.h>

namespace outflank::cli {

namespace {

std::string heading(const BatchItem& item) {
    const formats::Record& record = item.record;
    std::string text =
        item.alone ? "" : '\n' + tr("Game {number}", {{"number", item.number}}) + '\n';
    if (!record.black.empty() && !record.white.empty()) {
        text += tr("{black} (Black) against {white} (White)",
                   {{"black", printable(record.black)}, {"white", printable(record.white)}}) +
                '\n';
    }
    return text;
}

class Review final : public Command {
    void describe(Parameters& parameters) override {
        batch_.describe(parameters);
        parameters.parsed("--as COLOUR", player_, parse_colour, tr("The side that you played"))
            .one_of({"black", "white"});
        add_effort_options(parameters, effort_);
        parameters.text(
            "--html FILE", page_,
            tr("Also write a page to share; of many games, each gets its number added"));
    }

    Status run(const Common& common) override {
        const school::Repertoire repertoire = own_repertoire(common);
        const auto review_one = [&](const BatchItem& item, engine::Engine&, ProgressBar&) {
            const coach::Review review =
                *coach::review(item.record.game, {.effort = effort_,
                                                  .player = player_,
                                                  .dealt_moves = item.record.dealt_moves,
                                                  .threads = item.alone ? common.threads : 1});
            return write_page(item, review).map([&] {
                if (!common.json) {
                    const auto left = repertoire.departure(item.record.game);
                    return heading(item) + coach::report(review) +
                           (left && player_ ? "\n\n" + left->sentence(*player_) : "");
                }
                api::ReviewView view{review};
                view.game = item.number;
                return to_json(view);
            });
        };
        return batch_.run(common, {.label = tr("Reviewing"), .run = review_one});
    }

    // A review needs no library, so it goes on without one that cannot be read.
    school::Repertoire own_repertoire(const Common& common) const {
        if (!player_ || common.json) return {};
        return storage::open_library()
            .and_then(
                [&](const auto& library) { return library::load_repertoire(library, *player_); })
            .value_or(school::Repertoire{});
    }

    Result<void> write_page(const BatchItem& item, const coach::Review& review) const {
        if (!page_) return {};
        std::filesystem::path file = *page_;
        if (!item.alone) {
            file.replace_filename(fmt::format("{}-{}{}", file.stem().string(), item.number,
                                              file.extension().string()));
        }
        return replace_file(file, coach::review_page(review, item.record.black, item.record.white));
    }

    Batch batch_;
    std::optional<Colour> player_;
    coach::Effort effort_;
    std::optional<std::filesystem::path> page_;
};

const Registration<Review> review_command{
    "review", Topic::analysing, phrase("Judge every move of a game, and say how it was decided")};

}  // namespace

}  // namespace outflank::cli
