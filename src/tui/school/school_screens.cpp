#include "tui/school/school_screens.hpp"

#include "base/words.hpp"
#include "school/trainer/routine.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::tui {

using school::Lesson;
using school::Progress;
using SubjectKind = school::Subject::Kind;

void LessonScreen::enter() {
    load_progress();
    if (lesson_ != nullptr) return begin(*lesson_);
    const auto& course = school::lessons();
    const auto unfinished = std::ranges::find_if(
        course, [this](const Lesson& lesson) { return !progress().place_in(lesson).finished; });
    begin(unfinished == course.end() ? course.front() : *unfinished);
}

void LessonScreen::begin(const Lesson& lesson) {
    lesson_ = &lesson;
    is_mending_ = false;
    show_step(progress().place_in(lesson).step);
}

void LessonScreen::show_step(int step) {
    step_ = step;
    set(tr("{lesson} ({step} of {steps})",
           {{"lesson", tr(lesson_->title)}, {"step", step + 1}, {"steps", lesson_->steps.size()}}),
        {SubjectKind::lesson, lesson_->id, step});
}

void LessonScreen::next() {
    if (!is_mending_ && step_ + 1 < std::ssize(lesson_->steps)) return show_step(step_ + 1);
    if (!progress().place_in(*lesson_).finished) {
        say(tr("You skipped a task. Solve it to finish the lesson."));
        is_mending_ = true;
        return show_step(progress().place_in(*lesson_).first_not_done());
    }
    const Lesson* following = neighbour(1);
    if (following == nullptr)
        return finish(tr("That was the last lesson. Now try: outflank puzzles"));
    say(tr("You have finished \"{lesson}\".", {{"lesson", tr(lesson_->title)}}), Tone::good);
    begin(*following);
}

const Lesson* LessonScreen::neighbour(int distance) const {
    const auto& course = school::lessons();
    const auto index = lesson_ - course.data() + distance;
    return index < 0 || index >= std::ssize(course) ? nullptr : &course[index];
}

std::vector<Action> LessonScreen::own_actions() {
    std::vector<Action> actions;
    if (step_ > 0) {
        actions.push_back(
            {{'u'}, action_word("back"), tr("go back a step"), [this] { show_step(step_ - 1); }});
    }
    if (const Lesson* earlier = neighbour(-1)) {
        actions.push_back({{'['}, action_word("earlier"), tr("the lesson before"), [=, this] {
                               begin(*earlier);
                           }});
    }
    if (const Lesson* later = neighbour(1)) {
        actions.push_back(
            {{']'}, action_word("later"), tr("the lesson after"), [=, this] { begin(*later); }});
    }
    return actions;
}

void PuzzleScreen::enter() {
    load_progress();
    if (plan_.first == nullptr) return next();
    show(plan_.first);
}

void PuzzleScreen::next() {
    show(school::next_puzzle(progress().puzzles, plan_.filter, random_, puzzle_));
}

void PuzzleScreen::show(const school::Puzzle* puzzle) {
    if (puzzle == nullptr) return finish(tr("No puzzle has that theme and that difficulty."));
    puzzle_ = puzzle;
    set(tr("Puzzle {id}", {{"id", puzzle->id}}), {SubjectKind::puzzle, puzzle->id});
}

void PuzzleScreen::solved() {
    say(tr("Theme: {theme}. Puzzle rating: {rating}.",
           {{"theme", tr(puzzle_->theme->title)}, {"rating", puzzle_->rating}}),
        Tone::faint);
}

std::vector<Paragraph> PuzzleScreen::details() {
    const school::PuzzleRecord& record = progress().puzzles;
    const Span standing{
        tr("Your rating {rating}, solved {solved}",
           {{"rating", fmt::format("{:.0f}", record.rating)}, {"solved", record.solved.size()}}),
        Tone::faint};
    return {Paragraph{standing}, Paragraph{}};
}

void PracticeScreen::enter() {
    load_progress();
    due_ = progress().practice.due(today_);
    next();
}

void PracticeScreen::next() {
    const bool was_card = shown_ > 0 && !std::exchange(is_puzzle_, false);
    if (!was_card || card().showings == 0) return next_card();
    prepare([this, mistake = card().mistake](const std::atomic<bool>& stop) {
        return [this, theme = school::theme_of(mistake, {.stop = &stop})] {
            if (theme == nullptr) return next_card();
            Random random{progress().puzzles.tried(), shown_};
            is_puzzle_ = true;
            set(tr("The same idea: {theme}", {{"theme", tr(theme->title)}}),
                {SubjectKind::puzzle, next_puzzle(progress().puzzles, {theme}, random)->id});
        };
    });
}

void PracticeScreen::next_card() {
    if (shown_ < due_.size()) {
        const school::Mistake mistake = due_[shown_++].as_shown();
        return set(
            tr("Practice ({number} of {total})", {{"number", shown_}, {"total", due_.size()}}),
            {.kind = SubjectKind::card, .mistake = mistake});
    }
    const std::string now = due_.empty() ? tr("Nothing is due.") : tr("That is all for now.");
    if (const auto next_due = progress().practice.next_due(today_)) {
        const int days = *next_due - today_;
        return finish(in_a_row(
            {now, days == 1 ? tr("The next mistake comes back tomorrow.")
                            : tr_count("The next mistake comes back in {count} day.",
                                       "The next mistake comes back in {count} days.", days)}));
    }
    finish(
        in_a_row({now, tr("Review a game and try a mistake again, and it will come back here.")}));
}

std::vector<Action> PracticeScreen::own_actions() {
    if (is_puzzle_) return {};
    const auto remove = [this] {
        save([this](Progress& progress) { std::ignore = progress.practice.remove(card().id()); });
        say(tr("Removed."));
        next_card();
    };
    return {{{'x'}, action_word("remove"), tr("take this position out of Practice"), remove}};
}

void DrillScreen::enter() {
    load_progress();
    next();
}

void DrillScreen::next() {
    set(tr("Opening drill: {opening}", {{"opening", tr(opening_.name)}}),
        {SubjectKind::drill, opening_.name});
}

}  // namespace outflank::tui
