// The commands that make the yardstick, and that measure the engine by it.
#include "lab/training/yardstick.hpp"

#include "base/files.hpp"
#include "training_options.hpp"

#include <fmt/core.h>

namespace outflank::cli {

namespace {

class MakeYardstick final : public Command {
    void describe(Parameters& parameters) override {
        parameters.texts("GAMES", files_, "Files that selfplay wrote").required();
        add_output_option(parameters, out_);
        parameters.number("--positions N", positions_, {1, 1'000'000}, "How many to solve");
        parameters.number("--from N", size_.fewest_empties, {2, 40}, "The fewest empty squares");
        parameters.number("--to N", size_.most_empties, {2, 40}, "The most empty squares");
    }

    Status run(const Common& common) override {
        auto samples = lab::read_samples(files_, engine::Goal::most_discs, 0);
        if (!samples) return bad_input(samples.error());
        size_.positions = positions_;
        lab::EnginePool engines{common.engine_options()};
        ProgressBar bar{"Solving"};
        const auto solved = lab::make_yardstick(engines, std::move(samples->held_out), size_,
                                                Random{common.seed.value_or(0)}, shown_on(bar));
        if (auto saved = replace_file(out_, lab::write_yardstick(solved)); !saved)
            return bad_input(saved.error());
        print(common.json ? json_object(Named{"positions", solved.size()})
                          : fmt::format("{} positions", solved.size()));
        return Status::done;
    }

    std::vector<std::string> files_;
    std::filesystem::path out_;
    int positions_ = 3000;
    lab::YardstickSize size_;
};

class Yardstick final : public Command {
    void describe(Parameters& parameters) override {
        parameters.text("FILE", file_, "What make-yardstick wrote").required();
        parameters.number("--depth D", depth_, {0, 60}, "How deep to search; 0 only evaluates");
        parameters
            .parsed("--weights FILE", weights_, engine::load_weights,
                    "Measure these in place of the built-in weights")
            .input();
    }

    Status run(const Common& common) override {
        const auto positions = read_file(file_).and_then(lab::read_yardstick);
        if (!positions) return bad_input(positions.error());
        lab::EnginePool engines{{common.threads, std::size_t{8} * common.threads, weights_}};
        const lab::Reading found = lab::measure(engines, *positions, {.depth = depth_});
        print(
            common.json
                ? json_object(Named{"positions", positions->size()}, Named{"error", found.error},
                              Named{"scale", found.scale},
                              Named{"best_move_rate", found.best_move_rate},
                              Named{"discs_lost", found.discs_lost}, Named{"nodes", found.nodes})
                : fmt::format("{} positions: error {:.3f} (best times {:.3f}), best move {:.1f}%, "
                              "{:.3f} discs lost, {:.0f} nodes each",
                              positions->size(), found.error, found.scale,
                              100 * found.best_move_rate, found.discs_lost, found.nodes));
        return Status::done;
    }

    std::filesystem::path file_;
    int depth_ = 6;
    std::shared_ptr<const engine::Weights> weights_;
};

const Registration<MakeYardstick> make_yardstick_command{
    "make-yardstick", Topic::making, "Solve every move of some self-play positions"};
const Registration<Yardstick> yardstick_command{
    "yardstick", Topic::measuring, "Compare the engine's scores and moves with exact ones"};

}  // namespace

}  // namespace outflank::cli
