// Multi-ProbCut's margins near the horizon, worked out once. Nearly every node there asks for one,
// and the sums and divisions behind it are a few percent of a search.
#pragma once

#include "engine/search/probcut.hpp"

#include <utility>

namespace outflank::engine {

class MarginTable {
public:
    MarginTable() { fill(); }

    void use(const ErrorModel& errors) {
        if (std::exchange(errors_, errors) != errors) fill();
    }

    // `shallow` must be the usual probe for a middle-game search of that depth.
    ErrorModel::Margins margins(Selectivity selectivity, int empties, int shallow, int deep) const {
        if (deep > deepest || deep >= empties)
            return errors_.margins(selectivity, empties, shallow, deep);
        return margins_[static_cast<std::size_t>(selectivity)][empties][deep - 1];
    }

private:
    static constexpr int deepest = 4;

    void fill() {
        for (std::size_t step = 0; step < margins_.size(); ++step) {
            for (int empties = 0; empties < std::ssize(margins_[step]); ++empties) {
                for (int deep = 1; deep <= deepest; ++deep) {
                    margins_[step][empties][deep - 1] = errors_.margins(
                        static_cast<Selectivity>(step), empties, probe_depth(deep), deep);
                }
            }
        }
    }

    using ByDepth = std::array<ErrorModel::Margins, deepest>;

    ErrorModel errors_;
    // By selectivity, then by the number of empty squares.
    std::array<std::array<ByDepth, 65>, static_cast<std::size_t>(Selectivity::none)> margins_{};
};

}  // namespace outflank::engine
