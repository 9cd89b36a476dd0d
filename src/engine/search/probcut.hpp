// Multi-ProbCut (Buro, 1997): a shallow search predicts a deep one, and a line is skipped when the
// prediction misses the window by more than a chosen number of standard deviations.
#pragma once

#include "engine/board.hpp"

#include <algorithm>
#include <array>

namespace outflank::engine {

// From the boldest to none at all. A result may stand in for that of any bolder search.
enum class Selectivity : std::uint8_t { boldest, bold, careful, very_careful, none };

struct SelectivityStep {
    int tenths_of_deviation;
    int confidence;  // the share of a normal distribution within that many deviations, in percent
};

constexpr SelectivityStep step_of(Selectivity selectivity) {
    constexpr std::array<SelectivityStep, 5> steps{
        {{11, 73}, {15, 87}, {20, 95}, {26, 99}, {0, 100}}};
    return steps[static_cast<std::size_t>(selectivity)];
}

// The depth that predicts a middle-game search: about half, with the same side moving last.
constexpr int probe_depth(int depth) {
    return depth == 1 ? 0 : depth / 4 * 2 + depth % 2;
}

// The depth that predicts a search to the end.
constexpr int endgame_probe_depth(int empties) {
    return std::max(empties - 10, 0) / 6 * 2 + empties % 2;
}

// How far a shallow search strays from a deep one: a linear model that `outflank-lab calibrate`
// fits to each set of weights. It is all integers, so that every platform makes the same cuts.
struct ErrorModel {
    static constexpr int scale = 1024;
    using Terms = std::array<std::int32_t, 7>;

    // A search to the end has a model of its own.
    Terms middle_game{5 * one_disc * scale};
    Terms endgame{5 * one_disc * scale};

    bool operator==(const ErrorModel&) const = default;

    static constexpr Terms terms(int empties, int shallow, int deep) {
        // Bigger endings take too long to solve for the fit, and are not extrapolated to.
        if (deep >= empties) {
            deep = empties = std::min(empties, 22);
            shallow = std::min(shallow, 8);
        }
        return {1,
                empties,
                empties * empties / 32,
                std::min(shallow, 12),
                std::min(shallow, 2),
                std::clamp(deep - shallow, 1, 4),
                std::clamp(deep - shallow, 1, 12)};
    }

    // In 128ths of a disc.
    constexpr int deviation(int empties, int shallow, int deep) const {
        const Terms& factors = deep >= empties ? endgame : middle_game;
        const Terms values = terms(empties, shallow, deep);
        std::int64_t sum = 0;
        for (std::size_t n = 0; n < values.size(); ++n) sum += std::int64_t{factors[n]} * values[n];
        return static_cast<int>(std::clamp<std::int64_t>(sum / scale, one_disc, max_score));
    }

    constexpr int margin(Selectivity selectivity, int empties, int shallow, int deep) const {
        return deviation(empties, shallow, deep) * step_of(selectivity).tenths_of_deviation / 10;
    }

    // By how much the evaluation, or else the probe, must miss the window for a cut.
    struct Margins {
        int for_evaluation;
        int for_probe;
        // With the evaluation any nearer than this, the probe seldom repays its cost.
        int to_try_probe;
        // Both are this much narrower above the window, where one good move suffices, than below.
        int lean;
    };

    constexpr Margins margins(Selectivity selectivity, int empties, int shallow, int deep) const {
        const int plain = margin(selectivity, empties, 0, deep);
        const int probed = shallow > 0 ? margin(selectivity, empties, shallow, deep) : 0;
        if (deep >= empties) return {plain, probed, probed / 2, 0};
        // Near the horizon the evaluation is trusted more than its deviation says.
        if (selectivity > Selectivity::bold)
            return {deep <= 3 ? plain * 11 / 16 : plain, probed * 7 / 8, probed / 2, 0};
        const int near = plain * (deep == 1 ? 15 : 13) / 16;
        // The rest is what scored best in self-play, where reductions do most of the probe's work.
        const int for_probe = probed * (150 + 3 * (std::min(deep, 12) - 6) + empties - 30) / 128;
        return {deep <= 3 ? near : plain * 25 / 16, for_probe, for_probe * 7 / 6, one_disc / 4};
    }
};

}  // namespace outflank::engine
