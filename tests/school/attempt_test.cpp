// The one flow of every exercise, and what each kind files.
#include "rules/notation.hpp"
#include "school/attempt.hpp"
#include "school/lessons/lesson.hpp"
#include "school/progress/reviewed_game.hpp"
#include "school/puzzles/puzzle.hpp"
#include "support/boards.hpp"

#include <gtest/gtest.h>

namespace outflank::school {
namespace {

using enum Act::Kind;

class Exercises : public testing::Test {
protected:
    void open(const Subject& subject) {
        exercise = exercise_for(subject).value();
        attempt = begin_attempt(exercise->scene());
    }

    Response act(Act::Kind kind, std::optional<Square> square = std::nullopt) {
        Response response = respond(*exercise, attempt, {kind, square}).value();
        attempt = response.attempt;
        if (response.outcome) exercise->file(*response.outcome, progress, today);
        return response;
    }

    void play_the_answers() {
        while (attempt.phase == Phase::trying) act(choose, act(answer).hint.value().square);
    }

    // Black's e1 wins, and b5 loses.
    Subject retry(std::optional<Colour> player) const {
        return {
            .kind = Subject::Kind::retry, .mistake = mistake, .best = Square::e1, .player = player};
    }

    const Mistake mistake{
        parse_board_string("OOOX-XOXOOOOXOOXOOOXOXOXOOOOXXOXO-OXXXOX-OXXXXOOOXXXOOOOXXXOOXXX X")
            .value(),
        Square::b5};
    Day today = parse_day("2031-03-09").value();
    Progress progress;
    std::unique_ptr<const Exercise> exercise;
    Attempt attempt;
};

TEST_F(Exercises, AHintGivesTheIdeaAndThenTheMoveAndIsOneMiss) {
    open({Subject::Kind::drill, "Tiger"});
    const Response first = act(hint);
    EXPECT_EQ(first.hint->square, std::nullopt);
    EXPECT_EQ(first.outcome, Outcome::missed);
    const Response second = act(hint);
    EXPECT_EQ(second.hint->square, Square::f5);
    EXPECT_EQ(second.outcome, std::nullopt);
}

TEST_F(Exercises, AnIllegalMoveIsNoTryAndARefutedOneMustBeTakenBack) {
    open({Subject::Kind::drill, "Tiger"});
    EXPECT_EQ(act(choose, Square::a1).outcome, std::nullopt);
    act(choose, Square::f5);
    EXPECT_EQ(act(choose, Square::f4).attempt.phase, Phase::refuted);
    EXPECT_FALSE(act(choose, Square::d6).feedback);
    act(again);
    EXPECT_EQ(act(choose, Square::d6).feedback->result, TryResult::right);
}

TEST_F(Exercises, LeavingTwiceIsLeavingOnce) {
    open({Subject::Kind::lesson, "first-move", 1});
    EXPECT_EQ(act(leave).outcome, Outcome::skipped);
    EXPECT_EQ(act(leave).outcome, std::nullopt);
}

TEST_F(Exercises, ALessonIsFinishedOnlyOnceNoTaskIsLeftSkipped) {
    const Lesson& lesson = *lesson_called("first-move");
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
        open({Subject::Kind::lesson, lesson.id, step});
        if (step != 2) play_the_answers();
        act(leave);
    }
    EXPECT_FALSE(progress.place_in(lesson).finished);
    EXPECT_EQ(progress.place_in(lesson).step, 2);
    open({Subject::Kind::lesson, lesson.id, 2});
    play_the_answers();
    EXPECT_TRUE(progress.place_in(lesson).finished);
}

TEST_F(Exercises, APuzzleWhoseAnswerWasShownIsNotSolvedByOpeningItAgainThatDay) {
    const Puzzle& puzzle = *std::ranges::find(puzzles(), Goal::best, &Puzzle::goal);
    const auto solve = [&] {
        open({Subject::Kind::puzzle, puzzle.id});
        EXPECT_EQ(act(choose, puzzle.first_move()).outcome, Outcome::solved);
        return progress.puzzles.solved.size();
    };
    open({Subject::Kind::puzzle, puzzle.id});
    act(answer);
    EXPECT_EQ(solve(), 0U);
    today = today + 1;
    EXPECT_EQ(solve(), 1U);
}

TEST_F(Exercises, TryAgainFilesThePositionEvenIfItIsNeverSolved) {
    open(retry(Colour::black));
    act(choose, Square::b5);
    act(leave);
    EXPECT_EQ(progress.practice.cards().size(), 1U);
}

TEST_F(Exercises, TryAgainDoesNotFileTheOpponentsMove) {
    open(retry(Colour::white));
    play_the_answers();
    EXPECT_TRUE(progress.practice.cards().empty());
}

TEST_F(Exercises, TryAgainKeepsTheScheduleOfAPositionThatIsFiled) {
    const Card card{mistake, today + 7, 2, 2};
    progress.practice.put(card);
    open(retry(Colour::black));
    EXPECT_EQ(act(choose, Square::e1).outcome, Outcome::solved);
    EXPECT_EQ(progress.practice.cards(), std::vector{card});
}

TEST_F(Exercises, AnAttemptThatRightTriesCannotReachIsRefused) {
    open({Subject::Kind::drill, "Tiger"});
    for (const Square second : {Square::f6, Square::a1})
        EXPECT_FALSE(respond(*exercise, {.moves = {Square::f5, second}}, {hint}));
}

TEST_F(Exercises, OnlyAWholeGameOfOthelloJoinsTheAverageInProgress) {
    const auto counts = [&](std::string_view moves, Rules rules, bool ended_early) {
        Game game{Position{}, rules};
        for (std::size_t at = 0; at < moves.size(); at += 2)
            EXPECT_TRUE(game.play(parse_square(moves.substr(at, 2)).value()));
        const auto review = coach::review(game, {.effort = {.depth = 1, .exact_from = 0}});
        return share_of(review.value(), Colour::black, ended_early, today).has_value();
    };
    const std::string_view long_game =
        "f5f4e3d6e6g5c4d3e2d2g4c3c5b5f6g3f3d7c6f7d1e7d8e8f2c8a5b4a4b3b6a3c2c1e1a7a2g1f1a6a8b2";
    EXPECT_TRUE(counts("e6f4e3f6g5d6e7f5c5", Rules::othello, false));
    EXPECT_FALSE(counts("e6f4e3f6g5d6e7f5c5", Rules::anti, false));
    EXPECT_FALSE(counts("f5d6", Rules::othello, true));
    EXPECT_TRUE(counts(long_game, Rules::othello, true));
    EXPECT_FALSE(counts(long_game, Rules::othello, false));
}

}  // namespace
}  // namespace outflank::school
