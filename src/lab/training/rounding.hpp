// Rounds a row of weights so that its errors cancel in the score.
//
// A row's channels affect the score in related ways, so those that are still to be rounded can make
// up for one that has been. This is Babai's nearest-plane method (1986), and it more than halves
// the variance that rounding adds to a score.
#pragma once

#include <span>
#include <vector>

namespace outflank::lab {

class Rounding {
public:
    // Each of `slopes` says how the score varied with every channel, somewhere that a row was read.
    explicit Rounding(std::span<const std::vector<double>> slopes);

    // To whole numbers that fit in a byte.
    std::vector<double> rounded(std::vector<double> row) const;

private:
    struct Step {
        std::size_t channel;
        // How much of each channel's error this one takes on. Only those already rounded count.
        std::vector<double> shares;
    };

    std::vector<Step> steps_;
};

}  // namespace outflank::lab
