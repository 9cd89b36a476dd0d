#include "rules/notation.hpp"
#include "rules/outcome.hpp"
#include "school/progress/position_id.hpp"
#include "school/solving.hpp"
#include "support/boards.hpp"

#include <algorithm>
#include <cmath>
#include <gmock/gmock.h>

namespace outflank::school {
namespace {

template <typename Wanted>
std::vector<Puzzle> sample(std::size_t count, Wanted wanted) {
    std::vector<Puzzle> chosen;
    std::ranges::copy_if(puzzles(), std::back_inserter(chosen), wanted);
    Random{5}.shuffle(chosen);
    EXPECT_GE(chosen.size(), count);
    chosen.resize(std::min(count, chosen.size()));
    return chosen;
}

// e1 wins by 6; b5 loses by 4 and a6 by 2.
Puzzle parity_puzzle() {
    const Position position =
        board("OOOX-XOXOOOOXOOXOOOXOXOXOOOOXXOXO-OXXXOX-OXXXXOOOXXXOOOOXXXOOXXX X");
    return {position_id(position),  position, Goal::win,
            puzzle_theme("parity"), 600,      parse_transcript("e1b5a6", position).value()};
}

TEST(ShippedPuzzles, AreManyVariedAndAllDifferent) {
    std::set<std::string> ids;
    std::map<std::string_view, int> themes;
    std::map<Difficulty, int> difficulties;
    for (const Puzzle& puzzle : puzzles()) {
        EXPECT_TRUE(ids.insert(puzzle.id).second) << puzzle.position;
        ++themes[puzzle.theme->name()];
        ++difficulties[puzzle.difficulty()];
    }
    EXPECT_GE(ids.size(), 10'000U);
    EXPECT_EQ(themes.size(), puzzle_themes().size());
    EXPECT_GE(std::ranges::count_if(themes, [](auto theme) { return theme.second >= 50; }), 10);
    for (const auto difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
        EXPECT_GE(difficulties[difficulty], 100);
    }
}

TEST(ShippedPuzzles, OfferAChoiceAndShowTheirThemeInTheSolutionAlone) {
    for (const Puzzle& puzzle : puzzles()) {
        EXPECT_GE(puzzle.position.legal_moves().count(), 3) << puzzle.id;
        EXPECT_EQ(puzzle.theme->only_move(puzzle.position), puzzle.first_move()) << puzzle.id;
    }
}

TEST(ShippedPuzzles, InAnEndingExactlyOneMoveMeetsTheGoalAndTheSolutionIsPerfectPlay) {
    engine::Engine engine;
    for (const Puzzle& puzzle : puzzles()) {
        if (puzzle.goal == Goal::best) continue;
        SCOPED_TRACE(puzzle.id);
        const auto moves = engine.analyse({.position = puzzle.position}).moves;
        EXPECT_EQ(moves[0].move, puzzle.first_move());
        EXPECT_EQ(moves[0].score > 0, puzzle.goal == Goal::win);
        EXPECT_TRUE(puzzle.meets_goal(moves[0].score));
        EXPECT_FALSE(puzzle.meets_goal(moves[1].score));

        const Position end = after_line(puzzle.position, puzzle.solution);
        ASSERT_TRUE(end.is_over());
        const int sign = end.to_move() == puzzle.position.to_move() ? 1 : -1;
        EXPECT_EQ(sign * final_score(end, Rules::othello), moves[0].score);
    }
}

TEST(ShippedPuzzles, CanBeSolvedByFollowingTheCluesAndRefuteEveryOtherFirstMove) {
    const coach::Effort effort{.depth = 4, .exact_from = 16};
    for (const Puzzle& puzzle : sample(60, [](const Puzzle&) { return true; })) {
        SCOPED_TRACE(puzzle.id);
        const Square solution = puzzle.first_move();
        for (const Square wrong : puzzle.position.legal_moves() - Bitboard::of(solution)) {
            const Feedback refuted = try_puzzle(puzzle, puzzle.position, wrong, effort);
            EXPECT_EQ(refuted.result, TryResult::wrong);
            EXPECT_EQ(refuted.line.at(0), Move{wrong});
            EXPECT_EQ(refuted.text.find(to_string(solution)), std::string::npos) << refuted.text;
        }
        Feedback feedback{TryResult::right};
        for (Position position = puzzle.position; feedback.result == TryResult::right;) {
            const Square move = puzzle_clue(puzzle, position, effort).move;
            feedback = try_puzzle(puzzle, position, move, effort);
            position = after_line(position, feedback.line);
        }
        EXPECT_EQ(feedback.result, TryResult::solved);
    }
}

TEST(Solving, AWrongTryIsPlayedOutToItsLossAndTheRightOneToItsWin) {
    const Puzzle puzzle = parity_puzzle();
    EXPECT_EQ(puzzle.task(), "Black to play and win.");

    const Feedback wrong = try_puzzle(puzzle, puzzle.position, Square::b5);
    EXPECT_TRUE(wrong.text.starts_with("b5 loses by 4 against best play.")) << wrong.text;
    EXPECT_EQ(transcript(wrong.line), "b5a6e1");

    const Feedback right = try_puzzle(puzzle, puzzle.position, Square::e1);
    EXPECT_EQ(right.result, TryResult::solved);
    EXPECT_THAT(right.text, testing::EndsWith("You win by 35 to 29."));
    EXPECT_EQ(try_puzzle(puzzle, puzzle.position, Square::a1).result, TryResult::illegal);
}

TEST(Solving, ARefutationKeepsBackAnAnswerThatTheSearchDoesNotRankFirst) {
    Puzzle puzzle = parity_puzzle();
    puzzle.goal = Goal::best;
    puzzle.solution = {Square::a6};
    const Feedback wrong = try_puzzle(puzzle, puzzle.position, Square::b5);
    EXPECT_TRUE(wrong.text.starts_with("b5 loses by 4 against best play."));
    EXPECT_EQ(wrong.text.find("a6"), std::string::npos) << wrong.text;
}

TEST(Solving, AfterTheFirstMoveAnyMoveThatStillWinsIsRight) {
    engine::Engine engine;
    int second_best_wins = 0;
    for (const Puzzle& puzzle : sample(200, &Puzzle::is_played_out)) {
        const Feedback first = try_puzzle(puzzle, puzzle.position, puzzle.first_move());
        if (first.result != TryResult::right) continue;
        const Position position = after_line(puzzle.position, first.line);
        const auto moves = engine.analyse({.position = position}).moves;
        for (const engine::ScoredMove& scored : moves) {
            const bool accepted =
                try_puzzle(puzzle, position, scored.move.square()).result != TryResult::wrong;
            EXPECT_EQ(accepted, puzzle.meets_goal(scored.score)) << puzzle.id;
            if (accepted && scored.score < moves.front().score) ++second_best_wins;
        }
    }
    EXPECT_GT(second_best_wins, 0);
}

TEST(Solving, PracticeKnowsTheOldMistakeAndAcceptsTheBetterMoveInAnyOrientation) {
    for (Card card{{parity_puzzle().position, Square::b5}}; card.showings < 7; ++card.showings) {
        const Mistake shown = card.as_shown();
        const Feedback again = try_practice(shown, shown.played);
        EXPECT_EQ(again.result, TryResult::wrong);
        EXPECT_TRUE(again.text.starts_with("That is what was played in the game."));
        EXPECT_EQ(try_practice(shown, practice_clue(shown).move).result, TryResult::solved);
    }
}

TEST(Solving, AMoveThatIsGoodEnoughIsNotPraisedWithTheReasonAgainstIt) {
    const Mistake mistake{
        board("OOOOOOOOXXXOOXXOXXOXXXXOXXXOXOOOXXXOOOXOXXXXXOXO--XXXXOO--XXXXXO O"), Square::b7};
    EXPECT_EQ(try_practice(mistake, Square::b8).text, "Yes, b8 is about as good as a7.");
}

TEST(Solving, ThePraiseShowsTheTheme) {
    const auto praise_for = [](std::string_view theme) {
        const auto found = std::ranges::find(puzzles(), puzzle_theme(theme), &Puzzle::theme);
        return try_puzzle(*found, found->position, found->first_move(), {.depth = 4}).text;
    };
    EXPECT_THAT(praise_for("quiet-move"), testing::HasSubstr("is a quiet move"));
    EXPECT_THAT(praise_for("missed-diagonal"), testing::HasSubstr("flips only along a diagonal"));
    EXPECT_THAT(praise_for("parity"), testing::HasSubstr("odd region"));
}

TEST(PuzzleThemes, EachHasPuzzlesAtEachDifficultyAndItsEasyOnesAreEasierThanItsHardOnes) {
    for (const PuzzleTheme& theme : puzzle_themes()) {
        SCOPED_TRACE(theme.name());
        std::map<Difficulty, std::set<int>> ratings;
        for (const auto grade : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
            const auto chosen = PuzzleFilter{&theme, grade}.chosen();
            ASSERT_GE(chosen.size(), 6U);
            for (const Puzzle* puzzle : chosen) {
                EXPECT_EQ(puzzle->theme, &theme);
                EXPECT_TRUE(puzzle->difficulty() == grade || chosen.size() <= 10);
                ratings[grade].insert(puzzle->rating);
            }
        }
        EXPECT_LT(*ratings[Difficulty::easy].rbegin(), *ratings[Difficulty::hard].begin());
    }
}

TEST(PuzzleRating, OnlyTheFirstTryMovesIt) {
    const Puzzle puzzle = parity_puzzle();
    PuzzleRecord record;
    record_puzzle(record, puzzle, false, Day{});
    const double after_miss = record.rating;
    EXPECT_LT(after_miss, PuzzleRecord{}.rating);
    record_puzzle(record, puzzle, true, Day{});
    EXPECT_EQ(record.rating, after_miss);
    EXPECT_EQ(record.tried(), 1U);
}

TEST(PuzzleRating, FindsAPlayersStrengthWithoutRepeatingAPuzzle) {
    for (const double strength : {700, 1200, 1700}) {
        Random random{1};
        PuzzleRecord record;
        for (int turn = 0; turn < 80; ++turn) {
            const Puzzle& puzzle = *next_puzzle(record, {}, random);
            const double chance = 1 / (1 + std::pow(10, (puzzle.rating - strength) / 400));
            record_puzzle(record, puzzle, random.chance(chance), Day{});
        }
        EXPECT_EQ(record.tried(), 80U);
        EXPECT_NEAR(record.rating, strength, 200);
    }
}

TEST(NextPuzzle, KeepsToTheFilterAndComesBackToAMissOnceNoneIsNew) {
    Random random{1};
    PuzzleRecord record;
    const PuzzleFilter filter{puzzles().back().theme, puzzles().back().difficulty()};
    const Puzzle* missed = next_puzzle(record, filter, random);
    EXPECT_EQ(missed->theme, filter.theme);
    EXPECT_EQ(missed->difficulty(), filter.difficulty);
    for (const Puzzle& puzzle : puzzles()) record_puzzle(record, puzzle, &puzzle != missed, Day{});
    EXPECT_EQ(next_puzzle(record, filter, random), missed);
}

TEST(NextPuzzle, IsAnotherAfterASkipHoweverFewAreLeft) {
    Random random{1};
    PuzzleRecord record;
    const Puzzle* skipped = &puzzles().front();
    for (const Puzzle& puzzle : std::span{puzzles()}.subspan(1))
        record_puzzle(record, puzzle, true, Day{});
    ASSERT_EQ(next_puzzle(record, {}, random), skipped);
    EXPECT_NE(next_puzzle(record, {}, random, skipped), skipped);
}

TEST(PuzzleFile, ReadsBackWhatItWroteAndNamesABadLine) {
    const std::string text = write_puzzles(std::vector{parity_puzzle()});
    EXPECT_EQ(write_puzzles(read_puzzles(text).value()), text);
    EXPECT_EQ(read_puzzles(text + "nonsense").error().message, "line 3: expected five columns");
}

}  // namespace
}  // namespace outflank::school
