#include "base/files.hpp"
#include "lab/training/training.hpp"
#include "training_options.hpp"

#include <fmt/format.h>

namespace outflank::cli {

namespace {

class Train final : public Command {
    void describe(Parameters& parameters) override {
        parameters.texts("GAMES", files_, "Files that selfplay wrote").required();
        add_output_option(parameters, out_);
        parameters
            .parsed("--from FILE", settings_.start, engine::load_weights,
                    "Go on from these weights")
            .input();
        parameters.number("--tables N", settings_.tables, {1, engine::stage_count},
                          "Train this many pattern tables in place of the network");
        parameters.number("--epochs N", settings_.epochs, {1, 1000}, "Passes over the games");
        parameters.number("--rate R", settings_.rate, {0, 10}, "Scales every step (default 1)");
        parameters.number("--foresight F", foresight_, {0, 1},
                          "The weight of later play in a position's label (default 0.7)");
        add_training_rules_option(parameters, rules_);
    }

    Status run(const Common& common) override {
        settings_.goal = engine::goal_of(rules_);
        settings_.seed = common.seed.value_or(0);
        settings_.threads = common.threads;
        auto samples = lab::read_samples(files_, settings_.goal, foresight_);
        if (!samples) return bad_input(samples.error());

        ProgressBar bar{"Training"};
        auto trained = lab::train(samples->training, settings_, shown_on(bar));
        if (!trained) return bad_input(trained.error());
        const auto weights = std::make_shared<const engine::Weights>(std::move(*trained));
        if (auto saved = replace_file(out_, weights->bytes()); !saved) {
            return bad_input(saved.error());
        }

        const lab::ErrorsByStage errors = lab::mean_errors(weights, samples->held_out);
        const std::size_t positions = samples->training.size();
        print(common.json ? json_object(Named{"positions", positions},
                                        Named{"errors", std::vector(errors.begin(), errors.end())})
                          : fmt::format("{} positions. Mean error on held-out games, for each ten "
                                        "empty squares: {:.3f}",
                                        positions, fmt::join(errors, " ")));
        return Status::done;
    }

    std::vector<std::string> files_;
    std::filesystem::path out_;
    lab::TrainingSettings settings_;
    double foresight_ = 0.7;
    Rules rules_ = Rules::othello;
};

const Registration<Train> train_command{"train", Topic::making, "Fit weights to self-play games"};

}  // namespace

}  // namespace outflank::cli
