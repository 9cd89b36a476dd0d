#include "school/lessons/lesson.hpp"

#include "base/assets.hpp"
#include "rules/in_words.hpp"
#include "school/lessons/paragraphs.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

constexpr std::string_view course_file = "lessons/course.txt";

Lesson load_lesson(const std::string& id, const std::string& chapter) {
    const std::string file = "lessons/" + id + ".txt";
    auto lesson = read_lesson(asset(file));
    if (!lesson) reject_asset(file, lesson.error());
    lesson->id = id;
    lesson->chapter = chapter;
    return *std::move(lesson);
}

std::vector<Lesson> load_course() {
    const auto paragraphs = read_paragraphs(asset(course_file));
    if (!paragraphs) reject_asset(course_file, paragraphs.error());
    std::vector<Lesson> course;
    for (const Paragraph& paragraph : *paragraphs) {
        for (const Field& chapter : paragraph) {
            for (const std::string& id : split(chapter.value)) {
                course.push_back(load_lesson(id, chapter.name));
            }
        }
    }
    return course;
}

// Words that answer more than one try take their figures from the board.
std::string filled_in(const std::string& text, const Position& position, Square square) {
    const int replies =
        position.is_legal(square) ? position.after(square).legal_moves().count() : 0;
    const int flips = position.flips(square).count();
    return tr(text, {{"square", square},
                     {"flips", tr_count("{count} disc", "{count} discs", flips)},
                     {"replies", tr_count("{count} move", "{count} moves", replies)}});
}

Feedback wrong_try(const LessonStep& step, Square square) {
    if (const auto foreseen = step.foreseen.find(square); foreseen != step.foreseen.end()) {
        return {TryResult::wrong, tr(foreseen->second.text), foreseen->second.line};
    }
    Feedback feedback{TryResult::wrong, filled_in(step.nudge, step.position, square)};
    if (step.task == LessonTask::play) feedback.line = {square};
    return feedback;
}

Feedback try_finding(const LessonStep& step, Square square, Bitboard found) {
    if (!step.answers.contains(square)) {
        // Where the task is to find the legal moves, the rules give the best reason.
        const bool rules_know = step.answers == step.position.legal_moves();
        if (rules_know && !step.foreseen.contains(square)) {
            return *refuse_illegal(step.position, square);
        }
        return wrong_try(step, square);
    }
    const Bitboard now_found = (found | Bitboard::of(square)) & step.answers;
    const int left = (step.answers - now_found).count();
    if (left == 0) return {TryResult::solved, tr(step.praise), {}, now_found};
    const Gaps gaps{{"square", square}};
    return {TryResult::right,
            in_a_row({found.contains(square) ? tr("You already have {square}.", gaps)
                                             : tr("Yes, {square}.", gaps),
                      tr_count("{count} more to find.", "{count} more to find.", left)}),
            {},
            now_found};
}

Feedback try_playing(const LessonStep& step, Square square) {
    if (auto refusal = refuse_illegal(step.position, square)) return *std::move(refusal);
    if (!step.answers.contains(square)) return wrong_try(step, square);
    std::vector<Move> line{square};
    line.insert(line.end(), step.sequel.begin(), step.sequel.end());
    return {TryResult::solved, filled_in(step.praise, step.position, square), std::move(line)};
}

}  // namespace

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> course = load_course();
    return course;
}

const Lesson* lesson_called(std::string_view id) {
    const auto found = std::ranges::find(lessons(), id, &Lesson::id);
    return found == lessons().end() ? nullptr : &*found;
}

Feedback try_step(const LessonStep& step, Square square, Bitboard found) {
    assert(step.task != LessonTask::read);
    return step.task == LessonTask::find ? try_finding(step, square, found)
                                         : try_playing(step, square);
}

}  // namespace outflank::school
