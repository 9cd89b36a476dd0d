#include "school/attempt.hpp"

#include "rules/in_words.hpp"

#include <cassert>
#include <utility>

namespace outflank::school {
namespace {

void miss(Response& response) {
    if (!std::exchange(response.attempt.missed, true)) response.outcome = Outcome::missed;
}

void take_feedback(Response& response, const Feedback& feedback) {
    Attempt& attempt = response.attempt;
    response.feedback = feedback;
    if (feedback.result == TryResult::illegal) return;
    if (feedback.result == TryResult::wrong) {
        if (!feedback.line.empty()) attempt.phase = Phase::refuted;
        return miss(response);
    }
    attempt.moves.insert(attempt.moves.end(), feedback.line.begin(), feedback.line.end());
    attempt.found = feedback.line.empty() ? feedback.squares : Bitboard{};
    attempt.has_idea = false;
    if (feedback.result != TryResult::solved) return;
    attempt.phase = Phase::solved;
    response.outcome = attempt.missed ? Outcome::solved_late : Outcome::solved;
}

void give_hint(Response& response, const Clue& clue, bool wants_the_move) {
    const bool had_idea = std::exchange(response.attempt.has_idea, true);
    response.hint = wants_the_move || had_idea || clue.idea.empty()
                        ? Hint{tr("Try {move}.", {{"move", clue.move}}), clue.move}
                        : Hint{clue.idea};
    response.attempt.phase = Phase::trying;
    miss(response);
}

void give_count(Response& response, const Clue& clue, bool at_once) {
    const bool had_idea = std::exchange(response.attempt.has_idea, true);
    response.hint =
        had_idea || at_once
            ? Hint{tr("The count is {number}.", {{"number", clue.count}}), {}, clue.count}
            : Hint{clue.idea};
    miss(response);
}

void leave(Response& response, const Scene& scene) {
    const Phase phase = std::exchange(response.attempt.phase, Phase::left);
    if (phase == Phase::trying || phase == Phase::refuted) response.outcome = Outcome::skipped;
    if (phase == Phase::solved && !scene.has_task) response.outcome = Outcome::read;
}

}  // namespace

Attempt begin_attempt(const Scene& scene) {
    return {scene.has_task ? Phase::trying : Phase::solved};
}

bool searches(const Scene& scene, Act::Kind kind) {
    return scene.needs_engine && kind != Act::Kind::again && kind != Act::Kind::leave;
}

Result<Response> respond(const Exercise& exercise, Attempt attempt, const Act& act,
                         const std::optional<coach::Effort>& effort) {
    const Scene scene = exercise.scene();
    const Phase phase = attempt.phase;
    Response response{std::move(attempt)};
    if (act.kind == Act::Kind::leave) leave(response, scene);
    if (act.kind == Act::Kind::leave || phase == Phase::solved || phase == Phase::left)
        return response;

    const auto position = after_legal_line(scene.position(), response.attempt.moves);
    if (!scene.has_task || !position || !exercise.can_reach(*position))
        return refuse("right tries do not lead there");
    if (searches(scene, act.kind) && !effort) return refuse("this needs the engine");
    const Question question{*position, response.attempt.found, effort.value_or(coach::Effort{})};

    if (act.kind == Act::Kind::again) {
        response.attempt.phase = Phase::trying;
    } else if (act.kind == Act::Kind::count) {
        if (!scene.counts.empty() && act.count)
            take_feedback(response, exercise.answer_count(*act.count));
    } else if (act.kind != Act::Kind::choose && !scene.counts.empty()) {
        give_count(response, exercise.clue(question), act.kind == Act::Kind::answer);
    } else if (act.kind != Act::Kind::choose) {
        give_hint(response, exercise.clue(question), act.kind == Act::Kind::answer);
    } else if (phase == Phase::trying && act.square) {
        take_feedback(response, exercise.answer(question, *act.square));
    }
    assert(response.outcome != Outcome::solved || !response.attempt.missed);
    assert(after_legal_line(scene.position(), response.attempt.moves));
    return response;
}

}  // namespace outflank::school
