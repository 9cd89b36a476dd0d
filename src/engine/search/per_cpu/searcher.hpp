// The search for one CPU: middle_game.cpp looks a fixed number of moves ahead, and endgame.cpp
// looks to the end. Both fail soft, and in both a pass costs no depth.
#pragma once

#include "engine/search/evaluation_cache.hpp"
#include "engine/search/margin_table.hpp"
#include "engine/search/per_cpu/evaluator.hpp"
#include "engine/search/per_cpu/small_solver.hpp"
#include "engine/search/precedents.hpp"
#include "engine/search/team.hpp"

OUTFLANK_CPU_BEGIN

class Searcher final : public Worker {
public:
    explicit Searcher(Team& team);

    void prepare(bool forget) override;
    int evaluate(Board board) override;
    Finding search_root(Board board, Bitboard moves, int depth, int alpha, int beta,
                        Selectivity selectivity) override;
    Finding solve_root(Board board, Bitboard moves, int threshold,
                       Selectivity selectivity) override;

private:
    // searcher.cpp: what the two searches have in common.
    int search_child(const Node& node, const Child& child) override;
    Finding search_moves(Node node, Board board, Bitboard moves, const Knowledge& known);
    int evaluation_of(Child& position);
    std::optional<int> probcut(Child& position, int empties, int shallow, int deep, int bound,
                               Selectivity selectivity);

    // middle_game.cpp, in 128ths of a disc. A depth is 1 or more.
    int search(Child position, int depth, int alpha, int beta, Selectivity selectivity);
    int search_untempered(Child& position, int depth, int alpha, int beta, Selectivity selectivity);
    Finding search_last_move(Board board, Bitboard moves, int evaluation, int beta, bool may_skip);
    Finding search_near_horizon(Node node, Child& position, const Knowledge& known);
    bool fails_when_reduced(const Node& node, const Child& child, int depth);
    int search_middle_game_child(const Node& node, const Child& child);
    void rank_middle_game_moves(const Node& node, Children& children);

    // endgame.cpp, in discs.
    int solve(Child position, int empties, int threshold, Selectivity selectivity);
    int solve_small(const Child& position, int empties, int threshold);
    std::optional<Finding> known_cut(const Node& node, Children& children) const;
    static void rank_by_shape(Children& children);
    void rank_endgame_moves(const Node& node, Children& children);
    int cost_of_replies(const Child& child, int empties, int threshold);

    [[gnu::always_inline]] Child make_child(Board board, Square square) {
        count_nodes(1);
        const auto [flipped, replies] = play(board, square);
        return {board.after(square, flipped), replies, not_evaluated, square};
    }

    [[gnu::always_inline]] Child make_child(Board board, Square square, Bitboard flipped) {
        count_nodes(1);
        const Board next = board.after(square, flipped);
        return {next, legal_moves(next), not_evaluated, square};
    }

    // The same discs with the other side to move.
    static Child after_pass(const Child& position) {
        const Board passed = position.board.after_pass();
        return {passed, legal_moves(passed), not_evaluated, position.square};
    }

    Table& middle_game_table_;
    Table& endgame_table_;
    const Weights* weights_ = nullptr;
    Goal goal_ = Goal::most_discs;
    MarginTable margins_;
    Luck luck_{};
    Evaluator evaluator_;
    const StableEdges& edges_ = StableEdges::instance();
    SmallSolver<Goal::most_discs> small_solver_;
    SmallSolver<Goal::fewest_discs> small_anti_solver_;
    EvaluationCache cache_;
    Precedents precedents_;
};

OUTFLANK_CPU_END
