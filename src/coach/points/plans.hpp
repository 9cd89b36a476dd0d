// A point that takes several moves, told a step at a time. Each plan has two to four steps, or
// none.
#pragma once

#include "coach/line.hpp"
#include "coach/reason.hpp"

namespace outflank::coach {

// The first moves of the line on these squares, and the last.
std::vector<Step> plan_of_region(const Line& line, Bitboard region);
// The line's first move, and the others up to `count` that bear on the corner where it ends.
std::vector<Step> plan_of_corner(const Line& line, std::size_t count);
// The line's first moves, all on one edge, and the move with which the other side then turns away.
std::vector<Step> plan_of_edge(const Line& line, std::size_t moves_on_edge);

}  // namespace outflank::coach
