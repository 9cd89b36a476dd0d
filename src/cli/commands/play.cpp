#include "base/words.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/shown.hpp"
#include "engine/levels/levels.hpp"
#include "formats/limits.hpp"
#include "library/progress_store.hpp"
#include "storage/data_folder.hpp"
#include "storage/memory_store.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"
#include "tui/play/play_screen.hpp"

namespace outflank::cli {

namespace {

using play::Seat;

Result<Seat> parse_seat(std::string_view text) {
    if (text == "human") return Seat{};
    if (const auto level = engine::parse_level(text)) return Seat{.level = *level};
    return refuse("expected human, or a level from 1 to {top}", {{"top", engine::top_level}});
}

Result<std::string> parse_player(std::string_view text) {
    if (text.size() > formats::limits::name_bytes) return refuse("expected a shorter name");
    return std::string{trimmed(printable(text))};
}

Result<play::Clocks> parse_clocks(std::string_view text) {
    using namespace std::chrono;
    const std::size_t plus = text.find('+');
    const auto each = parse_number(text.substr(0, plus), Range<double>{0.01, 600});
    const auto added =
        parse_number(plus == text.npos ? "0" : text.substr(plus + 1), Range<int>{0, 600});
    if (!each || !added) return refuse("expected minutes, or minutes+seconds such as 5+3");
    const auto initial = round<milliseconds>(*each * 1min);
    return play::Clocks{initial, seconds{*added}, initial, initial};
}

int suggested_level(const library::Library& library) {
    // A library that cannot be read is reported when the game is saved.
    const auto results = library::level_results(library);
    return results ? engine::suggest_level(*results) : engine::lowest_level;
}

class Play final : public Command {
    void describe(Parameters& parameters) override {
        parameters.parsed("--black WHO", black_, parse_seat, tr("human (the default), or a level"));
        parameters.parsed("--white WHO", white_, parse_seat,
                          tr("human, or a level (default: the one that suits your results)"));
        parameters.parsed("--black-name NAME", black_name_, parse_player, tr("Who plays Black"));
        parameters.parsed("--white-name NAME", white_name_, parse_player, tr("Who plays White"));
        parameters.text("--from INPUT", from_,
                        tr("Start from these moves, this board or this file"));
        add_encoding_option(parameters, encoding_);
        parameters.flag("--resume", resume_, tr("Go on with the last unfinished game"));
        parameters.number("--game ID", game_, {1}, tr("Go on with this one, from 'library list'"));
        parameters.flag("--plain", plain_, tr("Line by line, for pipes and screen readers"));
        parameters.flag("--balanced", choices().balanced,
                        tr("Start from eight random, even moves"));
        parameters.parsed("--clock MIN+SEC", choices().setup.clocks, parse_clocks,
                          tr("Minutes for each side, and seconds added a move"));
        parameters.flag("--coach", options_.warn_of_blunders,
                        tr("Warn of blunders, with a take-back"));
        parameters.flag("--repertoire", options_.opens_from_repertoire,
                        tr("The computer opens from your repertoire"));
        add_rule_options(parameters, choices().variant);
    }

    Status run(const Common& common) override {
        resume_ = resume_ || game_;
        if (const auto usable = check_usage(); !usable) return bad_usage(usable.error());
        auto library = storage::open_library();
        if (!library && resume_) return bad_input(library.error());
        const auto unsaved = library ? std::nullopt : std::optional{library.error()};
        if (!library) library = storage::temporary_library();

        options_.engine = common.engine_options();
        options_.seed = common.seed_or_random();
        options_.unsaved_because = unsaved;
        choices().setup.coached = options_.warn_of_blunders;
        const auto entry = resume_ ? entry_to_resume(*library) : library::Entry{};
        if (!entry) return bad_input(entry.error());
        auto match = resume_ ? resumed_game(*entry) : first_game(*library);
        if (!match) return bad_input(match.error());

        tui::PlayScreen screen{*library, std::move(*match), *entry, options_};
        using enum tui::Mode;
        run_screen(screen, common.json ? plain_on_stderr : plain_ ? plain : full_screen);
        if (common.json) print(shown_json(screen.match().game));
        return Status::done;
    }

    Result<void> check_usage() {
        const Variant& variant = choices().variant;
        const auto start = start_position(variant);
        if (!start) return tl::unexpected{start.error()};
        const bool standard = variant.rules == Rules::othello && *start == Position{};
        if (resume_ && (from_ || choices().balanced || choices().setup.clocks || !standard)) {
            return refuse("a resumed game has its own start, rules and clock");
        }
        if (choices().balanced && (from_ || !standard)) {
            return refuse("--balanced is for the standard start and rules");
        }
        return {};
    }

    Result<library::Entry> entry_to_resume(const library::Library& library) const {
        if (game_) {
            auto entry = library.load(*game_);
            if (entry && entry->is_resumable() && entry->is_against_a_friend()) {
                return refuse("game {id} is against a friend, and goes on in the browser",
                              {{"id", *game_}});
            }
            if (!entry || entry->is_resumable()) return entry;
            return refuse("game {id} is over, or was not played here", {{"id", *game_}});
        }
        auto found = library.game_to_resume();
        if (!found) return tl::unexpected{found.error()};
        if (!*found) return refuse("there is no unfinished game to resume");
        return std::move(**found);
    }

    Result<play::Match> resumed_game(const library::Entry& entry) {
        play::Match match = library::match_of(entry);
        take_seats(black_.value_or(match.black), white_.value_or(match.white));
        hand_over(match, choices().setup);
        choices().setup.clocks = match.clocks;
        choices().variant.rules = match.game.rules();
        return match;
    }

    Result<play::Match> first_game(const library::Library& library) {
        // A side that is not named is the computer if the other is a person, and else a person.
        const auto opposite = [&library](const Seat& seat) {
            return seat.level ? Seat{} : Seat{.level = suggested_level(library)};
        };
        if (!black_ && !black_name_.empty()) black_.emplace();
        if (!white_ && !white_name_.empty()) white_.emplace();
        if (!black_) black_ = white_ ? opposite(*white_) : Seat{};
        take_seats(*black_, white_ ? *white_ : opposite(*black_));

        Random random{options_.seed, 0};
        play::Setup first = choices().with_opening(random);
        if (from_) {
            auto record =
                read_first_game(*from_, {first.opening.start(), first.opening.rules(), encoding_});
            if (!record) return tl::unexpected{record.error()};
            first.opening = std::move(record->game);
        }
        return play::begin(first, tui::now());
    }

    void take_seats(Seat black, Seat white) {
        if (!black_name_.empty()) black.name = black_name_;
        if (!white_name_.empty()) white.name = white_name_;
        choices().setup.black = std::move(black);
        choices().setup.white = std::move(white);
    }

    tui::GameChoices& choices() { return options_.choices; }

    std::optional<Seat> black_;
    std::optional<Seat> white_;
    std::string black_name_;
    std::string white_name_;
    std::optional<library::GameId> game_;
    std::optional<std::string> from_;
    std::string encoding_;
    bool resume_ = false;
    bool plain_ = false;
    tui::PlayOptions options_;
};

const Registration<Play> play_command{"play", Topic::playing,
                                      phrase("Play a game in the terminal")};

}  // namespace

}  // namespace outflank::cli
