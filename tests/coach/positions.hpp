// Positions whose scores are proved, so that no test depends on an estimate.
#pragma once

#include "coach/explanation.hpp"
#include "coach/words/sentences.hpp"
#include "support/boards.hpp"

#include <algorithm>

namespace outflank::coach {

inline const Effort quick{.depth = 4, .exact_from = 12};

// White wins with g2 and loses with a8.
inline constexpr std::string_view turning_position =
    "OOOOOX--OXXXXX-XXXXXOXXXXXOXOXXXXXXOXOXXXXOXOOXXX-XOXOXX-XXXXXXX O";
// Black loses by taking a1, and wins by giving up h8.
inline constexpr std::string_view poisoned_corner =
    "--OOOOOOXOOOXXXOXOOOXXXOXOOXOOXOXXOOOOOOXOXOXXOOXOOXOX-OXXXXXXX- X";

inline Explanation explained(const Position& position, Move move, Rules rules = Rules::othello) {
    return explain(position, rules, move, quick);
}

inline bool speaks_of(const Explanation& explanation, Concept idea) {
    return std::ranges::count(explanation.reasons, idea, &Reason::idea) == 1;
}

}  // namespace outflank::coach
