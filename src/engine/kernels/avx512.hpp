// Ice Lake, Zen 4 and later. A row of the network is one vector, VNNI fuses the hidden layer's
// multiply and add, and the compiler folds the bitboard logic into three-input instructions.
#pragma once

#include "engine/kernels/eight_moves.hpp"
#include "engine/kernels/four_lanes.hpp"
#include "engine/kernels/patterns_by_shuffle.hpp"
#include "engine/kernels/widest_vectors.hpp"

OUTFLANK_CPU_BEGIN

inline Bytes add_saturating(Bytes left, Bytes right) {
    return Bytes(_mm512_adds_epi8(__m512i(left), __m512i(right)));
}

inline Sums add_pair_products(Sums sums, Words left, Words right) {
    return Sums(_mm512_dpwssd_epi32(__m512i(sums), __m512i(left), __m512i(right)));
}

inline Lanes flips_downwards(Lanes own, Lanes opposing, Square square) {
    // Counting leading zeros finds the square that ends each run. Where there is none,
    // the shift by 64 gives zero.
    const Lanes ray = load_lanes(rays[index_of(square)].data() + 4);
    const __m256i zeros = _mm256_lzcnt_epi64(__m256i(ray & ~opposing));
    const Lanes end = own & Lanes(_mm256_srlv_epi64(__m256i(Lanes{} + (1ULL << 63)), zeros));
    return ray & -(end + end);
}

OUTFLANK_CPU_END
