// One position's score and line at one Pass of the deepening.
#pragma once

#include "engine/search/team.hpp"

namespace outflank::engine {

// One step of the deepening. A depth that reaches the last empty square is the solver's.
struct Pass {
    int depth;
    Selectivity selectivity;
};

// The passes that lead up to the depth limit or, if that reaches the end, to the exact score.
std::vector<Pass> plan_passes(int empties, const Limits& limits);

struct Verdict {
    int score;  // in 128ths of a disc
    std::vector<Move> line;
    // False if the team was stopped, but not before a move had lived up to the guess.
    bool finished = true;
    // The depth of the middle-game search that gave the score, if one did.
    int guessed_at = 0;
};

// The legal moves, less each one that leads to an image of where an earlier one leads.
Bitboard distinct_moves(const Position& position);

class RootSearch {
public:
    RootSearch(Team& team, Goal goal) : team_{team}, goal_{goal} {}

    // Takes any position, even one that is finished or must pass, and any depth from 0. `guess` is
    // the score expected. Returns nothing if the team is stopped before there is news. A score of
    // `enough` or more may be only a lower bound.
    std::optional<Verdict> judge(const Position& position, Pass pass, int guess,
                                 int enough = beyond_any_score);

private:
    std::optional<Verdict> judge_each_placement(const Position& position, Pass pass);
    std::optional<Finding> search(const Position& position, Pass pass, int guess, int enough);
    std::optional<Finding> solve(const Position& position, Selectivity selectivity, int guess);
    std::vector<Move> remembered_line(Position position, Move first, int depth);
    std::vector<Move> perfect_line(Position position, Move first, int discs);

    Team& team_;
    Goal goal_;
};

}  // namespace outflank::engine
