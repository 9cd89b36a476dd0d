#include "conversation.hpp"
#include "protocols/gtp.hpp"
#include "protocols/gtp_clock.hpp"
#include "protocols/lines.hpp"
#include "rules/notation.hpp"

#include <gmock/gmock.h>

namespace outflank::protocols {
namespace {

using namespace std::chrono_literals;
using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> gtp(const std::string& script,
                             const Settings& settings = quick_settings()) {
    return converse(serve_gtp, script, settings, "\n\n");
}

// The replies to a script that follows some moves, which are sent as Quarry does: with no passes.
std::vector<std::string> gtp_after(std::string_view moves, const std::string& script,
                                   const Settings& settings = quick_settings()) {
    std::string plays;
    Colour mover = Colour::black;
    const std::vector<Move> line = parse_transcript(moves).value();
    for (const Move move : line) {
        if (!move.is_pass()) plays += "play " + to_string(mover) + ' ' + to_string(move) + '\n';
        mover = other(mover);
    }
    const auto replies = gtp(plays + script, settings);
    const auto rest = replies.begin() + moves.size() / 2;
    EXPECT_THAT(std::vector(replies.begin(), rest), Each("="));
    return {rest, replies.end()};
}

constexpr std::string_view black_must_pass = "f5f6d3g5h5h4f7h6";
constexpr std::string_view nine_passes =
    "f5f4e3d6e6g5c4d3e2d2g4c3c5b5f6g3f3d7c6f7d1e7d8e8f2c8a5b4a4b3b6a3c2c1e1a7a2g1f1a6a8b2h1g2b1h2"
    "h3h4a1b7c7b8h5g6h6f8g8h8h7g7";

TEST(Gtp, AnswersQuarrysOpeningQuestions) {
    EXPECT_THAT(
        gtp("protocol_version\nname\nlist_games\nset_game Othello\nset_game Go\nboardsize 8\n"
            "boardsize 10\nclear_board\ntime_settings 300 0 0\nkomi 0\nquit\nname\n"),
        ElementsAre("= 2", "= Outflank", "= Othello", "=", "? unsupported game", "=",
                    "? unacceptable size", "=", "=", "=", "="));
    EXPECT_THAT(gtp("list_commands").at(0), HasSubstr("\nlist_games\nset_game\n"));
}

TEST(Gtp, EchoesIdsAndDropsCommentsAndControlCharacters) {
    EXPECT_THAT(gtp("7 known_command undo # why not\r\n\n  # nothing\n\tknown_\x01"
                    "command\tjuggle\n9 juggle\nplay black\nplay red f5\nplay b i9\n"),
                ElementsAre("=7 true", "= false", "?9 unknown command", "? syntax error",
                            "? syntax error", "? syntax error"));
}

TEST(Gtp, AnEndlessLineIsRefusedWithoutAnEchoAndTheNextIsAnswered) {
    EXPECT_THAT(gtp("play b f5 " + std::string(3 * longest_line, 'x') + "\nundo\n"),
                ElementsAre("? unknown command", "? cannot undo"));
}

TEST(Gtp, AnIllegalMoveChangesNothing) {
    const auto replies = gtp_after("f5f4g3g4d3h2h3", "showboard\nplay w a4\nplay w f5\nplay b c5\n"
                                                     "play w pass\nshowboard\ngenmove b\n");
    EXPECT_THAT(replies, ElementsAre(HasSubstr("White to move"), "? illegal move", "? illegal move",
                                     "? illegal move", "? illegal move", replies[0],
                                     "? it is White's turn"));
}

TEST(Gtp, APassMayBeLeftOutSentOrAskedFor) {
    const auto reply = AnyOf("= C5", "= E7");
    EXPECT_THAT(gtp_after(black_must_pass, "final_score\ngenmove white\n"),
                ElementsAre("? cannot score", reply));
    EXPECT_THAT(gtp_after(black_must_pass, "play B PASS\ngenmove W\n"), ElementsAre("=", reply));
    EXPECT_THAT(gtp_after(black_must_pass, "genmove b\ngenmove w\n"), ElementsAre("= pass", reply));
}

TEST(Gtp, OnlyGenmovePlaysItsMoveAndUndoRestoresTheTurn) {
    const auto replies = gtp_after(
        "f5", "showboard\nreg_genmove w\nshowboard\ngenmove w\nshowboard\nundo\nshowboard\n");
    ASSERT_EQ(replies.size(), 7U);
    EXPECT_THAT(replies[0], HasSubstr("Black (X) 4, White (O) 1, White to move"));
    EXPECT_THAT(replies[0], HasSubstr("\n5 - - - X X X - -\n"));
    EXPECT_EQ(replies[2], replies[0]);
    EXPECT_THAT(replies[4], HasSubstr("Black to move"));
    EXPECT_EQ(replies[6], replies[0]);
}

TEST(Gtp, ScoresAGameOfNinePassesByItsRules) {
    EXPECT_THAT(gtp_after(nine_passes, "genmove w\nplay b pass\nfinal_score\n"),
                ElementsAre("= pass", "=", "= B+56"));
    Settings anti = quick_settings();
    anti.variant.rules = Rules::anti;
    EXPECT_THAT(gtp_after(nine_passes, "final_score\n", anti), ElementsAre("= W+56"));
}

TEST(Gtp, TakesRuleOptionsAndKeepsThemForTheNextGame) {
    EXPECT_THAT(gtp("outflank-set_rules othello white 2\ngenmove w\nclear_board\nshowboard\n"
                    "outflank-set_rules reversi black 1\n"),
                ElementsAre("=", testing::StartsWith("= "), "=",
                            HasSubstr("Black (X) 4, White (O) 2, White to move"),
                            testing::StartsWith("? ")));
}

TEST(Gtp, AnInterruptEndsASearchWithAMove) {
    Settings endless = quick_settings();
    endless.limits.depth = 60;
    endless.engine.threads = 2;
    EXPECT_THAT(gtp_after("f5", "genmove w\n# interrupt\nquit\n", endless),
                ElementsAre(AnyOf("= D6", "= F4", "= F6"), "="));
}

TEST(GtpClock, NeverPlansToUseMoreThanIsLeft) {
    EXPECT_FALSE(GtpClock(0s, 0s, 0).for_engine());
    EXPECT_FALSE(GtpClock(60s, 1s, 0).for_engine());

    GtpClock clock{10s, 30s, 10};
    clock.spend(10s);
    EXPECT_EQ(clock.for_engine()->remaining, 3s);
    clock.set_left(2s, 4);
    EXPECT_LT(within_clock({}, *clock.for_engine(), Position{}).time.value(), 500ms);
}

}  // namespace
}  // namespace outflank::protocols
