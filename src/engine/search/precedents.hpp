// What moves have lately done to the evaluation.
//
// A move in Othello is a local affair: the same square with the same flips gains about the same in
// neighbouring positions of the tree. That is known before the move is evaluated, which takes ten
// times as long, so near the horizon it orders the moves and rules the hopeless ones out.
#pragma once

#include "engine/board.hpp"

#include <array>

namespace outflank::engine {

class Precedents {
public:
    struct Guess {
        int gain;
        // If not, it is from the square alone, and much less sure.
        bool has_same_flips;
    };

    void forget() { *this = {}; }

    // `side` is 0 or 1, and tells the two players apart.
    Guess guess(int side, Square square, Bitboard flips) const {
        const std::uint64_t key = key_of(side, square, flips);
        const Entry& entry = by_flips_[key >> (64 - index_bits)];
        if (entry.check == check_of(key)) return {entry.gain, true};
        return {by_square_[side][index_of(square)], false};
    }

    void note(int side, Square square, Bitboard flips, int gain) {
        const std::uint64_t key = key_of(side, square, flips);
        Entry& entry = by_flips_[key >> (64 - index_bits)];
        const int old = entry.check == check_of(key) ? entry.gain : gain;
        entry = {check_of(key), static_cast<std::int16_t>(old + (gain - old) * 3 / 8)};
        int& usual = by_square_[side][index_of(square)];
        usual += (gain - usual) * 3 / 16;
    }

private:
    static constexpr int index_bits = 12;

    struct Entry {
        std::uint16_t check;
        std::int16_t gain;
    };

    static std::uint64_t key_of(int side, Square square, Bitboard flips) {
        return (flips.bits() * 0x9e3779b97f4a7c15 + 2 * index_of(square) + side + 1) *
               0xc2b2ae3d27d4eb4f;
    }

    // Never zero, as an unused entry's is.
    static std::uint16_t check_of(std::uint64_t key) { return (key >> 32) | 1; }

    std::array<Entry, 1 << index_bits> by_flips_{};
    std::array<std::array<int, square_count>, 2> by_square_{};
};

}  // namespace outflank::engine
