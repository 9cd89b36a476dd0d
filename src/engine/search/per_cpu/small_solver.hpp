// Solves endings that are too small to repay the evaluation or the shared table: nearly all of the
// solver's nodes. Every search asks only on which side of an odd threshold the score lies, and
// returns a bound on that side. The fewer squares are empty, the less a node may cost:
//
//   1        the flips are counted, and no move is made
//   2, 3     each empty square is tried, with no move generation; three are flipped in one batch
//   4 to 6   lone squares go first, then quadrants with an odd number of empty squares
//   7 up     moves that leave the fewest replies go first, and a small table is kept
#pragma once

#include "engine/kernels/kernels.hpp"
#include "engine/search/children.hpp"
#include "engine/search/per_cpu/ranked_moves.hpp"
#include "engine/search/per_cpu/stability.hpp"

OUTFLANK_CPU_BEGIN

inline constexpr auto neighbours_of = [] {
    std::array<Bitboard, square_count> table{};
    for (const Square square : all_squares) {
        table[index_of(square)] = Bitboard::of(square).neighbours();
    }
    return table;
}();

inline constexpr auto quadrant_of = [] {
    std::array<Bitboard, square_count> table{};
    for (const Square square : all_squares) {
        table[index_of(square)] = Bitboard{0x0f0f0f0fULL << (index_of(square) & 0b100100)};
    }
    return table;
}();

inline constexpr Bitboard diagonal_to_corners{0x0042000000004200};

// The squares of the quadrants that have an odd number of empty squares.
inline Bitboard odd_quadrants(Board board) {
    Bitboard odd;
    for (const Square corner : corners) {
        const Bitboard quadrant = quadrant_of[index_of(corner)];
        if ((board.empties() & quadrant).count() % 2 != 0) odd |= quadrant;
    }
    return odd;
}

template <Goal goal>
class SmallSolver {
public:
    // The positions made since the last call.
    int take_nodes() { return std::exchange(nodes_, 0); }

    void forget() { table_.fill({}); }

    // `moves` are the mover's.
    int solve(Board board, Bitboard moves, int empties, int threshold) {
        const Bitboard odd = odd_quadrants(board);
        switch (empties) {
        case 0: return final_discs(board, goal);
        case 1: return solve_1(board.mover, board.empties().first(), threshold);
        case 2: return solve_2(board, threshold);
        case 3: return solve_3(board, odd, threshold);
        case 4: return solve_by_parity<4>(board, moves, odd, threshold);
        case 5: return solve_by_parity<5>(board, moves, odd, threshold);
        case 6: return solve_by_parity<6>(board, moves, odd, threshold);
        default: return solve_by_mobility(board, moves, odd, empties, threshold);
        }
    }

private:
    static constexpr int no_move = -max_discs - 2;

    struct Entry {
        Board board;
        std::int8_t lower;
        std::int8_t upper;
    };
    static constexpr int table_bits = 11;

    static bool touches_opponent(Board board, Square square) {
        return (neighbours_of[index_of(square)] & board.opponent).any();
    }

    [[gnu::always_inline]] static int solve_1(Bitboard mover, Square square, int threshold) {
        // The lead if the mover is handed the last square and nothing flips.
        const int lead = 2 * mover.count() + 2 - max_discs;
        if (const int flipped = last_flip_count(mover, square); flipped != 0) {
            return worth(goal, lead + 2 * flipped);
        }
        const int if_nobody_moves = lead > 0 ? lead : lead - 2;
        // The opponent's move could only lower the lead.
        if (if_nobody_moves < worth(goal, threshold)) return worth(goal, if_nobody_moves);
        const int lost = last_flip_count(~mover, square);
        return worth(goal, lost != 0 ? lead - 2 - 2 * lost : if_nobody_moves);
    }

    [[gnu::always_inline]] int best_of_2(Board board, Square first, Square second, int threshold) {
        int best = no_move;
        if (touches_opponent(board, first)) {
            if (const Bitboard flipped = flips(board, first); flipped.any()) {
                ++nodes_;
                best = -solve_1(board.opponent ^ flipped, second, -threshold);
                if (best > threshold) return best;
            }
        }
        if (touches_opponent(board, second)) {
            if (const Bitboard flipped = flips(board, second); flipped.any()) {
                ++nodes_;
                best = std::max(best, -solve_1(board.opponent ^ flipped, first, -threshold));
            }
        }
        return best;
    }

