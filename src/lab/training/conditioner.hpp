// Turns a slope over the channels into a step that suits them all.
//
// The slopes of different samples point much the same few ways, and some channels' are far steeper
// than others'. A plain step has to be small enough for the steepest direction, and so hardly moves
// along the rest. This evens out the channels, and then damps the commonest directions.
#pragma once

#include "lab/training/float_network.hpp"

namespace outflank::lab {

class Conditioner {
public:
    using Row = FloatNetwork::Row;

    Conditioner() { scales_.fill(1); }

    void observe(const Row& slopes);
    // Suits the steps to what has been observed, and above all since the last time.
    void adapt();

    // Always inlined, so that it is compiled for the caller's vectors.
    [[gnu::always_inline]] Row step_along(const Row& slopes) const {
        Row step;
        for (int n = 0; n < channels; ++n) step[n] = scales_[n] * slopes[n];
        for (const Row& direction : damped_) {
            float along = 0;
            for (int n = 0; n < channels; ++n) along += direction[n] * slopes[n];
            for (int n = 0; n < channels; ++n) step[n] -= along * direction[n];
        }
        return step;
    }

private:
    static constexpr int channels = FloatNetwork::channels;

    Row scales_;
    std::array<Row, 4> damped_{};
    std::vector<Row> observed_;
    // Of each channel's slope with each other's.
    std::vector<float> products_ = std::vector<float>(std::size_t{channels} * channels);
};

}  // namespace outflank::lab
