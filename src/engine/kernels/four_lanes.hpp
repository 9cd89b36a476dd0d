// What AVX2 and AVX-512 have in common: the four lines through a square, one in each lane of a
// 256-bit vector, in the order of rules/square.hpp's `directions`.
#pragma once

#include "engine/board.hpp"
#include "engine/kernels/lines.hpp"
#include "engine/kernels/runs.hpp"
#include "engine/kernels/target.hpp"
#include "engine/kernels/vector.hpp"

#ifndef OUTFLANK_EMULATED
#include <immintrin.h>
#endif

OUTFLANK_CPU_BEGIN

using Lanes = Vector<std::uint64_t, 32>;

inline Lanes in_all_lanes(Bitboard squares) {
    return Lanes{} + squares.bits();
}

inline Lanes load_lanes(const std::uint64_t* aligned) {
    return *reinterpret_cast<const Lanes*>(aligned);
}

inline Bitboard joined(Lanes lanes) {
    const __m128i halves = _mm_or_si128(_mm256_castsi256_si128(__m256i(lanes)),
                                        _mm256_extracti128_si256(__m256i(lanes), 1));
    return Bitboard(_mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))));
}

// The same, in every lane.
inline Lanes spread(Lanes lanes) {
    lanes |= Lanes(_mm256_shuffle_epi32(__m256i(lanes), 0b01'00'11'10));
    return lanes | Lanes(_mm256_permute2x128_si256(__m256i(lanes), __m256i(lanes), 1));
}

// The squares just beyond each run of opposing discs that starts at an own disc.
inline Lanes beyond_runs(Lanes own, Lanes opposing) {
    constexpr std::uint64_t inner = 0x7e7e7e7e7e7e7e7e;
    return beyond_runs(own, opposing & Lanes{inner, ~0ULL, inner, inner}, Lanes{1, 8, 9, 7});
}

inline Bitboard legal_moves(Board board) {
    return joined(beyond_runs(in_all_lanes(board.mover), in_all_lanes(board.opponent))) &
           board.empties();
}

// The flips towards higher squares. Subtracting 1 finds the nearest square that ends each run.
inline Lanes flips_upwards(Lanes own, Lanes opposing, Square square) {
    const Lanes ray = load_lanes(rays[index_of(square)].data());
    const Lanes stops = ray & ~opposing;
    const Lanes run_and_end = (stops ^ (stops - 1)) & ray;
    const Lanes run = run_and_end & ~own;
    return run & ~Lanes(run == run_and_end);
}

// Each CPU has its own way to do this.
inline Lanes flips_downwards(Lanes own, Lanes opposing, Square square);

inline Bitboard flips(Board board, Square square) {
    const Lanes own = in_all_lanes(board.mover);
    const Lanes opposing = in_all_lanes(board.opponent);
    return joined(flips_downwards(own, opposing, square) | flips_upwards(own, opposing, square));
}

// The discs stay in their vectors from the flips to the replies, which shortens the solver's
// longest chain of waits.
[[gnu::always_inline]] inline Played play(Board board, Square square) {
    const Lanes own = in_all_lanes(board.mover);
    const Lanes opposing = in_all_lanes(board.opponent);
    const Bitboard placed = Bitboard::of(square);
    const Lanes flipped =
        spread(flips_downwards(own, opposing, square) | flips_upwards(own, opposing, square));
    const Lanes reached = beyond_runs(opposing ^ flipped, (own | in_all_lanes(placed)) ^ flipped);
    return {Bitboard{flipped[0]}, joined(reached) & (board.empties() ^ placed)};
}

inline int last_flip_count(Bitboard mover, Square square) {
    // A column or diagonal has one square in each byte, so a byte test gathers it by row.
    const Lanes own = in_all_lanes(mover) & load_lanes(lines[index_of(square)].data());
    const auto gathered = ~static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(__m256i(own), _mm256_setzero_si256())));
    const auto& by_row = flips_in_full_line[row_of(square)];
    return flips_in_full_line[column_of(square)][(mover.bits() >> 8 * row_of(square)) & 0xff] +
           by_row[(gathered >> 8) & 0xff] + by_row[(gathered >> 16) & 0xff] +
           by_row[gathered >> 24];
}

OUTFLANK_CPU_END
