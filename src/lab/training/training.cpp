#include "lab/training/training.hpp"

#include "base/random.hpp"
#include "lab/training/model.hpp"

namespace outflank::lab {

RowRates row_rates(std::span<const Sample> samples) {
    samples = samples.first(std::min<std::size_t>(samples.size(), 1'000'000));
    RowRates rates(engine::row_count);
    for (const Sample& sample : samples) {
        for_each_row(features_of(sample), [&](int row) { ++rates[row]; });
    }
    // Rows rarer than this move no faster, or they would learn their few samples by heart.
    constexpr float rare = 1e-4F;
    for (float& rate : rates) rate = 1 / std::sqrt(rate / samples.size() + rare);
    return rates;
}

Result<engine::Weights> train(std::vector<Sample>& samples, const TrainingSettings& settings,
                              const Progress& progress) {
    const engine::Weights* start = settings.start.get();
    if (start != nullptr &&
        (start->goal() != settings.goal || start->is_network() != (settings.tables == 0))) {
        return refuse("the starting weights are for other rules or another model");
    }
    Random random{settings.seed};
    random.shuffle(samples);
    const auto model = settings.tables == 0
                           ? make_network_model(row_rates(samples), start, random.next())
                           : make_table_model(row_rates(samples), start, settings.tables);

    const std::uint64_t main_steps = samples.size() * settings.epochs;
    const std::size_t last_steps = std::min<std::size_t>(samples.size() / 5, 8'000'000);
    std::uint64_t done = 0;
    // The pace has a short warm-up, then goes in a straight line down to nothing.
    const auto learn = [&](std::span<const Sample> rest, double rate, std::uint64_t first_step,
                           std::uint64_t steps) {
        constexpr std::size_t batch_size = 2048;
        while (!rest.empty()) {
            const auto batch = rest.first(std::min(rest.size(), batch_size));
            rest = rest.subspan(batch.size());
            const double share = static_cast<double>(done - first_step) / steps;
            model->learn(batch, rate * std::min(50 * share, 1 - share));
            done += batch.size();
            progress(done, main_steps + last_steps);
        }
    };
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        if (epoch > 0) random.shuffle(samples);
        learn(samples, settings.rate, 0, main_steps);
    }
    model->fix_ranges(samples);
    learn(std::span{samples}.first(last_steps), std::min(settings.rate, 0.05), main_steps,
          last_steps);
    engine::Weights weights = model->quantised(settings.goal);
    if (start != nullptr) {
        weights.errors() = start->errors();
        weights.luck() = start->luck();
        weights.set_shyness(start->shyness());
    }
    return weights;
}

ErrorsByStage mean_errors(const std::shared_ptr<const engine::Weights>& weights,
                          std::span<const Sample> samples) {
    engine::Engine engine{{.hash_megabytes = 1, .weights = weights}};
    const Rules rules = engine::rules_of(weights->goal());
    ErrorsByStage errors{};
    ErrorsByStage counts{};
    for (const Sample& sample : samples) {
        const int band = (sample.board().empties().count() - 1) / 10;
        const double label = static_cast<double>(sample.score) / engine::one_disc;
        errors[band] += std::abs(engine.evaluate(sample.position(), rules) - label);
        ++counts[band];
    }
    for (std::size_t band = 0; band < errors.size(); ++band) {
        errors[band] /= std::max(counts[band], 1.0);
    }
    return errors;
}

}  // namespace outflank::lab
