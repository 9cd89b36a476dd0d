// Results from one player's side.
#pragma once

#include "library/query.hpp"

namespace outflank::library {

// Games with an unknown result count in `games` alone.
struct Score {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    static Score of(const Tally& tally, Colour side) {
        const bool is_black = side == Colour::black;
        return {tally.games, is_black ? tally.black_wins : tally.white_wins, tally.draws,
                is_black ? tally.white_wins : tally.black_wins};
    }

    void add(Outcome outcome, Colour side) {
        ++games;
        if (outcome == Outcome::unknown) return;
        const bool won = (outcome == Outcome::black_wins) == (side == Colour::black);
        ++(outcome == Outcome::draw ? draws : won ? wins : losses);
    }

    std::int64_t decided() const { return wins + draws + losses; }
    double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
};

}  // namespace outflank::library
