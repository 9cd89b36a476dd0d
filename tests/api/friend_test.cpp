// The messages for a game against a friend, and its way into the library.
#include "client.hpp"

namespace outflank::api {

namespace {

class WithAFriend : public ApiTest {
protected:
    static json sheet(std::string_view moves) {
        return {{"started", 1'700'000'000},
                {"rules", "othello"},
                {"black", "Ann"},
                {"white", "Bo"},
                {"moves", moves}};
    }

    // As White, and with no receipt.
    json save(const json& sheet) {
        const json table = client.result("friend.table", {{"sheet", sheet}});
        json details = table["details"];
        details["own_colour"] = "white";
        return client.result("games.save", {{"token", table["first_token"]},
                                            {"game", table["view"]["game"]},
                                            {"details", details}})["id"];
    }

    json listed() { return client.result("library.search")["games"]; }
};

TEST_F(WithAFriend, AMoveIsPlayedWithThePassThatItForcesOrIsRefused) {
    const json before = sheet("f5f6d3g5h5h4f7");
    const json after = client.result("friend.table", {{"sheet", before}, {"square", "h6"}});
    EXPECT_EQ(after["sheet"], sheet("f5f6d3g5h5h4f7h6"));
    EXPECT_EQ(after["view"]["here"]["to_move"], "white");

    const json refused = client.result("friend.table", {{"sheet", before}, {"square", "a1"}});
    EXPECT_TRUE(refused.contains("illegal"));
    EXPECT_EQ(refused["sheet"], before);
    EXPECT_EQ(client.error("friend.table", {{"sheet", sheet("a1")}})["field"], "sheet");
}

TEST_F(WithAFriend, ALinkIsJudgedForItsReader) {
    const auto verdict = [&](std::string_view reader) {
        return client.result(
            "friend.letter",
            {{"known", sheet("f5")}, {"received", sheet("f5d6")}, {"reader", reader}})["letter"];
    };
    EXPECT_EQ(verdict("black"), "news");
    EXPECT_EQ(verdict("white"), "moves_for_you");
}

TEST_F(WithAFriend, ItIsOneGameInTheLibraryFromItsFirstMoveToAnAgreedDraw) {
    const json id = save(sheet("f5"));
    EXPECT_EQ(save(sheet("f5d6c3")), id);
    json drawn = sheet("f5d6c3");
    drawn["stop"] = "draw_agreed";
    EXPECT_EQ(save(drawn), id);
    EXPECT_EQ(save(drawn), id);
    ASSERT_EQ(listed().size(), 1U);
    EXPECT_EQ(listed()[0]["result"], "draw");
    EXPECT_EQ(listed()[0]["resumable"], false);
    EXPECT_EQ(listed()[0]["details"]["own_colour"], "white");
}

TEST_F(WithAFriend, GamesThatBeganInOneSecondAndPartedStayTwo) {
    EXPECT_NE(save(sheet("f5d6")), save(sheet("f5f6")));
}

}  // namespace

}  // namespace outflank::api
