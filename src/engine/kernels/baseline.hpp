// What every CPU of the architecture has: SSE2 on x86-64, and plain C++ elsewhere.
#pragma once

#include "engine/kernels/patterns_by_table.hpp"
#include "engine/kernels/scalar_discs.hpp"
#include "engine/kernels/widest_vectors.hpp"

#include <algorithm>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

OUTFLANK_CPU_BEGIN

#ifdef __SSE2__

inline Bytes add_saturating(Bytes left, Bytes right) {
    return Bytes(_mm_adds_epi8(__m128i(left), __m128i(right)));
}

inline Sums add_pair_products(Sums sums, Words left, Words right) {
    return sums + Sums(_mm_madd_epi16(__m128i(left), __m128i(right)));
}

#else

inline Bytes add_saturating(Bytes left, Bytes right) {
    for (std::size_t n = 0; n < vector_bytes; ++n) {
        left[n] = static_cast<std::int8_t>(std::clamp(left[n] + right[n], -128, 127));
    }
    return left;
}

inline Sums add_pair_products(Sums sums, Words left, Words right) {
    for (std::size_t n = 0; n < vector_bytes / 2; ++n) sums[n / 2] += left[n] * right[n];
    return sums;
}

#endif

OUTFLANK_CPU_END
