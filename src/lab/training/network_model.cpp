// Trains one phase of the network. The rows, of which a sample touches a hundred in a hundred
// thousand, move after every sample. The heads are dense, and take one step of Adam after every
// batch.
#include "lab/training/conditioner.hpp"
#include "lab/training/rounding.hpp"

// The program is built for any x86-64, but training wants AVX2 where there is some. Sanitizers
// start too late for the loader's choice.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) &&                 \
    !defined(__SANITIZE_ADDRESS__)
#define OUTFLANK_WIDEST_VECTORS [[gnu::target_clones("arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define OUTFLANK_WIDEST_VECTORS
#endif

namespace outflank::lab {

namespace {

using engine::octant_count;
using Row = FloatNetwork::Row;
using Head = FloatNetwork::Head;
constexpr int channels = FloatNetwork::channels;
constexpr int hidden = FloatNetwork::hidden;

// Adam (Kingma and Ba, 2015). The warm-up of the pace stands in for its correction of bias.
class Adam {
public:
    float step(std::size_t n, float slope) {
        // Keeps the means of a slope that is always zero out of the slow subnormal numbers.
        slope += 1e-12F;
        mean_[n] += 0.1F * (slope - mean_[n]);
        square_[n] += 0.01F * (slope * slope - square_[n]);
        return mean_[n] / (std::sqrt(square_[n]) + 1e-4F);
    }

private:
    Head mean_{};
    Head square_{};
};

// What the forward pass leaves for the backward one.
struct Activations {
    std::array<Row, octant_count> octants;
    Row pooled;
    std::array<float, hidden> units;
    std::uint64_t firing;  // a bit for each unit above zero
    float output;
};

void add_scaled(float* __restrict to, const float* __restrict from, float factor) {
    for (int n = 0; n < channels; ++n) to[n] += factor * from[n];
}

float dot(const float* left, const float* right) {
    float sum = 0;
    for (int n = 0; n < channels; ++n) sum += left[n] * right[n];
    return sum;
}

void prefetch(const Row& row) {
    constexpr int floats_in_a_cache_line = 16;
    for (int n = 0; n < channels; n += floats_in_a_cache_line) __builtin_prefetch(&row[n], 0, 2);
}

class NetworkModel final : public Model {
public:
    NetworkModel(RowRates rates, FloatNetwork network)
        : rates_{std::move(rates)}, network_{std::move(network)} {}

    void learn(std::span<const Sample> batch, float pace) override { learn_batch(batch, pace); }

    // The rounding of a common row is a bias in many scores, where that of a rare one is only
    // noise.
    void fix_ranges(std::span<const Sample> samples) override {
        scales_ = network_.channel_scales(samples);
        rounding_.emplace(channel_slopes(samples));
        for (int row = 0; row < engine::row_count; ++row) {
            if (rates_[row] > common_row_rate && row < engine::first_row.back()) continue;
            rates_[row] = 0;
            round_row(row);
        }
    }

