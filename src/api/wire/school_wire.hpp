// What the messages for lessons, puzzles, practice and progress have in common.
#pragma once

#include "api/registry.hpp"
#include "school/exercise.hpp"
#include "school/progress/day_wire.hpp"

namespace outflank {

OUTFLANK_RECORD_AS(school::Mistake, "Mistake", position, played, rules)
OUTFLANK_ENUM_AS(school::Subject::Kind, "SubjectKind", lesson, puzzle, drill, card, retry, line,
                 count, best_line, ending, sprint)
OUTFLANK_RECORD_AS(school::Subject, "Subject", kind, name, step, mistake, best, player, position,
                   line, prepared)

}  // namespace outflank

namespace outflank::api {

struct DayRequest {
    std::optional<school::Day> today;
};
OUTFLANK_RECORD(DayRequest, today)

struct PuzzleStanding {
    double rating;
    std::size_t solved;
};
OUTFLANK_RECORD(PuzzleStanding, rating, solved)

inline PuzzleStanding standing_of(const school::PuzzleRecord& record) {
    return {record.rating, record.solved.size()};
}

// Where a request leaves its `today` out, the host's own clock is read.
inline school::Day day_of(std::optional<school::Day> today) {
    return today ? *today : school::local_today();
}

}  // namespace outflank::api
