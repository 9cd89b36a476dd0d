// ARM64. A vector holds the board and the board with its bits reversed, so that one computation
// towards higher squares covers a direction and its opposite.
#pragma once

#include "engine/board.hpp"
#include "engine/kernels/patterns_by_table.hpp"
#include "engine/kernels/scalar_last_flip.hpp"
#include "engine/kernels/widest_vectors.hpp"

#include <arm_acle.h>
#include <arm_neon.h>

OUTFLANK_CPU_BEGIN

inline Bytes add_saturating(Bytes left, Bytes right) {
    return Bytes(vqaddq_s8(int8x16_t(left), int8x16_t(right)));
}

inline Sums add_pair_products(Sums sums, Words left, Words right) {
    const auto a = int16x8_t(left);
    const auto b = int16x8_t(right);
    return sums +
           Sums(vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

inline uint64x2_t both_ways(Bitboard squares) {
    return uint64x2_t{squares.bits(), __rbitll(squares.bits())};
}

inline Bitboard joined(uint64x2_t ways) {
    return Bitboard{ways[0] | __rbitll(ways[1])};
}

template <int shift>
uint64x2_t run_ends(uint64x2_t own, uint64x2_t flippable) {
    const uint64x2_t pairs = flippable & (flippable << shift);
    uint64x2_t runs = flippable & (own << shift);
    runs |= flippable & (runs << shift);
    runs |= pairs & (runs << 2 * shift);
    runs |= pairs & (runs << 2 * shift);
    return runs << shift;
}

inline Bitboard legal_moves(Board board) {
    const uint64x2_t own = both_ways(board.mover);
    const uint64x2_t opposing = both_ways(board.opponent);
    const uint64x2_t inner = opposing & 0x7e7e7e7e7e7e7e7e;
    return board.empties() & joined(run_ends<1>(own, inner) | run_ends<8>(own, opposing) |
                                    run_ends<7>(own, inner) | run_ends<9>(own, inner));
}

inline Bitboard flips(Board board, Square square) {
    const uint64x2_t own = both_ways(board.mover);
    const uint64x2_t opposing = both_ways(board.opponent);
    uint64x2_t flipped{};
#pragma GCC unroll 4
    for (std::size_t n = 0; n < 4; ++n) {
        const uint64x2_t ray{rays[index_of(square)][n], rays[63 - index_of(square)][n]};
        const uint64x2_t stops = ray & ~opposing;
        const uint64x2_t end = stops & -stops & own;
        flipped |= ray & vqsubq_u64(end, vdupq_n_u64(1));
    }
    return joined(flipped);
}

OUTFLANK_CPU_END
