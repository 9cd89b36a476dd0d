// The coach's real words, put to the checker.
#include "api/wire/coach_wire.hpp"
#include "checker/checker.hpp"
#include "engine/levels/levels.hpp"
#include "rules/notation.hpp"
#include "school/solving.hpp"
#include "support/boards.hpp"
#include "support/sanitizers.hpp"
#include "wire/text.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace outflank {
namespace {

using nlohmann::json;

// Shallow, since a false sentence is as false at any depth.
const coach::Effort quick{.depth = 4, .exact_from = 12};

claims::Scores ask_engine(const claims::Board& asked, int sign) {
    static engine::Engine engine;
    const Position position = board(asked.cells + ' ' + asked.turn);
    const int empties = position.empties().count();
    engine.forget();
    const engine::Analysis analysis =
        engine.analyse({.position = position,
                        .rules = sign < 0 ? Rules::anti : Rules::othello,
                        .limits = {.depth = empties <= quick.exact_from ? empties : 3}});
    claims::Scores scores{.exact = true};
    for (const engine::ScoredMove& scored : analysis.moves) {
        scores.of[claims::cell_named(to_string(scored.move))] = scored.score;
        scores.exact = scores.exact && scored.exact();
    }
    return scores;
}

// Between two of the levels that play by habit, and so make every kind of mistake.
Game low_level_game(std::uint64_t seed, const Variant& variant = {}) {
    static engine::Engine engine;
    engine.forget();
    Random random{seed};
    const std::array levels{1 + random.below(6), 1 + random.below(6)};
    Game game{*start_position(variant), variant.rules};
    while (!game.position().is_over()) {
        const auto level = levels[static_cast<std::size_t>(game.position().to_move())];
        EXPECT_TRUE(game.play(engine::choose_move(
            static_cast<int>(level), {game.position(), game.rules()}, engine, random)));
    }
    return game;
}

// The seed also chooses whom it speaks to.
std::string review_json(int seed, const Variant& variant = {}) {
    const std::array<std::optional<Colour>, 3> players{std::nullopt, Colour::black, Colour::white};
    return to_json(api::ReviewView{*coach::review(low_level_game(seed, variant),
                                                  {.effort = quick, .player = players[seed % 3]})});
}

void check_answer(const Position& position, Square square, const school::Feedback& feedback,
                  claims::Tally& tally) {
    claims::check(json_object(Named{"position", position}, Named{"move", square},
                              Named{"text", feedback.text}, Named{"claims", feedback.claims},
                              Named{"line", feedback.line}),
                  ask_engine, tally);
}

TEST(Claims, NoneIsFalseInLowLevelGamesAndMostLargeMistakesHaveATestedReason) {
    claims::Tally tally;
    for (int seed = 0; seed < rounds(24); ++seed)
        claims::check(review_json(seed), ask_engine, tally);

    EXPECT_EQ(tally.false_claims, std::vector<std::string>{});
    EXPECT_GT(tally.solved, 3 * tally.games);
    const claims::LargeMistakes& large = tally.large;
    EXPECT_GT(large.count, tally.games);
    // Two shallow searches agree less often than the coach and check-claims do.
    EXPECT_GT(large.confirmed, large.count / 3);
    EXPECT_LE(large.line_only, large.count / 5);
}

TEST(Claims, NoneIsFalseUnderTheOtherRuleOptions) {
    claims::Tally tally;
    for (const Variant& variant : {Variant{.rules = Rules::anti}, Variant{.rules = Rules::reversi},
                                   Variant{.first = Colour::white}, Variant{.handicap = 3}}) {
        for (int seed = 0; seed < rounds(2); ++seed)
            claims::check(review_json(seed, variant), ask_engine, tally);
    }

    EXPECT_EQ(tally.games, 4 * rounds(2));
    EXPECT_EQ(tally.false_claims, std::vector<std::string>{});
}

TEST(Claims, NoneIsFalseInHints) {
    claims::Tally tally;
    for (int seed = 0; seed < rounds(6); ++seed) {
        const Game game = low_level_game(seed, {.rules = seed == 1 ? Rules::anti : Rules::othello});
        Position position = game.start();
        for (const Move move : game.main_line()) {
            const api::HintView hint{coach::hint(position, game.rules(), quick), position,
                                     game.rules()};
            claims::check(to_json(hint), ask_engine, tally);
            position = position.after(move);
        }
    }

    EXPECT_GT(tally.hints, 20);
    EXPECT_EQ(tally.false_claims, std::vector<std::string>{});
}

TEST(Claims, NoneIsFalseInTheAnswersToPuzzles) {
    claims::Tally tally;
    Random random{1};
    for (int round = 0; round < rounds(60); ++round) {
        const school::Puzzle& puzzle = school::puzzles()[random.below(school::puzzles().size())];
        const Bitboard others = puzzle.position.legal_moves() - Bitboard::of(puzzle.first_move());
        for (const Square square : {puzzle.first_move(), others.first()})
            check_answer(puzzle.position, square,
                         school::try_puzzle(puzzle, puzzle.position, square, quick), tally);
    }

    EXPECT_EQ(tally.answers, 2 * rounds(60));
    EXPECT_EQ(tally.false_claims, std::vector<std::string>{});
}

TEST(Claims, NoneIsFalseInTheAnswersToPractice) {
    claims::Tally tally;
    Random random{2};
    for (int round = 0; round < rounds(20); ++round) {
        const Position position = random_position(random, 6 + 2 * round);
        const school::Mistake mistake{position, position.legal_moves().first()};
        for (const Square square : position.legal_moves())
            check_answer(position, square, school::try_practice(mistake, square, quick), tally);
    }

    EXPECT_GE(tally.answers, rounds(20));
    EXPECT_EQ(tally.false_claims, std::vector<std::string>{});
}

// The rest show that the checker can fail on a whole review.

template <typename Change>
std::size_t faults_after(Change change) {
    static const json honest = json::parse(review_json(6));
    json review = honest;
    change(review);
    claims::Tally tally;
    claims::check(review.dump(), ask_engine, tally);
    return tally.false_claims.size();
}

template <typename Change>
std::size_t faults_after_each_reason(Change change) {
    return faults_after([&](json& review) {
        for (json& move : review["moves"]) {
            for (json& reason : move["reasons"]) change(reason);
        }
    });
}

TEST(Checker, CatchesEveryReasonWhoseWordsAndClaimBothNameAnotherMove) {
    std::size_t changed = 0;
    const std::size_t faults = faults_after_each_reason([&](json& reason) {
        json& arguments = reason["claims"][0]["arguments"];
        std::string text = reason["text"];
        const std::size_t named = text.find(arguments.value("move", "no move"));
        if (named > text.find('.') || arguments.contains("line")) return;
        // The centre is always occupied, so it is never a move.
        arguments["move"] = "d4";
        reason["text"] = text.replace(named, 2, "d4");
        ++changed;
    });

    EXPECT_GT(changed, 20U);
    EXPECT_GE(faults, changed);
}

TEST(Checker, CatchesAMistakeWithNoTestOrNoHabit) {
    EXPECT_GT(faults_after_each_reason([](json& reason) { reason["test"] = nullptr; }), 0U);
    EXPECT_GT(faults_after_each_reason([](json& reason) { reason["habit"] = nullptr; }), 0U);
}

TEST(Checker, CatchesWrongScoresAndConclusions) {
    ASSERT_EQ(faults_after([](json&) {}), 0U);
    EXPECT_GT(faults_after([](json& review) { review["moves"].back()["score"] = 65; }), 0U);
    EXPECT_GT(faults_after([](json& review) { review["turning_point"] = 1; }), 0U);
    EXPECT_GT(faults_after([](json& review) { review["best_moment"] = 1; }), 0U);
    EXPECT_GT(faults_after([](json& review) { review["player"] = "white"; }), 0U);
    EXPECT_GT(faults_after([](json& review) { review["black_totals"]["accuracy"]["game"] = 101; }),
              0U);
    EXPECT_GT(faults_after([](json& review) {
                  std::string summary = review["summary"];
                  review["summary"] =
                      summary.replace(0, 5, summary.starts_with("Black") ? "White" : "Black");
              }),
              0U);
}

}  // namespace
}  // namespace outflank
