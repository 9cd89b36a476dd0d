// The checker alone, on sentences and scores that are written by hand.
#include "checker/checker.hpp"

#include "checker/shapes.hpp"
#include "checker/what_if.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace claims {
namespace {

using nlohmann::json;

Board board_after(std::initializer_list<std::string_view> moves) {
    Board board{"---------------------------OX------XO---------------------------", 'X'};
    for (const std::string_view move : moves) board = board.play(cell_named(move));
    return board;
}

json remark(const std::string& text, const std::string& id, const json& arguments,
            const std::string& side = "black") {
    return {{"text", text},
            {"claims", json::array({{{"id", id}, {"side", side}, {"arguments", arguments}}})}};
}

// Said to Black, about f5 as the first move.
bool is_accepted(json advice) {
    advice["position"] = board_after({}).cells + " X";
    advice["move"] = "f5";
    Tally tally;
    check(advice.dump(), {}, tally);
    return tally.false_claims.empty();
}

TEST(Reading, TheWordsTheClaimAndTheBoardMustAllAgree) {
    const auto flips = [](const std::string& text, const std::string& disc) {
        return is_accepted(remark(text, "flips-one", {{"move", "f5"}, {"disc", disc}}));
    };
    EXPECT_TRUE(flips("With f5, you flip just one disc, e5.", "e5"));
    EXPECT_FALSE(flips("With f5, you flip just one disc, e5.", "d4"));
    EXPECT_FALSE(flips("With f5, you flip just one disc, d4.", "d4"));
    EXPECT_FALSE(flips("With f5, White flips just one disc, e5.", "e5"));
    EXPECT_FALSE(flips("With f5, Black flips just one disc, e5.", "e5"));
    EXPECT_FALSE(flips("With f5, you flip just one disc, e5. It wins.", "e5"));
    EXPECT_FALSE(is_accepted(remark("f5 is lovely.", "lovely", {{"move", "f5"}})));
}

TEST(Reading, AClaimIsAboutTheBoardAfterItsMoves) {
    json reply = remark("With d6, White flips just one disc, d5.", "flips-one",
                        {{"move", "d6"}, {"disc", "d5"}}, "white");
    EXPECT_FALSE(is_accepted(reply));
    reply["claims"][0]["after"] = json::array({"f5"});
    EXPECT_TRUE(is_accepted(reply));
}

TEST(Reading, AHintsIdeaIsTrueOfItsMoveAndDoesNotNameIt) {
    const json last = remark("Try f5.", "hint-move", {{"move", "f5"}});
    const auto starts_with = [&](const json& first) {
        return is_accepted({{"steps", json::array({first, last})}});
    };
    const auto turns = [](const std::string& disc) {
        return remark("Keep your frontier small: flip as few of White's outer discs as you can. Is "
                      "there a move that turns only " +
                          disc + '?',
                      "hint-flips-one", {{"disc", disc}});
    };
    EXPECT_TRUE(starts_with(turns("e5")));
    EXPECT_FALSE(starts_with(turns("d4")));
    EXPECT_FALSE(starts_with(last));
}

// After f5 d6, Black plays c5 where c6 is better. Every move scores 0 but those that are given.
bool passes_with(const TestRecord& test, const std::map<std::string, double>& black,
                 const std::map<std::string, double>& white = {}) {
    const Board before = board_after({"f5", "d6"});
    const MoveRecord move{.played = {before, {cell_named("c5")}},
                          .best = {before, {cell_named("c6")}}};
    const auto oracle = [&](const Board& board, int /*sign*/) {
        Scores scores;
        for (const Cell cell : each(board.moves())) scores.of[cell] = 0;
        const bool is_reply = board.cells == move.played.after().cells;
        if (board.cells != before.cells && !is_reply) return scores;
        for (const auto& [name, score] : is_reply ? white : black)
            scores.of.at(cell_named(name)) = score;
        return scores;
    };
    Search search{oracle, 1};
    return passes_again(test, move, search);
}

TEST(WhatIf, AReplyOrAFlipMustAccountForHalfTheLoss) {
    for (const TestRecord& test : {TestRecord{"reply", only(cell_named("f4"))},
                                   TestRecord{"flip", only(cell_named("d5"))}}) {
        EXPECT_TRUE(passes_with(test, {{"c5", -8}}, {{"f4", 4}})) << test.kind;
        EXPECT_FALSE(passes_with(test, {{"c5", -8}}, {{"f4", 3}})) << test.kind;
        EXPECT_FALSE(passes_with(test, {}, {{"f4", 4}})) << test.kind;
    }
    EXPECT_THROW(passes_with({"reply", only(0)}, {{"c5", -8}}), std::runtime_error);
}

TEST(WhatIf, AnOnlyMoveHasNoRival) {
    EXPECT_TRUE(passes_with({"only-move"}, {{"c6", 8}, {"c4", 4}}));
    EXPECT_FALSE(passes_with({"only-move"}, {{"c6", 8}, {"c4", 5}}));
}

TEST(WhatIf, ACountMustTellTheGoodMovesFromTheBad) {
    const Board before = board_after({"f5", "d6"});
    const auto replies = [&](Cell move) { return before.play(move).moves().count(); };
    std::map<std::string, double> by_count;
    for (const Cell move : each(before.moves()))
        by_count[name_of(move)] = replies(move) <= replies(cell_named("c6")) ? 0 : -8;
    ASSERT_EQ(by_count.at("c5"), -8);

    EXPECT_TRUE(passes_with({"count", {}, "replies"}, by_count));
    EXPECT_FALSE(passes_with({"count", {}, "flips"}, by_count));
    EXPECT_FALSE(passes_with({"count", {}, "replies"}, {{"c5", -2}}));
}

}  // namespace
}  // namespace claims
