// Checks of a review's scores and figures, apart from its words.
#pragma once

#include "record.hpp"
#include "search.hpp"

namespace claims {

// The loss is the gap between the scores, and exact scores are what their lines end in.
bool scores_hold(const MoveRecord& move, int sign);
bool solver_agrees(const MoveRecord& move, Search& search);
// Each exact move is worth just what the next position is, so the losses add up to the result.
bool follows_on(const MoveRecord& move, const MoveRecord& next);
// A move's accuracy halves with every six discs lost, and a side's is the mean over its choices.
bool accuracy_holds(const ReviewRecord& review, char side);

}  // namespace claims
