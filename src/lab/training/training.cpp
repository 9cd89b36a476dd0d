#include "lab/training/training.hpp"

#include "base/ordered_pool.hpp"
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

namespace {

using OnBatch = std::function<void(std::size_t samples)>;

// After the common rows are rounded, so that the others can make up for that.
std::size_t last_steps_for(std::span<const Sample> samples) {
    return std::min<std::size_t>(samples.size() / 5, 8'000'000);
}

void fit(Model& model, std::span<Sample> samples, const TrainingSettings& settings, Random& random,
         const OnBatch& on_batch) {
    std::uint64_t done = 0;
    // The pace has a short warm-up, then goes in a straight line down to nothing.
    const auto learn = [&](std::span<const Sample> rest, double rate, std::uint64_t steps) {
        constexpr std::size_t batch_size = 2048;
        while (!rest.empty()) {
            const auto batch = rest.first(std::min(rest.size(), batch_size));
            rest = rest.subspan(batch.size());
            const double share = static_cast<double>(done) / steps;
            model.learn(batch, rate * std::min(50 * share, 1 - share));
            done += batch.size();
            on_batch(batch.size());
        }
    };
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        if (epoch > 0) random.shuffle(samples);
        learn(samples, settings.rate, samples.size() * settings.epochs);
    }
    model.fix_ranges(samples);
    done = 0;
    const std::size_t last_steps = last_steps_for(samples);
    learn(samples.first(last_steps), std::min(settings.rate, 0.1), last_steps);
}

// The network's phases share nothing, so each learns alone from its own samples.
std::vector<std::span<Sample>> parts_of(std::span<Sample> samples,
                                        const TrainingSettings& settings) {
    if (settings.tables > 0) return {samples};
    const auto rest = std::ranges::partition(samples, [](const Sample& sample) {
        return engine::Network::phase_of(sample.board().empties().count()) == 0;
    });
    return {samples.first(samples.size() - rest.size()), rest};
}

}  // namespace

Result<engine::Weights> train(std::vector<Sample>& samples, const TrainingSettings& settings,
                              const Progress& progress) {
    const engine::Weights* start = settings.start.get();
    if (start != nullptr &&
        (start->goal() != settings.goal || start->is_network() != (settings.tables == 0))) {
        return refuse("the starting weights are for other rules or another model");
    }
    const std::vector<std::span<Sample>> parts = parts_of(samples, settings);
    std::uint64_t steps = 0;
    for (const std::span<Sample> part : parts) {
        if (part.empty()) return refuse("the games do not cover every phase of play");
        steps += part.size() * settings.epochs + last_steps_for(part);
    }
    std::mutex reporting;
    std::uint64_t done = 0;
    const OnBatch on_batch = [&](std::size_t count) {
        const std::scoped_lock lock{reporting};
        progress(done += count, steps);
    };

    engine::Weights weights{settings.goal, settings.tables};
    OrderedPool pool{std::min(settings.threads, static_cast<int>(parts.size()))};
    for (int phase = 0; phase < std::ssize(parts); ++phase) {
        pool.submit([&, phase](int) -> OrderedPool::Delivery {
            std::span<Sample> part = parts[phase];
            Random random{settings.seed, static_cast<std::uint64_t>(phase)};
            random.shuffle(part);
            const auto model =
                settings.tables == 0
                    ? make_network_model(phase, row_rates(part), start, random.next())
                    : make_table_model(row_rates(part), start, settings.tables);
            fit(*model, part, settings, random, on_batch);
            model->quantise(weights);
            return [] {};
        });
    }
    pool.finish();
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
