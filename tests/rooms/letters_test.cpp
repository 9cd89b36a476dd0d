#include "rooms/letters.hpp"

#include <gtest/gtest.h>

namespace outflank::rooms {
namespace {

Letter to_black(const std::string& known, const Sheet& received) {
    return judge_letter({.moves = known}, received, Colour::black).value();
}

TEST(Letters, ALinkIsJudgedByTheGameSoFar) {
    EXPECT_EQ(to_black("f5", {.moves = "f5d6"}), Letter::news);
    EXPECT_EQ(to_black("f5d6", {.moves = "F5D6"}), Letter::same);
    EXPECT_EQ(to_black("f5d6c3", {.moves = "f5d6"}), Letter::old);
    EXPECT_EQ(to_black("f5d6c3", {.moves = "f5f6"}), Letter::contradiction);
    EXPECT_EQ(to_black("f5", {.rules = Rules::anti, .moves = "f5d6"}), Letter::contradiction);
}

TEST(Letters, AFriendCannotMoveResignOrAgreeForTheReader) {
    EXPECT_EQ(to_black("f5", {.moves = "f5d6c3d3"}), Letter::moves_for_you);
    EXPECT_EQ(to_black("f5", {.moves = "f5", .stop = Stop::black_resigned}), Letter::moves_for_you);
    EXPECT_EQ(to_black("f5", {.moves = "f5", .stop = Stop::draw_agreed}), Letter::moves_for_you);
    EXPECT_EQ(to_black("f5", {.moves = "f5", .stop = Stop::white_resigned}), Letter::news);
}

TEST(Letters, AFriendMovesTwiceWhenTheReaderMustPass) {
    EXPECT_EQ(to_black("f5f6d3g5h5h4f7", {.moves = "f5f6d3g5h5h4f7h6c5"}), Letter::news);
}

TEST(Letters, AnImpossibleSheetIsRefused) {
    EXPECT_FALSE(match_of({.moves = "f5a1"}));
    EXPECT_FALSE(match_of({.black = std::string(longest_name + 1, 'x')}));
    EXPECT_FALSE(match_of({.moves = "e6f4e3f6g5d6e7f5c5", .stop = Stop::black_resigned}));
}

}  // namespace
}  // namespace outflank::rooms
