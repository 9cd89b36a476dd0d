// An evaluation in floating point, or one phase of it, while it learns.
#pragma once

#include "engine/evaluation/weights.hpp"
#include "engine/kernels/vector.hpp"
#include "lab/training/samples.hpp"
#include "rules/flips.hpp"

#include <cmath>

namespace outflank::lab {

class Model {
public:
    virtual ~Model() = default;

    // One step of gradient descent. `pace` falls from 1 to 0 in the course of training.
    virtual void learn(std::span<const Sample> batch, float pace) = 0;

    // Chooses the integers' ranges to suit the samples. A model may also round and fix some
    // weights now, so that what it learns afterwards makes up for their rounding.
    virtual void fix_ranges(std::span<const Sample> /*samples*/) {}

    // Writes its own part of the weights, once the ranges are fixed.
    virtual void quantise(engine::Weights& weights) = 0;
};

// How far to move each row of weights, relative to the others: further the rarer it is. This is
// what Adam settles on for sparse inputs, without its state.
using RowRates = std::vector<float>;
RowRates row_rates(std::span<const Sample> samples);
// That of a row which is read for one sample in a hundred.
inline constexpr float common_row_rate = 10;

// Each goes on from `start`, if there is one, which must be of its own kind.
std::unique_ptr<Model> make_network_model(int phase, RowRates rates, const engine::Weights* start,
                                          std::uint64_t seed);
std::unique_ptr<Model> make_table_model(RowRates rates, const engine::Weights* start, int tables);

// Models predict in this many discs, which keeps their numbers near 1.
inline constexpr float discs_per_unit = 16;

// The slope of the loss at a prediction: squared error, but absolute beyond 8 discs (Huber), so
// that the few wild labels of lopsided games do not drown the rest.
inline float loss_slope(float prediction, const Sample& sample) {
    const float label = static_cast<float>(sample.score) / (engine::one_disc * discs_per_unit);
    return std::clamp(prediction - label, -8 / discs_per_unit, 8 / discs_per_unit);
}

[[gnu::always_inline]] inline engine::Features features_of(const Sample& sample) {
    const auto [mover, opponent] = sample.board();
    const Bitboard moves = flipping_moves(mover, opponent);
    const Bitboard replies = flipping_moves(opponent, mover);
    engine::Features features;
    engine::IndexTables::instance().read<engine::Vector<std::uint16_t, 16>>(sample.board(), moves,
                                                                            replies, features);
    features.summarise(sample.board(), moves, replies);
    return features;
}

inline void for_each_row(const engine::Features& features, const auto& visit) {
    for (const int row : features.summary_rows) visit(row);
    for (int pattern = 0; pattern < engine::pattern_count; ++pattern) {
        for (int octant = 0; octant < engine::octant_count; ++octant) {
            visit(features.row(pattern, octant));
        }
    }
}

// The nearest value that an integer type can hold.
template <typename Integer>
Integer nearest(double value) {
    using Limits = std::numeric_limits<Integer>;
    return static_cast<Integer>(
        std::llround(std::clamp<double>(value, -Limits::max(), Limits::max())));
}

}  // namespace outflank::lab
