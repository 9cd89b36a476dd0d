// The answer to a try in a lesson, a puzzle, a practice position or a drill. All four answer in
// this one form, so that the page and the terminal each need one way to show it.
#pragma once

#include "coach/words/claim.hpp"
#include "rules/position.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace outflank::school {

enum class TryResult : std::uint8_t {
    illegal,  // it does not count as a try
    wrong,
    right,  // and there is more to find
    solved,
};

struct Feedback {
    TryResult result;
    std::string text;
    // To be played from the position of the try, passes included. After a wrong try it is the
    // refutation, and is taken back.
    std::vector<Move> line;
    // What the text speaks of.
    Bitboard squares;
    // Where the text is the coach's, what it claims.
    std::vector<coach::Claim> claims;
};

// Help in two steps: the idea, then the move.
struct Clue {
    std::string idea;
    Square move;
    // In place of the move, where the answer is a number.
    int count = 0;
};

// The moves must be legal.
Position after_line(Position position, std::span<const Move> line);
// Nothing, if one is not.
std::optional<Position> after_legal_line(Position position, std::span<const Move> line);

// Nothing, if the move is legal.
std::optional<Feedback> refuse_illegal(const Position& position, Square square);

}  // namespace outflank::school
