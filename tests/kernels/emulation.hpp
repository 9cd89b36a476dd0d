// The intrinsics of the AVX-512 kernels, in portable code.
#pragma once

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <bit>
#include <cstdint>
#include <simde/x86/avx2.h>
#include <simde/x86/avx512/adds.h>
#include <simde/x86/avx512/dpwssd.h>
#include <simde/x86/avx512/maddubs.h>
#include <simde/x86/avx512/mov.h>
#include <simde/x86/avx512/permutex2var.h>

// SIMDe 0.7 lacks this one.
inline __m256i count_leading_zeros(__m256i lanes) {
    for (int n = 0; n < 4; ++n) lanes[n] = std::countl_zero(static_cast<std::uint64_t>(lanes[n]));
    return lanes;
}
#undef _mm256_lzcnt_epi64
#define _mm256_lzcnt_epi64 count_leading_zeros  // NOLINT(bugprone-reserved-identifier)
