// The fill that finds legal moves, for vectors of bitboards of any width.
#pragma once

#include "engine/kernels/target.hpp"

OUTFLANK_CPU_BEGIN

// The squares just beyond each run of `flippable` discs that starts at an own disc, both ways along
// a line. `step` is the line's shift: one for all the lanes, or one in each.
template <typename Boards, typename Step>
[[gnu::always_inline]] inline Boards beyond_runs(Boards own, Boards flippable, Step step) {
    const Boards pairs_up = flippable & (flippable << step);
    const Boards pairs_down = pairs_up >> step;
    Boards up = flippable & (own << step);
    Boards down = flippable & (own >> step);
    up |= flippable & (up << step);
    down |= flippable & (down >> step);
#pragma GCC unroll 2
    for (int twice = 0; twice < 2; ++twice) {
        up |= pairs_up & (up << 2 * step);
        down |= pairs_down & (down >> 2 * step);
    }
    return (up << step) | (down >> step);
}

OUTFLANK_CPU_END
