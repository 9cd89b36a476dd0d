// library list, export and explore.
#include "cli/input.hpp"
#include "cli/record_output.hpp"
#include "library/trainer/score.hpp"
#include "library_command.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "text/printable.hpp"

#include <fmt/core.h>

namespace outflank {

OUTFLANK_RECORD(library::Tally, games, black_wins, white_wins, draws)

}  // namespace outflank

namespace outflank::cli {

namespace {

using library::Entry;
using library::Tally;

std::string json_of(const Entry& entry) {
    const formats::Record& record = entry.record;
    const auto result = record.result();
    std::optional<std::vector<int>> official;
    if (result && result->score) official = {result->score->black, result->score->white};
    return json_object(
        Named{"id", entry.id}, Named{"black", record.black}, Named{"white", record.white},
        Named{"transcript", transcript(record.game.main_line())},
        Named{"start", board_string(record.game.start())},
        Named{"rules", to_string(record.game.rules())}, Named{"tournament", record.event},
        Named{"date", record.date},
        Named{"result", library::outcome_names[static_cast<int>(library::outcome_of(record))]},
        Named{"official", official},
        Named{"origin", library::origin_names[static_cast<int>(entry.origin())]},
        Named{"site", record.site}, Named{"round", record.round}, Named{"time", record.time},
        Named{"black_rating", record.black_rating}, Named{"white_rating", record.white_rating},
        Named{"dealt_moves", record.dealt_moves}, Named{"collections", entry.collections});
}

std::string row_of(const Entry& entry) {
    const formats::Record& record = entry.record;
    const auto result = record.result();
    const auto name = [](const std::string& text) { return text.empty() ? "?" : printable(text); };
    std::string outcome = result ? describe(*result) : tr("unfinished");
    if (record.game.rules() == Rules::anti) outcome = tr("{result} anti", {{"result", outcome}});
    std::string row =
        fmt::format("{:>7}  {:<10}  {:<20}  {:<20}  {:<10}  {}", entry.id, printable(record.date),
                    name(record.black), name(record.white), outcome, printable(record.event));
    row.erase(row.find_last_not_of(' ') + 1);
    return row;
}

class List final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        add_game_filters(parameters, filter_);
        add_position_filters(parameters, filter_, encoding_);
        parameters.flag("--deleted", deleted_, tr("List the bin instead"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (deleted_ && filter_ != library::Filter{})
            return bad_usage({tr("--deleted takes no filters")});
        const auto ids = deleted_ ? library.bin() : library.find(filter_);
        if (!ids) return bad_input(ids.error());
        if (!common.json && ids->empty()) print(tr("No games."));
        if (!common.json && !ids->empty()) {
            print(fmt::format("{:>7}  {:<10}  {:<20}  {:<20}  {:<10}  {}", tr("Id"), tr("Date"),
                              tr("Black"), tr("White"), tr("Result"), tr("Tournament")));
        }
        const auto show = [&](const Entry& entry) {
            print(common.json ? json_of(entry) : row_of(entry));
            return true;
        };
        return status_of(deleted_ ? library.visit_bin(*ids, show) : library.visit(*ids, show));
    }

    library::Filter filter_;
    std::string encoding_;
    bool deleted_ = false;
};

class Export final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        output_.describe(parameters);
        add_selection(parameters, selection_);
    }

    Status run_on(library::Library& library, const Common& common) override {
        const auto ids = selection_.games_in(library);
        if (!ids) return bad_input(ids.error());
        if (output_.format() == formats::Format::csv) {
            // Damage is reported when it is met again below.
            std::ignore = library.visit(*ids, [&](const Entry& entry) {
                output_.writer().expect(entry.record);
                return true;
            });
        }
        const auto done = library.visit(*ids, [&](const Entry& entry) {
            output_.write(entry.record, common);
            return true;
        });
        output_.finish();
        return status_of(done);
    }

    RecordOutput output_;
    Selection selection_;
};

std::string json_of(const library::Exploration& exploration) {
    std::vector<Object<Named<Square>, Tally, Named<Bitboard>>> moves;
    moves.reserve(exploration.moves.size());
    for (const auto& [move, equivalents, tally] : exploration.moves)
        moves.emplace_back(Named{"move", move}, tally, Named{"equivalents", equivalents});
    return json_object(exploration.total, Named{"moves", moves});
}

// With a side, the results are that player's.
std::string table_of(const library::Exploration& exploration, std::optional<Colour> side) {
    if (exploration.total.games == 0) return tr("No game in the library reaches this position.");
    const auto row = [side](std::string_view name, const Tally& tally) {
        const auto score = library::Score::of(tally, side.value_or(Colour::black));
        return fmt::format("\n{:<4}  {:>8}  {:>10}  {:>6}  {:>10}", name, score.games, score.wins,
                           score.draws, score.losses);
    };
    std::string table = fmt::format("{:<4}  {:>8}  {:>10}  {:>6}  {:>10}", tr("Move"), tr("Games"),
                                    side ? tr("Wins") : tr("Black wins"), tr("Draws"),
                                    side ? tr("Losses") : tr("White wins"));
    for (const auto& [move, equivalents, tally] : exploration.moves) {
        table += row(in_words(move), tally);
        std::string same;
        for (const Square square : equivalents)
            same += (same.empty() ? "" : " ") + to_string(square);
        if (!same.empty()) table += "  " + tr("the same as {squares}", {{"squares", same}});
    }
    return table + row(tr("All"), exploration.total);
}

class Explore final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        input_.describe(parameters);
        add_game_filters(parameters, filter_);
    }

    Status run_on(library::Library& library, const Common& common) override {
        return input_.for_each([&](const formats::Reading& reading) {
            const Game& game = reading.record.game;
            return library.explore(game.position(), game.rules(), filter_)
                .map([&](const auto& found) {
                    print(common.json
                              ? json_of(found)
                              : (reading.number > 1 ? "\n" : "") + table_of(found, filter_.side));
                });
        });
    }

    Input input_;
    library::Filter filter_;
};

const Registration<List> list{"library list", Topic::files, phrase("List or search the games")};
const Registration<Export> export_games{"library export", Topic::files,
                                        phrase("Write the games, or some of them, in a format")};
const Registration<Explore> explore{"library explore", Topic::files,
                                    phrase("Show what was played from a position, and who won")};

}  // namespace

}  // namespace outflank::cli
