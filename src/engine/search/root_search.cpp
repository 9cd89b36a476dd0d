#include "engine/search/root_search.hpp"

#include "rules/symmetry.hpp"

namespace outflank::engine {

namespace {

// `move`, and then what its position is worth to the other side.
Verdict preceded_by(Move move, Verdict reply) {
    reply.line.insert(reply.line.begin(), move);
    return {-reply.score, std::move(reply.line), reply.finished, reply.guessed_at};
}

}  // namespace

std::vector<Pass> plan_passes(int empties, const Limits& limits) {
    const int limit = std::max(limits.depth.value_or(empties), 1);
    const bool to_the_end = limit >= empties;
    // A search that may be cut short wants many small steps, each with a better move than the last.
    // One that will finish needs only enough to order its moves.
    const bool may_be_cut_short = limits.time || limits.nodes;
    // Nearer the end than this, a selective search to the end is the better step.
    const int short_of_the_end = may_be_cut_short && empties > 14 ? 4 : 12;
    const int deepest =
        to_the_end ? std::max(empties - short_of_the_end, empties > 6 ? 1 : 0) : limit;
    // Neither bolder nor milder cuts scored better at equal nodes.
    constexpr Selectivity selectivity = Selectivity::bold;

    std::vector<Pass> passes;
    for (int depth = 1; depth <= deepest; ++depth) {
        const bool is_weighed = limits.thorough && !to_the_end && depth == deepest - 1;
        if (may_be_cut_short || is_weighed || (deepest - depth) % 2 == 0)
            passes.push_back({depth, selectivity});
    }
    if (!to_the_end) {
        if (limits.thorough) passes.back().selectivity = Selectivity::very_careful;
        return passes;
    }
    const auto solve_from = [&](int fewest_empties, Selectivity cuts) {
        if (empties >= fewest_empties) passes.push_back({empties, cuts});
    };
    if (may_be_cut_short) {
        // The boldest solve chooses worse moves than the middle game's last pass.
        solve_from(19, Selectivity::bold);
        solve_from(17, Selectivity::careful);
        solve_from(21, Selectivity::very_careful);
    } else {
        solve_from(17, Selectivity::boldest);
        solve_from(23, Selectivity::careful);
        solve_from(28, Selectivity::very_careful);
    }
    passes.push_back({empties, Selectivity::none});
    return passes;
}

Bitboard distinct_moves(const Position& position) {
    Bitboard moves = position.legal_moves();
    for (const Symmetry symmetry : std::span{symmetries}.subspan(1)) {
        if (transformed(position, symmetry) != position) continue;
        for (const Square square : position.legal_moves()) {
            if (transformed(square, symmetry) < square) moves -= Bitboard::of(square);
        }
    }
    return moves;
}

std::optional<Verdict> RootSearch::judge(const Position& position, Pass pass, int guess,
                                         int enough) {
    if (position.legal_moves().empty()) {
        if (position.is_over()) return Verdict{final_discs(Board::of(position), goal_) * one_disc};
        auto reply = judge(position.after_pass(), pass, -guess);
        return reply ? std::optional{preceded_by(Move::pass(), std::move(*reply))} : std::nullopt;
    }
    if (position.is_filling_centre()) return judge_each_placement(position, pass);
    if (pass.depth == 0) return Verdict{team_.leader().evaluate(Board::of(position))};

    const bool to_the_end = pass.depth >= position.empties().count();
    const auto found = to_the_end ? solve(position, pass.selectivity, guess)
                                  : search(position, pass, guess, enough);
    if (!found) return std::nullopt;
    std::vector<Move> line = to_the_end && pass.selectivity == Selectivity::none
                                 ? perfect_line(position, found->move, found->score)
                                 : remembered_line(position, found->move, pass.depth);
    return Verdict{found->score * (to_the_end ? one_disc : 1), std::move(line), !team_.stopped(),
                   to_the_end ? 0 : pass.depth};
}

// The search knows only moves that flip, so Reversi's four placements are tried out here.
std::optional<Verdict> RootSearch::judge_each_placement(const Position& position, Pass pass) {
    if (pass.depth == 0) return Verdict{0};
    Verdict best{-beyond_any_score};
    for (const Square square : distinct_moves(position)) {
        auto reply = judge(position.after(square), {pass.depth - 1, pass.selectivity}, 0);
        if (!reply || !reply->finished) return std::nullopt;
        if (-reply->score > best.score) best = preceded_by(square, std::move(*reply));
    }
    return best;
}

// An aspiration window round the guess, widened on the side that fails.
std::optional<Finding> RootSearch::search(const Position& position, Pass pass, int guess,
                                          int enough) {
    const Bitboard moves = distinct_moves(position);
    int width = pass.depth > 2 ? one_disc : 2 * beyond_any_score;
    int alpha = guess - width;
    int beta = guess + width;
    std::optional<Finding> best;
    while (!team_.stopped()) {
        alpha = std::clamp(alpha, -beyond_any_score, enough - 1);
        beta = std::min(beta, enough);
        const Finding found = team_.leader().search_root(Board::of(position), moves, pass.depth,
                                                         alpha, beta, pass.selectivity);
        width *= 2;
        if (found.score <= alpha) {
            alpha = found.score - width;
            continue;
        }
        best = found;
        if (found.score < beta || found.score >= enough) break;
        beta = found.score + width;
    }
    return best;
}

// Closes in on the score with null windows, starting at the guess (MTD(f): Plaat et al., 1996).
std::optional<Finding> RootSearch::solve(const Position& position, Selectivity selectivity,
                                         int guess) {
    const Bitboard moves = distinct_moves(position);
    const int nearest_even = (guess + max_score + one_disc) / (2 * one_disc) * 2 - max_discs;
    Finding proved{-max_discs, moves.first()};
    for (int score = nearest_even, ceiling = max_discs; proved.score < ceiling;) {
        const int threshold = score > proved.score ? score - 1 : score + 1;
        const Finding found =
            team_.leader().solve_root(Board::of(position), moves, threshold, selectivity);
        score = found.score;
        if (score > threshold) {
            proved = found;
        } else {
            ceiling = score;
        }
        if (team_.stopped()) {
            return proved.score >= nearest_even ? std::optional{proved} : std::nullopt;
        }
    }
    return proved;
}

std::vector<Move> RootSearch::remembered_line(Position position, Move first, int depth) {
    const bool solved = depth >= position.empties().count();
    const Table& table = solved ? team_.endgame_table() : team_.middle_game_table();
    std::vector<Move> line;
    for (Move move = first; depth > 0 && !move.is_pass(); --depth) {
        if (position.must_pass()) {
            line.push_back(Move::pass());
            position = position.after_pass();
        }
        line.push_back(move);
        position = position.after(move);
        move = table.find(Board::of(position.after_any_forced_pass())).move;
    }
    return line;
}

// With the score known, each further move is whichever reaches it, and the table has most of the
// proof.
std::vector<Move> RootSearch::perfect_line(Position position, Move first, int discs) {
    std::vector<Move> line;
    for (Move move = first; line.empty() || !team_.stopped();) {
        line.push_back(move);
        position = position.after(move);
        discs = -discs;
        if (position.is_over()) break;
        move = position.must_pass() ? Move::pass()
                                    : team_.leader()
                                          .solve_root(Board::of(position), position.legal_moves(),
                                                      discs - 1, Selectivity::none)
                                          .move;
    }
    return line;
}

}  // namespace outflank::engine
