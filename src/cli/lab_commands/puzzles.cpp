// The command that makes assets/puzzles/puzzles.tsv.
#include "base/files.hpp"
#include "lab/making/puzzle_miner.hpp"
#include "training_options.hpp"

#include <fmt/core.h>

namespace outflank::cli {

namespace {

class MinePuzzles final : public Command {
    void describe(Parameters& parameters) override {
        add_output_option(parameters, out_);
        parameters.number("--games N", games_, {1, 10'000'000}, "The most games to look through");
        parameters.number("--count N", count_, {1, 10'000'000}, "Stop at this many puzzles");
        parameters.text("--keep FILE", kept_,
                        "Puzzles from an earlier mining, which stay if the engine agrees");
        parameters.number("--quota N", quota_, {1, 1'000'000},
                          "The most to keep of one theme in one stage of the game");
    }

    Status run(const Common& common) override {
        lab::PuzzleMiner miner{common.seed.value_or(0), quota_};
        if (kept_) {
            const auto earlier = read_file(*kept_).and_then(school::read_puzzles);
            if (!earlier) return bad_input(earlier.error());
            miner.keep(*earlier);
        }
        ProgressBar bar{"Mining", games_};
        for (int game = 0; game < games_ && std::cmp_less(miner.count(), count_); ++game) {
            miner.mine_next_game();
            bar.note(fmt::format("{} puzzles", miner.count()));
            bar.advance();
        }
        const auto saved = replace_file(out_, school::write_puzzles(miner.puzzles()));
        return saved ? Status::done : bad_input(saved.error());
    }

    std::filesystem::path out_;
    std::optional<std::filesystem::path> kept_;
    int games_ = 40'000;
    int count_ = 10'000;
    int quota_ = 400;
};

const Registration<MinePuzzles> puzzles_command{"puzzles", Topic::making,
                                                "Mine puzzles from games between the levels"};

}  // namespace

}  // namespace outflank::cli
