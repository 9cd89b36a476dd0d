#include "coach/board/tactics.hpp"
#include "rules/in_words.hpp"
#include "rules/symmetry.hpp"
#include "support/boards.hpp"

#include <gtest/gtest.h>

namespace outflank::coach {
namespace {

using enum Square;

TEST(Shapes, SquaresBesideACornerAreRiskyOnlyWhileItIsEmpty) {
    const Position position = after_moves("f5f6e6f4g7h8");
    EXPECT_EQ(in_words(x_squares(position)), "b2, g2 and b7");
    EXPECT_EQ(in_words(c_squares(position)), "b1, g1, a2, h2, a7 and b8");
}

TEST(Shapes, StableDiscsGrowFromACorner) {
    EXPECT_EQ(in_words(stable_discs(after_moves("f5d6c6f6d7c7c8b8a8"), Colour::black)),
              "a8, b8 and c8");
    EXPECT_EQ(in_words(stable_discs(after_moves("f5f6f7g7h7h8"), Colour::white)), "h8");
}

TEST(Shapes, AStableDiscIsNeverFlippedInTheRestOfAnyGame) {
    Random random{1};
    int most_seen = 0;
    for (int game = 0; game < 200; ++game) {
        Position position;
        Bitboard stable;
        for (const Move move : random_game(random)) {
            if (!move.is_pass()) {
                ASSERT_TRUE((position.flips(move.square()) & stable).empty()) << position;
            }
            position = position.after(move);
            stable |= stable_discs(position, Colour::black) | stable_discs(position, Colour::white);
        }
        most_seen = std::max(most_seen, stable.count());
    }
    EXPECT_EQ(most_seen, 64);
}

TEST(Shapes, MobilityIsTheNumberOfReplies) {
    EXPECT_EQ(replies_to(after_moves("f5f6"), e6).count(), 2);
    EXPECT_EQ(replies_to(after_moves("f5f6"), f7).count(), 6);
    EXPECT_TRUE(new_replies_to(after_moves("f5f6d3"), g5).contains(h5));
}

TEST(Shapes, ASafeMoveOpensNoCorner) {
    const Position position = after_moves("f5f6e6f4");
    EXPECT_EQ(in_words(position.legal_moves() - safe_moves(position)), "g7");
}

TEST(Shapes, AQuietMoveFlipsNoFrontierDisc) {
    const Position position = after_moves("f5f4d3d6f3");
    EXPECT_EQ(frontier(position, Colour::black).count(), 7);
    EXPECT_EQ(frontier(position, Colour::white).count(), 2);
    EXPECT_TRUE(is_quiet(position, e3));
    EXPECT_FALSE(is_quiet(position, d2));
}

TEST(Shapes, AWallHasEmptySquaresAllAlongOneSide) {
    const Position position = after_moves("f5f4f3f6f7");
    const auto found = walls(position, Colour::black);
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(in_words(found[0].discs), "f3, f4, f5, f6 and f7");
    EXPECT_EQ(in_words(found[0].behind & position.legal_moves()), "g3, g4, g5 and g7");
}

TEST(Shapes, RegionsAreJoinedByTouching) {
    const auto found =
        regions(board("XOXXXX-XXOOOOOX-XXOXXXOXXOOXXOXXXOOXXOXXXOOOXXXXXXXXXXXXX-OOOOOO O"));
    ASSERT_EQ(found.size(), 2);
    EXPECT_EQ(in_words(found[0]), "g1 and h2");
    EXPECT_EQ(in_words(found[1]), "b8");
}

TEST(Shapes, AMoveMayFlipOnlyDiagonally) {
    EXPECT_TRUE(flips_only_diagonally(after_moves("f5f6e6f4g7"), h8));
    EXPECT_FALSE(flips_only_diagonally(after_moves("f5f4e3d6e6"), f6));
}

TEST(Tactics, APassIsForcedOnlyIfTheGameGoesOn) {
    EXPECT_TRUE(forces_pass(after_moves("f5f6d3g5h5h4f7"), h6));
    const Position last_discs = after_moves("e6f4e3f6g5d6e7f5");
    EXPECT_TRUE(wipes_out(last_discs, c5));
    EXPECT_FALSE(forces_pass(last_discs, c5));
}

TEST(Tactics, AnEdgeOfFiveIsUnbalancedAndAnEdgeOfSixIsNot) {
    EXPECT_EQ(unbalanced_edges(diagram({". O O O O O . ."}, Colour::black), Colour::white).size(),
              1);
    EXPECT_TRUE(
        unbalanced_edges(diagram({". O O O O O O ."}, Colour::black), Colour::white).empty());
}

TEST(Tactics, TheirShapesAreFoundHoweverTheBoardIsTurned) {
    const Position trap =
        board("-OOOOOOO--OXOXXOOOXOXXXOOOXOXXXOOXOXXXXXOOXXXXX-O-XXXX-----XXXX- O");
    const Position edge =
        board("--OOOOO-X-OXXOOOXOXXOOOOXOXOOOXOXXOOXXOOXOOXXXXO--XOOXXOOOOOOOOO X");
    for (const Symmetry turn : symmetries) {
        EXPECT_TRUE(stoner_trap(transformed(trap, turn), transformed(b7, turn)));
        EXPECT_FALSE(stoner_trap(transformed(trap, turn), transformed(b2, turn)));
        EXPECT_TRUE(attacked_edge(transformed(edge, turn), transformed(b2, turn)));
        EXPECT_FALSE(attacked_edge(transformed(edge, turn), transformed(b7, turn)));
    }
}

}  // namespace
}  // namespace outflank::coach
