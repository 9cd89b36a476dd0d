// All the searching that the coach does. It judges a move, and then asks the engine "what if?":
// what if that reply were barred, that disc not flipped, the turn skipped? Everything else in this
// layer works from these answers, and searches nothing.
#pragma once

#include "coach/judgement.hpp"

namespace outflank::coach {

using ScoredMoves = std::vector<engine::ScoredMove>;

// The mover's score, had the move not flipped these discs.
struct TurnedBack {
    Bitboard discs;
    double score;
    // What would follow, from the opponent's reply on.
    std::vector<Move> line;
};

// Each list is best first, with scores for the side that is to move there. They come from quicker
// searches than the judgement, and so compare only with one another.
struct Findings {
    Judgement judgement;
    // Every legal move.
    ScoredMoves moves;
    // The opponent's moves, if the mover could skip the turn.
    ScoredMoves threats;

    // The rest is asked only about a move that clearly loses something.
    ScoredMoves replies;
    ScoredMoves replies_to_best;
    // Each line that the move flips, and each disc, unless the better move flips it too.
    std::vector<TurnedBack> turned_back;
};

// The move must be legal. It may be a forced pass.
Judgement judge(const Position& position, Rules rules, Move move, const Effort& effort = {});
Findings examine(const Position& position, Rules rules, Move move, const Effort& effort = {});
// The same, but of a move that is no clear mistake they hold only the judgement.
Findings examine_mistake(const Position& position, Rules rules, Move move, const Effort& effort);
// The game must not be over.
Findings examine_best(const Position& position, Rules rules, const Effort& effort = {});

// Null if the move is not in the list.
const engine::ScoredMove* find_move(const ScoredMoves& moves, Move move);
// How far a move of the list is behind its first.
double behind_best(const ScoredMoves& moves, Move move);

// The position after a move, with some of the discs that it flips turned back.
Position turned_back(const Position& before, Square move, Bitboard discs);

}  // namespace outflank::coach
