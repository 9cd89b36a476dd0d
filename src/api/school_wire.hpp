// What the messages for lessons, puzzles, practice and progress have in common.
#pragma once

#include "api/registry.hpp"
#include "coach/feedback.hpp"
#include "coach/progress.hpp"

namespace outflank::api {

// "2031-03-09". Where a request leaves its `today` out, the host's own clock is read.
OUTFLANK_WIRE(coach::Day)

OUTFLANK_ENUM_AS(coach::TryResult, "TryResult", illegal, wrong, right, solved)
OUTFLANK_RECORD_AS(coach::Feedback, "Feedback", result, text, line, squares)
OUTFLANK_RECORD_AS(coach::Clue, "Clue", idea, move)

struct DayRequest {
    std::optional<coach::Day> today;
};
OUTFLANK_RECORD(DayRequest, today)

struct PuzzleStanding {
    double rating;
    std::size_t solved;
};
OUTFLANK_RECORD(PuzzleStanding, rating, solved)

inline PuzzleStanding standing_of(const coach::PuzzleRecord& record) {
    return {record.rating, record.solved.size()};
}

inline coach::Day day_of(std::optional<coach::Day> today) {
    return today ? *today : coach::local_today();
}

// Where the field "moves" leads from a start, which must be a position with a disc to play.
Reply<Position> position_to_solve(const Position& start, std::span<const Move> moves);

}  // namespace outflank::api
