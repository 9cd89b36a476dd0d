// How much work it would be to prove that a move cuts the solver off. The move to try first is the
// cheapest, which is not always the best. Costs are logarithms of the work.
//
// All the factors were tuned together, for the least work on self-play's endings of 17 to 20
// squares.
#pragma once

#include "engine/kernels/kernels.hpp"
#include "engine/search/children.hpp"
#include "engine/search/per_cpu/small_solver.hpp"

OUTFLANK_CPU_BEGIN

// What can be seen without the evaluation. Every reply has to be refuted, now and later on, and
// discs that cannot be flipped end a proof early.
inline int cost_of_shape(const Child& child) {
    constexpr std::array cost_of_replies{0,    525,  910,  1230, 1490, 1730, 1950, 2140, 2310,
                                         2470, 2610, 2770, 2880, 3000, 3130, 3220, 3320};
    const Bitboard own = child.board.opponent;
    const Bitboard empties = child.board.empties();
    const Bitboard replies = child.moves;
    const Bitboard next_moves = legal_moves(child.board.after_pass());
    const std::size_t weighed = replies.size() + (replies & corners).size();
    return cost_of_replies[std::min(weighed, cost_of_replies.size() - 1)] +
           92 * (replies & edges).count() + 84 * (replies & diagonal_to_corners).count() +
           65 * (own.neighbours() & empties).count() - 37 * next_moves.count() -
           25 * (next_moves - replies).count() - 156 * (own & corners).count() -
           37 * (own & edges).count() + 25 * own.count() +
           41 * (neighbours_of[index_of(child.square)] & empties).count() +
           64 * diagonal_to_corners.contains(child.square);
}

// `lead` is how far the move's estimate clears the threshold. Once a cut is all but sure, more of
// it only shortens the proof.
inline int cost_of_lead(int lead) {
    const int excess = lead - 1153;
    return excess > 0 ? -excess * 81 / 128 : -excess;
}

// Of refuting one reply, which leads to `position`.
inline int cost_of_refuting(const Child& position, int lead) {
    const int excess = lead - 1079;
    return 182 * legal_moves(position.board.after_pass()).count() -
           23 * (position.board.mover & edges).count() - excess * (excess > 0 ? 65 : 187) / 128;
}

// Of two proofs together: a parabola that follows the logarithm of the sum, in integers.
inline int cost_of_both(int first, int second) {
    const int doubling = 509;
    const int reach = 5 * doubling;
    const int nearness = std::max(reach - std::abs(first - second), 0);
    return std::max(first, second) + nearness * nearness / reach * doubling / reach;
}

OUTFLANK_CPU_END
