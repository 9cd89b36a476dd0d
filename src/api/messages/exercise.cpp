// Every kind of exercise. Each request carries the attempt, and gets the next one.
#include "api/wire/school_wire.hpp"
#include "library/progress_store.hpp"
#include "school/attempt.hpp"

namespace outflank {

OUTFLANK_RECORD_AS(school::Scene, "Scene", task, start, lead_in, rules, marked, shows_legal_moves,
                   has_task, needs_engine, counts)
OUTFLANK_ENUM_AS(school::Phase, "Phase", trying, refuted, solved, left)
OUTFLANK_RECORD_AS(school::Attempt, "Attempt", phase, moves, found, has_idea, missed)
OUTFLANK_ENUM_AS(school::Act::Kind, "ActKind", choose, hint, answer, again, leave, count)
OUTFLANK_RECORD_AS(school::Act, "Act", kind, square, count)
OUTFLANK_ENUM_AS(school::TryResult, "TryResult", illegal, wrong, right, solved)
OUTFLANK_RECORD_AS(school::Feedback, "Feedback", result, text, line, squares)
OUTFLANK_RECORD_AS(school::Hint, "ExerciseHint", text, square, count)
OUTFLANK_ENUM_AS(school::Outcome, "ExerciseOutcome", missed, solved, solved_late, read, skipped)
OUTFLANK_RECORD_AS(school::Response, "ExerciseResponse", attempt, feedback, hint, outcome)

}  // namespace outflank

namespace outflank::api {

namespace {

struct ExerciseRequest {
    school::Subject subject;
};
OUTFLANK_RECORD(ExerciseRequest, subject)

struct OpenExercise {
    school::Scene scene;
    school::Attempt attempt;
};
OUTFLANK_RECORD(OpenExercise, scene, attempt)

struct ActRequest : ExerciseRequest {
    school::Attempt attempt;
    school::Act act;
};
OUTFLANK_RECORD(ActRequest, subject, attempt, act)

struct OutcomeRequest : ExerciseRequest {
    school::Outcome outcome{};
    std::optional<school::Day> today;
};
OUTFLANK_RECORD(OutcomeRequest, subject, outcome, today)

struct Filed {
    // What the player should be told of it.
    std::optional<std::string> news;
};
OUTFLANK_RECORD(Filed, news)

Reply<std::unique_ptr<const school::Exercise>> exercise_in(const ExerciseRequest& request) {
    return school::exercise_for(request.subject).map_error([](const Error& error) {
        return bad_field("subject", error.message).value();
    });
}

Reply<OpenExercise> open_exercise(const ExerciseRequest& request) {
    return exercise_in(request).map([](const auto& exercise) {
        return OpenExercise{exercise->scene(), begin_attempt(exercise->scene())};
    });
}

Reply<school::Response> response_to(const ActRequest& request,
                                    const std::optional<coach::Effort>& effort) {
    return exercise_in(request).and_then([&](const auto& exercise) {
        return school::respond(*exercise, request.attempt, request.act, effort)
            .map_error(
                [](const Error& error) { return bad_field("attempt", error.message).value(); });
    });
}

Reply<school::Response> act_at_once(const ActRequest& request) {
    return response_to(request, std::nullopt);
}

Reply<school::Response> act_with_engine(const ActRequest& request, Searcher& searcher) {
    return response_to(request, searcher.effort());
}

Reply<Filed> file_outcome(const OutcomeRequest& request, library::Library& library) {
    return exercise_in(request).and_then([&](const auto& exercise) {
        Filed filed;
        const auto saved = library::update_progress(library, [&](school::Progress& progress) {
            filed.news = unless_empty(
                school::file_outcome(*exercise, request.outcome, progress, day_of(request.today)));
        });
        return as_reply(saved.map([&](const auto&) { return filed; }));
    });
}

}  // namespace

void add_exercise_messages(Registry& registry) {
    registry.add("exercise.open", "Sets a lesson's step, a puzzle, a drill, a card or a Try again.",
                 open_exercise);
    registry.add("exercise.act", "Answers a try or a wish for a hint, takes back, or goes on.",
                 act_at_once);
    registry.add("exercise.judge",
                 "As `exercise.act`, for tries and hints where the scene `needs_engine`.",
                 act_with_engine);
    registry.add("exercise.file", "Saves the `outcome` that an act has had.", file_outcome);
}

}  // namespace outflank::api
