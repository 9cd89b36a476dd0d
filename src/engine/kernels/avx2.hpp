// Haswell, Zen and later. Nothing here uses PEXT, which is slow before Zen 3.
#pragma once

#include "engine/kernels/four_lanes.hpp"
#include "engine/kernels/patterns_by_table.hpp"
#include "engine/kernels/widest_vectors.hpp"

OUTFLANK_CPU_BEGIN

inline Bytes add_saturating(Bytes left, Bytes right) {
    return Bytes(_mm256_adds_epi8(__m256i(left), __m256i(right)));
}

inline Sums add_pair_products(Sums sums, Words left, Words right) {
    return sums + Sums(_mm256_madd_epi16(__m256i(left), __m256i(right)));
}

inline Lanes flips_downwards(Lanes own, Lanes opposing, Square square) {
    // Whatever ends a run is smeared over all the squares beyond it. The run is closed
    // if the nearest own disc is a higher bit than the nearest empty square.
    const Lanes ray = load_lanes(rays[index_of(square)].data() + 4);
    const Lanes stops = ray & ~opposing;
    Lanes beyond = stops | (stops >> Lanes{1, 8, 9, 7});
    beyond |= beyond >> Lanes{2, 16, 18, 14};
    beyond |= beyond >> Lanes{4, 32, 36, 28};
    const auto closed = Lanes(_mm256_cmpgt_epi64(__m256i(stops & own), __m256i(stops & ~own)));
    return ray & closed & ~beyond;
}

OUTFLANK_CPU_END
