// A position's moves, the likeliest by precedent first. None is made until it is wanted.
#pragma once

#include "engine/kernels/kernels.hpp"
#include "engine/search/precedents.hpp"

OUTFLANK_CPU_BEGIN

class Candidates {
public:
    struct Candidate {
        Square square;
        Bitboard flips;
        Precedents::Guess guess;
    };

    Candidates(const Precedents& precedents, Board board, Bitboard moves, Move first)
        : side_{board.empties().count() % 2} {
        for (const Square square : moves) {
            const Bitboard discs = flips(board, square);
            const Precedents::Guess guess = precedents.guess(side_, square, discs);
            // A move with no precedent may be anything, and is the likelier to be the best.
            const int novelty = guess.has_same_flips ? 0 : 11 * one_disc / 4;
            const int promise = square == first ? 4 * max_score : guess.gain + novelty;
            keys_[count_] = promise * square_count + count_;
            items_[count_++] = {square, discs, guess};
        }
    }

    int side() const { return side_; }
    bool any() const { return count_ > 0; }

    const Candidate& take() {
        int best = 0;
        for (int n = 1; n < count_; ++n) best = keys_[n] > keys_[best] ? n : best;
        const int key = std::exchange(keys_[best], keys_[count_ - 1]);
        --count_;
        return items_[key & (square_count - 1)];
    }

private:
    int side_;
    int count_ = 0;
    // Left uninitialised: there is one of these in every node.
    int keys_[square_count];
    union {
        Candidate items_[square_count];
    };
};

OUTFLANK_CPU_END
