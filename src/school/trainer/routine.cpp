#include "school/trainer/routine.hpp"

#include "coach/explanation.hpp"
#include "school/lessons/lesson.hpp"

#include <algorithm>

namespace outflank::school {

const Puzzle& daily_puzzle(Day day) {
    std::vector<const Puzzle*> fair;
    for (const Puzzle& puzzle : puzzles()) {
        if (puzzle.difficulty() != Difficulty::hard) fair.push_back(&puzzle);
    }
    return *Random{static_cast<std::uint64_t>(day)}.pick(fair);
}

int run_of_days(const std::set<Day>& days, Day today) {
    int run = 0;
    for (Day day = days.contains(today) ? today : today + -1; days.contains(day); day = day + -1)
        ++run;
    return run;
}

const PuzzleTheme* theme_of(const Mistake& mistake, const coach::Effort& effort) {
    if (mistake.rules != Rules::othello) return nullptr;
    const coach::Explanation why =
        coach::explain(mistake.position, mistake.rules, mistake.played, effort);
    if (effort.stopped() || !why.judgement) return nullptr;
    for (const coach::Reason& reason : why.reasons) {
        if (const PuzzleTheme* theme = puzzle_theme(name_of(reason.idea))) return theme;
        const Lesson* lesson = lesson_called(lesson_on(reason.idea));
        if (lesson != nullptr && !lesson->puzzles.empty()) return puzzle_theme(lesson->puzzles);
    }
    const coach::Judgement& judged = *why.judgement;
    for (const PuzzleTheme& theme : puzzle_themes()) {
        if (theme.only_move(judged.position) == judged.best.move.square()) return &theme;
    }
    return nullptr;
}

const Puzzle* TimedRun::puzzle(std::chrono::milliseconds elapsed) const {
    if (elapsed >= length || missed >= misses_allowed) return nullptr;
    std::vector<const Puzzle*> by_rating;
    for (const Puzzle& puzzle : puzzles()) by_rating.push_back(&puzzle);
    std::ranges::stable_sort(by_rating, {}, &Puzzle::rating);
    // Each puzzle comes from a band of its own. Nobody gets through this many in the time.
    constexpr std::size_t bands = 100;
    const std::size_t width = by_rating.size() / bands;
    const std::size_t band = static_cast<std::size_t>(solved) + static_cast<std::size_t>(missed);
    if (band >= bands || width == 0) return nullptr;
    return by_rating[band * width + Random{seed, band}.below(width)];
}

}  // namespace outflank::school
