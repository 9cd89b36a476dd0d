// What is set by the day or against the clock.
#pragma once

#include "coach/effort.hpp"
#include "school/puzzles/puzzle.hpp"

#include <chrono>

namespace outflank::school {

// The same for everyone on that day.
const Puzzle& daily_puzzle(Day day);
// Days in a row with an exercise. Today need not have had one yet.
int run_of_days(const std::set<Day>& days, Day today);
// The theme that trains what a mistake missed, or null. It searches.
const PuzzleTheme* theme_of(const Mistake& mistake, const coach::Effort& effort);

// As many puzzles as can be solved in the time, each harder than the last.
struct TimedRun {
    static constexpr std::chrono::seconds length{180};
    static constexpr int misses_allowed = 3;

    std::uint64_t seed = 0;
    int solved = 0;
    int missed = 0;

    // Null once the run is over. No puzzle comes twice.
    const Puzzle* puzzle(std::chrono::milliseconds elapsed) const;
};

}  // namespace outflank::school
