// One phase of the network of engine/weights.hpp in floating point, and its conversion from and to
// integers.
#pragma once

#include "base/random.hpp"
#include "lab/training/model.hpp"

#include <ranges>

namespace outflank::lab {

struct FloatNetwork {
    static constexpr int channels = engine::Network::channels;
    static constexpr int hidden = engine::Network::hidden;
    // The hidden layer's inputs are the octants' squares added up and multiplied by this.
    static constexpr float pooling = 0.2F;

    struct alignas(64) Row : std::array<float, channels> {};

    // Flat, so that an optimiser can treat all its numbers alike.
    struct alignas(64) Head : std::array<float, (channels + 2) * hidden + 1> {
        static constexpr int weights(int unit) { return unit * channels; }
        static constexpr int biases = channels * hidden;
        static constexpr int output_weights = biases + hidden;
        static constexpr int output_bias = output_weights + hidden;
    };

    FloatNetwork(int phase, Random random);
    FloatNetwork(int phase, const engine::Network& network);

    // Each channel is scaled so that its sums over the samples just fill eight bits.
    using Scales = std::array<double, channels>;
    Scales channel_scales(std::span<const Sample> samples) const;

    // Leaves the other phase as it is.
    void quantise(const Scales& scales, engine::Network& network) const;

    std::span<Row> rows() const { return {buffer_.as<Row>(), engine::row_count}; }

    // Only their heads are used.
    auto stages() const {
        return std::views::iota(engine::Network::first_stage[phase_],
                                engine::Network::first_stage[phase_ + 1]);
    }

    std::vector<Head> heads = std::vector<Head>(engine::stage_count);

private:
    void balance_units();

    int phase_;
    engine::LargeBuffer buffer_{engine::row_count * sizeof(Row)};
};

}  // namespace outflank::lab
