// What can be asked of the library's games, and the explorer's answer.
#pragma once

#include "library/entry.hpp"

namespace outflank::library {

enum class Outcome : std::uint8_t { unknown, black_wins, white_wins, draw };
inline constexpr std::array<std::string_view, 4> outcome_names{"unknown", "black", "white", "draw"};

Outcome outcome_of(const formats::Record& record);

struct Years {
    int first = 1;
    int last = 9999;

    bool operator==(const Years&) const = default;
};

// "1990", "1990-1999", "1990-99", "1990-", "-1999" or "1990s", or several with commas between.
Result<std::vector<Years>> parse_years(std::string_view text);
// A name to search for must have something to match, or it would match every game.
bool has_words(std::string_view name);

// A game must meet all that is set. Names match by their words or parts of words, in any order,
// whatever their case or accents.
struct Filter {
    std::string player;
    std::string event;
    std::vector<Years> years;  // any of them
    std::string collection;    // its whole name
    std::optional<Outcome> outcome;
    std::optional<Origin> origin;
    // Its main line reaches this, in any orientation and by any order of moves, under `rules`.
    // An opening is searched for by its position.
    std::optional<Position> position;
    Rules rules = Rules::othello;
    // The colour that `player` had.
    std::optional<Colour> side;

    bool operator==(const Filter&) const = default;
};

struct Collection {
    std::string name;
    std::size_t games = 0;
};

// Games with an unknown result count in `games` alone.
struct Tally {
    std::int64_t games = 0;
    std::int64_t black_wins = 0;
    std::int64_t white_wins = 0;
    std::int64_t draws = 0;

    bool operator==(const Tally&) const = default;
};

struct ExploredMove {
    Square move;
    // In a symmetrical position, the other squares that are the same move. They share its tally.
    Bitboard equivalents;
    Tally tally;
};

// Where the side to move must pass, this is about the position after the pass.
struct Exploration {
    Tally total;                      // with the games that end here
    std::vector<ExploredMove> moves;  // most played first, in the orientation asked about
};

}  // namespace outflank::library
