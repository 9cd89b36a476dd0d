// How hard the coach looks, in the commands that ask it.
#pragma once

#include "base/words.hpp"
#include "cli/parameters.hpp"
#include "rules/square.hpp"

namespace outflank::cli {

// For a coach::Effort. Only the programs, and not this layer, link the coach.
inline void add_effort_options(Parameters& parameters, auto& effort) {
    parameters.number("--depth D", effort.depth, {1, square_count},
                      tr("How many moves to look ahead before the ending (default {depth})",
                         {{"depth", effort.depth}}));
    parameters.number("--exact N", effort.exact_from, {0, square_count},
                      tr("Solve positions with this many empty squares or fewer (default {count})",
                         {{"count", effort.exact_from}}));
}

}  // namespace outflank::cli
