// Each kind of exercise.
#include "base/words.hpp"
#include "school/drill.hpp"
#include "school/exercise.hpp"
#include "school/lessons/lesson.hpp"
#include "school/solving.hpp"
#include "school/trainer/exercises.hpp"

#include <fmt/core.h>

namespace outflank::school {
namespace {

std::string comes_back(int days) {
    if (days == 1) return tr("It comes back tomorrow.");
    return tr_count("It comes back in {count} day.", "It comes back in {count} days.", days);
}

// For the kinds that count only a first attempt: whether it was right.
std::optional<bool> first_attempt(Outcome outcome) {
    if (outcome != Outcome::solved && outcome != Outcome::missed) return std::nullopt;
    return outcome == Outcome::solved;
}

class LessonExercise final : public Exercise {
public:
    LessonExercise(const Lesson& lesson, int index)
        : lesson_{lesson}, index_{index}, step_{lesson.steps[index]} {}

    Scene scene() const override {
        return {.task = tr(step_.text),
                .start = step_.start,
                .lead_in = step_.lead_in,
                .marked = step_.marked,
                .shows_legal_moves = step_.shows_legal_moves,
                .has_task = step_.task != LessonTask::read};
    }

    Feedback answer(const Question& question, Square square) const override {
        return try_step(step_, square, question.found);
    }

    Clue clue(const Question& question) const override {
        const Bitboard left = step_.answers - question.found;
        return {"", (left.any() ? left : step_.answers).first()};
    }

    std::string file(Outcome outcome, Progress& progress, Day /*today*/) const override {
        if (outcome != Outcome::missed)
            progress.leave_step(lesson_, index_, outcome != Outcome::skipped);
        return "";
    }

private:
    const Lesson& lesson_;
    int index_;
    const LessonStep& step_;
};

class PuzzleExercise final : public Exercise {
public:
    PuzzleExercise(const Puzzle& puzzle, bool is_rated) : puzzle_{puzzle}, is_rated_{is_rated} {}

    Scene scene() const override {
        return {.task = puzzle_.task(), .start = puzzle_.position, .needs_engine = true};
    }

    bool can_reach(const Position& position) const override {
        if (!puzzle_.is_played_out()) return position == puzzle_.position;
        return position.to_move() == puzzle_.position.to_move() && position.legal_moves().any();
    }

    Feedback answer(const Question& question, Square square) const override {
        return try_puzzle(puzzle_, question.position, square, question.effort);
    }

    Clue clue(const Question& question) const override {
        return puzzle_clue(puzzle_, question.position, question.effort);
    }

    std::string file(Outcome outcome, Progress& progress, Day today) const override {
        if (!is_rated_) return "";
        const double before = progress.puzzles.rating;
        if (const auto right = first_attempt(outcome))
            record_puzzle(progress.puzzles, puzzle_, *right, today);
        const double rating = progress.puzzles.rating;
        if (rating == before) return "";
        return tr("Your rating is now {rating} ({change}).",
                  {{"rating", fmt::format("{:.0f}", rating)},
                   {"change", fmt::format("{:+.0f}", rating - before)}});
    }

private:
    const Puzzle& puzzle_;
    bool is_rated_;
};

class DrillExercise final : public Exercise {
public:
    explicit DrillExercise(const formats::NamedOpening& opening) : opening_{opening} {}

    Scene scene() const override { return {.task = drill_task(opening_)}; }

    bool can_reach(const Position& position) const override {
        return drill_moves(opening_, position).any();
    }

    Feedback answer(const Question& question, Square square) const override {
        return try_drill(opening_, question.position, square).value();
    }

    Clue clue(const Question& question) const override {
        return drill_clue(opening_, question.position).value();
    }

    std::string file(Outcome outcome, Progress& progress, Day /*today*/) const override {
        if (const auto right = first_attempt(outcome)) progress.record_drill(opening_.name, *right);
        if (outcome != Outcome::solved && outcome != Outcome::solved_late) return "";
        const int runs = progress.clean_runs(opening_.name);
        if (runs >= runs_to_know_an_opening) return tr("You know this opening.");
        return tr("Runs without a slip: {runs} of {needed}.",
                  {{"runs", runs}, {"needed", runs_to_know_an_opening}});
    }

private:
    const formats::NamedOpening& opening_;
};

class CardExercise final : public Exercise {
public:
    explicit CardExercise(const Mistake& shown) : shown_{shown} {}

