// The trainer's kinds of exercise: a line of the repertoire, counting, and endings played out.
#pragma once

#include "base/random.hpp"
#include "engine/engine.hpp"
#include "school/exercise.hpp"

namespace outflank::school {

inline constexpr int fewest_drill_empties = 2;
inline constexpr int most_drill_empties = 16;

Result<std::unique_ptr<const Exercise>> line_exercise(const Subject& subject);
Result<std::unique_ptr<const Exercise>> ending_exercise(const Subject& subject);

enum class EndingDrill : std::uint8_t { count, win };

// From a game between two middling levels, with a choice that matters. Counting is two exercises
// in one position: the score after a given line, and then the best line. None, if it was stopped.
std::vector<Subject> deal_ending(EndingDrill drill, int empties, engine::Engine& engine,
                                 Random& random, const std::atomic<bool>* stop = nullptr);

}  // namespace outflank::school
