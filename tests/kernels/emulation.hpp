// The intrinsics of the AVX-512 kernels, in portable code.
#pragma once

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <array>
#include <bit>
#include <cstdint>
#include <simde/x86/avx2.h>
#include <simde/x86/avx512/adds.h>
#include <simde/x86/avx512/dpwssd.h>
#include <simde/x86/avx512/maddubs.h>
#include <simde/x86/avx512/mov.h>
#include <simde/x86/avx512/permutex2var.h>
#include <simde/x86/avx512/popcnt.h>
#include <simde/x86/avx512/set1.h>

// SIMDe 0.7 lacks the rest.
template <typename Lanes>
Lanes count_leading_zeros(Lanes lanes) {
    for (std::size_t n = 0; n < sizeof lanes / 8; ++n)
        lanes[n] = std::countl_zero(static_cast<std::uint64_t>(lanes[n]));
    return lanes;
}

inline __m512i compress_bytes(std::uint64_t chosen, __m512i vector) {
    const auto bytes = std::bit_cast<std::array<char, 64>>(vector);
    std::array<char, 64> packed{};
    for (int n = 0; chosen != 0; chosen &= chosen - 1)
        packed[n++] = bytes[std::countr_zero(chosen)];
    return std::bit_cast<__m512i>(packed);
}

inline __m512i widen_bytes(std::uint8_t chosen, __m128i bytes) {
    __m512i lanes{};
    for (int n = 0; n < 8; ++n) lanes[n] = ((chosen >> n) & 1) * ((bytes[0] >> 8 * n) & 0xff);
    return lanes;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
#undef _mm256_lzcnt_epi64
#define _mm256_lzcnt_epi64 count_leading_zeros
#define _mm512_lzcnt_epi64 count_leading_zeros
#define _mm512_maskz_compress_epi8 compress_bytes
#define _mm512_maskz_cvtepu8_epi64 widen_bytes
// NOLINTEND(bugprone-reserved-identifier)
