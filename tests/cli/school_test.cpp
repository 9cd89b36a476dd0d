#include "harness.hpp"

#include <algorithm>
#include <ctime>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sstream>

namespace outflank {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

class School : public CommandTest {
protected:
    json progress() const { return outflank({"practice", "--json"}).object(); }
};

TEST_F(School, TheFirstLessonIsPlayedLineByLineAndGoesOnWhereItWasLeft) {
    const Finished begun = outflank({"learn", "--plain"}, "next\nf4\nf5\n");
    EXPECT_THAT(begun.out, HasSubstr("That is f4."));

    const Finished resumed = outflank({"learn", "--plain"}, "a1\nd3\nf5\n\nhint\nc3\n\n");
    EXPECT_THAT(resumed.out, ::testing::StartsWith("Your first move (3 of 4)"));
    EXPECT_THAT(resumed.out, HasSubstr("a1 flips nothing"));
    EXPECT_THAT(resumed.out, HasSubstr("That is taken back."));
    EXPECT_THAT(resumed.out, HasSubstr("Where you may play (1 of"));
    EXPECT_EQ(outflank({"learn", "--json"}).objects().front()["finished"], true);
}

TEST_F(School, PuzzlesAreListedAndOneSolvedUnaidedRaisesTheRating) {
    const auto all = outflank({"puzzles", "--json"}).objects();
    EXPECT_GE(all.size(), 10'000U);
    const auto of_one_move =
        std::ranges::find(all, "best", [](const json& each) { return each["goal"]; });
    ASSERT_NE(of_one_move, all.end());
    const json& puzzle = *of_one_move;
    EXPECT_THAT(outflank({"puzzles", "--json", "--theme", puzzle["theme"]}).lines(),
                ::testing::AllOf(::testing::Contains(HasSubstr(puzzle["id"].dump())),
                                 ::testing::Each(HasSubstr(puzzle["theme"].dump()))));
    EXPECT_EQ(puzzle["position"].get<std::string>().size(), 66U);

    const json before = progress();
    const std::string move = puzzle["solution"][0];
    EXPECT_THAT(outflank({"puzzles", puzzle["id"], "--plain"}, move + "\n").out,
                HasSubstr("Yes, " + move + " is the move."));
    EXPECT_GT(progress()["puzzle_rating"], before["puzzle_rating"]);
}

TEST_F(School, AMistakeFiledThroughTheApiIsDueInTheTerminal) {
    // A zone in which it is about noon, so that tomorrow does not come during the test.
    environment["TZ"] = "NOON" + std::to_string((std::time(nullptr) / 3600 % 24) - 12);
    EXPECT_THAT(outflank({"practice", "--plain"}).out, HasSubstr("Nothing is due."));
    const json mistake{
        {"position", "OOOX-XOXOOOOXOOXOOOXOXOXOOOOXXOXO-OXXXOX-OXXXXOOOXXXOOOOXXXOOXXX X"},
        {"played", "b5"},
        {"today", "2001-01-01"}};
    outflank({"api"},
             json{{"id", 1}, {"type", "practice.file"}, {"params", mistake}}.dump() + "\n");
    EXPECT_EQ(progress()["mistakes_due"], 1);

    // It is first shown mirrored: b5 is g5, and the winning e1 is d1.
    const std::string said = outflank({"practice", "--plain"}, "g5\nd1\nnext\n").out;
    EXPECT_THAT(said, HasSubstr("That is what was played in the game."));
    EXPECT_THAT(said, HasSubstr("Yes, d1 is the move."));
    EXPECT_THAT(said, HasSubstr("The next mistake comes back tomorrow."));
    EXPECT_EQ(progress()["mistakes_due"], 0);
}

TEST_F(School, AnOpeningIsKnownAfterThreeRunsInARowWithoutASlip) {
    const std::string clean = "f5\nd6\nc3\nd3\nc4\nnext\n";
    const Arguments drill{"practice", "--opening", "tiger", "--plain"};
    const std::string said = outflank(drill, clean + "f5\nf4\nskip\n" + clean + clean).out;
    EXPECT_THAT(said, HasSubstr("f4 leaves the line at move 2"));
    EXPECT_THAT(said, ::testing::Not(HasSubstr("You know this opening.")));
    EXPECT_THAT(outflank(drill, clean).out, HasSubstr("You know this opening."));
}

TEST_F(School, AnUnknownNameIsRefusedByName) {
    for (const Arguments& arguments :
         {Arguments{"learn", "luck"}, {"puzzles", "luck"}, {"practice", "--opening", "luck"}}) {
        const Finished refused = outflank(arguments);
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, HasSubstr("'luck'"));
    }
    EXPECT_EQ(outflank({"puzzles", "--theme", "luck"}).status, 2);
}

TEST_F(School, MiningRepeatsFromItsSeed) {
    const auto mined = [&](const std::string& seed) {
        EXPECT_EQ(lab({"puzzles", "--games", "6", "--seed", seed, "--out", "found.tsv"}).status, 0);
        return read("found.tsv");
    };
    const std::string first = mined("1");
    EXPECT_EQ(mined("1"), first);
    EXPECT_NE(mined("2"), first);

    write("first.tsv", first);
    const Arguments more{"puzzles", "--games",   "6",     "--seed",  "2",
                         "--keep",  "first.tsv", "--out", "both.tsv"};
    ASSERT_EQ(lab(more).status, 0);
    const std::string both = read("both.tsv");
    EXPECT_GT(both.size(), first.size());
    std::istringstream rows{first};
    for (std::string row; std::getline(rows, row);) EXPECT_THAT(both, HasSubstr(row));
}

}  // namespace
}  // namespace outflank
