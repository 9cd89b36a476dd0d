// What speaks for a move of which the search approves.
#pragma once

#include "coach/findings.hpp"
#include "coach/line.hpp"
#include "coach/reason.hpp"

namespace outflank::coach {

// One or two, the weightiest first.
std::vector<Reason> reasons_for(const Findings& findings);

// What a move does, with neither praise nor blame: a corner, a pass or a wipe-out.
std::vector<Reason> bare_facts(const Line& played);

// For when no idea fits, and the line must speak for itself.
Reason best_line(const Line& line);

// The rule of thumb that the best move breaks and the other move, if there is one, keeps.
std::optional<Reason> broken_rule(const Line& best, const Line* other_move);

// How far the next best move is behind the played one, which must be the best.
double lead_of(const Findings& findings);

}  // namespace outflank::coach
