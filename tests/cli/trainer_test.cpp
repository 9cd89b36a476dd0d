// The trainer's commands.
#include "harness.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace outflank {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

class Trainer : public CommandTest {
protected:
    json answer(const std::string& command) const {
        return shell("outflank --json " + command).object();
    }

    // White is wiped out twice, and one game is not Ann's.
    Finished import_games() const {
        return outflank({"library", "import", "-"}, "black,white,date,moves\n"
                                                    "Bo,Ann,2020-01-01,e6f4e3f6g5d6e7f5c5\n"
                                                    "Cy,Ann,2020-01-02,d3c3b3d2e1d6d7e3f4\n"
                                                    "Di,Ed,2020-01-03,f5d6\n");
    }
};

TEST_F(Trainer, OwnGamesAreReviewedOnceIntoProgressAndPractice) {
    EXPECT_THAT(import_games().out, HasSubstr("Are you Ann?"));
    EXPECT_EQ(answer("library me ann")["names"], json{"ann"});
    EXPECT_EQ(answer("library review")["reviewed"], 2);
    EXPECT_EQ(answer("library review")["reviewed"], 0);
    const json progress = answer("practice --progress");
    EXPECT_EQ(progress["losses"].size(), 2U);
    EXPECT_GT(progress["mistakes_filed"], 0);
    EXPECT_THAT(outflank({"today"}).out, HasSubstr("outflank puzzles "));
}

TEST_F(Trainer, APlayersResultsAreToldFromTheirSide) {
    import_games();
    EXPECT_EQ(answer("library player Ann")["white"]["score"]["losses"], 2);
    EXPECT_EQ(answer("library explore '' --player Ann --as black")["games"], 0);
    EXPECT_THAT(shell("outflank library explore '' --player Ann --as white").out,
                ::testing::ContainsRegex("All +2 +0 +0 +2"));
    EXPECT_EQ(shell("outflank library list --as white").status, 2);
}

TEST_F(Trainer, ARepertoireIsCheckedInAnyOrientationAndComesBackFromItsExport) {
    EXPECT_EQ(answer("repertoire add Tiger --as black")["added"], 5);
    answer("repertoire note f5f6e6 --as black --text 'Then f4'");
    const json left = answer("repertoire check e6f4c3d6 --as black");
    EXPECT_EQ(left["left_at"], 4);
    EXPECT_EQ(left["left_by"], "white");
    EXPECT_EQ(answer("repertoire check f5d6c3 --as black")["left_at"], nullptr);
    EXPECT_THAT(
        shell("outflank review f5d6c5 --as black --depth 1").out,
        HasSubstr("Black left your repertoire for Black at move 3, with c5 in place of c3."));

    for (const std::string format : {"pgn", "sgf"}) {
        const std::string command = "outflank repertoire export --as black --to " + format;
        const std::string written = shell(command + " | tee lines").out;
        EXPECT_THAT(written, HasSubstr("Then f4"));
        EXPECT_EQ(answer("repertoire remove f5 --as black")["removed"], 7);
        EXPECT_EQ(answer("repertoire add lines --as black")["added"], 7);
        EXPECT_EQ(shell(command).out, written);
    }
}

TEST_F(Trainer, ALineIsDrilledAndTheComputerOpensFromIt) {
    answer("repertoire add f5f4e3 --as black");
    const Arguments drill{"repertoire", "drill", "--as", "black", "--plain"};
    const std::string said = outflank(drill, "f5\ng3\ne3\nnext\n").out;
    EXPECT_THAT(said, HasSubstr("g3 is not in your repertoire."));
    EXPECT_THAT(said, HasSubstr("No line is due."));
    const Arguments play{"play", "--white", "13", "--repertoire", "--json"};
    EXPECT_EQ(outflank(play, "f5\n").object()["transcript"], "f5f4");
}

TEST_F(Trainer, AnEndingIsCountedAndThreeMissesEndATimedRun) {
    const Arguments count{"endings", "--count", "--empties", "4", "--seed", "1", "--plain"};
    const std::string told = outflank(count, "answer\n").out;
    const std::string opening = "The count is ";
    const int discs = std::stoi(told.substr(told.find(opening) + opening.size()));
    EXPECT_THAT(outflank(count, std::to_string(discs) + "\nnext\n").out,
                ::testing::AllOf(HasSubstr("Right: "), HasSubstr("Play the best line")));
    EXPECT_THAT(outflank({"puzzles", "--timed", "--plain"}, "skip\nskip\nskip\n").out,
                HasSubstr("The run is over. Solved: 0."));
}

TEST_F(Trainer, ADiagramNumbersOnlyItsRangeOfMoves) {
    const std::string svg =
        shell("outflank convert f5d6c3d3c4f4f6f3e6e7d7g6 --to svg --moves 10-11 --monochrome").out;
    EXPECT_THAT(svg, ::testing::AllOf(HasSubstr(">10<"), HasSubstr(">11<"), Not(HasSubstr(">9<")),
                                      Not(HasSubstr(">12<")), Not(HasSubstr("#2a8352"))));
    EXPECT_EQ(shell("outflank convert f5 --to svg --moves 9-2").status, 2);
}

}  // namespace
}  // namespace outflank
