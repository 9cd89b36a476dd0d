#include "client.hpp"

#include <gmock/gmock.h>

namespace outflank::api {
namespace {

using ::testing::HasSubstr;

class LibraryMessages : public ApiTest {
protected:
    json import_club_games() {
        return client.result("library.import", {{"text", "black,white,date,result,moves\n"
                                                         "Ann,Bo,2020,40-24,f5d6c3d3c4\n"
                                                         "Bo,Cy,2021,,d3c5f6\n"
                                                         "Cy,Ann,2022,,f5f5\n"}});
    }

    std::vector<int> ids_found(const json& params) {
        std::vector<int> ids;
        const json found = client.result("library.search", params);
        for (const json& game : found["games"]) ids.push_back(game["id"]);
        return ids;
    }
};

TEST_F(LibraryMessages, AnImportSaysWhatWasAddedAndWhatWasRefused) {
    const json first = import_club_games();
    EXPECT_EQ(first["added"], 2);
    EXPECT_EQ(first["refused"], 1);
    EXPECT_THAT(first["refusals"][0].get<std::string>(),
                HasSubstr("game 3 (line 4): move 2: f5 is occupied"));
    EXPECT_EQ(import_club_games()["duplicates"], 2);
    EXPECT_EQ(client.error("library.import",
                           {{"files", {{{"name", "WTHOR.JOU"}, {"bytes", ""}}}}})["field"],
              "files");
}

TEST_F(LibraryMessages, SearchListsTheLastAddedFirstAPageAtATime) {
    import_club_games();
    EXPECT_EQ(ids_found(json::object()), (std::vector{2, 1}));
    EXPECT_EQ(ids_found({{"skip", 1}, {"limit", 5}}), std::vector{1});
    EXPECT_EQ(ids_found({{"skip", 9}}), std::vector<int>{});
    EXPECT_EQ(ids_found({{"filter", {{"player", "cy"}, {"first_year", 2021}}}}), std::vector{2});
    const json tiger =
        client.result("library.search", {{"filter", {{"opening", "tiger"}}}})["games"][0];
    EXPECT_EQ(tiger["result"], "black");
    EXPECT_EQ(tiger["official"], json({40, 24}));
    EXPECT_EQ(tiger["opening"], "Tiger");
    EXPECT_EQ(client.error("library.search", {{"filter", {{"opening", "Zebu"}}}})["field"],
              "filter.opening");
}

TEST_F(LibraryMessages, TheExplorerStartsFromTheStandardPosition) {
    import_club_games();
    EXPECT_EQ(client.result("library.explore", {{"filter", {{"player", "Bo"}}}})["moves"],
              json::parse(R"([
        {"move": "f5", "equivalents": ["d3", "c4", "e6"],
         "tally": {"games": 2, "black_wins": 1, "white_wins": 0, "draws": 0}}])"));
}

TEST_F(LibraryMessages, AnExportComesInPiecesAndSaysWhatWasLost) {
    import_club_games();
    const int id = client.start("library.export", {{"format", "transcript"}});
    EXPECT_EQ(client.next(id)["partial"]["text"], "f5d6c3d3c4\nd3c5f6\n");
    EXPECT_THAT(client.finish(id)["result"]["warning"].get<std::string>(), HasSubstr("names"));
}

TEST_F(LibraryMessages, RulesAloneAreRefusedRatherThanTakenForEveryGame) {
    import_club_games();
    EXPECT_EQ(client.error("library.delete", {{"filter", {{"rules", "anti"}}}})["field"],
              "filter.rules");
    EXPECT_EQ(ids_found(json::object()).size(), 2U);
}

TEST_F(LibraryMessages, DeletingGivesTheIdsThatUndoIt) {
    import_club_games();
    EXPECT_EQ(client.error("library.delete")["field"], "ids");
    const json deleted = client.result("library.delete", {{"filter", {{"result", "unknown"}}}});
    EXPECT_EQ(ids_found({{"deleted", true}}), std::vector{2});
    client.result("library.undelete", deleted);
    client.result("library.delete", {{"ids", {1}}});
    client.result("library.empty_bin");
    EXPECT_EQ(ids_found(json::object()), std::vector{2});
    EXPECT_EQ(ids_found({{"deleted", true}}), std::vector<int>{});
}

}  // namespace
}  // namespace outflank::api
