#include "engine/book/book.hpp"
#include "engine/clock.hpp"
#include "engine/evaluation/weights.hpp"
#include "engine/search/deepening.hpp"
#include "engine/search/evaluation_cache.hpp"
#include "engine/search/margin_table.hpp"
#include "engine/search/opinions.hpp"
#include "engine/search/root_search.hpp"
#include "engine/search/tempering.hpp"
#include "rules/symmetry.hpp"
#include "support/boards.hpp"

#include <gtest/gtest.h>
#include <set>

namespace outflank::engine {
namespace {

using enum Square;
using namespace std::chrono_literals;

int minimax(Worker& evaluator, const Position& position, int depth) {
    if (depth == 0 || position.is_over()) return evaluator.evaluate(Board::of(position));
    if (position.must_pass()) return -minimax(evaluator, position.after_pass(), depth);
    const int luck = Weights::built_in(Goal::most_discs).luck().at(position.empties().count());
    const int before = evaluator.evaluate(Board::of(position));
    int best = -beyond_any_score;
    for (const Square square : position.legal_moves()) {
        const Position next = position.after(square);
        int score = -minimax(evaluator, next, depth - 1);
        if (depth == 1 && !next.is_over()) {
            score = std::clamp(Tempering{before, 1}.applied_to(score) - luck, 1 - max_score,
                               max_score - 1);
        }
        best = std::max(best, score);
    }
    const bool is_tempered = depth > 1 && depth <= Tempering::deepest;
    return is_tempered ? Tempering{before, depth}.applied_to(best) : best;
}

TEST(Tempering, AScoreReachesABoundJustWhenItHasWhatThatNeeds) {
    Random random{1};
    const auto any_score = [&] {
        return static_cast<int>(random.below(2 * max_score + 1)) - max_score;
    };
    for (int n = 0; n < 20'000; ++n) {
        const Tempering tempering{std::clamp(any_score(), 1 - max_score, max_score - 1),
                                  1 + n % Tempering::deepest};
        const int bound = any_score();
        const int needed = tempering.needed_for(bound);
        ASSERT_GE(tempering.applied_to(needed), bound);
        ASSERT_TRUE(needed == -max_score || tempering.applied_to(needed - 1) < bound);
    }
}

// Self-play never starts so, and a network can be wildly wrong about what it has not seen.
TEST(Evaluation, ItIsNearASearchAfterAHandicapOrAParallelStart) {
    Engine engine{{.hash_megabytes = 1}};
    Random random{1};
    const std::array starts{
        Position{Bitboard{0x0000000018000000}, Bitboard{0x0000001800000000}, Colour::black},
        start_position({.handicap = 1}).value(), start_position({.handicap = 4}).value()};
    for (Position position : starts) {
        for (; position.empties().count() > 52;
             position = position.after(random.pick(position.legal_moves()))) {
            const Analysis deep = engine.analyse(
                {.position = position, .limits = {.depth = 8}, .scope = Scope::best_move});
            EXPECT_NEAR(engine.evaluate(position, Rules::othello), deep.moves.front().score, 16)
                << position.empties().count();
        }
    }
}

TEST(EvaluationCache, ItEvaluatesABoardOnceAndNeverAnswersForAnother) {
    const auto cache = std::make_unique<EvaluationCache>();
    Random random{1};
    for (int n = 0; n < 100'000; ++n) {
        const Bitboard mover{random.next()};
        const Board board{mover, Bitboard{random.next()} - mover};
        const int score = n % (2 * max_score + 1) - max_score;
        ASSERT_EQ(cache->find_or(board, [&] { return score; }), score);
        ASSERT_EQ(cache->find_or(board, [&] { return score + 1; }), score);
    }
}

TEST(Search, WithNoGuessedCutsItIsMinimaxWithItsLastMovesTempered) {
    Team team{{.threads = 3, .hash_megabytes = 1}};
    Random random{1};
    for (int empties = 8; empties < 56; empties += 4) {
        const Position position = random_position(random, empties);
        team.forget();
        team.aim_at(Goal::most_discs);
        const int expected = minimax(team.leader(), position, 5);
        const Team::Shift shift{team, {}, nullptr};
        const auto verdict =
            RootSearch{team, Goal::most_discs}.judge(position, {5, Selectivity::none}, 0);

        ASSERT_EQ(verdict.value().score, expected) << position;
    }
}

TEST(Opinions, ShallowerScoresMoveTheDeepestByADiscAtMostAndAWipeOutNotAtAll) {
    const auto weighed = [](std::initializer_list<int> scores) {
        Opinions opinions;
        for (const int score : scores) opinions.add(score);
        return opinions.weighed();
    };
    EXPECT_EQ(weighed({40}), 40);
    EXPECT_EQ(weighed({9000, 100, 50, 0}), 30);
    EXPECT_EQ(weighed({0, 0, -20 * one_disc}), -19 * one_disc);
    EXPECT_EQ(weighed({0, 0, max_score}), max_score);
}

TEST(Search, AThoroughOneComesNearerToTheExactScore) {
    Engine engine{{.hash_megabytes = 1}};
    Random random{3};
    std::array<double, 2> errors{};
    for (int n = 0; n < 80; ++n) {
        const Position position = random_position(random, 12);
        const auto score = [&](Limits limits) {
            engine.forget();
            return engine
                .analyse({.position = position, .limits = limits, .scope = Scope::best_move})
                .moves.at(0)
                .score;
        };
        const double exact = score({});
        for (const bool thorough : {false, true})
            errors[thorough ? 1 : 0] += std::abs(score({.depth = 5, .thorough = thorough}) - exact);
    }
    EXPECT_LT(errors[1], errors[0]);
}

TEST(Search, AShallowOneStaysSmallHoweverPoorItsWeights) {
    Random random{1};
    const auto weights = std::make_shared<Weights>(Goal::most_discs, 1);
    // They like to have few moves, which are just the lines that are extended.
    for (int moves = 0; moves < mobility_count; ++moves) {
        weights->table(0).rows[first_row.back() + stage_count + moves] =
            static_cast<std::int16_t>(-50 * moves);
    }
    Engine engine{{.hash_megabytes = 1, .weights = weights}};
    std::uint64_t most = 0;
    for (int game = 0; game < 5; ++game) {
        for (Position position; !position.is_over();) {
            position = position.after_any_forced_pass();
            most = std::max(
                most, engine
                          .analyse({.position = position,
                                    .limits = {.depth = 4, .nodes = 10'000'000, .thorough = true}})
                          .nodes);
            position = position.after(random.pick(position.legal_moves()));
        }
    }
    EXPECT_LT(most, 100'000U);
}

TEST(Search, AThoroughOneIsExactAtTheEndAndAnswersFromTheBookAndForAPass) {
    const auto best = [](const Position& position, int depth, bool use_book = false) {
        const Analysis analysis =
            Engine{{.hash_megabytes = 1}}.analyse({.position = position,
                                                   .limits = {.depth = depth, .thorough = true},
                                                   .scope = Scope::best_move,
                                                   .use_book = use_book});
        EXPECT_EQ(analysis.moves.size(), 1U);
        return analysis.moves.at(0);
    };
    Random random{4};
    const Position ending = random_position(random, 10);
    EXPECT_EQ(best(ending, 9).basis, Basis::estimate);
    EXPECT_EQ(best(ending, 10).basis, Basis::exact);
    EXPECT_EQ(best(after_moves("f5"), 4, true).basis, Basis::book);
    EXPECT_EQ(best(after_moves("f5f6d3g5h5h4f7h6"), 4).move, Move::pass());
    EXPECT_EQ(best(after_moves("e6f4e3f6g5d6e7f5"), 4).score, 64);
}

TEST(Search, AGameThatEndsOnTheLastMoveIsNotTempered) {
    const Position position =
        board("OXXXXOOXOOOOOOOXOOOXXOOXOXOOOOXXOOXOOXXXOXOOOOXXXOOOOO-XXXXXXX-- O");
    for (const auto& [rules, score] : {std::pair{Rules::othello, 16}, {Rules::anti, -16}}) {
        const Analysis analysis = Engine{}.analyse({.position = position,
                                                    .rules = rules,
                                                    .limits = {.depth = 1},
                                                    .scope = Scope::best_move});
        EXPECT_EQ(analysis.moves.front().score, score);
    }
}

TEST(Search, AWipeOutInOneIsExactAtAnyDepth) {
    for (const Scope scope : {Scope::best_move, Scope::every_move}) {
        const Analysis analysis = Engine{}.analyse(
            {.position = after_moves("f5d6c5f4e7f6g5e6"), .limits = {.depth = 1}, .scope = scope});
        EXPECT_EQ(analysis.moves.front().move, e3);
        EXPECT_EQ(analysis.moves.front().score, 64);
        EXPECT_EQ(std::ranges::count_if(analysis.moves, &ScoredMove::exact), 1);
    }
}

TEST(Search, TheFourFirstMovesShareOneScore) {
    const Analysis analysis = Engine{}.analyse({.limits = {.depth = 9}});

    ASSERT_EQ(analysis.moves.size(), 4U);
    EXPECT_EQ(analysis.moves.front().score, analysis.moves.back().score);
    EXPECT_EQ(analysis.depth, 9);
}

TEST(Search, AnImageOfAPositionGetsTheSameScoresForTheSameWork) {
    Random random{2};
    const Position position = random_position(random, 38);
    Engine engine;
    const Analysis original = engine.analyse({.position = position, .limits = {.depth = 7}});
    for (const Symmetry symmetry : symmetries) {
        const Position image = transformed(position, symmetry);
        engine.forget();
        const Analysis turned = engine.analyse({.position = image, .limits = {.depth = 7}});

        EXPECT_EQ(engine.evaluate(image, Rules::othello),
                  engine.evaluate(position, Rules::othello));
        EXPECT_EQ(turned.nodes, original.nodes);
        for (const ScoredMove& scored : original.moves) {
            const Move move = transformed(scored.move, symmetry);
            EXPECT_EQ(std::ranges::find(turned.moves, move, &ScoredMove::move)->score,
                      scored.score);
        }
    }
}

TEST(Search, EachMoveThatIsScoredCountsAsANode) {
    const Request request{.position = after_moves("f5"), .limits = {.depth = 1}};
    EXPECT_EQ(Engine{}.analyse(request).nodes, 3U);
}

TEST(Search, AForgetfulEngineRepeatsANewOneOnEveryCpu) {
    Random random{3};
    const Request other{.position = random_position(random, 16)};
    for (const auto& [empties, depth] : {std::pair{40, 8}, {15, 15}}) {
        const Request request{.position = random_position(random, empties), .limits = {depth}};
        const Analysis first = Engine{{.hash_megabytes = 1}}.analyse(request);
        for (const Cpu cpu : supported_cpus()) {
            Engine engine{{.hash_megabytes = 1, .cpu = cpu}};
            engine.analyse(other);
            engine.analyse(request);
            engine.forget();
            const Analysis again = engine.analyse(request);

            EXPECT_EQ(again.nodes, first.nodes) << name_of(cpu);
            EXPECT_EQ(again.moves.at(0).line, first.moves.at(0).line) << name_of(cpu);
        }
    }
}

TEST(Search, ASmallOneIsTheSameWithAnyNumberOfThreads) {
    for (const Limits& limits : {Limits{.depth = 8}, Limits{.nodes = 200'000}}) {
        const Request request{.position = after_moves("f5d6c3d3c4f4f6f3e6e7"), .limits = limits};

        EXPECT_EQ(Engine{{.threads = 4}}.analyse(request).nodes, Engine{}.analyse(request).nodes);
    }
}

TEST(Search, OnlyTheLastPassOfASolveIsMarkedExact) {
    Random random{4};
    std::vector<Analysis> passes;
    Engine{}.analyse({.position = random_position(random, 18),
                      .scope = Scope::best_move,
                      .on_progress = [&](const Analysis& pass) { passes.push_back(pass); }});

    ASSERT_GT(passes.size(), 2U);
    EXPECT_TRUE(passes.back().moves.at(0).exact());
    EXPECT_EQ(passes.back().confidence, 100);
    passes.pop_back();
    EXPECT_EQ(passes.back().depth, 18);
    for (const Analysis& pass : passes) EXPECT_FALSE(pass.moves.at(0).exact());
}

TEST(Search, OneThatMayBeCutShortNeverRestsOnTheBoldestSolve) {
    for (int empties = 1; empties <= 60; ++empties) {
        const std::vector<Pass> passes = plan_passes(empties, {.time = 1s});

        EXPECT_EQ(std::ranges::count(passes, Selectivity::boldest, &Pass::selectivity), 0);
        EXPECT_EQ(passes.back().depth, empties);
        EXPECT_EQ(passes.back().selectivity, Selectivity::none);
    }
}

TEST(Search, ADepthOneShortOfTheEndIsNotExact) {
    Random random{5};
    const Position position = random_position(random, 8);

    EXPECT_FALSE(Engine{}.analyse({.position = position, .limits = {7}}).moves.at(0).exact());
    EXPECT_TRUE(Engine{}.analyse({.position = position, .limits = {8}}).moves.at(0).exact());
}

TEST(Search, OnlyTheCandidatesAreScored) {
    const Analysis analysis = Engine{}.analyse(
        {.position = after_moves("f5"), .limits = {3}, .candidates = Bitboard::of({f4, a1})});

    ASSERT_EQ(analysis.moves.size(), 1U);
    EXPECT_EQ(analysis.moves[0].move, Move{f4});
}

TEST(Search, ItPlacesTheFirstDiscsOfReversi) {
    const Position empty = start_position({.rules = Rules::reversi}).value();
    const Analysis analysis =
        Engine{}.analyse({.position = empty, .rules = Rules::reversi, .limits = {7}});

    ASSERT_EQ(analysis.moves.size(), 4U);
    Position position = empty;
    for (const Move move : analysis.moves[0].line) {
        ASSERT_TRUE(position.is_legal(move));
        position = position.after(move);
    }
    EXPECT_GT(position.occupied().count(), 4);
}

TEST(Limits, EachEndsASearchThatCouldNotFinishAndLeavesEveryMoveScored) {
    const std::atomic<bool> stop{true};
    const Position position = after_moves("f5d6c3d3c4");
    Engine engine{{.threads = 2}};
    for (const Request& request : {Request{.position = position, .limits = {.time = 20ms}},
                                   Request{.position = position, .limits = {.nodes = 1}},
                                   Request{.position = position, .stop = &stop}}) {
        EXPECT_EQ(engine.analyse(request).moves.size(), position.legal_moves().size());
    }
}

TEST(Limits, AStopIsSeenWithinAFewThousandNodes) {
    std::atomic<bool> stop{false};
    Random random{6};
    for (const int empties : {50, 26}) {
        const Position position = random_position(random, empties);
        const Analysis limited =
            Engine{}.analyse({.position = position, .limits = {.nodes = 300'000}});
        EXPECT_LT(limited.nodes, 330'000U);
    }
    int polls = 0;
    Engine engine{{.on_poll = [&] { stop = ++polls >= 50; }}};
    engine.analyse({.stop = &stop});
    EXPECT_LT(polls, 55);
}

TEST(Clock, AGameNeverSpendsMoreThanItHas) {
    Random random{7};
    for (const auto spent : {&Limits::usual_time, &Limits::time}) {
        std::chrono::milliseconds remaining = 3s;
        for (int empties = 60; empties > 0; empties -= 2) {
            remaining -=
                (within_clock({}, {remaining}, random_position(random, empties)).*spent).value();
        }
        EXPECT_GT(remaining, 0ms);
        EXPECT_LT(remaining, 1s);
    }
}

TEST(Clock, NoPassBeginsOnceTheUsualTimeIsSpent) {
    const auto depth_within = [](std::chrono::milliseconds usual) {
        return Engine{}
            .analyse({.limits = {.depth = 6, .time = 1h, .usual_time = usual},
                      .scope = Scope::best_move})
            .depth;
    };
    EXPECT_EQ(depth_within(0ms), 1);
    EXPECT_EQ(depth_within(1h), 6);
}

TEST(Book, ItKnowsAnOpeningInEveryOrientationAndMoveOrder) {
    const auto tiger = book_moves(after_moves("f5d6c3d3c4"));
    const auto transposed = book_moves(after_moves("f5d6c4d3c3"));
    const auto turned = book_moves(transformed(after_moves("f5d6c3d3c4"), Symmetry::half_turn));

    ASSERT_EQ(tiger.size(), after_moves("f5d6c3d3c4").legal_moves().size());
    EXPECT_EQ(transposed.at(0).line, tiger[0].line);
    EXPECT_EQ(turned.at(0).score, tiger[0].score);
    EXPECT_TRUE(book_moves(after_moves("f5f6f7g7h7")).empty());
}

TEST(Book, AnAnalysisUsesItOnlyWhenAskedAndNeverInAntiOthello) {
    const auto basis = [](Rules rules, bool use_book) {
        return Engine{}
            .analyse({.rules = rules, .limits = {2}, .use_book = use_book})
            .moves.at(0)
            .basis;
    };
    EXPECT_EQ(basis(Rules::othello, true), Basis::book);
    EXPECT_EQ(basis(Rules::othello, false), Basis::estimate);
    EXPECT_EQ(basis(Rules::anti, true), Basis::estimate);
}

TEST(Book, ItsGamesVary) {
    std::set<Position> reached;
    Random random{8};
    for (int game = 0; game < 40; ++game) {
        Position position;
        while (const auto move = pick_book_move(position, random)) position = position.after(*move);
        reached.insert(canonical(position).position);
    }
    EXPECT_GT(reached.size(), 10U);
}

TEST(Book, ThereAreThousandsOfDistinctEightMoveStarts) {
    std::set<Position> reached;
    for (const auto& start : balanced_starts()) {
        Position position;
        for (const Move move : start) position = position.after(move);
        ASSERT_EQ(position.empties().count(), 52);
        reached.insert(canonical(position).position);
    }
    EXPECT_EQ(reached.size(), balanced_starts().size());
    EXPECT_GE(reached.size(), 3000U);
}

TEST(Weights, AFileSaysItsShape) {
    constexpr std::size_t channels_at = 210;
    std::string bytes{Weights{Goal::most_discs}.bytes()};
    bytes[channels_at] = 96;
    EXPECT_NE(Weights::parse(bytes).error().message.find("rows of 96"), std::string::npos);
}

TEST(Weights, AFileOfTheFirstReleaseHasNoShapeAndOneSetOfRowsForBothPhases) {
    constexpr std::size_t version_at = 16;
    constexpr std::size_t end_of_version_1 = 202;
    constexpr std::size_t rows_at = 256;
    Weights expected = Weights::built_in(Goal::most_discs).copy();
    expected.network().rows.front() = expected.network().rows.back();
    expected.set_shyness(0);

    std::string bytes{expected.bytes()};
    bytes[version_at] = 1;
    bytes.replace(end_of_version_1, 16, 16, '\0');
    bytes.erase(rows_at, sizeof(Network::Rows));
    EXPECT_TRUE(Weights::parse(bytes).value().bytes() == expected.bytes());
}

TEST(MarginTable, ItGivesWhatTheErrorModelOfItsWeightsDoes) {
    const ErrorModel& errors = Weights::built_in(Goal::most_discs).errors();
    MarginTable table;
    table.use(errors);
    const auto terms = [](const ErrorModel::Margins& margins) {
        return std::bit_cast<std::array<int, 4>>(margins);
    };
    for (const Selectivity selectivity : {Selectivity::boldest, Selectivity::very_careful}) {
        for (int empties = 1; empties <= 64; ++empties) {
            for (int deep = 1; deep <= 6; ++deep) {
                ASSERT_EQ(terms(table.margins(selectivity, empties, probe_depth(deep), deep)),
                          terms(errors.margins(selectivity, empties, probe_depth(deep), deep)));
            }
        }
    }
}

TEST(Weights, EmboldenedScoresKeepTheirOrderAndStayShortOfAWipeOut) {
    Weights weights{Goal::most_discs, 1};
    weights.set_shyness(2000);
    EXPECT_GT(weights.emboldened(10 * one_disc, 8), 10 * one_disc);
    EXPECT_EQ(weights.emboldened(10 * one_disc, 0), 10 * one_disc);
    EXPECT_EQ(weights.emboldened(max_score, 8), max_score);
    EXPECT_LT(weights.emboldened(max_score - 1, 8), max_score);
    for (int score = 0; score < max_score; ++score) {
        ASSERT_LE(weights.emboldened(score, 8), weights.emboldened(score + 1, 8));
        ASSERT_EQ(weights.emboldened(-score, 8), -weights.emboldened(score, 8));
    }
}

TEST(Weights, ADamagedFileIsRefusedWithItsCause) {
    std::string bytes{Weights::built_in(Goal::fewest_discs).bytes()};
    EXPECT_EQ(Weights::parse(bytes).value().goal(), Goal::fewest_discs);

    bytes.pop_back();
    EXPECT_EQ(Weights::parse(bytes).error().message, "the weights are damaged or cut short");
    bytes[16] = 9;
    EXPECT_EQ(Weights::parse(bytes).error().message,
              "weights in format 9, which this release cannot read");
    EXPECT_EQ(Weights::parse("f5d6").error().message, "not a file of Outflank weights");
}

}  // namespace
}  // namespace outflank::engine
