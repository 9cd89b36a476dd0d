// The moves of a small ending, all made, to be taken fewest replies first. Ties go to the lower
// square, so the order is the same however they were made.
#pragma once

#include "engine/kernels/kernels.hpp"

#include <limits>

OUTFLANK_CPU_BEGIN

// Of all sizes, this gave the least time on self-play's endings.
inline constexpr int largest_small_ending = 10;

struct MadeMove {
    Square square;
    Bitboard flips;
    Bitboard replies;
};

// For one move or for eight; the lowest goes first. `odd` are the quadrants with an odd number of
// empty squares, and `lone` the squares with no empty neighbour. The factors gave the fewest nodes
// on self-play's endings of 17 to 20 squares.
template <Goal goal, typename Squares>
[[gnu::always_inline]] inline auto rank_of(Squares placed, Squares replies, Bitboard odd,
                                           Bitboard lone) {
    const auto for_most_discs = 37 * (replies & corners).count() + 20 * (replies & edges).count() -
                                21 * (placed & corners).count();
    return 32 * replies.count() + (goal == Goal::most_discs ? for_most_discs : -for_most_discs) -
           11 * (placed & odd).count() - 13 * (placed & lone).count();
}

#if defined(OUTFLANK_CPU_AVX512)

template <Goal goal>
class RankedMoves {
public:
    [[gnu::always_inline]] RankedMoves(Board board, Bitboard moves, Bitboard odd) {
        const Bitboard lone = ~board.empties().neighbours();
        keys_[0] = make(0, board, moves, odd, lone);
        keys_[1] = ~Keys{};
        if (moves.count() > 8) [[unlikely]] {
            for (int lane = 0; lane < 8; ++lane) moves ^= made_[0].placed[lane];
            keys_[1] = make(1, board, moves, odd, lone);
        }
    }

    [[gnu::always_inline]] MadeMove take() {
        const Keys lesser = keys_[0] < keys_[1] ? keys_[0] : keys_[1];
        const std::uint16_t key = Keys(_mm_minpos_epu16(__m128i(lesser)))[0];
        for (Keys& keys : keys_) keys |= Keys(keys == key);
        const EightMoves& made = made_[key / 8 % 2];
        const int lane = key % 8;
        return {made.placed[lane].first(), made.flips[lane], made.replies[lane]};
    }

private:
    // A key is a move's rank and then its lane. One that is taken or unused has every bit set.
    using Keys = Vector<std::uint16_t, 16>;

    [[gnu::always_inline]] Keys make(int half, Board board, Bitboard moves, Bitboard odd,
                                     Bitboard lone) {
        constexpr int above_zero = 1024;
        const EightMoves made = play_first_eight(board, moves);
        made_[half] = made;
        const EightCounts keys = 16 * rank_of<goal>(made.placed, made.replies, odd, lone) +
                                 (EightCounts{0, 1, 2, 3, 4, 5, 6, 7} + 8 * half + 16 * above_zero);
        return __builtin_convertvector(made.placed.bits != 0 ? keys : -1, Keys);
    }

    EightMoves made_[2];
    Keys keys_[2];
};

#else

template <Goal goal>
class RankedMoves {
public:
    [[gnu::always_inline]] RankedMoves(Board board, Bitboard moves, Bitboard odd) {
        const Bitboard lone = ~board.empties().neighbours();
        for (const Square square : moves) {
            const int at = index_of(square);
            const auto [discs, answers] = play(board, square);
            flips_[at] = discs.bits();
            replies_[at] = answers.bits();
            keys_[count_] =
                rank_of<goal>(Bitboard::of(square), answers, odd, lone) * square_count + at;
            key_ = std::min(key_, keys_[count_++]);
        }
    }

    [[gnu::always_inline]] MadeMove take() {
        if (std::exchange(is_taken_, true)) advance();
        const int at = key_ & (square_count - 1);
        return {static_cast<Square>(at), Bitboard{flips_[at]}, Bitboard{replies_[at]}};
    }

private:
    // To the least of the keys above this one. As unsigned numbers the steps down are the longest,
    // so those keys need no branch to leave them out.
    void advance() {
        unsigned step = std::numeric_limits<unsigned>::max();
        for (int n = 0; n < count_; ++n) step = std::min<unsigned>(step, keys_[n] - key_ - 1);
        key_ += 1 + static_cast<int>(step);
    }

    std::uint64_t flips_[square_count];
    std::uint64_t replies_[square_count];
    // A key is a move's rank and then its square.
    int keys_[largest_small_ending];
    int count_ = 0;
    int key_ = std::numeric_limits<int>::max();
    bool is_taken_ = false;
};

#endif

OUTFLANK_CPU_END
