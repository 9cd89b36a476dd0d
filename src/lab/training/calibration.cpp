#include "lab/training/calibration.hpp"

#include "engine/search/root_search.hpp"

#include <Eigen/Cholesky>
#include <numbers>

namespace outflank::lab {

namespace {

using engine::ErrorModel;

int empties_of(const Sample& sample) {
    return sample.board().empties().count();
}

class LeastSquares {
public:
    void add(int empties, int shallow, int deep, int error) {
        const ErrorModel::Terms terms = ErrorModel::terms(empties, shallow, deep);
        const Column row = Eigen::Vector<std::int32_t, size>{terms.data()}.cast<double>();
        // For a normal distribution, this is the deviation that a mean absolute error implies. It
        // minds the odd wild error less than a mean square would.
        const double deviation = std::abs(error) * std::sqrt(std::numbers::pi / 2);
        normal_ += row * row.transpose();
        moments_ += row * deviation;
    }

    ErrorModel::Terms solve() const {
        const Column factors = normal_.llt().solve(moments_) * ErrorModel::scale;
        ErrorModel::Terms rounded{};
        for (int n = 0; n < size; ++n) rounded[n] = std::lround(factors[n]);
        return rounded;
    }

private:
    static constexpr int size = std::tuple_size_v<ErrorModel::Terms>;
    using Column = Eigen::Vector<double, size>;
    using Matrix = Eigen::Matrix<double, size, size>;

    // A little ridge, since one term never varies among the solver's pairs.
    Matrix normal_ = Matrix::Identity();
    Column moments_ = Column::Zero();
};

// Searches one position after another, each with a fresh table.
class Prober {
public:
    explicit Prober(const engine::Weights& weights)
        : team_{{.weights = std::make_shared<const engine::Weights>(weights.copy())}},
          goal_{weights.goal()} {}

    // By depth, from 0 up to `deepest` or to one short of the end.
    std::vector<int> estimates(const Sample& sample, int deepest, engine::Selectivity selectivity) {
        team_.forget();
        team_.aim_at(goal_);
        std::vector<int> scores;
        for (int depth = 0; depth <= std::min(deepest, empties_of(sample) - 1); ++depth) {
            scores.push_back(
                score(sample, {depth, selectivity}, scores.empty() ? 0 : scores.back()));
        }
        return scores;
    }

    int score(const Sample& sample, engine::Pass pass, int guess) {
        const engine::Team::Shift shift{team_, {}, nullptr};
        return engine::RootSearch{team_, goal_}.judge(sample.position(), pass, guess)->score;
    }

private:
    engine::Team team_;
    engine::Goal goal_;
};

// Luck that is not allowed for shows as a swing of twice its size between odd and even depths.
void level_odd_and_even_depths(engine::Weights& weights, std::span<const Sample> positions) {
    std::array<double, engine::stage_count> swings{};
    std::array<int, engine::stage_count> counts{};
    Prober prober{weights};
    for (const Sample& sample : positions) {
        // With no guessed cuts, which the very bias being measured would mislead.
        const std::vector<int> scores = prober.estimates(sample, 5, engine::Selectivity::none);
        for (int depth = 3; depth + 1 < std::ssize(scores); ++depth) {
            // Against the mean of the depths on either side, so that a steady drift cancels.
            const double swing = (scores[depth - 1] + scores[depth + 1]) / 2.0 - scores[depth];
            // Neighbouring stages are pooled, as each alone has few samples.
            const int last_move = empties_of(sample) - depth + 1;
            for (int stage = last_move - 1; stage <= last_move + 1; ++stage) {
                swings[stage] += depth % 2 == 0 ? swing : -swing;
                ++counts[stage];
            }
        }
    }
    for (int stage = 0; stage < engine::stage_count; ++stage) {
        if (counts[stage] == 0) continue;
        weights.luck()[stage] += std::lround(swings[stage] / counts[stage] / 2);
    }
}

ErrorModel fit_errors(const engine::Weights& weights, std::span<const Sample> positions,
                      const CalibrationSettings& settings, const Progress& progress) {
    Prober prober{weights};
    LeastSquares middle_game;
    LeastSquares endgame;
    std::uint64_t done = 0;
    for (const Sample& sample : positions) {
        const int empties = empties_of(sample);
        const std::vector<int> scores =
            prober.estimates(sample, settings.deepest, engine::Selectivity::very_careful);
        for (int deep = 1; deep < std::ssize(scores); ++deep) {
            middle_game.add(empties, 0, deep, scores[deep] - scores[0]);
            if (const int probe = engine::probe_depth(deep); probe > 0) {
                middle_game.add(empties, probe, deep, scores[deep] - scores[probe]);
            }
        }
        if (empties >= 11 && empties <= settings.solve_up_to) {
            const int exact =
                prober.score(sample, {empties, engine::Selectivity::none}, scores.back());
            // More pairs than the solver uses, or its depths would be told only by the stage.
            for (int probe = 0; probe < std::ssize(scores); ++probe) {
                if (probe == 0 || (probe % 2 == empties % 2 && probe + 6 <= empties)) {
                    endgame.add(empties, probe, empties, exact - scores[probe]);
                }
            }
        }
        progress(++done, positions.size());
    }
    return {middle_game.solve(), endgame.solve()};
}

// The slope of exact scores against those of searches that stop well short of the end.
int shyness_of(const engine::Weights& weights, std::span<const Sample> positions, int solve_up_to) {
    constexpr int unseen = 12;
    Prober prober{weights};
    double products = 0;
    double squares = 0;
    for (const Sample& sample : positions) {
        const int empties = empties_of(sample);
        if (empties < unseen + 3 || empties > solve_up_to) continue;
        const double found =
            prober.estimates(sample, empties - unseen, engine::Selectivity::bold).back();
        if (std::abs(found) > engine::max_score / 2.0) continue;
        products += found * prober.score(sample, {empties, engine::Selectivity::none},
                                         static_cast<int>(found));
        squares += found * found;
    }
    return squares > 0
               ? static_cast<int>(std::lround(1024 * std::clamp(products / squares - 1, -1.0, 1.0)))
               : 0;
}

}  // namespace

engine::Weights calibrate(const engine::Weights& weights, std::span<const Sample> positions,
                          const CalibrationSettings& settings, const Progress& progress) {
    engine::Weights suited = weights.copy();
    // Tempering hides a fifth of the luck from each round.
    for (int round = 0; round < 4; ++round) level_odd_and_even_depths(suited, positions);
    suited.errors() = fit_errors(suited, positions, settings, progress);
    suited.set_shyness(shyness_of(suited, positions, settings.solve_up_to));
    return suited;
}

}  // namespace outflank::lab
