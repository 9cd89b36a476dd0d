// How much of a game clock to spend on one move.
#pragma once

#include "engine/engine.hpp"

#include <chrono>

namespace outflank::engine {

struct Clock {
    std::chrono::milliseconds remaining;
    std::chrono::milliseconds increment{0};
};

// The limits with their usual time and their longest set by the clock.
Limits within_clock(Limits limits, const Clock& clock, const Position& position);

// The share of its usual time after which a search begins no new pass, by how many passes in a row
// have ended on its best move.
double patience(int agreeing_passes);

}  // namespace outflank::engine
