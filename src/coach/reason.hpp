// One reason for or against a move: its claims, and the evidence for them.
#pragma once

#include "coach/concepts.hpp"
#include "coach/words/claim.hpp"

namespace outflank::coach {

// The "what if?" that a reason has passed. docs/coach.md says when each passes.
struct Test {
    enum class Kind : std::uint8_t { reply, flip, only_move, count, proof };
    enum class Count : std::uint8_t { replies, frontier, flips };

    Kind kind;
    // The replies that were barred, the discs that were turned back, or the tactic's prize.
    Bitboard squares;
    std::optional<Count> of;
    // How much of the loss it accounts for, up to 1.
    double share = 1;
};

// One move of a plan.
struct Step {
    // From the position in question, up to and including this move.
    std::vector<Move> line;
    Remark remark;
};

struct Reason {
    Concept idea;
    Grade grade = Grade::fact;
    // The cause, then what comes of it, then what the better move does.
    std::vector<Claim> claims;
    // The move that the board shows with it: the one played or the better one.
    Move move;
    // To mark on the board.
    Bitboard squares;
    // Where it depends on further play: a line that starts with `move`.
    std::vector<Move> line;
    // How many moves of the line it takes to make the point, `move` included.
    std::size_t shown = 1;
    // Every reason for a mistake has one, but for the line that stands in where none passed.
    std::optional<Test> test;
    // Two to four, where the point takes several moves.
    std::vector<Step> steps;
};

}  // namespace outflank::coach
