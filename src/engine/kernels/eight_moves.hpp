// With AVX-512, eight moves of one position are made at once, one in each lane. No lane waits for
// another, and no branch depends on how many moves there are.
#pragma once

#include "engine/board.hpp"
#include "engine/kernels/runs.hpp"
#include "engine/kernels/target.hpp"
#include "engine/kernels/vector.hpp"

#ifndef OUTFLANK_EMULATED
#include <immintrin.h>
#endif

OUTFLANK_CPU_BEGIN

using EightWords = Vector<std::uint64_t, 64>;
using EightCounts = Vector<std::int64_t, 64>;

// Eight bitboards, with enough of Bitboard's operations that one formula can serve for both.
struct EightBoards {
    EightWords bits;

    EightBoards operator&(Bitboard other) const { return {bits & other.bits()}; }
    EightCounts count() const { return EightCounts(_mm512_popcnt_epi64(__m512i(bits))); }
    Bitboard operator[](int lane) const { return Bitboard{bits[lane]}; }
};

// A lane that is left over places no disc, and the rest of it means nothing.
struct EightMoves {
    EightBoards placed;
    EightBoards flips;
    EightBoards replies;
};

// The discs that can be flipped along a line, which leaves out those where it would wrap around.
template <int step>
inline constexpr std::uint64_t flippable_along = step == 8 ? ~0ULL : 0x7e7e7e7e7e7e7e7e;

// A ray is a constant shifted to its square. It may wrap, but only after a square that stops it.
template <int step>
[[gnu::always_inline]] inline EightWords flips_along(Board board, EightWords squares) {
    constexpr std::uint64_t top = 1ULL << 63;
    std::uint64_t rising = 0;
    std::uint64_t falling = 0;
#pragma GCC unroll 8
    for (int distance = step; distance < 8 * step; distance += step) {
        rising |= 1ULL << distance;
        falling |= top >> distance;
    }
    const EightWords own = EightWords{} + board.mover.bits();
    const EightWords fixed = EightWords{} + ~(board.opponent.bits() & flippable_along<step>);

    const EightWords up = rising << squares;
    const EightWords stops = up & fixed;
    const EightWords before_stop = stops - 1;
    const EightWords flips_up = (stops & ~before_stop & own) != 0 ? up & ~fixed & before_stop : 0;

    const EightWords down = falling >> (squares ^ 63);
    // Counting leading zeros finds the square that ends each run. A ray with no such square is
    // given the lowest, which is then not on it or is the opponent's.
    const __m512i zeros = _mm512_lzcnt_epi64(__m512i((down & fixed) | 1));
    const EightWords end = own & down & (top >> EightWords(zeros));
    return flips_up | (down & -(end + end));
}

template <int step>
[[gnu::always_inline]] inline EightWords beyond_runs_along(EightWords own, EightWords opposing) {
    return beyond_runs(own, opposing & flippable_along<step>, step);
}

// Of the legal `moves`, in the order of their squares.
[[gnu::always_inline]] inline EightMoves play_first_eight(Board board, Bitboard moves) {
    constexpr std::uint64_t in_each_byte = 0x0101010101010101;
    const EightWords all_indices =
        EightWords{0, 1, 2, 3, 4, 5, 6, 7} * (8 * in_each_byte) + 0x0706050403020100;
    const __m512i packed = _mm512_maskz_compress_epi8(moves.bits(), __m512i(all_indices));
    const auto used = static_cast<std::uint8_t>((1U << std::min(moves.count(), 8)) - 1);
    const auto squares =
        EightWords(_mm512_maskz_cvtepu8_epi64(used, __builtin_shufflevector(packed, packed, 0, 1)));
    const EightWords placed = EightWords(_mm512_maskz_set1_epi64(used, 1)) << squares;

    const EightWords flips = flips_along<1>(board, squares) | flips_along<7>(board, squares) |
                             flips_along<8>(board, squares) | flips_along<9>(board, squares);
    const EightWords own = flips ^ board.opponent.bits();
    const EightWords opposing = flips ^ placed ^ board.mover.bits();
    const EightWords reached =
        beyond_runs_along<1>(own, opposing) | beyond_runs_along<7>(own, opposing) |
        beyond_runs_along<8>(own, opposing) | beyond_runs_along<9>(own, opposing);
    return {{placed}, {flips}, {reached & ~(own | opposing)}};
}

OUTFLANK_CPU_END
