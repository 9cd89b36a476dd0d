#include "coach/review/report.hpp"
#include "positions.hpp"
#include "rules/notation.hpp"

#include <gmock/gmock.h>

namespace outflank::coach {
namespace {

using enum Square;
using testing::HasSubstr;

struct Example {
    std::string_view board;
    Square played;
    Square best;
    int loss;
    Concept idea;
};

TEST(Explanation, NamesTheIdeaOfEachTextbookPosition) {
    for (const Example& example : std::initializer_list<Example>{
             {"O-XXXX-XOOXXXXX-OOOXXXXOOOXOXXXOOOXXOOXOOXXXXOXOOXXOOXXXOOOOOOOO O", g1, b1, 30,
              Concept::spare_move},
             {"XOXXXX-XXOOOOOX-XXOXXXOXXOOXXOXXXOOXXOXXXOOOXXXXXXXXXXXXX-OOOOOO O", h2, b8, 6,
              Concept::parity},
             {"-OOOOOO--OOXOX-OOOOOOXOOXXXOXOXOXXXOOXOOXXXOXOOOX-XXOO-OOOOOOOO- O", g2, b7, 60,
              Concept::x_square},
             {"X-XXXXX-XXXXOX--XXXXXXXXXXOXOXOOXXOXXXOOXXXXXOOXXXOXOOOXXXXXXOOX O", g2, b1, 18,
              Concept::forces_pass},
             {"--OOOOO-X-OXXOOOXOXXOOOOXOXOOOXOXXOOXXOOXOOXXXXO--XOOXXOOOOOOOOO X", b7, b2, 16,
              Concept::unbalanced_edge},
             {"-OOOOOOO--OXOXXOOOXOXXXOOOXOXXXOOXOXXXXXOOXXXXX-O-XXXX-----XXXX- O", b8, b7, 14,
              Concept::stoner_trap},
             {"-XXXXXX-X-XXXO-OXXOXOOOOXXXOOOXOXXOOOOXOXOOOXOXOXOOXXXXOXOOOOOOO X", b2, g2, 14,
              Concept::swindle},
             {poisoned_corner, a1, g7, 8, Concept::exception},
         }) {
        const Explanation mistake = explained(board(example.board), example.played);
        SCOPED_TRACE(report(mistake));
        EXPECT_EQ(mistake.judgement->best.move, example.best);
        EXPECT_EQ(mistake.judgement->loss(), example.loss);
        EXPECT_TRUE(mistake.judgement->exact());
        EXPECT_TRUE(speaks_of(mistake, example.idea));
    }
}

TEST(Explanation, BlamesAnXSquareForTheCornerThatItOpens) {
    const Explanation explanation = explained(after_moves("f5f6e6f4"), g7);
    const Reason& reason = explanation.reasons.at(0);
    EXPECT_EQ(reason.idea, Concept::x_square);
    EXPECT_EQ(words(reason.claims.at(0)), "g7 is an X-square, and lets White take the corner h8.");
    EXPECT_EQ(words(reason.claims.at(0), Colour::white),
              "g7 is an X-square, and lets you take the corner h8.");
    EXPECT_EQ(in_words(reason.squares), "h8");
    EXPECT_THAT(habit_text(explanation), HasSubstr("outflank learn beside-corners"));
}

TEST(Explanation, BlamesAReplyOnlyIfBarringItSavesHalfTheLoss) {
    Random random{14};
    int blamed = 0;
    for (int round = 0; round < 40; ++round) {
        const Position position = random_position(random, 10);
        if (position.legal_moves().empty()) continue;
        const Square move = random.pick(position.legal_moves());
        const Explanation explanation = explained(position, move);
        for (const Reason& reason : explanation.reasons) {
            if (!reason.test || reason.test->kind != coach::Test::Kind::reply) continue;
            const Position after = position.after(move);
            double best_left = -64;
            for (const Square reply : after.legal_moves() - reason.test->squares) {
                best_left =
                    std::max(best_left, judge(after, Rules::othello, reply, quick).played.score);
            }
            const Judgement& judgement = *explanation.judgement;
            EXPECT_GE(-best_left - judgement.played.score, judgement.loss() / 2);
            ++blamed;
        }
    }
    EXPECT_GT(blamed, 3);
}

TEST(Explanation, DoesNotCriticiseTheBestMoveForGivingUpACorner) {
    const Explanation explanation = explained(board(poisoned_corner), g7);
    EXPECT_EQ(words(explanation.summary),
              "No move is better than g7: with best play it wins by 4.");
    EXPECT_TRUE(speaks_of(explanation, Concept::exception));
    EXPECT_FALSE(speaks_of(explanation, Concept::gives_corner));
}

TEST(Explanation, SeesAWipeOut) {
    EXPECT_TRUE(speaks_of(explained(after_moves("e6f4e3f6g5d6e7f5"), c5), Concept::wipe_out));
}

TEST(Explanation, SaysWhyAMoveIsIllegal) {
    const Explanation explanation = explained(Position{}, c5);
    EXPECT_FALSE(explanation.judgement);
    EXPECT_EQ(words(explanation.summary), "Black cannot play c5.");
    EXPECT_EQ(in_words(explanation.reasons.at(0).squares), "d4 and c5");
}

TEST(Explanation, TakesASquareAsPlayedAfterAForcedPass) {
    const Position black_must_pass = after_moves("f5f6d3g5h5h4f7h6");
    EXPECT_EQ(words(explained(black_must_pass, Move::pass()).summary),
              "Black has no legal move and must pass.");
    EXPECT_EQ(explained(black_must_pass, c5).judgement->position.to_move(), Colour::white);
}

TEST(Explanation, GivesNoAdviceInAntiOthello) {
    const Position position = board(turning_position);
    for (const Square move : position.legal_moves()) {
        for (const Reason& reason : explained(position, move, Rules::anti).reasons) {
            EXPECT_TRUE(reason.idea == Concept::best_line || reason.idea == Concept::takes_corner ||
                        reason.idea == Concept::forces_pass)
                << words(reason.claims);
        }
    }
}

Verdict verdict_on(double best, double played, engine::Basis basis) {
    return Judgement{{}, Rules::othello, {f5, played, basis}, {d3, best, basis}}.verdict();
}

TEST(Judgement, MarksALargeLossEvenFromBehind) {
    EXPECT_EQ(verdict_on(-36, -64, engine::Basis::estimate), Verdict::blunder);
    EXPECT_EQ(verdict_on(-36, -40, engine::Basis::estimate), Verdict::good);
}

TEST(Concepts, EachHasATitleAndAHabit) {
    for (const Concept idea : all_concepts()) {
        EXPECT_NE(title_of(idea), "");
        EXPECT_TRUE(habit_for(idea).ends_with('.')) << name_of(idea);
    }
}

TEST(Judgement, WeighsALossByWhatItChanges) {
    EXPECT_EQ(verdict_on(50, 40, engine::Basis::exact), Verdict::good);
    EXPECT_EQ(verdict_on(2, 0, engine::Basis::exact), Verdict::mistake);
    EXPECT_EQ(verdict_on(0.9, -0.9, engine::Basis::estimate), Verdict::good);
    EXPECT_EQ(verdict_on(15, -15, engine::Basis::estimate), Verdict::blunder);
}

}  // namespace
}  // namespace outflank::coach
