// The lessons and the glossary.
#include "school/lessons/lesson.hpp"
#include "api/wire/school_wire.hpp"
#include "base/words.hpp"
#include "library/progress_store.hpp"
#include "school/lessons/glossary.hpp"

namespace outflank {

OUTFLANK_ENUM_AS(school::LessonTask, "LessonTask", read, play, find)
OUTFLANK_RECORD_AS(school::LessonStep, "LessonStep", start, lead_in, text, marked,
                   shows_legal_moves, task, answers)
OUTFLANK_RECORD_AS(school::GlossaryEntry, "GlossaryEntry", id, term, meaning, words, concepts,
                   lesson)

}  // namespace outflank

namespace outflank::api {

namespace {

struct LessonSummary {
    std::string id;
    std::string chapter;
    std::string title;
    std::string summary;
    std::size_t steps;
    int step;
    bool finished;
    // Where to go back to after the last step, if the lesson is not finished.
    int first_not_done;
    // That of its last step, for a picture.
    Position position;
};
OUTFLANK_RECORD(LessonSummary, id, chapter, title, summary, steps, step, finished, first_not_done,
                position)

struct Course {
    std::vector<LessonSummary> lessons;
};
OUTFLANK_RECORD(Course, lessons)

struct LessonRequest {
    std::string lesson;
};
OUTFLANK_RECORD(LessonRequest, lesson)

struct LessonView {
    std::string title;
    std::string summary;
    std::vector<school::LessonStep> steps;
    std::optional<std::string> puzzles;
};
OUTFLANK_RECORD(LessonView, title, summary, steps, puzzles)

struct Glossary {
    std::vector<school::GlossaryEntry> entries;
};
OUTFLANK_RECORD(Glossary, entries)

auto no_such_lesson() {
    return bad_field("lesson", tr("there is no such lesson"));
}

Course course_for(const school::Progress& progress) {
    Course course;
    for (const school::Lesson& lesson : school::lessons()) {
        const school::LessonProgress place = progress.place_in(lesson);
        course.lessons.push_back({lesson.id, tr(lesson.chapter), tr(lesson.title),
                                  tr(lesson.summary), lesson.steps.size(), place.step,
                                  place.finished, place.first_not_done(),
                                  lesson.steps.back().position});
    }
    return course;
}

Reply<Course> list_lessons(const Nothing&, library::Library& library) {
    return as_reply(library::load_progress(library).map(course_for));
}

Reply<LessonView> get_lesson(const LessonRequest& request) {
    const school::Lesson* lesson = school::lesson_called(request.lesson);
    if (lesson == nullptr) return no_such_lesson();
    LessonView view{tr(lesson->title), tr(lesson->summary), lesson->steps};
    for (school::LessonStep& step : view.steps) step.text = tr(step.text);
    if (!lesson->puzzles.empty()) view.puzzles = lesson->puzzles;
    return view;
}

Reply<Glossary> list_glossary(const Nothing&) {
    return Glossary{school::glossary_in_words()};
}

}  // namespace

void add_lesson_messages(Registry& registry) {
    registry.add("lessons.list", "The course, with the player's place in each lesson.",
                 list_lessons);
    registry.add("lessons.get", "A lesson's steps.", get_lesson);
    registry.add("glossary.list", "The words of the game.", list_glossary);
}

}  // namespace outflank::api
