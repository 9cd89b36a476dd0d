// The rule book for a game in progress: from a match, an event and the time to the next match.
//
// A view reports what happened, draws the match, and does what its `turn()` and `keeping()` ask:
// search for the computer, wait for the person, save. An event that makes no sense now, such as a
// late or repeated one, changes nothing.
#pragma once

#include "play/match.hpp"

namespace outflank::play {

struct Event {
    enum class Kind : std::uint8_t {
        choose,  // a person's `move`; while a pass waits, any move accepts it
        reply,   // the computer's `move`
        undo,
        redo,
        resign,
        help,   // a hint, a reason or scores were shown
        warn,   // the coach has found that the last move is a blunder
        keep,   // and the person keeps it
        pause,  // the game goes out of sight, or is stopped
        go_on,  // it is back; the time since the last event is not charged
        tick,   // only time has passed
    };

    Kind kind = Kind::tick;
    std::optional<Move> move;
    // The position that the event is about. If the game has moved on from it, nothing happens.
    std::optional<Position> seen;
    // How long the computer has searched since it was last charged.
    std::optional<Time> thought;
    // Who resigns, where each player has a screen and so may do it out of turn.
    std::optional<Colour> by;
};

enum class Change : std::uint8_t {
    none,     // that the library needs to know of
    details,  // help was used, or a clock stopped
    played,
    undone,
    redone,
    ended,  // by resignation or on time
};

struct Step {
    Match match;
    Change change = Change::none;
    // Why a person's move was not played.
    std::optional<IllegalMove> illegal;
};

[[nodiscard]] Step step(Match match, const Event& event, Instant now);

}  // namespace outflank::play
