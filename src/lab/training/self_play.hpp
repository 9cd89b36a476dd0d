// The games from which the evaluation learns.
#pragma once

#include "base/random.hpp"
#include "engine/engine.hpp"
#include "lab/training/game_log.hpp"

namespace outflank::lab {

struct SelfPlaySettings {
    Rules rules = Rules::othello;
    int depth = 4;
    // From this many empty squares on, the scores are exact.
    int exact_from = 12;
    // The share of moves that are not the best. Most of what a search evaluates follows such a
    // move.
    double stray = 0.3;
    // The share of games that start from a handicap or the parallel centre.
    double other_starts = 0.06;
};

// Most games stay close, as real ones do. The rest start from a long run of random moves, to cover
// the lopsided positions that beginners reach and that a search has to reject.
PlayedGame play_training_game(engine::Engine& engine, const SelfPlaySettings& settings,
                              Random random);

}  // namespace outflank::lab
