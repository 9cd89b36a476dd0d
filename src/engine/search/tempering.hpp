// A search picks the moves that the evaluation likes best, so it tends to pick those that the
// evaluation overrates. Near the horizon its scores are therefore blended with the position's own
// evaluation, a second opinion that it already has.
#pragma once

#include "engine/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace outflank::engine {

class Tempering {
public:
    static constexpr int deepest = 3;

    // For a position with `depth` moves to go, from 1 to `deepest`.
    Tempering(int evaluation, int depth)
        : share_{depth == 1 ? 58 : (depth == 2 ? 21 : 11)}, opinion_{evaluation * share_} {}

    // A wipe-out is no matter of opinion.
    int applied_to(int score) const {
        return std::abs(score) >= max_score ? score : (score * (whole - share_) + opinion_) >> bits;
    }

    // The least score that is still `bound` or more when tempered.
    int needed_for(int bound) const {
        if (bound > max_score || bound <= -max_score) return bound;
        const int rest = whole - share_;
        const int excess = bound * whole - opinion_;
        const int rounded_up = excess > 0 ? (excess + rest - 1) / rest : excess / rest;
        return std::clamp(rounded_up, 1 - max_score, max_score);
    }

private:
    static constexpr int bits = 7;
    static constexpr int whole = 1 << bits;

    int share_;
    int opinion_;
};

}  // namespace outflank::engine
