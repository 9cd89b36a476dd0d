// A hint leads to the idea, and only then gives the move.
#pragma once

#include "coach/explanation.hpp"

namespace outflank::coach {

struct Hint {
    Move move;
    // The idea, then the area, then the move with its reason. Only the last names the square. They
    // are for the side to move to hear.
    std::vector<Remark> steps;
};

// The game must not be over. The hint for a side that must pass says so.
Hint hint(const Position& position, Rules rules, const Effort& effort = {});

// For the findings on a good move.
Hint hint_for(const Findings& findings);

}  // namespace outflank::coach
