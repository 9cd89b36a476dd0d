// Principal-variation search to a fixed depth.
#include "engine/search/per_cpu/candidates.hpp"
#include "engine/search/per_cpu/searcher.hpp"
#include "engine/search/tempering.hpp"

#include <cassert>

OUTFLANK_CPU_BEGIN

namespace {

// A move is not even made if it would fall short after doing this much better than its precedent.
// These numbers, and the others in this file, were tuned together in self-play.
constexpr int room_for_last_move = 13 * one_disc / 2;
constexpr int room_near_horizon = 21 * one_disc / 2;
// Where both sides have few moves, extensions would otherwise run on to the end of the game.
constexpr int longest_line_in_depths = 3;

}  // namespace

Finding Searcher::search_root(Board board, Bitboard moves, int depth, int alpha, int beta,
                              Selectivity selectivity) {
    assert(depth >= 1 && alpha < beta && moves.any());
    if (depth == 1) return search_last_move(board, moves, evaluate(board), beta, false);
    const int empties = board.empties().count();
    team().set_extension_floor(empties - longest_line_in_depths * depth);
    const Node node{Node::Kind::middle_game, selectivity, empties, depth, alpha, beta};
    return search_moves(node, board, moves, middle_game_table_.find(board));
}

int Searcher::search(Child position, int depth, int alpha, int beta, Selectivity selectivity) {
    assert(depth >= 1 && alpha < beta);
    assert((position.moves - position.board.empties()).empty());
    if (position.moves.empty()) {
        const Child passed = after_pass(position);
        if (passed.moves.empty()) return final_discs(position.board, goal_) * one_disc;
        return -search(passed, depth, -beta, -alpha, selectivity);
    }
    if (depth == 1 || depth > Tempering::deepest)
        return search_untempered(position, depth, alpha, beta, selectivity);
    const Tempering tempering{evaluation_of(position), depth};
    const int above = tempering.needed_for(beta);
    const int below = beta - alpha > 1 ? std::min(tempering.needed_for(alpha + 1), above) : above;
    return tempering.applied_to(search_untempered(position, depth, below - 1, above, selectivity));
}

// The last move of a line is tempered all the same, with an allowance for its luck.
int Searcher::search_untempered(Child& position, int depth, int alpha, int beta,
                                Selectivity selectivity) {
    const bool on_main_line = beta - alpha > 1;
    const Board board = position.board;
    const int empties = board.empties().count();
    const Knowledge known = depth > 1 ? middle_game_table_.find(board) : Knowledge{};
    const bool may_skip = !on_main_line && selectivity <= Selectivity::bold;
    if (!on_main_line) {
        if (known.answers(depth, selectivity)) {
            if (known.lower >= beta) return known.lower;
            if (known.upper <= alpha) return known.upper;
        }
        if (selectivity != Selectivity::none) {
            if (const auto side =
                    probcut(position, empties, probe_depth(depth), depth, beta, selectivity)) {
                return *side > 0 ? beta : alpha;
            }
        }
    }
    if (depth == 1) {
        const Finding best =
            search_last_move(board, position.moves, evaluation_of(position), beta, may_skip);
        // Only so that the main line can be read back.
        if (on_main_line) {
            middle_game_table_.store(board, Knowledge::from(best, alpha, beta, depth, selectivity));
        }
        return best.score;
    }
    const Node node{Node::Kind::middle_game, selectivity, empties, depth, alpha, beta};
    if (may_skip && depth <= 3) return search_near_horizon(node, position, known).score;
    return search_moves(node, board, position.moves, known).score;
}

