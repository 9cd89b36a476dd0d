#include "checker.hpp"

#include "figures.hpp"
#include "passages.hpp"
#include "what_if.hpp"

#include <cmath>

namespace claims {

namespace {

// An estimated loss below two discs may be the search's error, and there is no advice in
// anti-Othello or on Reversi's first four discs.
bool is_mistake(const MoveRecord& move, int sign) {
    return sign > 0 && move.before().holding('-').count() <= 60 &&
           (move.exact ? move.loss > 0 : move.loss >= 2);
}

void check_reason(const ReasonRecord& reason, const Setting& setting, Tally& tally) {
    const MoveRecord& move = *setting.judged;
    const auto require = [&](bool holds, const std::string& otherwise) {
        if (!holds) tally.refute(setting.board, reason.passage.text, otherwise);
    };
    check_passage(reason.passage, setting, tally);
    if (!reason.steps.empty()) {
        Setting in_plan = setting;
        in_plan.before_plan = reason.steps.front().claims.at(0).after;
        for (const Passage& step : reason.steps) check_passage(step, in_plan, tally);
    }
    require(reason.move == move.played.first() || reason.move == move.best.first(),
            "it shows a third move");
    require(reason.passage.line.empty() || reason.passage.line.front() == reason.move,
            "its line starts with another move");
    require(reason.steps.size() != 1 && reason.steps.size() <= 4, "a plan has two to four steps");
    if (!is_mistake(move, setting.search->sign())) return;
    require(!reason.habit.empty(), "it has no habit");
    require(reason.test.has_value() == (reason.idea != "best-line"),
            "every reason but a line has a test");
}

// Whether it has a test that can be run again, and passes.
bool rerun(const ReasonRecord& reason, const Setting& setting, Tally& tally) {
    if (!reason.test || reason.test->kind == "proof") return false;
    Reruns& reruns = tally.reruns[reason.test->kind];
    ++reruns.run;
    try {
        if (!passes_again(*reason.test, *setting.judged, *setting.search)) return false;
    } catch (const std::exception& error) {
        tally.refute(setting.board, reason.passage.text, error.what());
        return false;
    }
    ++reruns.passed;
    return true;
}

void check_reasons(const MoveRecord& move, const Setting& setting, Tally& tally) {
    for (const ReasonRecord& reason : move.reasons) check_reason(reason, setting, tally);
    if (!is_mistake(move, setting.search->sign())) return;
    if (move.reasons.empty()) {
        tally.refute(setting.board, move.summary, "a mistake has no reason");
        return;
    }
    const ReasonRecord& first = move.reasons.front();
    const bool confirmed = rerun(first, setting, tally);
    for (std::size_t n = 1; n < move.reasons.size(); ++n) rerun(move.reasons[n], setting, tally);

    if (move.dealt || move.loss < large_loss || std::abs(move.best_score) > undecided) return;
    LargeMistakes& large = tally.large;
    ++large.count;
    ++large.by_concept[first.idea];
    if (confirmed) ++large.confirmed;
    if (!first.test) ++large.line_only;
    if (first.test && first.test->kind == "proof") ++large.proved;
}

void check_move(const MoveRecord& move, const ReviewRecord& review, Search& search, Tally& tally) {
    static const Meanings summaries = summary_meanings();
    const Board& board = move.before();
    const Setting setting{board, &search, review.listener, move.played.first(), &move};
    ++tally.moves;
    if (!scores_hold(move, review.sign))
        tally.refute(board, move.summary, "the scores do not add up");
    if (move.exact && board.holding('-').count() <= solver_reach) {
        ++tally.solved;
        if (!solver_agrees(move, search)) tally.refute(board, move.summary, "the solver disagrees");
    }
    check_text(move.summary, summaries, {&board.turn, 1}, setting, tally);
    if (move.summary.find(name_of(move.played.first())) == std::string::npos)
        tally.refute(board, move.summary, "it does not name the move");
    check_reasons(move, setting, tally);
}

void check_conclusions(const ReviewRecord& review, Search& search, Tally& tally) {
    static const Meanings conclusions = review_meanings();
    const Setting setting{
        .board = review.end, .search = &search, .listener = review.listener, .review = &review};
    const auto sentences_in = [&](const std::string& text) {
        return check_text(text, conclusions, "XO", setting, tally);
    };
    const auto require = [&](bool holds, const std::string& otherwise) {
        if (!holds) tally.refute(review.end, review.summary, otherwise);
    };
    const auto is_marked = [&](int number) { return review.move(number).is_marked(); };
    require(sentences_in(review.summary).size() > (review.turning_point ? 1U : 0U),
            "the result or the turning point is left out");
    require(sentences_in(review.praise).empty() != review.best_moment.has_value(),
            "the praise and the best moment differ");
    sentences_in(review.disc_lead);
    sentences_in(review.opening_remark);
    require(!review.turning_point || is_marked(*review.turning_point),
            "the turning point has no mark");
    require(std::ranges::all_of(review.key_moments, is_marked), "a key moment has no mark");
    require(accuracy_holds(review, 'X') && accuracy_holds(review, 'O'), "an accuracy is wrong");
}

void check_record(const ReviewRecord& review, const Oracle& oracle, Tally& tally) {
    Search search{oracle, review.sign};
    ++tally.games;
    for (std::size_t n = 0; n < review.moves.size(); ++n) {
        const MoveRecord& move = review.moves[n];
        check_move(move, review, search, tally);
        if (n + 1 < review.moves.size() && !follows_on(move, review.moves[n + 1]))
            tally.refute(move.before(), move.summary, "the next position has another score");
    }
    check_conclusions(review, search, tally);
}

// Only the last step names the move. A quarter's own corner may be the move by chance.
void check_secrecy(const AdviceRecord& hint, Tally& tally) {
    if (hint.move == pass) return;
    for (const Passage& step : hint.passages) {
        const bool names_move = step.text.find(name_of(hint.move)) != std::string::npos;
        const bool is_area = step.claims.size() == 1 && step.claims[0].id == "hint-area";
        if (&step == &hint.passages.back() ? !names_move : names_move && !is_area)
            tally.refute(hint.board, step.text, "the last step, and no other, names the move");
    }
}

void check_record(const AdviceRecord& advice, const Oracle& oracle, Tally& tally) {
    const bool says_anti = advice.passages.at(0).claims.at(0).id == "hint-anti";
    Search search{oracle, advice.sign.value_or(says_anti ? -1 : 1)};
    const Setting setting{advice.board, &search, advice.board.turn, advice.move};
    ++(advice.is_hint ? tally.hints : tally.answers);
    for (const Passage& passage : advice.passages) check_passage(passage, setting, tally);
    if (advice.is_hint) check_secrecy(advice, tally);
}

}  // namespace

void check(std::string_view json, const Oracle& oracle, Tally& tally) {
    try {
        std::visit([&](const auto& record) { check_record(record, oracle, tally); },
                   read_record(json));
    } catch (const std::exception& error) {
        tally.false_claims.push_back(std::string{json.substr(0, 120)} + ": " + error.what());
    }
}

}  // namespace claims
