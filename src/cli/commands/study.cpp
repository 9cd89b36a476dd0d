#include "base/words.hpp"
#include "cli/command.hpp"
#include "cli/effort_options.hpp"
#include "cli/input.hpp"
#include "library/played.hpp"
#include "library/trainer/own_games.hpp"
#include "rules/notation.hpp"
#include "storage/data_folder.hpp"
#include "storage/memory_store.hpp"
#include "tui/school/review_screen.hpp"

namespace outflank::cli {

namespace {

class Study final : public Command {
    void describe(Parameters& parameters) override {
        parameters.text("INPUT", input_, tr("A file, or the moves (default: your latest game)"));
        parameters
            .parsed("--as COLOUR", setup_.player, parse_colour, tr("The side that you played"))
            .one_of({"black", "white"});
        parameters.flag("--plain", plain_, tr("Line by line, for pipes and screen readers"));
        add_encoding_option(parameters, encoding_);
        add_effort_options(parameters, setup_.effort);
        add_rule_options(parameters, variant_);
    }

    Status run(const Common& common) override {
        if (common.json) return bad_usage({tr("study has no JSON: use review")});
        const auto start = start_position(variant_);
        if (!start) return bad_usage(start.error());
        if (!input_ && (variant_.rules != Rules::othello || *start != Position{}))
            return bad_usage({tr("your latest game has its own start and rules")});
        const auto library = storage::open_library();
        const auto taken =
            input_ ? take_input(*input_, *start, library)
                   : library.and_then([&](const auto& open) { return take_latest(open); });
        if (!taken) return bad_input(taken.error());
        if (!library)
            warn(tr("{cause}; progress will not be saved", {{"cause", library.error().message}}));

        setup_.threads = common.threads;
        tui::ReviewScreen screen{library ? *library : storage::temporary_library(), setup_};
        run_screen(screen, plain_ ? tui::Mode::plain : tui::Mode::full_screen);
        return Status::done;
    }

    Result<void> take_input(const std::string& input, const Position& start,
                            const Result<library::Library>& library) {
        return read_first_game(input, {start, variant_.rules, encoding_})
            .map([&](const formats::Record& record) {
                setup_.game = record.game;
                setup_.dealt_moves = record.dealt_moves;
                if (setup_.player || !library) return;
                setup_.player =
                    library::own_side(*library, record.black, record.white).value_or(std::nullopt);
            });
    }

    Result<void> take_latest(const library::Library& library) {
        const auto played = library.find({.origin = library::Origin::played});
        if (!played) return tl::unexpected{played.error()};
        if (played->empty()) return take_latest_import(library);
        return library.load(played->back()).map([&](const library::Entry& entry) {
            setup_.take_game(library::match_of(entry));
            if (!setup_.player) setup_.player = entry.play->own_colour;
        });
    }

    Result<void> take_latest_import(const library::Library& library) {
        const auto games = library::own_games(library);
        if (!games) return tl::unexpected{games.error()};
        if (games->empty()) return refuse("you have not played a game yet: name one as INPUT");
        const library::OwnGame& latest = games->front();
        setup_.game = latest.game();
        setup_.player = setup_.player.value_or(latest.colour);
        setup_.dealt_moves = latest.dealt_moves;
        setup_.ended_early = latest.ended_early;
        return {};
    }

    std::optional<std::string> input_;
    Variant variant_;
    std::string encoding_;
    bool plain_ = false;
    tui::ReviewSetup setup_;
};

const Registration<Study> study_command{
    "study", Topic::playing, phrase("Go over a game's review on the board, and retry mistakes")};

}  // namespace

}  // namespace outflank::cli
