// Lessons, puzzles, practice, the opening drill and Try again: which exercise follows which.
#pragma once

#include "base/words.hpp"
#include "formats/opening_names.hpp"
#include "school/lessons/lesson.hpp"
#include "school/puzzles/puzzle.hpp"
#include "tui/school/exercise_screen.hpp"

namespace outflank::tui {

// Goes on through the course from a lesson, or else from the first that is not finished.
class LessonScreen final : public ExerciseScreen {
public:
    LessonScreen(library::Library library, const school::Lesson* first)
        : ExerciseScreen{std::move(library)}, lesson_{first} {}

private:
    void enter() override;
    void next() override;
    std::vector<Action> own_actions() override;

    void begin(const school::Lesson& lesson);
    void show_step(int step);
    const school::Lesson* neighbour(int distance) const;

    const school::Lesson* lesson_;
    int step_ = 0;
    // Going through the tasks that were skipped.
    bool is_mending_ = false;
};

struct PuzzlePlan {
    school::PuzzleFilter filter;
    // Null for one that suits the player.
    const school::Puzzle* first = nullptr;
    std::uint64_t seed = 0;
};

class PuzzleScreen final : public ExerciseScreen {
public:
    PuzzleScreen(library::Library library, const PuzzlePlan& plan)
        : ExerciseScreen{std::move(library)}, plan_{plan}, random_{plan.seed} {}

private:
    void enter() override;
    void solved() override;
    void next() override;
    std::vector<Paragraph> details() override;

    void show(const school::Puzzle* puzzle);

    PuzzlePlan plan_;
    Random random_;
    const school::Puzzle* puzzle_ = nullptr;
};

// The player's own mistakes that are due.
class PracticeScreen final : public ExerciseScreen {
public:
    PracticeScreen(library::Library library, school::Day today)
        : ExerciseScreen{std::move(library)}, today_{today} {}

private:
    void enter() override;
    void next() override;
    std::vector<Action> own_actions() override;

    const school::Card& card() const { return due_[shown_ - 1]; }

    void next_card();

    school::Day today_;
    std::vector<school::Card> due_;
    std::size_t shown_ = 0;
    // A card that has been seen before is followed by a puzzle on its theme.
    bool is_puzzle_ = false;
};

class DrillScreen final : public ExerciseScreen {
public:
    DrillScreen(library::Library library, const formats::NamedOpening& opening)
        : ExerciseScreen{std::move(library)}, opening_{opening} {}

private:
    void enter() override;
    void next() override;

    const formats::NamedOpening& opening_;
};

// One mistake of a review, to which it returns.
class RetryScreen final : public ExerciseScreen {
public:
    RetryScreen(library::Library library, const coach::Effort& effort, school::Subject subject)
        : ExerciseScreen{std::move(library), effort}, subject_{std::move(subject)} {}

private:
    void enter() override { set(tr("Try again"), subject_); }
    void next() override { close(); }
    std::vector<Action> own_actions() override {
        return {
            {{key::escape}, action_word("back"), tr("go back to the review"), [this] { close(); }}};
    }

    school::Subject subject_;
};

}  // namespace outflank::tui
