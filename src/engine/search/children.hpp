// The positions one move on from a position, in the order in which to search them.
#pragma once

#include "engine/board.hpp"

#include <array>
#include <cstddef>

namespace outflank::engine {

// Stands for an evaluation that nobody has needed yet.
inline constexpr int not_evaluated = -beyond_any_score;

struct Child {
    Board board;
    Bitboard moves;           // the opponent's, who is to move in `board`
    std::int16_t evaluation;  // for that opponent
    Square square;
    int rank;  // the lowest goes first
};
// With padding at its end, GCC would copy it in overlapping pieces, which stalls the next read.
static_assert(offsetof(Child, rank) + sizeof(int) == sizeof(Child));

class Children {
public:
    // Leaves the items uninitialised: there is one of these in every node.
    Children() {}  // NOLINT(modernize-use-equals-default)

    // Field by field: a copy of the whole would wait for the stores that have just made it.
    void add(const Child& child) {
        Child& item = items_[count_++];
        item.board.mover = child.board.mover;
        item.board.opponent = child.board.opponent;
        item.moves = child.moves;
        item.evaluation = child.evaluation;
        item.square = child.square;
        item.rank = child.rank;
    }
    Child* begin() { return items_; }
    Child* end() { return items_ + count_; }
    int size() const { return count_; }

    // Brings the best of those from `index` on to `index`. Most nodes end after a move or two, so
    // this beats sorting.
    Child& select(int index) {
        int least = items_[index].rank * square_count + index;
        for (int n = index + 1; n < count_; ++n) {
            least = std::min(least, items_[n].rank * square_count + n);
        }
        std::swap(items_[index], items_[least & (square_count - 1)]);
        return items_[index];
    }

private:
    union {
        // Play never offers more than 33 moves, but a composed position can.
        Child items_[square_count];
    };
    int count_ = 0;
};

}  // namespace outflank::engine