    void quantise(engine::Weights& weights) override {
        for (int row = 0; row < engine::row_count; ++row) round_row(row);
        network_.quantise(scales_.value(), weights.network());
    }

private:
    // How the output varies with each channel of a row in integers, in each octant of some samples.
    std::vector<std::vector<double>> channel_slopes(std::span<const Sample> samples) {
        std::vector<std::vector<double>> all;
        for (const Sample& sample : samples.first(std::min<std::size_t>(samples.size(), 5'000))) {
            const engine::Features features = features_of(sample);
            Activations active;
            run(features, active);
            const Row pooled_slopes = slopes_of_pooled(features.stage, active);
            for (const Row& octant : active.octants) {
                std::vector<double>& slopes = all.emplace_back(channels);
                for (int n = 0; n < channels; ++n)
                    slopes[n] = octant[n] * pooled_slopes[n] / scales_.value()[n];
            }
        }
        return all;
    }

    void round_row(int index) {
        Row& row = network_.rows()[index];
        const FloatNetwork::Scales& scales = scales_.value();
        std::vector<double> scaled(channels);
        for (int n = 0; n < channels; ++n) scaled[n] = row[n] * scales[n];
        scaled = rounding_.value().rounded(std::move(scaled));
        for (int n = 0; n < channels; ++n) row[n] = static_cast<float>(scaled[n] / scales[n]);
    }

    OUTFLANK_WIDEST_VECTORS void learn_batch(std::span<const Sample> batch, float pace) {
        engine::Features next = features_of(batch.front());
        for (std::size_t n = 0; n < batch.size(); ++n) {
            const engine::Features features = next;
            if (n + 1 < batch.size()) next = features_of(batch[n + 1]);
            Activations active;
            run(features, active);
            const float slope = loss_slope(active.output, batch[n]);
            follow_inputs(features.stage, active.pooled);
            add_head_slopes(features.stage, active, slope);
            move_rows(features, active, slope * pace, next);
        }
        move_heads(pace);
        if (++batches_ % 16 == 0) wake_units(pace);
        if (batches_ % 64 == 0) conditioner_.adapt();
        if (batches_ % 64 == 0 && !scales_) shrink(pace);
    }

    void run(const engine::Features& features, Activations& active) const {
        const auto rows = network_.rows();
        Row summary{};
        for (const int row : features.summary_rows) add_scaled(summary.data(), rows[row].data(), 1);
        active.pooled = {};
        for (int octant = 0; octant < octant_count; ++octant) {
            std::array<const float*, engine::pattern_count> chosen{};
            for (int pattern = 0; pattern < engine::pattern_count; ++pattern) {
                chosen[pattern] = rows[features.row(pattern, octant)].data();
            }
            Row sums;
            for (int n = 0; n < channels; ++n) {
                float sum = summary[n];
                for (const float* row : chosen) sum += row[n];
                sums[n] = sum > 0 ? sum : 0;
            }
            active.octants[octant] = sums;
            for (int n = 0; n < channels; ++n) {
                active.pooled[n] += FloatNetwork::pooling * sums[n] * sums[n];
            }
        }
        const Head& head = network_.heads[features.stage];
        active.output = head[Head::output_bias];
        active.firing = 0;
        for (int unit = 0; unit < hidden; ++unit) {
            const float sum =
                head[Head::biases + unit] + dot(&head[Head::weights(unit)], active.pooled.data());
            active.units[unit] = std::max(sum, 0.0F);
            active.firing |= std::uint64_t{sum > 0} << unit;
            active.output += active.units[unit] * head[Head::output_weights + unit];
        }
    }

    // How the output varies with each pooled channel.
    Row slopes_of_pooled(int stage, const Activations& active) const {
        const Head& head = network_.heads[stage];
        Row slopes{};
        for (std::uint64_t firing = active.firing; firing != 0; firing &= firing - 1) {
            const int unit = std::countr_zero(firing);
            add_scaled(slopes.data(), &head[Head::weights(unit)],
                       head[Head::output_weights + unit]);
        }
        return slopes;
    }

    void add_head_slopes(int stage, const Activations& active, float slope) {
        const Head& head = network_.heads[stage];
        Head& slopes = head_slopes_[stage];
        slopes[Head::output_bias] += slope;
        ++visits_[stage];
        for (std::uint64_t firing = active.firing; firing != 0; firing &= firing - 1) {
            const int unit = std::countr_zero(firing);
            const float weight = head[Head::output_weights + unit];
            slopes[Head::output_weights + unit] += slope * active.units[unit];
            slopes[Head::biases + unit] += slope * weight;
            ++firings_[stage][unit];
            add_scaled(&slopes[Head::weights(unit)], active.pooled.data(), slope * weight);
        }
    }

    // The step is sized to take away a fixed share of the error, on average, so it needs no tuning
    // as the heads grow. The rows outgrow the cache, so the next sample's are sent for meanwhile.
    void move_rows(const engine::Features& features, const Activations& active, float error,
                   const engine::Features& next) {
        const Row pooled_slopes = slopes_of_pooled(features.stage, active);
        constexpr float correction = 0.3F;
        const float step = -correction * error / leverage_;
        const auto rows = network_.rows();
        Row summary_direction{};
        float leverage = 0;
        for (int octant = 0; octant < octant_count; ++octant) {
            Row slopes;
            for (int n = 0; n < channels; ++n) {
                slopes[n] =
                    2 * FloatNetwork::pooling * active.octants[octant][n] * pooled_slopes[n];
            }
            // A stride that is prime, so that all the octants take turns.
            if (++octants_seen_ % 509 == 0) conditioner_.observe(slopes);
            const Row direction = conditioner_.step_along(slopes);
            float total_rate = 0;
            for (int pattern = 0; pattern < engine::pattern_count; ++pattern) {
                const int row = features.row(pattern, octant);
                add_scaled(rows[row].data(), direction.data(), step * rates_[row]);
                total_rate += rates_[row];
                prefetch(rows[next.row(pattern, octant)]);
            }
            leverage += total_rate * dot(slopes.data(), direction.data());
            add_scaled(summary_direction.data(), direction.data(), 1);
        }
        // A summary row reaches all the octants at once, and so has that much more effect.
        for (const int row : features.summary_rows) {
            add_scaled(rows[row].data(), summary_direction.data(),
                       step * rates_[row] / octant_count);
        }
        leverage_ += 1e-3F * (leverage + 1e-6F - leverage_);
    }

    void follow_inputs(int stage, const Row& pooled) {
        const float share = 1.0F / (inputs_seen_[stage] = std::min(inputs_seen_[stage] + 1, 2000));
        Row& usual = usual_inputs_[stage];
        for (int n = 0; n < channels; ++n) usual[n] += share * (pooled[n] - usual[n]);
    }

    // Each head takes a step of its own and one that all share, which lets a stage learn from the
    // samples of the others.
    //
    // The inputs are all positive, so a plain step would move all of a unit's weights one way, and
    // switch it off. The weights learn from how the inputs differ from the usual, and the bias
    // takes up the rest.
    void move_heads(float pace) {
        const float shared_rate = 1.5e-3F * pace;
        const float own_rate = 0.3F * shared_rate;
        Head shared{};
        for (const int stage : network_.stages()) {
            Head& slopes = head_slopes_[stage];
            for (int unit = 0; unit < hidden; ++unit) {
                add_scaled(&slopes[Head::weights(unit)], usual_inputs_[stage].data(),
                           -slopes[Head::biases + unit]);
            }
            for (std::size_t n = 0; n < shared.size(); ++n) shared[n] += slopes[n];
        }
        for (std::size_t n = 0; n < shared.size(); ++n) {
            shared[n] = shared_rate * shared_adam_.step(n, shared[n]);
        }
        for (const int stage : network_.stages()) {
            Head steps = std::exchange(head_slopes_[stage], {});
            for (std::size_t n = 0; n < steps.size(); ++n) {
                steps[n] = shared[n] + own_rate * own_adam_[stage].step(n, steps[n]);
            }
            for (int unit = 0; unit < hidden; ++unit) {
                steps[Head::biases + unit] -=
                    dot(&steps[Head::weights(unit)], usual_inputs_[stage].data());
            }
            Head& head = network_.heads[stage];
            for (std::size_t n = 0; n < head.size(); ++n) head[n] -= steps[n];
        }
    }

    // Weight decay. Without it the rows' random walk grows, and the error on unseen games with it.
    // Every layer shrinks, or the others would grow to make up for the rows, until their units
    // mostly cancelled one another.
    void shrink(float pace) {
        const float keep = 1 - 7e-4F * pace;
        for (Row& row : network_.rows()) {
            for (float& value : row) value *= keep;
        }
        for (const int stage : network_.stages()) {
            for (float& value : network_.heads[stage]) value *= keep;
        }
    }

    // A unit that never fires gets no slope and would stay dead. Its bias is raised until it
    // fires again, and its say is reduced so that it does no harm when it does.
    void wake_units(float pace) {
        for (const int stage : network_.stages()) {
            const int visits = std::exchange(visits_[stage], 0);
            Head& head = network_.heads[stage];
            for (int unit = 0; unit < hidden; ++unit) {
                const int firings = std::exchange(firings_[stage][unit], 0);
                if (10 * firings < visits) head[Head::biases + unit] += 0.02F * pace;
                if (firings == 0 && visits > 100) head[Head::output_weights + unit] *= 0.8F;
            }
        }
    }

    RowRates rates_;
    FloatNetwork network_;
    std::optional<FloatNetwork::Scales> scales_;
    std::optional<Rounding> rounding_;
    Conditioner conditioner_;
    std::uint64_t octants_seen_ = 0;
    // How far the output moves, on average, for a step of size 1 along the rows' slopes.
    float leverage_ = 1000;
    std::array<Row, engine::stage_count> usual_inputs_{};
    std::array<int, engine::stage_count> inputs_seen_{};
    std::array<int, engine::stage_count> visits_{};
    std::array<std::array<int, hidden>, engine::stage_count> firings_{};
    std::uint64_t batches_ = 0;
    std::vector<Head> head_slopes_ = std::vector<Head>(engine::stage_count);
    std::vector<Adam> own_adam_ = std::vector<Adam>(engine::stage_count);
    Adam shared_adam_;
};

}  // namespace

std::unique_ptr<Model> make_network_model(int phase, RowRates rates, const engine::Weights* start,
                                          std::uint64_t seed) {
    return std::make_unique<NetworkModel>(std::move(rates),
                                          start != nullptr ? FloatNetwork{phase, start->network()}
                                                           : FloatNetwork{phase, Random{seed}});
}

}  // namespace outflank::lab
