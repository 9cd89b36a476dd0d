// The repertoire, and the trainer's exercises.
#include "rules/notation.hpp"
#include "school/attempt.hpp"
#include "school/trainer/digest.hpp"
#include "school/trainer/exercises.hpp"
#include "school/trainer/repertoire.hpp"
#include "school/trainer/routine.hpp"
#include "support/boards.hpp"

#include <gtest/gtest.h>

namespace outflank::school {
namespace {

Game game_along(std::string_view transcript) {
    Game game;
    const std::vector<Move> moves = parse_transcript(transcript).value();
    for (const Move move : moves) EXPECT_TRUE(game.play(move));
    return game;
}

Repertoire repertoire_of(std::initializer_list<std::string_view> lines) {
    Repertoire repertoire;
    for (const std::string_view line : lines) EXPECT_TRUE(repertoire.add(game_along(line)));
    return repertoire;
}

TEST(Repertoire, ALineInAnotherOrientationAddsNothing) {
    Repertoire repertoire = repertoire_of({"f5d6c3"});
    EXPECT_EQ(repertoire.add(game_along("e6f4c3")).value(), 0U);
    EXPECT_EQ(repertoire.size(), 3U);
    EXPECT_EQ(repertoire.moves(after_moves("e6f4")), Bitboard::of(Square::c3));
}

TEST(Repertoire, AGameLeavesItAtAMoveThatIsNotPreparedButNotAtTheEndOfALine) {
    const Repertoire repertoire = repertoire_of({"f5d6c3d3c4"});
    const auto left = repertoire.departure(game_along("e6f4c3d6"));
    ASSERT_TRUE(left);
    EXPECT_EQ(left->number, 4);
    EXPECT_EQ(left->by, Colour::white);
    EXPECT_EQ(left->prepared, Bitboard::of(Square::c4));
    EXPECT_FALSE(repertoire.departure(game_along("f5d6c3d3c4f4f6")));
}

TEST(Repertoire, RemovingAMoveTakesWhatOnlyItLedTo) {
    Repertoire repertoire = repertoire_of({"f5d6c3d3", "f5f6e6"});
    EXPECT_TRUE(repertoire.remove(game_along("f5d6").moves()));
    EXPECT_EQ(repertoire.links(), repertoire_of({"f5f6e6"}).links());
    EXPECT_FALSE(repertoire.remove(game_along("f5d6").moves()));
}

TEST(Repertoire, RepliesAreDealtAsOftenAsTheirWeights) {
    const Repertoire repertoire = repertoire_of({"f5d6c3", "f5f6e6"});
    const auto weight = [](const Position&, std::span<const Square> moves) {
        return moves.front() == Square::d6 ? std::vector{9.0, 1.0} : std::vector{1.0, 9.0};
    };
    Random random{1};
    int tigers = 0;
    for (int deal = 0; deal < 500; ++deal) {
        const auto line = repertoire.deal([](const Position&) { return true; }, weight, random);
        tigers += static_cast<int>(transcript(line) == "f5d6c3");
    }
    EXPECT_NEAR(tigers, 450, 30);
}

TEST(RepertoireDrill, TheComputerAnswersInThePlayersOrientation) {
    const auto exercise = exercise_for({.kind = Subject::Kind::line,
                                        .player = Colour::black,
                                        .line = game_along("f5d6c3").moves()})
                              .value();
    const Response first = respond(*exercise, {}, {.square = Square::e6}).value();
    EXPECT_EQ(transcript(first.attempt.moves), "e6f4");
    EXPECT_EQ(respond(*exercise, first.attempt, {.square = Square::e3})->outcome, Outcome::missed);
    EXPECT_EQ(respond(*exercise, first.attempt, {.square = Square::c3})->outcome, Outcome::solved);
}

TEST(RepertoireDrill, ALineComesBackAtLongerIntervalsAndTomorrowAfterAMiss) {
    LineSchedule schedule;
    Day day{100};
    for (const int interval : {1, 3, 7, 21, 21}) {
        schedule.answer(true, day);
        EXPECT_EQ(schedule.due - day, interval);
        day = schedule.due;
    }
    schedule.answer(false, day);
    EXPECT_EQ(schedule.due - day, 1);
}

TEST(Endings, ExactlyOneOfTheCountsIsRight) {
    engine::Engine engine{{.hash_megabytes = 1}};
    Random random{2};
    const Subject subject = deal_ending(EndingDrill::count, 4, engine, random).front();
    const auto exercise = exercise_for(subject).value();
    std::vector<int> right;
    for (const int count : exercise->scene().counts) {
        if (respond(*exercise, {}, {.kind = Act::Kind::count, .count = count})->outcome ==
            Outcome::solved)
            right.push_back(count);
    }
    const Position end = after_line(*subject.position, *subject.line);
    EXPECT_EQ(respond(*exercise, {}, {Act::Kind::answer})->hint->count, right.at(0));
    EXPECT_EQ(right, std::vector{end.discs(subject.position->to_move()).count()});
}

TEST(Endings, TheAnswersWinTheEnding) {
    engine::Engine engine{{.hash_megabytes = 1}};
    Random random{3};
    const Subject subject = deal_ending(EndingDrill::win, 6, engine, random).front();
    const auto exercise = exercise_for(subject).value();
    Attempt attempt;
    while (attempt.phase == Phase::trying) {
        const auto move = respond(*exercise, attempt, {Act::Kind::answer})->hint->square;
        attempt = respond(*exercise, attempt, {.square = move})->attempt;
    }
    ASSERT_EQ(attempt.phase, Phase::solved);
    const Position end = after_line(*subject.position, attempt.moves);
    const Colour player = subject.position->to_move();
    EXPECT_GT(end.discs(player).count(), end.discs(other(player)).count());
}

TEST(Digest, KeepsTheMoveThatThrewAProvedWinAway) {
    // e1 wins by 6, and b5 loses by 4.
    Game game{board("OOOX-XOXOOOOXOOXOOOXOXOXOOOOXXOXO-OXXXOX-OXXXXOOOXXXOOOOXXXOOXXX X")};
    for (const Square move : {Square::b5, Square::a6, Square::e1}) ASSERT_TRUE(game.play(move));
    const auto digest_for = [&](Colour player) {
        return digest_of(coach::review(game, {.player = player}).value(), player, false, Day{});
    };
    const Digest black = digest_for(Colour::black);
    EXPECT_TRUE(is_sound(black));
    EXPECT_EQ(black.loss, 10);
    EXPECT_EQ(black.lost_win.value().played, Square::b5);
    EXPECT_EQ(black.key_moments.at(0).position, game.start());
    EXPECT_FALSE(digest_for(Colour::white).lost_win);
}

TEST(Routine, ARunOfDaysLastsUntilADayIsMissed) {
    const std::set days{Day{5}, Day{7}, Day{8}};
    EXPECT_EQ(run_of_days(days, Day{8}), 2);
    EXPECT_EQ(run_of_days(days, Day{9}), 2);
    EXPECT_EQ(run_of_days(days, Day{10}), 0);
}

TEST(Routine, ATimedRunGetsHarderAndEndsByTimeOrMisses) {
    EXPECT_LT((TimedRun{1, 0, 0}.puzzle({})->rating), (TimedRun{1, 40, 0}.puzzle({})->rating));
    EXPECT_EQ((TimedRun{1, 5, 3}.puzzle({})), nullptr);
    EXPECT_EQ(TimedRun{}.puzzle(TimedRun::length), nullptr);
}

TEST(Routine, AHintOnAFirstPuzzleCostsLittle) {
    PuzzleRecord record;
    record_puzzle(record, puzzles().front(), false, Day{});
    EXPECT_GE(record.rating, PuzzleRecord{}.rating - 32);
}

}  // namespace
}  // namespace outflank::school
