// The tests that docs/coach.md defines for a reason, run again with another search.
#pragma once

#include "record.hpp"
#include "search.hpp"

namespace claims {

// For any kind but `proof`, whose sentences are tested against every defence as they are read.
// Throws if the test makes no sense on the board.
bool passes_again(const TestRecord& test, const MoveRecord& move, Search& search);

}  // namespace claims
