// repertoire add, list, remove, note, export, check and drill.
#include "cli/input.hpp"
#include "cli/record_output.hpp"
#include "formats/opening_names.hpp"
#include "library/trainer/trainer_wire.hpp"
#include "library_command.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "text/printable.hpp"
#include "tui/school/trainer_screens.hpp"

namespace outflank::cli {
namespace {

using school::Repertoire;

template <typename Target>
Parameter& add_colour(Parameters& parameters, Target& colour) {
    return parameters.parsed("--as COLOUR", colour, parse_colour, tr("The side that you play"))
        .one_of({"black", "white"});
}

std::vector<Colour> one_or_both(std::optional<Colour> colour) {
    return colour ? std::vector{*colour} : std::vector{Colour::black, Colour::white};
}

void warn_of_damage(const library::Library& library, Colour colour) {
    const auto damaged =
        static_cast<std::int64_t>(library::damage_in_repertoire(library, colour).value_or(0));
    if (damaged == 0) return;
    warn(tr_count(
        "{count} move or note for {player} is damaged, and is left out; a backup can bring it back",
        "{count} moves or notes for {player} are damaged, and are left out; a backup can bring "
        "them back",
        damaged, {{"player", colour}}));
}

// A command that is given one line, or the name of an opening.
class LineCommand : public LibraryCommand {
protected:
    void describe(Parameters& parameters) override {
        add_encoding_option(parameters, encoding_);
        parameters.text("INPUT", input_, tr("Moves, a file, or the name of an opening")).required();
        add_colour(parameters, colour_).required();
    }

    Result<Game> line() const {
        const auto* opening = formats::opening_called(input_);
        return read_first_game(opening != nullptr ? transcript(opening->moves) : input_,
                               {.encoding = encoding_})
            .and_then([](const formats::Record& record) -> Result<Game> {
                if (record.game.start() == Position{}) return record.game;
                return refuse("expected a line from the standard start");
            });
    }

    Colour colour() const { return colour_; }

private:
    std::string input_;
    std::string encoding_;
    Colour colour_{};
};

class AddLines final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        add_encoding_option(parameters, encoding_);
        parameters.text("INPUT", input_, tr("Moves, a file, or the name of an opening"));
        add_colour(parameters, colour_).required();
        parameters.flag("--my-games", own_,
                        tr("Take the openings that you have played more than once"));
        parameters.number("--depth D", depth_, {1, 60},
                          tr("Take only the first D moves of each line"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (own_ != input_.empty()) return bad_usage({tr("expected either INPUT or --my-games")});
        std::vector<Game> games;
        Status status = Status::done;
        if (own_) {
            auto openings = library::own_openings(library, colour_);
            if (!openings) return bad_input(openings.error());
            games = *std::move(openings);
        } else {
            const auto* opening = formats::opening_called(input_);
            auto reader = open_input(opening != nullptr ? transcript(opening->moves) : input_,
                                     {.encoding = encoding_});
            if (!reader) return bad_input(reader.error());
            status = Input::for_each_in(*reader, [&](const formats::Reading& reading) {
                games.push_back(reading.record.game);
                return Result<void>{};
            });
            if (games.empty()) return status;
        }
        const auto added = library::add_to_repertoire(library, colour_, games, depth_);
        if (!added) return bad_input(added.error());
        print(common.json ? json_object(Named{"added", *added})
                          : tr_count("Added {count} move.", "Added {count} moves.",
                                     static_cast<std::int64_t>(*added)));
        return status;
    }

    std::string input_;
    std::string encoding_;
    Colour colour_{};
    bool own_ = false;
    int depth_ = 60;
};

class ListLines final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        add_colour(parameters, colour_);
        parameters.flag("--uncovered", uncovered_,
                        tr("List the common replies that it lacks instead"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        for (const Colour colour : one_or_both(colour_)) {
            warn_of_damage(library, colour);
            const auto done = uncovered_ ? list_uncovered(library, colour, common)
                                         : list_lines(library, colour, common);
            if (!done) return bad_input(done.error());
        }
        return Status::done;
    }

    static Result<void> list_lines(const library::Library& library, Colour colour,
                                   const Common& common) {
        return library::load_repertoire(library, colour).map([&](const Repertoire& repertoire) {
            const Game tree = repertoire.tree();
            if (!common.json && repertoire.size() == 0)
                print(tr("{player}: no lines yet.", {{"player", colour}}));
            for (const Game::Node node : tree.nodes()) {
                if (node == Game::Node::root || !tree.children(node).empty()) continue;
                const std::vector<Move> moves = tree.moves_to(node);
                const auto* named = formats::opening_of(moves);
                const auto opening = named != nullptr ? std::optional{named->name} : std::nullopt;
                print(common.json ? json_object(Named{"colour", colour},
                                                Named{"transcript", transcript(moves)},
                                                Named{"opening", opening})
                                  : in_words(colour) + "  " + transcript(moves) +
                                        (opening ? "  " + tr(*opening) : ""));
            }
        });
    }

    static Result<void> list_uncovered(const library::Library& library, Colour colour,
                                       const Common& common) {
        return library::load_repertoire(library, colour)
            .and_then([&](const Repertoire& all) {
                return library::uncovered_replies(library, colour, all);
            })
            .map([&](const auto& replies) {
                for (const auto& [line, games] : replies) {
                    print(common.json ? json_object(Named{"colour", colour},
                                                    Named{"transcript", transcript(line)},
                                                    Named{"games", games})
                                      : in_words(colour) + "  " + transcript(line) + "  " +
                                            tr_count("{count} game", "{count} games", games));
                }
            });
    }

    std::optional<Colour> colour_;
    bool uncovered_ = false;
};

class RemoveLine final : public LineCommand {
    Status run_on(library::Library& library, const Common& common) override {
        const auto game = line();
        if (!game) return bad_input(game.error());
        std::size_t removed = 0;
        const auto remove = [&](Repertoire& repertoire) -> Result<void> {
            const std::size_t before = repertoire.size();
            if (!repertoire.remove(game->main_line()))
                return refuse("that line is not in the repertoire");
            removed = before - repertoire.size();
            return {};
        };
        return status_of(library::update_repertoire(library, colour(), remove).map([&] {
            print(common.json ? json_object(Named{"removed", removed})
                              : tr_count("Removed {count} position.", "Removed {count} positions.",
                                         static_cast<std::int64_t>(removed)));
        }));
    }
};

class NoteLine final : public LineCommand {
    void describe(Parameters& parameters) override {
        LineCommand::describe(parameters);
        parameters.text("--text TEXT", text_, tr("The new note; without it, the note is shown"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        const auto game = line();
        if (!game) return bad_input(game.error());
        return status_of(
            (text_ ? library::note_in_repertoire(library, colour(), *game, *text_) : Result<void>{})
                .and_then([&] { return library::load_repertoire(library, colour()); })
                .map([&](const Repertoire& all) {
                    const std::string note = all.note(game->position());
                    print(common.json ? json_object(Named{"note", note}) : printable(note));
                }));
    }

    std::optional<std::string> text_;
};

class ExportLines final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        add_colour(parameters, colour_);
        parameters.parsed("--to FORMAT", format_, formats::parse_format, tr("The format to write"))
            .one_of({"pgn", "sgf"});
    }

