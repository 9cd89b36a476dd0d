// Judging a try at a puzzle or a practice position, and refuting it on the board if it is wrong.
#pragma once

#include "coach/effort.hpp"
#include "coach/hint.hpp"
#include "school/feedback.hpp"
#include "school/progress/practice.hpp"
#include "school/puzzles/puzzle.hpp"

namespace outflank::school {

// The first step of the hint, and its move.
Clue clue_from(const coach::Hint& hint, Colour mover);

// `position` is the puzzle's own, or one that right tries have led to. After the first move, any
// move that still meets the goal is right, and the defence answers as well as it can.
Feedback try_puzzle(const Puzzle& puzzle, const Position& position, Square square,
                    const coach::Effort& effort = {});
Clue puzzle_clue(const Puzzle& puzzle, const Position& position, const coach::Effort& effort = {});

std::string practice_task(const Mistake& mistake);
// Any move about as good as the best is right.
Feedback try_practice(const Mistake& mistake, Square square, const coach::Effort& effort = {});
Clue practice_clue(const Mistake& mistake, const coach::Effort& effort = {});

std::string retry_task(const Mistake& mistake);
// As in Practice, but a review has just judged the position. Its best move is right and the game's
// move is wrong, even if that review looked deeper.
Feedback try_again(const Mistake& mistake, Square best, Square square,
                   const coach::Effort& effort = {});

}  // namespace outflank::school
