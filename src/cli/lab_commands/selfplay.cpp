#include "engine/evaluation/weights.hpp"
#include "lab/training/self_play.hpp"
#include "training_options.hpp"

#include <fmt/core.h>

namespace outflank::cli {

namespace {

class SelfPlay final : public Command {
    void describe(Parameters& parameters) override {
        parameters.text("FILE", file_, "Where the games go; one that exists is continued")
            .required();
        parameters.number("--games N", games_, {1}, "How many games all shards make together");
        parameters.number("--depth D", settings_.depth, {1, 60}, "How deep each move is searched");
        parameters.number("--exact-from N", settings_.exact_from, {0, 30},
                          "Score exactly from this many empty squares");
        parameters.number("--stray SHARE", settings_.stray, {0, 1},
                          "The share of moves that are not the best (default 0.3)");
        parameters.number("--other-starts SHARE", settings_.other_starts, {0, 1},
                          "The share of handicap and parallel starts (default 0.06)");
        parameters
            .parsed("--weights FILE", weights_, engine::load_weights,
                    "Play with these in place of the built-in weights")
            .input();
        parameters.flag("--from-nothing", from_nothing_, "Play with weights that are all zero");
        add_training_rules_option(parameters, settings_.rules);
        add_shard_option(parameters, shard_);
    }

    Status run(const Common& common) override {
        const engine::Goal goal = engine::goal_of(settings_.rules);
        if (from_nothing_) weights_ = std::make_shared<engine::Weights>(goal, 1);
        if (weights_ && weights_->goal() != goal) {
            return bad_usage({"the weights are for other rules than --rules names"});
        }
        auto log = lab::GameLog::open(file_, goal);
        if (!log) return bad_input(log.error());

        // Searches this small do best with a table that stays in the cache.
        const std::size_t memory = common.hash_megabytes.value_or(2 * common.threads);
        lab::EnginePool engines{{common.threads, memory, weights_}};
        const Shard shard = shard_.value_or(Shard{});
        const std::uint64_t share = (games_ + shard.count - shard.number) / shard.count;
        const std::uint64_t seed = shard_ ? common.seed.value_or(0) : common.seed_or_random();
        ProgressBar bar{"Playing", share};
        while (log->games() < share) {
            const std::uint64_t first = log->games();
            const auto play = [&](engine::Engine& engine, std::size_t n) {
                const std::uint64_t number = shard.number + (first + n) * shard.count;
                return lab::play_training_game(engine, settings_, Random{seed, number});
            };
            const std::uint64_t batch = std::min<std::uint64_t>(share - first, 32 * common.threads);
            if (auto saved = log->append(engines.map(batch, play)); !saved) {
                return bad_input(saved.error());
            }
            bar.set(log->games(), share);
        }
        print(common.json ? json_object(Named{"games", log->games()})
                          : fmt::format("{} games", log->games()));
        return Status::done;
    }

    std::filesystem::path file_;
    std::uint64_t games_ = 100'000;
    lab::SelfPlaySettings settings_;
    std::shared_ptr<const engine::Weights> weights_;
    bool from_nothing_ = false;
    std::optional<Shard> shard_;
};

const Registration<SelfPlay> selfplay_command{"selfplay", Topic::making,
                                              "Play games to learn from"};

}  // namespace

}  // namespace outflank::cli
