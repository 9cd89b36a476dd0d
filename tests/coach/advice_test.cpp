#include "coach/hint.hpp"
#include "coach/watching.hpp"
#include "positions.hpp"
#include "rules/notation.hpp"

#include <gmock/gmock.h>

namespace outflank::coach {
namespace {

using enum Square;
using testing::HasSubstr;

TEST(Hint, NamesTheSquareOnlyAtTheLastStep) {
    Random random{3};
    for (int empties = 58; empties > 0; --empties) {
        const Position position = random_position(random, empties);
        const Hint given = hint(position, Rules::othello, quick);
        ASSERT_EQ(given.steps.size(), 3);
        EXPECT_TRUE(position.is_legal(given.move));
        EXPECT_EQ(words(given.steps[0].claims).find(to_string(given.move)), std::string::npos);
        EXPECT_EQ(given.steps[1].squares.count(), 16);
        EXPECT_TRUE(given.steps[1].squares.contains(given.move.square()));
        EXPECT_TRUE(words(given.steps[2].claims).starts_with("Try " + to_string(given.move)));
    }
}

TEST(Hint, StartsWithTheIdeaAndEndsWithTheReason) {
    const Hint given =
        hint(board("-XXXXXX-X-XXXO-OXXOXOOOOXXXOOOXOXXOOOOXOXOOOXOXOXOOXXXXOXOOOOOOO X"),
             Rules::othello, quick);
    EXPECT_THAT(words(given.steps[0].claims), HasSubstr("pairs of empty squares"));
    EXPECT_THAT(words(given.steps[2].claims), HasSubstr("g2 is a swindle"));
}

TEST(Warning, ComesOnlyAfterABlunderAndKeepsTheBetterMoveBack) {
    const Position position = board(turning_position);
    EXPECT_FALSE(comment_on(explained(position, g2), {}).warning);
    const auto warning = comment_on(explained(position, b7), {.level = 9}).warning;
    ASSERT_TRUE(warning);
    EXPECT_TRUE(words(warning->claims).starts_with("Careful! b7 loses by 16 against best play."));
    EXPECT_EQ(words(warning->claims).find("g2"), std::string::npos);
}

Explanation judged(const Position& position, Square played, double score, Square best) {
    const auto scored = [](Square move, double discs) {
        return engine::ScoredMove{move, discs, engine::Basis::estimate, {move}};
    };
    return {played, Judgement{position, Rules::othello, scored(played, score), scored(best, 50)}};
}

TEST(Warning, StopsABeginnerThreeTimesAtMostAndOnlyForWhatIsOnTheBoard) {
    const Position position = after_moves("f5f6e6f4");
    const auto is_stopped = [](const Explanation& explanation, int warnings) {
        return comment_on(explanation, {top_beginners_level, warnings}).warning.has_value();
    };
    EXPECT_TRUE(is_stopped(judged(position, g7, -20, e3), 2));
    EXPECT_FALSE(is_stopped(judged(position, g7, -20, e3), 3));
    EXPECT_FALSE(is_stopped(judged(position, g7, 2, e3), 0)) << "it still wins";
    EXPECT_FALSE(is_stopped(judged(position, g5, -20, e3), 0)) << "there is nothing to see";
    EXPECT_FALSE(is_stopped(explained(board(turning_position), a8), 0)) << "it takes a corner";
}

TEST(Replies, ShowWhatAMoveOpens) {
    const Replies after_x_square = replies(after_moves("f5f6e6f4"), g7);
    EXPECT_TRUE(after_x_square.opened.contains(h8));
    EXPECT_THAT(words(after_x_square.claims), HasSubstr("the corner h8"));
    EXPECT_EQ(words(replies(after_moves("f5f6d3g5h5h4f7"), h6).claims),
              "After h6, Black must pass.");
}

}  // namespace
}  // namespace outflank::coach