    Status run_on(library::Library& library, const Common& common) override {
        for (const Colour colour : one_or_both(colour_)) {
            const auto repertoire = library::load_repertoire(library, colour);
            if (!repertoire) return bad_input(repertoire.error());
            warn_of_damage(library, colour);
            if (repertoire->size() == 0) continue;
            formats::Record record{repertoire->tree()};
            (colour == Colour::black ? record.black : record.white) = "Repertoire";
            std::string text = formats::write_record(record, format_);
            text.pop_back();
            print(common.json
                      ? json_object(Named{"colour", colour}, Named{"format", to_string(format_)},
                                    Named{"text", text})
                      : text);
        }
        return Status::done;
    }

    std::optional<Colour> colour_;
    formats::Format format_ = formats::Format::pgn;
};

class CheckGame final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        input_.describe(parameters);
        add_colour(parameters, colour_).required();
    }

    Status run_on(library::Library& library, const Common& common) override {
        const auto repertoire = library::load_repertoire(library, colour_);
        if (!repertoire) return bad_input(repertoire.error());
        if (repertoire->size() == 0) warn(tr("that repertoire is empty"));
        return input_.for_each([&](const formats::Reading& reading) {
            const auto left = repertoire->departure(reading.record.game);
            if (common.json) {
                print(
                    json_object(Named{"left_at", left ? std::optional{left->number} : std::nullopt},
                                Named{"left_by", left ? std::optional{left->by} : std::nullopt},
                                Named{"prepared", left ? left->prepared : Bitboard{}}));
            } else if (left) {
                print(left->sentence(colour_));
            } else if (repertoire->size() > 0) {
                print(tr("The game did not leave the repertoire."));
            }
            return Result<void>{};
        });
    }

    Input input_;
    Colour colour_{};
};

class DrillLines final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        add_colour(parameters, colour_).required();
        parameters.flag("--all", all_, tr("Also the lines that are not due"));
        parameters.flag("--plain", plain_, tr("Line by line, for pipes and screen readers"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        tui::RepertoireScreen screen{library, colour_, all_, common.seed_or_random()};
        tui::run_screen(screen, plain_ ? tui::Mode::plain : tui::Mode::full_screen);
        return Status::done;
    }

    Colour colour_{};
    bool all_ = false;
    bool plain_ = false;
};

const Registration<void> repertoire_command{"repertoire", Topic::playing,
                                            phrase("Your own openings")};
const Registration<AddLines> add_lines{"repertoire add", Topic::playing, phrase("Add lines")};
const Registration<ListLines> list_lines{"repertoire list", Topic::playing,
                                         phrase("List the lines")};
const Registration<RemoveLine> remove_line{
    "repertoire remove", Topic::playing,
    phrase("Take out a line's last move, and what follows it")};
const Registration<NoteLine> note_line{"repertoire note", Topic::playing,
                                       phrase("Show or set the note at the end of a line")};
const Registration<ExportLines> export_lines{"repertoire export", Topic::playing,
                                             phrase("Write it as PGN or SGF")};
const Registration<CheckGame> check_game{"repertoire check", Topic::playing,
                                         phrase("Say where a game left it")};
const Registration<DrillLines> drill_lines{"repertoire drill", Topic::playing,
                                           phrase("Play the lines that are due from memory")};

}  // namespace
}  // namespace outflank::cli