    Scene scene() const override {
        return {.task = practice_task(shown_),
                .start = shown_.position,
                .rules = shown_.rules,
                .needs_engine = true};
    }

    Feedback answer(const Question& question, Square square) const override {
        return try_practice(shown_, square, question.effort);
    }

    Clue clue(const Question& question) const override {
        return practice_clue(shown_, question.effort);
    }

    std::string file(Outcome outcome, Progress& progress, Day today) const override {
        const auto right = first_attempt(outcome);
        if (!right) return "";
        const auto due = progress.answer_card(Card{shown_}.id(), *right, today);
        // Another window has removed the card.
        if (!due) return "";
        if (!*due) return tr("You have learnt this one.");
        return comes_back(**due - today);
    }

private:
    Mistake shown_;
};

// Try again, in a review.
class RetryExercise final : public Exercise {
public:
    RetryExercise(const Mistake& mistake, Square best, std::optional<Colour> player)
        : mistake_{mistake}, best_{best}, player_{player} {}

    Scene scene() const override {
        return {.task = retry_task(mistake_),
                .start = mistake_.position,
                .rules = mistake_.rules,
                .needs_engine = true};
    }

    Feedback answer(const Question& question, Square square) const override {
        return try_again(mistake_, best_, square, question.effort);
    }

    Clue clue(const Question& question) const override {
        const Clue found = practice_clue(mistake_, question.effort);
        return {found.move == best_ ? found.idea : "", best_};
    }

    std::string file(Outcome outcome, Progress& progress, Day today) const override {
        const bool is_opponents = player_ && player_ != mistake_.position.to_move();
        if (!first_attempt(outcome) || is_opponents) return "";
        if (outcome == Outcome::solved && progress.learnt.contains(Card{mistake_}.id())) return "";
        const auto card = progress.practice.file(mistake_, today);
        if (!card) return "";
        return card->is_due(today)
                   ? tr("It is due in Practice.")
                   : in_a_row({tr("Saved to Practice."), comes_back(card->due - today)});
    }

private:
    Mistake mistake_;
    Square best_;
    std::optional<Colour> player_;
};

}  // namespace

std::string file_outcome(const Exercise& exercise, Outcome outcome, Progress& progress, Day today) {
    if (outcome != Outcome::skipped) progress.days.insert(today);
    return exercise.file(outcome, progress, today);
}

Result<std::unique_ptr<const Exercise>> exercise_for(const Subject& subject) {
    const std::string name = subject.name.value_or("");
    const auto& mistake = subject.mistake;
    const auto is_move = [&](std::optional<Square> square) {
        return square && mistake->position.is_legal(*square);
    };
    switch (subject.kind) {
    case Subject::Kind::lesson: {
        const Lesson* lesson = lesson_called(name);
        const int step = subject.step.value_or(0);
        if (lesson == nullptr || step < 0 || step >= std::ssize(lesson->steps))
            return refuse("no lesson has that name and step");
        return std::make_unique<LessonExercise>(*lesson, step);
    }
    case Subject::Kind::line: return line_exercise(subject);
    case Subject::Kind::count:
    case Subject::Kind::best_line:
    case Subject::Kind::ending: return ending_exercise(subject);
    case Subject::Kind::sprint:
    case Subject::Kind::puzzle:
        if (const Puzzle* puzzle = puzzle_called(name))
            return std::make_unique<PuzzleExercise>(*puzzle, subject.kind == Subject::Kind::puzzle);
        return refuse("there is no such puzzle");
    case Subject::Kind::drill:
        if (const auto* opening = formats::opening_called(name))
            return std::make_unique<DrillExercise>(*opening);
        return refuse("no opening has that name");
    case Subject::Kind::card:
        if (mistake && is_move(mistake->played)) return std::make_unique<CardExercise>(*mistake);
        break;
    case Subject::Kind::retry:
        if (mistake && is_move(mistake->played) && is_move(subject.best))
            return std::make_unique<RetryExercise>(*mistake, *subject.best, subject.player);
        break;
    }
    return refuse("expected a mistake, with moves that are legal");
}

}  // namespace outflank::school
