// Fits an evaluation to self-play's labels.
#pragma once

#include "engine/evaluation/weights.hpp"
#include "lab/engine_pool.hpp"
#include "lab/training/samples.hpp"

namespace outflank::lab {

struct TrainingSettings {
    engine::Goal goal = engine::Goal::most_discs;
    // How many pattern tables to train: with none, the network.
    int tables = 0;
    // Weights of the same kind to go on from. Their calibration is kept.
    std::shared_ptr<const engine::Weights> start;
    int epochs = 2;
    // Scales every step.
    double rate = 1;
    std::uint64_t seed = 0;
    // The network can use one for each phase. The weights come out the same with any number.
    int threads = 1;
};

// Shuffles the samples.
Result<engine::Weights> train(std::vector<Sample>& samples, const TrainingSettings& settings,
                              const Progress& progress);

// The mean absolute error in discs, by the engine's own arithmetic, for up to 10 empty squares,
// 11 to 20, and so on. A band without samples has 0.
using ErrorsByStage = std::array<double, 6>;
ErrorsByStage mean_errors(const std::shared_ptr<const engine::Weights>& weights,
                          std::span<const Sample> samples);

}  // namespace outflank::lab
