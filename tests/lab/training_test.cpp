#include "base/files.hpp"
#include "lab/making/book_growing.hpp"
#include "lab/perft.hpp"
#include "lab/training/calibration.hpp"
#include "lab/training/conditioner.hpp"
#include "lab/training/rounding.hpp"
#include "lab/training/self_play.hpp"
#include "lab/training/training.hpp"
#include "rules/outcome.hpp"
#include "support/boards.hpp"

#include <gtest/gtest.h>
#include <set>
#include <unistd.h>

namespace outflank::lab {
namespace {

using engine::Goal;
using enum Square;

const Progress quietly = [](std::uint64_t, std::uint64_t) {};

std::vector<PlayedGame> play_games(std::size_t count, int threads = 1) {
    EnginePool engines{{.threads = threads, .hash_megabytes = static_cast<std::size_t>(threads)}};
    return engines.map(count, [](engine::Engine& engine, std::size_t n) {
        return play_training_game(engine, {.depth = 1, .exact_from = 6}, Random{1, n});
    });
}

std::vector<Sample> samples_of(std::span<const PlayedGame> games) {
    std::vector<Sample> samples;
    for (const PlayedGame& game : games) {
        std::ranges::copy(label_game(game, 0.5), std::back_inserter(samples));
    }
    return samples;
}

TEST(Perft, ItCountsThePublishedLines) {
    const std::vector<std::uint64_t> leaves{1,    4,     12,     56,      244,     1396,
                                            8200, 55092, 390216, 3005288, 24571284};
    for (int depth = 0; depth < std::ssize(leaves); ++depth) {
        EXPECT_EQ(perft({}, depth), leaves[depth]);
    }
}

TEST(SelfPlay, GamesDependOnTheSeedAndNotOnTheThreads) {
    EXPECT_EQ(play_games(12, 3), play_games(12, 1));
}

TEST(SelfPlay, AnExactScoreIsTheResultOfTheGameUnlessAMoveStraysAfterIt) {
    int checked = 0;
    for (const PlayedGame& game : play_games(30)) {
        const std::vector<Position> positions = positions_of(game);
        const Position end = positions.back().after(game.plies.back().square);
        ASSERT_TRUE(end.is_over());
        for (std::size_t n = game.plies.size(); n-- > 0;) {
            if (game.plies[n].kind != Ply::Kind::exact) break;
            const int sign = positions[n].to_move() == end.to_move() ? 1 : -1;
            ASSERT_EQ(game.plies[n].score,
                      sign * final_score(end, Rules::othello) * engine::one_disc);
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

TEST(Labels, LaterPlayCountsOnlyAsFarAsTheNextDeviation) {
    using enum Ply::Kind;
    const PlayedGame game{
        {{f5, unscored, 0}, {d6, best, 100}, {c3, deviation, -300}, {d3, best, 900}}};
    const std::vector<Sample> latest_first = label_game(game, 0.5);

    ASSERT_EQ(latest_first.size(), 3U);
    EXPECT_EQ(int{latest_first[1].score}, -300);
    EXPECT_EQ(int{latest_first[2].score}, 200);
    EXPECT_EQ(latest_first[2].board(), engine::Board::of(after_moves("f5")));
}

class GameLogFile : public ::testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(file); }

    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("outflank-games-" + std::to_string(getpid()));
    const std::vector<PlayedGame> games = play_games(3);
};

TEST_F(GameLogFile, AKillInMidWriteLosesOnlyTheUnfinishedGame) {
    ASSERT_TRUE(GameLog::open(file, Goal::most_discs)->append(games));
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 5);

    auto log = GameLog::open(file, Goal::most_discs);
    ASSERT_EQ(log.value().games(), 2U);
    ASSERT_TRUE(log->append(std::span{games}.last(1)));

    std::vector<PlayedGame> read;
    ASSERT_TRUE(read_game_log(file, Goal::most_discs, [&](auto& game) { read.push_back(game); }));
    EXPECT_EQ(read, games);
}

TEST_F(GameLogFile, GamesFromEveryStartAreReadAsTheyWerePlayed) {
    engine::Engine engine{{.hash_megabytes = 1}};
    std::vector<PlayedGame> played = games;
    std::set<int> starts;
    for (std::uint64_t n = 0; n < 100; ++n) {
        played.push_back(play_training_game(
            engine, {.depth = 1, .exact_from = 4, .other_starts = 1}, Random{2, n}));
        starts.insert(played.back().start);
    }
    EXPECT_EQ(starts.size(), training_starts().size() - 1);
    ASSERT_TRUE(GameLog::open(file, Goal::most_discs)->append(played));

    std::vector<PlayedGame> read;
    ASSERT_TRUE(read_game_log(file, Goal::most_discs, [&](auto& game) { read.push_back(game); }));
    EXPECT_EQ(read, played);
}

TEST_F(GameLogFile, ADamagedOrForeignFileIsRefusedAndLeftAlone) {
    ASSERT_TRUE(GameLog::open(file, Goal::most_discs)->append(games));
    std::string bytes = read_file(file).value();
    bytes[40] ^= 1;
    ASSERT_TRUE(replace_file(file, bytes));

    EXPECT_TRUE(
        GameLog::open(file, Goal::most_discs).error().message.ends_with("game 1 is damaged"));
    EXPECT_FALSE(GameLog::open(file, Goal::fewest_discs));
    EXPECT_EQ(read_file(file).value(), bytes);
}

TEST_F(GameLogFile, AnIllegalMoveOrImpossibleScoreIsDamageWhateverItsCheckByte) {
    for (const Ply ply : {Ply{Square::a1, Ply::Kind::best, 0},
                          Ply{Square::f5, Ply::Kind::best, engine::beyond_any_score}}) {
        std::filesystem::remove(file);
        ASSERT_TRUE(GameLog::open(file, Goal::most_discs)->append(std::array{PlayedGame{{ply}}}));
        EXPECT_FALSE(GameLog::open(file, Goal::most_discs));
    }
}

class Training : public ::testing::TestWithParam<int> {};

TEST_P(Training, ItLearnsFromNothingAndGoesOnFromItsOwnWeights) {
    const std::vector<PlayedGame> games = play_games(1200);
    std::vector<Sample> samples = samples_of(std::span{games}.first(1100));
    const std::vector<Sample> unseen = samples_of(std::span{games}.last(100));
    const auto trained = [&](const TrainingSettings& settings) {
        return std::make_shared<const engine::Weights>(train(samples, settings, quietly).value());
    };
    const double ignorant =
        mean_errors(std::make_shared<engine::Weights>(Goal::most_discs, 1), unseen)[1];

    const auto weights = trained({.tables = GetParam(), .epochs = 3});
    const double error = mean_errors(weights, unseen)[1];
    EXPECT_LT(error, 0.85 * ignorant);

    const auto unmoved = trained({.tables = GetParam(), .start = weights, .epochs = 1, .rate = 0});
    EXPECT_NEAR(mean_errors(unmoved, unseen)[1], error, 0.1);
}

INSTANTIATE_TEST_SUITE_P(NetworkAndTables, Training, ::testing::Values(0, 2));

TEST(TrainingOnThreads, TheWeightsDoNotDependOnHowMany) {
    const std::vector<Sample> samples = samples_of(play_games(100));
    const auto trained = [&](int threads) {
        std::vector<Sample> shuffled = samples;
        return train(shuffled, {.epochs = 1, .threads = threads}, quietly).value();
    };
    EXPECT_TRUE(trained(2).bytes() == trained(1).bytes());
}

TEST(Conditioner, ItDampsTheWayThatAllSlopesShareAndLeavesTheOthers) {
    using Row = Conditioner::Row;
    Random random{1};
    Conditioner conditioner;
    for (int count = 0; count < 2000; ++count) {
        const double shared = 10 * (random.fraction() - 0.5);
        Row slopes;
        for (float& slope : slopes) slope = static_cast<float>(shared + random.fraction() - 0.5);
        conditioner.observe(slopes);
    }
    conditioner.adapt();

    Row common;
    common.fill(1);
    Row other{};
    std::tie(other[0], other[1]) = std::pair{1.0F, -1.0F};
    EXPECT_NEAR(conditioner.step_along(common)[0], 0, 0.02);
    EXPECT_NEAR(conditioner.step_along(other)[0], 1, 0.1);
}

TEST(FloatNetwork, UnitsThatHaveGrownStillFitTheirIntegers) {
    const engine::Weights& built_in = engine::Weights::built_in(engine::Goal::most_discs);
    FloatNetwork network{0, built_in.network()};
    for (FloatNetwork::Head& head : network.heads) {
        for (int n = 0; n < FloatNetwork::Head::output_bias; ++n)
            head[n] *= n < FloatNetwork::Head::output_weights ? 1e3F : 1e-3F;
    }
    FloatNetwork::Scales unchanged;
    unchanged.fill(100);
    const auto grown = std::make_shared<engine::Weights>(built_in.copy());
    network.quantise(unchanged, grown->network());

    engine::Engine before{{.hash_megabytes = 1}};
    engine::Engine after{{.hash_megabytes = 1, .weights = grown}};
    Random random{1};
    for (Position position; !position.is_over();) {
        position = position.after_any_forced_pass();
        EXPECT_NEAR(after.evaluate(position, Rules::othello),
                    before.evaluate(position, Rules::othello), 0.5);
        position = position.after(random.pick(position.legal_moves()));
    }
}

TEST(Rounding, ErrorsCancelWhereChannelsActAlike) {
    // Eight channels, of which the score sees little but the sum.
    Random random{1};
    std::vector<std::vector<double>> slopes(500);
    for (std::vector<double>& slope : slopes) {
        for (int n = 0; n < 8; ++n) slope.push_back(1 + 0.1 * random.fraction());
    }
    const Rounding rounding{slopes};
    const std::vector<double> row = rounding.rounded(std::vector<double>(8, 0.375));
    EXPECT_EQ(std::ranges::count(row, 1.0), 3);
    EXPECT_EQ(std::ranges::count(row, 0.0), 5);
    EXPECT_EQ(rounding.rounded(row), row);
    EXPECT_EQ(rounding.rounded(std::vector<double>(8, 300)), std::vector<double>(8, 127));
}

TEST(Calibration, ItFindsTheLastMoversLuckFromAnyGuessAndThatDepthPredictsBetter) {
    const std::vector<Sample> positions = samples_of(play_games(6));
    const auto calibrated = [&](std::int16_t guess) {
        engine::Weights weights = engine::Weights::built_in(Goal::most_discs).copy();
        weights.luck().fill(guess);
        return calibrate(weights, positions, {.deepest = 6, .solve_up_to = 13}, quietly);
    };
    const engine::Weights weights = calibrated(0);

    EXPECT_NEAR(calibrated(3 * engine::one_disc).luck()[40], weights.luck()[40], 4);
    EXPECT_GT(weights.errors().deviation(24, 0, 6), weights.errors().deviation(24, 2, 6));
}

TEST(BookGrowing, APositionIsWorthItsBestMove) {
    EnginePool engines{{.hash_megabytes = 1}};
    const std::vector<engine::BookEntry> entries = grow_book(engines, 200, 3, quietly);
    const std::string book = engine::write_book(entries);

    EXPECT_GE(entries.size(), 200U);
    const Position position = after_moves("f5");
    int best = -engine::beyond_any_score;
    for (const Square square : position.legal_moves()) {
        best = std::max(best, -engine::find_in_book(book, position.after(square)).value());
    }
    EXPECT_EQ(engine::find_in_book(book, position), best);
    EXPECT_EQ(engine::find_in_book(book, after_moves("c4")), best);
}

}  // namespace
}  // namespace outflank::lab
