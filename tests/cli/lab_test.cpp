// The lab's commands that make the engine's assets, at tiny sizes, and its record of the search.
#include "base/files.hpp"
#include "engine/book/book_file.hpp"
#include "harness.hpp"
#include "support/boards.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace outflank {
namespace {

using testing::HasSubstr;
using Lab = CommandTest;

TEST_F(Lab, TheBenchSignatureIsTheRecordedOne) {
    const std::string signature = lab({"bench", "--json"}).object().at("signature");
    EXPECT_EQ(signature + '\n', read_file(source_folder() / "tests/cpus/signature.txt").value())
        << "The search or the weights have changed. If that is meant, record the new signature.";
}

TEST_F(Lab, WeightsAreTrainedCalibratedAndPlayedWith) {
    ASSERT_EQ(lab({"selfplay", "games", "--games", "100", "--depth", "1", "--exact-from", "4",
                   "--seed", "1"})
                  .status,
              0);
    const auto train = [&](const std::string& out, Arguments more) {
        more.insert(more.begin(), {"train", "games", "--epochs", "1", "--json", "--out", out});
        return lab(more).object();
    };
    EXPECT_GT(train("network", {})["positions"], 1000);
    train("tables", {"--tables", "1"});
    train("further", {"--tables", "1", "--from", "tables"});
    EXPECT_FALSE(read("further") == read("tables"));

    const Finished calibrated =
        lab({"calibrate", "network", "games", "--out", "fitted", "--positions", "100", "--depth",
             "4", "--solve-up-to", "12", "--json"});
    ASSERT_EQ(calibrated.status, 0) << calibrated.err;
    EXPECT_GT(calibrated.objects().at(0)["deviation"], 0);

    for (const char* weights : {"fitted", "further"}) {
        EXPECT_THAT(
            outflank({"gtp", "--weights", weights, "--depth", "4", "--no-book"}, "genmove b\n").out,
            testing::MatchesRegex("= (C4|D3|E6|F5)\n\n"));
    }
}

TEST_F(Lab, AYardstickIsMadeOnWhichASearchToTheEndIsFlawless) {
    lab({"selfplay", "games", "--games", "400", "--depth", "1", "--exact-from", "4", "--seed",
         "1"});
    lab({"make-yardstick", "games", "--from", "8", "--to", "12", "--out", "solved"});
    const auto exact = lab({"yardstick", "solved", "--depth", "12", "--json"}).object();
    EXPECT_GT(exact["positions"], 2);
    EXPECT_EQ(exact["error"], 0);
    EXPECT_EQ(exact["discs_lost"], 0);
    EXPECT_GT(lab({"yardstick", "solved", "--depth", "0", "--json"}).object()["error"], 0);
    EXPECT_THAT(lab({"yardstick", "games"}).err, HasSubstr("position 1"));
}

TEST_F(Lab, TooFewGamesOrBadWeightsAreRefusedAndNothingIsWritten) {
    lab({"selfplay", "games", "--games", "2", "--depth", "1", "--exact-from", "4"});
    const Finished trained = lab({"train", "games", "--out", "made"});
    EXPECT_EQ(trained.status, 1);
    EXPECT_THAT(trained.err, HasSubstr("at least 100 games"));
    EXPECT_EQ(lab({"calibrate", "games", "games", "--out", "made"}).status, 1);
    EXPECT_FALSE(exists(folder() / "made"));
}

TEST_F(Lab, ABookIsGrownThatTheEngineCanRead) {
    ASSERT_EQ(lab({"book", "--positions", "20", "--depth", "2", "--out", "book"}).status, 0);
    EXPECT_TRUE(engine::find_in_book(read("book"), after_moves("f5d6")));
}

TEST_F(Lab, StartsHaveEightLegalMovesAndRepeatFromTheirSeed) {
    for (const char* threads : {"1", "2"}) {
        lab({"starts", "--positions", "3", "--depth", "2", "--seed", "5", "--threads", threads,
             "--out", threads});
    }
    EXPECT_EQ(read("1"), read("2"));
    const std::vector<std::string> starts = shell("sort --unique 1").lines();
    ASSERT_EQ(starts.size(), 3U);
    for (const std::string& moves : starts) EXPECT_EQ(after_moves(moves).empties().count(), 52);
}

}  // namespace
}  // namespace outflank
