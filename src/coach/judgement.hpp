// How good a move is. Only the search decides that; the rest of the coach finds words for it.
#pragma once

#include "coach/effort.hpp"
#include "engine/engine.hpp"

#include <string_view>

namespace outflank::coach {

enum class Verdict : std::uint8_t {
    forced,  // the only legal move
    best,    // or tied for best
    good,    // it loses too little to matter, or to be sure of
    inaccuracy,
    mistake,
    blunder,
};

std::string_view name_of(Verdict verdict);
// "?!", "?", "??" or nothing.
std::string_view mark_of(Verdict verdict);

// A legal move beside the best one, both from one search. If the move ties for best, it is `best`.
struct Judgement {
    Position position;
    Rules rules;
    engine::ScoredMove played;
    engine::ScoredMove best;

    // In discs, and never negative.
    double loss() const;
    bool exact() const { return played.exact() && best.exact(); }
    // The loss is proved, or larger than the search's own error.
    bool loss_is_clear() const;
    // From 0 to 1, and always an estimate. It ranks mistakes: +40 to +30 hardly matters.
    double chance_lost() const;
    // By the chance lost. From behind there is little left to lose, so there the discs count too.
    Verdict verdict() const;
    // It loses so much of the chance to win that a game is worth stopping for it.
    bool is_grave() const;
    // From 0 to 100: it halves with every six discs lost.
    double accuracy() const;
    // An inaccuracy or worse.
    bool is_marked() const { return verdict() >= Verdict::inaccuracy; }
    // Good enough for Try again and Practice: within two discs, and not even an inaccuracy.
    bool about_as_good() const;
};

// For the side that has the score, from 0 to 1.
double winning_chance(double score, int empty_squares);

}  // namespace outflank::coach
