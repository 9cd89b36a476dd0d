// The upper part of the solver's tree, where a node is big enough to repay the shared table and
// the evaluation. Like the small solver it asks only on which side of an odd threshold a score
// lies.
#include "engine/search/per_cpu/proof_cost.hpp"
#include "engine/search/per_cpu/searcher.hpp"

#include <cassert>

OUTFLANK_CPU_BEGIN

namespace {

// These numbers, and those of the ordering below, gave the least time on self-play's endings of 16
// to 20 squares.
constexpr int smallest_selective_ending = 12;
constexpr int smallest_ending_ranked_by_replies = 14;
constexpr int smallest_ending_ranked_by_search = 19;
// How far a move is taken to clear the threshold, until it has been evaluated.
constexpr int unseen_lead = -4 * one_disc;

Node endgame_node(int empties, int threshold, Selectivity selectivity) {
    // No cut is guessed in a small ending, so its result is a proof whoever asked for it.
    if (empties < smallest_selective_ending) selectivity = Selectivity::none;
    return {Node::Kind::endgame, selectivity, empties, empties, threshold - 1, threshold + 1};
}

}  // namespace

Finding Searcher::solve_root(Board board, Bitboard moves, int threshold, Selectivity selectivity) {
    team().set_extension_floor(0);
    Knowledge known = endgame_table_.find(board);
    if (known.move.is_pass()) known.move = middle_game_table_.find(board).move;
    return search_moves(endgame_node(board.empties().count(), threshold, selectivity), board, moves,
                        known);
}

int Searcher::solve_small(const Child& position, int empties, int threshold) {
    const auto solve_with = [&](auto& solver) {
        const int score = solver.solve(position.board, position.moves, empties, threshold);
        assert(score != threshold && std::abs(score) <= square_count + 1);
        count_nodes(solver.take_nodes());
        return score;
    };
    return goal_ == Goal::most_discs ? solve_with(small_solver_) : solve_with(small_anti_solver_);
}

int Searcher::solve(Child position, int empties, int threshold, Selectivity selectivity) {
    assert(threshold % 2 != 0 && empties == position.board.empties().count());
    assert((position.board.mover & position.board.opponent).empty());
    if (empties <= largest_small_ending) return solve_small(position, empties, threshold);
    const Board board = position.board;
    if (position.moves.empty()) {
        const Child passed = after_pass(position);
        if (passed.moves.empty()) return final_discs(board, goal_);
        return -solve(passed, empties, -threshold, selectivity);
    }
    if (const auto ceiling = ceiling_below(edges_, board, goal_, threshold)) {
        return *ceiling;
    }
    Node node = endgame_node(empties, threshold, selectivity);
    const Knowledge known = endgame_table_.find(board);
    if (known.answers(empties, node.selectivity)) {
        if (known.lower > threshold) return known.lower;
        if (known.upper < threshold) return known.upper;
    }
    if (node.selectivity != Selectivity::none) {
        if (const auto side = probcut(position, empties, endgame_probe_depth(empties), empties,
                                      threshold * one_disc, selectivity)) {
            return threshold + *side;
        }
    }
    node.evaluation = position.evaluation;
    return search_moves(node, board, position.moves, known).score;
}

// The enhanced transposition cut: a move that the table already knows to be good enough.
std::optional<Finding> Searcher::known_cut(const Node& node, Children& children) const {
    for (const Child& child : children) {
        const Knowledge known = endgame_table_.find(child.board);
        if (known.answers(node.empties - 1, node.selectivity) && -known.upper >= node.beta) {
            return Finding{-known.upper, child.square};
        }
    }
    return std::nullopt;
}

void Searcher::rank_by_shape(Children& children) {
    for (Child& child : children) child.rank = cost_of_shape(child) + cost_of_lead(unseen_lead);
}

// Refines the ranks that rank_by_shape gave.
void Searcher::rank_endgame_moves(const Node& node, Children& children) {
    const int threshold = (node.beta - 1) * one_disc;
    // Where every move is going to fail, their order does not matter.
    if (node.evaluation != not_evaluated && node.evaluation < threshold - 12 * one_disc) return;

    // An evaluation costs as much as ten nodes, so the moves of the best shape get theirs first,
    // and the rest only while none looks sure to do.
    const int sure = threshold + (2 * node.empties - 7) * one_disc;
    int best = -beyond_any_score;
    for (int n = 0; n < children.size() && best < sure; ++n) {
        Child& child = children.select(n);
        const int score = -evaluation_of(child);
        child.rank += cost_of_lead(score - threshold) - cost_of_lead(unseen_lead);
        best = std::max(best, score);
    }
    if (node.empties < smallest_ending_ranked_by_replies || best < threshold - 14 * one_disc)
        return;

    // The closest rivals are told apart by what each of their replies would cost.
    const int rivals_up_to = children.select(0).rank + 611;
    if (children.select(1).rank > rivals_up_to) return;
    for (Child& child : children) {
        constexpr int after_all_rivals = 4 * max_score;
        child.rank = child.rank > rivals_up_to
                         ? child.rank + after_all_rivals
                         : (child.rank + 4 * cost_of_replies(child, node.empties, threshold)) / 5;
    }
}

int Searcher::cost_of_replies(const Child& child, int empties, int threshold) {
    const int depth = std::min(empties - smallest_ending_ranked_by_search + 1, 8);
    const int floor = std::max(threshold - 10 * one_disc, -beyond_any_score);
    const int ceiling = std::min(threshold + 20 * one_disc, beyond_any_score);
    int cost = -16 * one_disc;
    for (const Square square : child.moves) {
        Child reply = make_child(child.board, square);
        const int score = depth > 0 ? search(reply, depth, floor, ceiling, Selectivity::bold)
                                    : evaluation_of(reply);
        cost = cost_of_both(cost, cost_of_refuting(reply, score - threshold));
    }
    return cost;
}

OUTFLANK_CPU_END
