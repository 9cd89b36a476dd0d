// A game in progress, as plain data, and what can be read off it. setup.hpp begins one, and only
// step.hpp changes it.
#pragma once

#include "formats/record.hpp"
#include "play/clocks.hpp"

namespace outflank::play {

struct Seat {
    // Empty where none was given. A record then has the one from `name_at`.
    std::string name;
    // The computer's level, or nothing for a person.
    std::optional<int> level;

    bool operator==(const Seat&) const = default;
};

enum class EndingKind : std::uint8_t { resigned, timeout };

// How a game that was not played out ended.
struct Ending {
    EndingKind kind;
    Colour loser;

    bool operator==(const Ending&) const = default;
};

formats::GameResult result_of(const Ending& ending);
std::optional<Ending> ending_of(const std::optional<formats::GameResult>& result);

enum class Turn : std::uint8_t {
    person,
    computer,
    pass,    // the side to move has no move, and the game waits until that has been seen
    warned,  // the coach offers to take back a blunder
    over,
};

// What the library should hold of a match.
enum class Keeping : std::uint8_t {
    game,
    nothing,      // nobody has chosen a move, or all have been taken back
    as_it_ended,  // what it holds already
};

struct Match {
    // In seconds since 1970. It tells this game from every other of the same player's.
    std::int64_t started = 0;
    Seat black;
    Seat white;
    // One line, with its cursor at the position being played. Moves beyond it can be redone.
    Game game{Position{}};
    // How many of the first discs were not put down by these players.
    int dealt_moves = 0;
    std::optional<Ending> ending;

    // As they stood at `running_since`, if a person's is running.
    std::optional<Clocks> clocks;
    std::optional<Instant> running_since;
    // Increments of moves taken back that the clock was too low to give up. Later ones repay them.
    Time black_owes{0};
    Time white_owes{0};

    bool helped = false;
    // Two people have asked for the coach.
    bool coached = false;
    bool warned = false;
    // How often the coach has stopped the game.
    int warnings = 0;
    // The game is out of sight, or the player has stopped it.
    bool paused = false;
    // The game is finished, and its last moves have been taken back. It stays as it ended until
    // somebody departs from them, which begins a copy.
    bool revisiting = false;
    // The dealt moves were played here, by players who have since been replaced.
    bool handed_over = false;

    const Position& position() const { return game.position(); }
    const Seat& seat(Colour colour) const { return colour == Colour::black ? black : white; }
    std::string name_at(Colour colour) const;
    // The same in the language being spoken, and so never to be stored.
    std::string shown_name_at(Colour colour) const;
    bool has_person() const { return !black.level || !white.level; }
    // The colour of the person, where one plays the computer.
    std::optional<Colour> lone_person() const;

    Turn turn() const;
    bool is_over() const { return ending || position().is_over(); }
    // Nobody in a draw, or before the end.
    std::optional<Colour> winner() const;
    int discs_put_down() const;
    // Whether a person has chosen a move, or anyone has where the computer plays itself.
    bool has_begun() const;
    bool can_undo() const { return !ending && has_begun(); }
    bool can_redo() const;
    // Who would lose by resigning now, if anyone may.
    std::optional<Colour> resigner() const;
    // The computer's level, where one person plays it.
    std::optional<int> opponents_level() const;
    // Whether the coach may speak without being asked.
    bool allows_coach() const { return lone_person() || coached; }

    // The side whose time is being used: a person's as it passes, the computer's as it searches.
    std::optional<Colour> on_the_clock() const;
    // The match must have clocks.
    Time time_left(Colour colour, Instant now) const;

    Keeping keeping() const;
    // Without the moves that were taken back.
    Game game_so_far() const;
    formats::Record record() const;
};

}  // namespace outflank::play
