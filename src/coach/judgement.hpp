// How good a move is. Only the search decides that; the rest of the coach finds words for it.
#pragma once

#include "engine/engine.hpp"

#include <string_view>

namespace outflank::coach {

// How hard to look. It holds no time limit, so that the same question gets the same answer.
struct Effort {
    int depth = 12;
    // With this many empty squares or fewer, the search goes to the end of the game.
    int exact_from = 20;
    // Once this is set, the answer comes at once and is not to be shown.
    const std::atomic<bool>* stop = nullptr;

    bool stopped() const { return stop != nullptr && stop->load(); }
};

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
    Verdict verdict() const;
    // An inaccuracy or worse.
    bool is_marked() const { return verdict() >= Verdict::inaccuracy; }
    // Good enough for Try again and Practice: within two discs, and not even an inaccuracy.
    bool about_as_good() const;
};

// The move must be legal. It may be a forced pass.
Judgement judge(engine::Engine& engine, const Position& position, Rules rules, Move move,
                const Effort& effort = {});

// The best move, judged. The game must not be over.
Judgement judge_best(engine::Engine& engine, const Position& position, Rules rules,
                     const Effort& effort = {});

// For the side that has the score, from 0 to 1.
double winning_chance(double score, int empty_squares);

}  // namespace outflank::coach
