#include "lab/making/puzzle_trial.hpp"

#include "engine/levels/levels.hpp"
#include "rules/outcome.hpp"
#include "school/progress/position_id.hpp"

#include <algorithm>

namespace outflank::lab {
namespace {

using engine::ScoredMove;
using school::Goal;
using school::Puzzle;

// In discs, between the best move of a middle game and the next.
constexpr double least_gap = 6;
// The first depth only sifts, cheaply. The gap must hold at both of the others.
constexpr std::array depths{3, 8, 10};
// The solution must leave a game worth playing, and the next best must not be a rout as well.
constexpr double lowest_best_score = -4;
constexpr double highest_runner_up = 16;
// Beyond this many moves, an estimated line is too much of a guess to publish.
constexpr std::size_t longest_estimated_line = 5;

constexpr int weak_level = 3;
// The levels above it are slow, and the top one depends on the machine.
constexpr int highest_level_tried = 14;

std::vector<ScoredMove> scores(engine::Engine& engine, const Position& position, int depth) {
    return engine.analyse({.position = position, .limits = {.depth = depth}}).moves;
}

ScoredMove solved(engine::Engine& engine, const Position& position, Bitboard candidates) {
    return engine.analyse({.position = position, .candidates = candidates}).moves.front();
}

std::optional<Puzzle> prove_ending(engine::Engine& engine, Puzzle puzzle, Square move) {
    const ScoredMove best = solved(engine, puzzle.position, Bitboard::of(move));
    if (best.score < 0) return std::nullopt;
    puzzle.goal = best.score > 0 ? Goal::win : Goal::draw;
    // One at a time, since the first rival that also meets the goal settles the matter.
    for (const Square rival : puzzle.position.legal_moves() - Bitboard::of(move)) {
        const double score = solved(engine, puzzle.position, Bitboard::of(rival)).score;
        if (puzzle.meets_goal(score)) return std::nullopt;
    }
    puzzle.solution = best.line;
    return puzzle;
}

std::optional<Puzzle> prove_middle_game(engine::Engine& engine, Puzzle puzzle, Square move) {
    for (const int depth : depths) {
        const auto moves = scores(engine, puzzle.position, depth);
        const double needed = depth == depths.front() ? least_gap / 2 : least_gap;
        // A wipe-out is worth finding however the game stood.
        const bool routed =
            moves[1].score > highest_runner_up && !puzzle.position.after(move).is_over();
        if (moves[0].move != move || moves[0].score - moves[1].score < needed ||
            moves[0].score < lowest_best_score || routed) {
            return std::nullopt;
        }
        puzzle.solution = moves[0].line;
    }
    std::vector<Move>& line = puzzle.solution;
    while (line.size() > longest_estimated_line || line.back().is_pass()) line.pop_back();
    return puzzle;
}

bool level_solves(int level, engine::Engine& engine, const Puzzle& puzzle, Random& random) {
    const auto choice = [&](const Position& position) {
        return engine::choose_move(level, {position}, engine, random);
    };
    if (choice(puzzle.position) != puzzle.first_move()) return false;
    if (!puzzle.is_played_out()) return true;

    const Colour solver = puzzle.position.to_move();
    Position position = puzzle.position.after(puzzle.first_move());
    while (!position.is_over()) {
        const bool solver_moves = position.to_move() == solver;
        position = position.after(solver_moves ? choice(position)
                                               : solved(engine, position, all_squares).move);
    }
    const int score = final_score(position, Rules::othello);
    return puzzle.meets_goal(position.to_move() == solver ? score : -score);
}

bool solves_reliably(int level, engine::Engine& engine, const Puzzle& puzzle, Random& random) {
    int misses = 0;
    for (int attempt = 0; attempt < 8 && misses < 2; ++attempt) {
        if (!level_solves(level, engine, puzzle, random)) ++misses;
    }
    return misses < 2;
}

}  // namespace

std::optional<Puzzle> prove_puzzle(engine::Engine& engine, const Position& position, Square move,
                                   const school::PuzzleTheme& theme) {
    if (position.legal_moves().count() < 3) return std::nullopt;
    engine.forget();
    Puzzle puzzle{school::position_id(position), position, Goal::best, &theme};
    return position.empties().count() <= school::most_empties_proved
               ? prove_ending(engine, std::move(puzzle), move)
               : prove_middle_game(engine, std::move(puzzle), move);
}

bool still_stands(engine::Engine& engine, const Puzzle& puzzle) {
    if (puzzle.goal != Goal::best) return true;
    engine.forget();
    const auto moves = scores(engine, puzzle.position, depths.back());
    return moves[0].move == puzzle.first_move() && moves[0].score - moves[1].score >= least_gap / 3;
}

bool has_tempting_failure(engine::Engine& engine, const Puzzle& puzzle, Random& random) {
    const Position& position = puzzle.position;
    const int flips = position.flips(puzzle.first_move()).count();
    const auto tempts = [&](Square rival) {
        return corners.contains(rival) || position.flips(rival).count() >= flips;
    };
    return std::ranges::any_of(position.legal_moves() - Bitboard::of(puzzle.first_move()),
                               tempts) ||
           engine::choose_move(weak_level, {position}, engine, random) != puzzle.first_move();
}

int lowest_solving_level(engine::Engine& engine, const Puzzle& puzzle, Random& random) {
    int level = engine::lowest_level;
    while (level <= highest_level_tried && !solves_reliably(level, engine, puzzle, random)) ++level;
    return level;
}

}  // namespace outflank::lab