// One move from the horizon, where ranking the moves by evaluation would be the whole search.
Finding Searcher::search_last_move(Board board, Bitboard moves, int evaluation, int beta,
                                   bool may_skip) {
    const int luck = luck_[std::min(board.empties().count(), stage_count - 1)];
    const auto tempered = [luck, tempering = Tempering{evaluation, 1}](int after) {
        return std::clamp(tempering.applied_to(after) - luck, 1 - max_score, max_score - 1);
    };
    Candidates candidates{precedents_, board, moves, Move::pass()};
    Finding best{-beyond_any_score};
    while (candidates.any() && best.score < beta) {
        const auto& [square, discs, guess] = candidates.take();
        const int hope = evaluation + guess.gain + room_for_last_move;
        if (may_skip && !best.move.is_pass() && tempered(hope) < beta) continue;

        Child child = make_child(board, square, discs);
        const int after = -evaluation_of(child);
        precedents_.note(candidates.side(), square, discs, after - evaluation);
        // A finished game is no matter of opinion.
        const bool is_over = child.moves.empty() && after_pass(child).moves.empty();
        const int score = is_over ? after : tempered(after);
        if (score > best.score) best = {score, square};
    }
    assert(std::abs(best.score) <= max_score);
    return best;
}

// With a null window, and so few moves to go that evaluating them all would be much of the search.
Finding Searcher::search_near_horizon(Node node, Child& position, const Knowledge& known) {
    const Board board = position.board;
    const int evaluation = evaluation_of(position);
    const int alpha = node.alpha;
    Candidates candidates{precedents_, board, position.moves, known.move};
    while (candidates.any() && node.best.score < node.beta) {
        const auto& [square, discs, guess] = candidates.take();
        const int hope = evaluation + guess.gain + room_near_horizon;
        if (!node.best.move.is_pass() && hope < node.beta) continue;

        Child child = make_child(board, square, discs);
        if (node.depth > 2) middle_game_table_.prefetch(child.board);
        precedents_.note(candidates.side(), square, discs, -evaluation_of(child) - evaluation);
        const int score = -search(child, node.depth - 1, -node.beta, -alpha, node.selectivity);
        if (abandoned()) return node.best;
        node.record(square, score);
    }
    middle_game_table_.store(
        board, Knowledge::from(node.best, alpha, node.beta, node.depth, node.selectivity));
    return node.best;
}

// A late move that looks poor is first searched less deeply, against a slightly lower bar.
bool Searcher::fails_when_reduced(const Node& node, const Child& child, int depth) {
    if (depth < 4 || node.selectivity > Selectivity::bold || child.evaluation == not_evaluated)
        return false;
    const int shortfall = node.alpha + child.evaluation;
    if (shortfall + 22 * node.moves_started <= 330) return false;
    const int reduction = depth >= 7 && shortfall > 1100 ? 4 : 2;
    const int bar = std::max(node.alpha - 95, -max_score);
    return -search(child, depth - reduction, -bar - 1, -bar, node.selectivity) <= bar;
}

int Searcher::search_middle_game_child(const Node& node, const Child& child) {
    // A line with few replies is cheap to follow, and is where the evaluation is least sure.
    const int few = node.selectivity > Selectivity::bold ? 5 : 2;
    const bool is_forcing = child.moves.any() && child.moves.count() <= few;
    const bool extends = is_forcing && node.depth >= 3 && node.selectivity != Selectivity::none &&
                         node.empties - node.depth > team().extension_floor();
    const int depth = extends ? node.depth : node.depth - 1;
    if (node.moves_started > 0) {
        if (fails_when_reduced(node, child, depth)) return node.alpha;
        const int score = -search(child, depth, -node.alpha - 1, -node.alpha, node.selectivity);
        if (score <= node.alpha || score >= node.beta) return score;
    }
    return -search(child, depth, -node.beta, -node.alpha, node.selectivity);
}

// By score, with a little off for each reply. Only the biggest nodes repay a look ahead for it.
void Searcher::rank_middle_game_moves(const Node& node, Children& children) {
    for (Child& child : children) {
        int score = evaluation_of(child);
        if (node.depth >= 12)
            score = search(child, 2, -beyond_any_score, beyond_any_score, node.selectivity);
        child.rank = score + 19 * child.moves.count();
    }
}

OUTFLANK_CPU_END
