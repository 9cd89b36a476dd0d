#include "harness.hpp"

#include <nlohmann/json.hpp>

namespace outflank {
namespace {

using nlohmann::json;

constexpr const char* turning_position =
    "OOOOOX--OXXXXX-XXXXXOXXXXXOXOXXXXXXOXOXXXXOXOOXXX-XOXOXX-XXXXXXX O";

class CoachCommands : public CommandTest {};

TEST_F(CoachCommands, LevelsListsTheLadder) {
    const auto levels = outflank({"levels", "--json"}).objects();
    ASSERT_GE(levels.size(), 12);
    EXPECT_EQ(levels[0]["level"], 1);
    EXPECT_EQ(levels[0]["name"], "Chick");
    EXPECT_LT(levels[0]["rating"], levels[1]["rating"]);
}

TEST_F(CoachCommands, ExplainGivesTheLossAndTheBetterMove) {
    const json answer = outflank({"explain", turning_position, "A8", "--json"}).object();
    EXPECT_EQ(answer["game"], 1);
    EXPECT_EQ(answer["move"], "a8");
    EXPECT_EQ(answer["legal"], true);
    EXPECT_EQ(answer["best"], "g2");
    EXPECT_EQ(answer["loss"], 10);
    EXPECT_EQ(answer["exact"], true);
    EXPECT_EQ(answer["reasons"].front()["concept"], "spare-move");
    EXPECT_EQ(answer["reasons"].front()["test"]["kind"], "only-move");
}

TEST_F(CoachCommands, ExplainListsTheFlips) {
    const auto flips = [&](const char* moves, const char* move) {
        return outflank({"explain", moves, move, "--depth", "2", "--json"}).object()["flips"];
    };
    EXPECT_EQ(flips("f5f4e3d6e6", "f6"), json({"e5", "f5", "e6"}));
    EXPECT_EQ(flips("f5f6f7d6", "c4"), json({"d4"}));
}

TEST_F(CoachCommands, AnIllegalMoveIsExplainedAndANonMoveIsRefused) {
    const Finished illegal = outflank({"explain", "f5f4g3g4d3h2h3", "a4", "--json"});
    EXPECT_EQ(illegal.status, 0);
    EXPECT_EQ(illegal.object()["legal"], false);
    EXPECT_EQ(illegal.object().at("loss"), nullptr);
    EXPECT_EQ(illegal.object()["reasons"][0]["text"],
              "a4 flips nothing: it touches no black disc.");

    EXPECT_EQ(outflank({"explain", "f5", "z9"}).status, 1);
    EXPECT_EQ(outflank({"explain", "f5"}).status, 2);
}

TEST_F(CoachCommands, ReviewJudgesEveryMoveAndWritesAPage) {
    const std::string game = std::string{turning_position} + " a8b7g2g1h1";
    const json review = outflank({"review", game, "--json", "--html", "game.html"}).object();
    EXPECT_EQ(review["turning_point"], 1);
    EXPECT_EQ(review["white_lapses"], json::array({review["moves"][0]["reasons"][0]["concept"]}));
    EXPECT_EQ(review["black_lapses"], json::array());
    ASSERT_EQ(review["moves"].size(), 5);
    for (const json& move : review["moves"]) EXPECT_EQ(move["loss"], move["number"] == 1 ? 10 : 0);
    EXPECT_NE(read("game.html").find("Black won 33-31"), std::string::npos);

    const Finished unwritable = outflank({"review", game, "--html", "missing/game.html"});
    EXPECT_EQ(unwritable.status, 1);
    EXPECT_NE(unwritable.err.find("missing/game.html"), std::string::npos);
}

TEST_F(CoachCommands, ShardsTogetherGiveTheWholeReviewAndABadGameSpoilsNoOther) {
    write("games.txt", "f5d6c3d3c4\nf5f6e6f4g7h8\nf5f5\ne6f4e3f6g5d6e7f5c5\n");
    const auto reviewed = [&](const char* shard, const char* threads) {
        return outflank({"review", "games.txt", "--depth", "4", "--json", "--shard", shard,
                         "--threads", threads});
    };
    const Finished whole = reviewed("1/1", "2");
    EXPECT_EQ(whole.status, 1);
    EXPECT_NE(whole.err.find("game 3"), std::string::npos);

    const auto odd = reviewed("1/2", "1").lines();
    const auto even = reviewed("2/2", "1").lines();
    EXPECT_EQ(whole.lines(), (std::vector{odd.at(0), even.at(0), even.at(1)}));
}

TEST_F(CoachCommands, StudyTakesOnlyAGoodMoveAndFilesTheMistake) {
    const std::string game = std::string{turning_position} + " a8b7g2g1h1";
    const Finished studied =
        outflank({"study", game, "--as", "white", "--plain"}, "try\na1\nb7\ng2\n");
    std::size_t at = 0;
    for (const char* said :
         {"when you played a8 and let a win slip.", "White played a8 here.", "a1 is occupied.",
          "b7 loses by 16 against best play.", "Saved to Practice.", "Yes, g2 is the move."}) {
        at = studied.out.find(said, at);
        ASSERT_NE(at, std::string::npos) << said << " is not in\n" << studied.out;
    }
}

TEST_F(CoachCommands, StudyOpensTheLatestGameIfThereIsOne) {
    EXPECT_EQ(outflank({"study", "--plain"}).status, 1);
    outflank({"play", "--black", "human", "--white", "human", "--plain"},
             "e6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\n");
    EXPECT_TRUE(outflank({"study", "--plain", "--depth", "2"}).out.starts_with("Black won 13-0"));
}

TEST_F(CoachCommands, StudyLeavesOutMovesThatWereTakenBack) {
    outflank({"play", "--black", "human", "--white", "human", "--plain"},
             "f5\nf6\ne6\nf4\ng7\nundo\nundo\n");
    const std::string said = outflank({"study", "--plain", "--depth", "2"}, "end\n").out;
    EXPECT_NE(said.find("e6"), std::string::npos) << said;
    EXPECT_EQ(said.find("g7"), std::string::npos) << said;
}

TEST_F(CoachCommands, OnlyAGameThatIsOverCountsInProgress) {
    const auto games_after_studying = [&](const std::string& moves) {
        outflank(
            {"study", std::string{turning_position} + ' ' + moves, "--as", "white", "--plain"});
        return outflank({"practice", "--progress", "--json"}).object()["losses"].size();
    };
    EXPECT_EQ(games_after_studying("a8b7"), 0);
    EXPECT_EQ(games_after_studying("a8b7g2g1h1"), 1);
}

TEST_F(CoachCommands, TheLabRatesTheLowLevelsAndKeepsTheOtherSteps) {
    const auto steps = lab({"ladder", "--to", "6", "--json", "--out", "ladder.tsv"}).objects();
    ASSERT_EQ(steps.size(), 6);
    EXPECT_LE(steps[0]["score"], 0.5) << "always flipping the most must hold level 1";
    for (std::size_t n = 1; n < steps.size(); ++n) {
        EXPECT_GE(steps[n]["score"], 0.6) << steps[n];
        EXPECT_LE(steps[n]["score"], 0.85) << steps[n];
    }
    EXPECT_NE(read("ladder.tsv").find("\n16\t"), std::string::npos);
}

}  // namespace
}  // namespace outflank