    [[gnu::always_inline]] int solve_2(Board board, Square first, Square second, int threshold) {
        if (const int best = best_of_2(board, first, second, threshold); best != no_move) {
            return best;
        }
        const int reply = best_of_2(board.after_pass(), first, second, -threshold);
        return reply != no_move ? -reply : final_discs(board, goal);
    }

    int solve_2(Board board, int threshold) {
        const Bitboard empties = board.empties();
        return solve_2(board, empties.first(), *++empties.begin(), threshold);
    }

    // Returns whether the move cuts the search off.
    [[gnu::always_inline]] bool try_of_3(Board board, Square square, Bitboard flipped,
                                         Square second, Square third, int threshold, int& best) {
        if (flipped.empty()) return false;
        ++nodes_;
        best = std::max(best, -solve_2(board.after(square, flipped), second, third, -threshold));
        return best > threshold;
    }

    int solve_3(Board board, Bitboard odd, int threshold) {
        const Square a = (board.empties() & odd).first();
        const Bitboard rest = board.empties() ^ Bitboard::of(a);
        const Square b = rest.first();
        const Square c = *++rest.begin();
        for (int sign = 1; sign >= -1; sign -= 2) {
            const std::array flipped{flips(board, a), flips(board, b), flips(board, c)};
            int best = no_move;
            if (try_of_3(board, a, flipped[0], b, c, threshold, best) ||
                try_of_3(board, b, flipped[1], a, c, threshold, best) ||
                try_of_3(board, c, flipped[2], a, b, threshold, best) || best != no_move) {
                return sign * best;
            }
            board = board.after_pass();
            threshold = -threshold;
        }
        return final_discs(board, goal);
    }

    static Bitboard preferring(Bitboard moves, Bitboard better) {
        return (moves & better).any() ? moves & better : moves;
    }

    template <int empties>
    int solve_by_parity(Board board, Bitboard moves, Bitboard odd, int threshold) {
        if (moves.empty()) {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.empty()) return final_discs(board, goal);
            return -solve_by_parity<empties>(board.after_pass(), replies, odd, -threshold);
        }
        if (const auto ceiling = ceiling_below(edges_, board, goal, threshold)) {
            return *ceiling;
        }
        const Bitboard lone = ~board.empties().neighbours();
        int best = no_move;
        do {
            Bitboard choice = preferring(preferring(moves, lone), odd);
            if constexpr (goal == Goal::most_discs) choice = preferring(choice, corners);
            const Square square = choice.first();
            moves ^= Bitboard::of(square);
            const Bitboard next_odd = odd ^ quadrant_of[index_of(square)];
            ++nodes_;
            if constexpr (empties == 4) {
                const Board next = board.after(square, flips(board, square));
                best = std::max(best, -solve_3(next, next_odd, -threshold));
            } else {
                const auto [discs, replies] = play(board, square);
                best = std::max(best, -solve_by_parity<empties - 1>(board.after(square, discs),
                                                                    replies, next_odd, -threshold));
            }
        } while (best < threshold && moves.any());
        return best;
    }

    int solve_by_mobility(Board board, Bitboard moves, Bitboard odd, int empties, int threshold) {
        if (moves.empty()) {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.empty()) return final_discs(board, goal);
            return -solve_by_mobility(board.after_pass(), replies, odd, empties, -threshold);
        }
        Entry& entry = table_[board.hash() >> (64 - table_bits)];
        Entry known{board, -max_discs, max_discs};
        if (entry.board == board) {
            if (entry.lower > threshold) return entry.lower;
            if (entry.upper < threshold) return entry.upper;
            known = entry;
        }
        if (const auto ceiling = ceiling_below(edges_, board, goal, threshold)) {
            return *ceiling;
        }

        RankedMoves<goal> ranked{board, moves, odd};
        nodes_ += moves.count();
        int best = no_move;
        for (int left = moves.count(); left > 0 && best < threshold; --left) {
            const auto [square, flipped, replies] = ranked.take();
            const Board next = board.after(square, flipped);
            const Bitboard next_odd = odd ^ quadrant_of[index_of(square)];
            best = std::max(
                best, empties == 7
                          ? -solve_by_parity<6>(next, replies, next_odd, -threshold)
                          : -solve_by_mobility(next, replies, next_odd, empties - 1, -threshold));
        }
        (best > threshold ? known.lower : known.upper) = static_cast<std::int8_t>(best);
        entry = known;
        return best;
    }

    const StableEdges& edges_ = StableEdges::instance();
    int nodes_ = 0;
    std::array<Entry, 1 << table_bits> table_{};
};

OUTFLANK_CPU_END
