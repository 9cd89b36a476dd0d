// What the bad moves of a position have in common, and a good one avoids.
#pragma once

#include "coach/findings.hpp"

namespace outflank::coach {

// It is three discs or more behind the best.
bool is_bad(const Findings& findings, Square move);

// How many moves flip any of these discs, if all of those are bad and none is the move in question.
int bad_moves_through(const Findings& findings, Bitboard discs);

// The opponent's outer discs that only bad moves flip: up to four, which rule out most of them.
Bitboard discs_to_leave(const Findings& findings);

}  // namespace outflank::coach
