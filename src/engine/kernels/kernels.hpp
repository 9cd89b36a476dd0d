// Picks the kernels for the CPU being compiled. Every CPU offers the same functions with the same
// results, so the search visits the same nodes on all of them.
//
// Discs:
//   legal_moves(board), flips(board, square), as in rules/flips.hpp
//   play(board, square)   a legal move's flips, and the replies to it
//   last_flip_count(mover, square)   when every other square is taken
// Patterns:
//   PatternReader::read(board, moves, replies, features)   sets the features' indices
// Vectors of `vector_bytes`:
//   add_saturating(Bytes, Bytes)
//   add_pair_products(Sums, Words, Words)   each sum gains the products of two adjacent words
#pragma once

#if defined(OUTFLANK_CPU_AVX512)
#include "engine/kernels/avx512.hpp"
#elif defined(OUTFLANK_CPU_AVX2)
#include "engine/kernels/avx2.hpp"
#elif defined(OUTFLANK_CPU_NEON)
#include "engine/kernels/neon.hpp"
#elif defined(OUTFLANK_CPU_WASM_SIMD)
#include "engine/kernels/wasm_simd.hpp"
#else
#include "engine/kernels/baseline.hpp"
#endif

#if !defined(OUTFLANK_CPU_AVX512) && !defined(OUTFLANK_CPU_AVX2)
OUTFLANK_CPU_BEGIN

inline Played play(Board board, Square square) {
    const Bitboard flipped = flips(board, square);
    return {flipped, legal_moves(board.after(square, flipped))};
}

OUTFLANK_CPU_END
#endif
