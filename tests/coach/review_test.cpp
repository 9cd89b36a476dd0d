#include "coach/review/page.hpp"
#include "coach/review/report.hpp"
#include "positions.hpp"
#include "rules/notation.hpp"

#include <gmock/gmock.h>

namespace outflank::coach {
namespace {

using testing::HasSubstr;

Game game_of(const Position& start, std::string_view moves, Rules rules = Rules::othello) {
    Game game{start, rules};
    const std::vector<Move> line = parse_transcript(moves, start).value();
    for (const Move move : line) EXPECT_TRUE(game.play(move));
    return game;
}

TEST(Review, FindsTheTurningPointAndItsExactScoresAgree) {
    const Review result = *review(game_of(board(turning_position), "a8b7g2g1h1"));

    ASSERT_EQ(result.moves.size(), 5);
    for (const ReviewedMove& move : result.moves) {
        EXPECT_EQ(move.judgement().loss(), move.number == 1 ? 10 : 0);
        EXPECT_EQ(move.black_score(), 2);
    }
    EXPECT_EQ(result.turning_point, 1);
    EXPECT_EQ(result.key_moments, std::vector{1});
    EXPECT_EQ(result.totals(Colour::white).exact_loss, 10);
    EXPECT_EQ(words(result.summary), "Black won 33-31. The turning point was move 1, when White "
                                     "played a8 and let a win slip.");
}

TEST(Review, OfAGameWithNoMistakeHasNoTurningPoint) {
    const Review result = *review(
        game_of(board("OOXXXXXXOXXXXOXOOOOXXXOOOOXXOXXOOOXOXOXOOXOXXOXOO-XOOXXOOXXXXXXO O"), "b7"));
    EXPECT_EQ(result.turning_point, std::nullopt);
    EXPECT_EQ(words(result.summary),
              "The game was drawn 32-32. No single move stands out as a mistake.");
    EXPECT_EQ(words(review(Game{})->summary), "No move has been played yet.");
}

TEST(Review, PicksAtMostThreeMomentsOfThePlayersOwn) {
    Random random{5};
    const Game game = game_of({}, transcript(random_game(random)));
    const Review result = *review(game, {quick, Colour::white});
    const SideTotals white = result.totals(Colour::white);
    EXPECT_EQ(result.key_moments.size(),
              std::min(white.inaccuracies + white.mistakes + white.blunders, 3));
    for (const int number : result.key_moments) {
        EXPECT_EQ(result.move(number).colour(), Colour::white);
    }
}

TEST(Review, BlamesNobodyForAMoveThatWasDealt) {
    const Review result = *review(game_of(board(turning_position), "a8b7g2g1h1"),
                                  {.player = Colour::white, .dealt_moves = 1});
    EXPECT_NE(result.turning_point, 1);
    EXPECT_EQ(move_label(result.move(1)), "1. a8");
    EXPECT_TRUE(result.key_moments.empty());
    EXPECT_EQ(result.totals(Colour::white).loss, 0);
    EXPECT_TRUE(result.lapses(Colour::white).empty());
}

TEST(Review, SaysWhoseWorstMoveItNamesWhenNoWinWasThrownAway) {
    // g1 wins by 4 where 6 was on offer.
    const Position start =
        board("O-OOOO--O-OOOO-OOXOXOOOOOXXOXOXOOXOXOOXOOXXOXOOOOOOOOOOOXXXXXXX- X");
    EXPECT_EQ(words(review(game_of(start, "g1"))->summary),
              "The game was not played to the end. The move that mattered most was probably "
              "Black's g1, at move 1.");
}

TEST(Review, LeavesPassesOutOfItsNumbers) {
    const Review result = *review(game_of({}, "f5f6d3g5h5h4f7h6c5"), {quick});
    EXPECT_EQ(result.moves.back().number, 9);
    EXPECT_EQ(result.moves.back().ply, 9);
    EXPECT_EQ(result.moves.back().colour(), Colour::white);
}

TEST(Review, SpeaksToThePlayer) {
    const Game game = game_of(board(turning_position), "a8b7g2g1h1");
    EXPECT_THAT(report(*review(game, {.player = Colour::white})),
                HasSubstr("You lost 31-33. The turning point was move 1, when you played a8"));
}

TEST(Review, IsTheSameWithAnyNumberOfThreads) {
    Random random{49};
    const Game game = game_of({}, transcript(random_game(random)));
    EXPECT_EQ(report(*review(game, {.effort = quick})),
              report(*review(game, {.effort = quick, .threads = 3})));
}

TEST(Review, HasAMarkedMoveAsItsTurningPoint) {
    const Review result = *review(
        game_of({}, "f5f6e6d6c6e3f7c5c4e7d8f8d7e8c3g4g8c7b6d3g5h5h4h3f4f3e2e1g2g3f1h1d1h6f2g6"
                    "h2g1c8c1g7d2c2b1b2b4a3h8b3a1a2b5a4a5h7a6a7a8b7b8"),
        {quick});
    EXPECT_TRUE(result.move(result.turning_point.value()).is_marked());
    EXPECT_EQ(result.key_moments.at(0), result.turning_point);
}

TEST(Review, MarksALargeLossEvenFromFarBehind) {
    const Review result = *review(game_of(
        {}, "f5d6c5f4f3g4h5f6g5e6d7g6g3e7e3h3h4h6f8d8e8g8f7c8h7h8c7g7b7b8a8a7c6b6a6b5c4d3"));
    const ReviewedMove& h7 = result.move(25);
    EXPECT_EQ(h7.explanation.move, Square::h7);
    EXPECT_TRUE(h7.is_marked());
}

TEST(Review, InBriefFindsTheSameMistakesOfThePlayers) {
    const Game game = game_of({}, "f5d6c5f4f3g4h5f6g5e6d7g6g3e7e3h3h4h6f8d8e8g8f7c8h7h8");
    const Review whole = *review(game, {.effort = quick, .player = Colour::black});
    const Review brief =
        *review(game, {.effort = quick, .player = Colour::black, .is_brief = true});
    EXPECT_EQ(brief.key_moments, whole.key_moments);
    ASSERT_EQ(brief.lapses(Colour::black), whole.lapses(Colour::black));
    ASSERT_FALSE(whole.lapses(Colour::black).empty());
    for (const int number : whole.lapses(Colour::black)) {
        EXPECT_EQ(brief.move(number).explanation.reasons.front().idea,
                  whole.move(number).explanation.reasons.front().idea);
    }
}

TEST(Review, NamesTheOpeningAndWhereTheGameLeftTheBook) {
    const Review tiger = *review(game_of({}, "f5d6c3d3c4"), {quick});
    EXPECT_EQ(tiger.opening, "Tiger");
    EXPECT_EQ(tiger.left_book, std::nullopt);
    const Review wild = *review(game_of({}, "f5f6e6f4g7h8g5g6"), {quick});
    EXPECT_GE(wild.left_book, 5);
}

TEST(Review, GivesFullAccuracyOnlyToFlawlessPlayAndCreditsTheBestMoment) {
    const Review flawed = *review(game_of(board(turning_position), "a8b7g2g1h1"));
    EXPECT_LT(flawed.totals(Colour::white).accuracy.ending, 100);
    EXPECT_EQ(flawed.totals(Colour::white).accuracy.opening, std::nullopt);
    const Review flawless = *review(game_of(board(turning_position), "g2"));
    EXPECT_EQ(flawless.totals(Colour::white).accuracy.game, 100);
    EXPECT_EQ(flawless.best_moment, 1);
}

TEST(Review, GivesNothingOnceStopped) {
    std::atomic<bool> stop = false;
    int judged = 0;
    const ReviewOptions options{.effort = {.depth = 2, .stop = &stop},
                                .on_move = [&](const ReviewedMove&) { stop = ++judged == 2; }};
    EXPECT_FALSE(review(game_of({}, "f5d6c3d3c4"), options));
    EXPECT_EQ(judged, 2);
}

TEST(ReviewPage, KeepsNamesAsTextAndNeedsNothingElse) {
    const std::string page = review_page(*review(game_of(board(turning_position), "a8b7g2g1h1")),
                                         "<img src=x onerror=alert(1)>", "");
    EXPECT_NE(page.find("&lt;img src=x onerror=alert(1)&gt; (Black) against White"),
              std::string::npos);
    EXPECT_NE(page.find("a8 loses by 2 against best play; g2 wins by 8."), std::string::npos);
    for (const char* outside : {"<img", "<script", "<link", "http:", "https:"}) {
        EXPECT_EQ(page.find(outside), std::string::npos) << outside;
    }
}

}  // namespace
}  // namespace outflank::coach
