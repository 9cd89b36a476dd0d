// A game in progress. Each request carries the match, and gets the next one.
#include "api/registry.hpp"
#include "api/wire/game_details.hpp"
#include "api/wire/game_view.hpp"
#include "api/wire/receipt.hpp"
#include "base/words.hpp"
#include "library/played.hpp"
#include "play/setup.hpp"
#include "play/step.hpp"

namespace outflank {

OUTFLANK_ENUM_AS(play::Turn, "Turn", person, computer, pass, warned, over)
OUTFLANK_ENUM_AS(play::Keeping, "Keeping", game, nothing, as_it_ended)
OUTFLANK_ENUM_AS(play::Change, "MatchChange", none, details, played, undone, redone, ended)
OUTFLANK_ENUM_AS(play::Event::Kind, "MatchEventKind", choose, reply, undo, redo, resign, help, warn,
                 keep, pause, go_on, tick)
OUTFLANK_RECORD_AS(play::Event, "MatchEvent", kind, move, seen, thought)

}  // namespace outflank

namespace outflank::api {

namespace {

// A match, and all that can be read off it.
struct Table {
    play::Match match;
    GameView view;
    play::Turn turn;
    // Where one person plays the computer.
    std::optional<Colour> person;
    std::optional<Colour> winner;
    std::optional<Colour> resigner;
    std::optional<Colour> on_the_clock;
    bool begun;
    bool can_undo;
    bool can_redo;
    bool allows_coach;
    play::Keeping keeping;
    // For `games.save`, with a token that serves until it has given one.
    GameDetails details;
    std::string first_token;
};
OUTFLANK_RECORD(Table, match, view, turn, person, winner, resigner, on_the_clock, begun, can_undo,
                can_redo, allows_coach, keeping, details, first_token)

struct BeginRequest {
    // As `game.new` gives it.
    Game opening;
    play::Seat black;
    play::Seat white;
    std::optional<play::Time> initial_ms;
    std::optional<play::Time> increment_ms;
    std::optional<bool> coached;
    std::optional<bool> analysed;
    // The `started` of the match that this one follows.
    std::optional<std::uint32_t> previous;
    play::Instant now;
};
OUTFLANK_RECORD(BeginRequest, opening, black, white, initial_ms, increment_ms, coached, analysed,
                previous, now)

struct MatchRequest {
    play::Match match;
    play::Event event;
    play::Instant now;
};
OUTFLANK_RECORD(MatchRequest, match, event, now)

struct Stepped {
    Table table;
    play::Change change;
    std::optional<Illegal> illegal;
};
OUTFLANK_RECORD(Stepped, table, change, illegal)

struct ResumeRequest {
    library::GameId id;
};
OUTFLANK_RECORD(ResumeRequest, id)

struct Resumed {
    Table table;
    SaveReceipt receipt;
};
OUTFLANK_RECORD(Resumed, table, receipt)

Table table_of(const play::Match& match) {
    return {.match = match,
            .view = view_of(match.game),
            .turn = match.turn(),
            .person = match.lone_person(),
            .winner = match.winner(),
            .resigner = match.resigner(),
            .on_the_clock = match.on_the_clock(),
            .begun = match.has_begun(),
            .can_undo = match.can_undo(),
            .can_redo = match.can_redo(),
            .allows_coach = match.allows_coach(),
            .keeping = match.keeping(),
            .details = details_of(library::entry_of(match)),
            .first_token = token_of({.started = match.started})};
}

Reply<Table> begin_match(const BeginRequest& request) {
    play::Setup setup{.opening = request.opening,
                      .black = request.black,
                      .white = request.white,
                      .coached = request.coached == true,
                      .analysed = request.analysed == true};
    if (request.initial_ms > play::Time{0}) {
        setup.clocks = {*request.initial_ms, request.increment_ms.value_or(play::Time{0})};
    }
    return table_of(play::begin(setup, request.now, request.previous.value_or(0)));
}

Reply<Stepped> step_match(const MatchRequest& request) {
    const play::Step next = play::step(request.match, request.event, request.now);
    Stepped stepped{table_of(next.match), next.change};
    if (next.illegal) stepped.illegal = view_of(*next.illegal);
    return stepped;
}

Reply<Resumed> resume_match(const ResumeRequest& request, library::Library& library) {
    const auto entry = library.load(request.id);
    if (!entry) return bad_field("id", entry.error().message);
    if (!entry->play) return bad_field("id", tr("that game was not played here"));
    return Resumed{table_of(library::match_of(*entry)), receipt_of(*entry)};
}

}  // namespace

void add_play_messages(Registry& registry) {
    registry.add("play.begin", "Seats two players at an opening, with clocks if they want them.",
                 begin_match);
    registry.add("play.step", "What an event does to a match, at the time `now`.", step_match);
    registry.add("play.resume", "A game that was played here, as it now stands in the library.",
                 resume_match);
}

}  // namespace outflank::api
