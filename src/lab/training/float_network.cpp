#include "lab/training/float_network.hpp"

namespace outflank::lab {

namespace {

using engine::Network;

// What 1.0 becomes at each step of the integer network.
constexpr double resumed_channel_scale = 100;
constexpr double hidden_scale = 1 << 24;
constexpr double output_scale = discs_per_unit * (engine::one_disc << Network::output_shift);
constexpr double output_weight_scale = output_scale / hidden_scale * (1 << Network::hidden_shift);

constexpr double weight_scale(double channel_scale) {
    return hidden_scale * FloatNetwork::pooling * (1 << Network::square_shift) /
           (channel_scale * channel_scale);
}

auto& weight_of(auto& head, int channel, int unit) {
    return head.weights[channel / 2][2 * unit + channel % 2];
}

using Head = FloatNetwork::Head;

// A unit's inputs can be scaled up and its output down with no effect on the score.
void magnify(Head& head, int unit, double factor) {
    for (int n = 0; n < FloatNetwork::channels; ++n) head[Head::weights(unit) + n] *= factor;
    head[Head::biases + unit] *= factor;
    head[Head::output_weights + unit] /= factor;
}

// Shares the precision evenly between a unit's value and its output weight, as far as leaves no
// position that could overflow its sum.
void fit_to_integers(Head& head, int unit, const FloatNetwork::Scales& scales) {
    constexpr double largest_input = engine::octant_count * (127 * 127 >> Network::square_shift);
    constexpr double usual_output_weight = 512;
    double largest_sum = 1 + std::abs(head[Head::biases + unit]) * hidden_scale;
    double largest_weight = 1;
    for (int n = 0; n < FloatNetwork::channels; ++n) {
        const double weight = std::abs(head[Head::weights(unit) + n]) * weight_scale(scales[n]);
        largest_weight = std::max(largest_weight, weight);
        largest_sum += weight * largest_input;
    }
    const double output_weight =
        1 + std::abs(head[Head::output_weights + unit]) * output_weight_scale;
    magnify(head, unit,
            std::min(
                {output_weight / usual_output_weight, 32'000 / largest_weight, 2e9 / largest_sum}));
}

}  // namespace

FloatNetwork::FloatNetwork(int phase, Random random) : phase_{phase} {
    const auto up_to = [&random](double size) { return size * (2 * random.fraction() - 1); };
    // Patterns start at zero, so that one never seen stays harmless. All stages start alike, so
    // that they ask the same of the channels.
    Row stage_row{};
    for (float& value : stage_row) value = 0.3 + up_to(0.1);
    std::ranges::fill(rows().subspan(engine::first_row.back(), engine::stage_count), stage_row);
    Head head{};
    for (int n = 0; n < Head::biases; ++n) head[n] = up_to(0.3);
    for (int unit = 0; unit < hidden; ++unit) {
        head[Head::biases + unit] = 0.1F;
        head[Head::output_weights + unit] = unit % 2 == 0 ? 0.25F : -0.25F;
    }
    std::ranges::fill(heads, head);
}

FloatNetwork::FloatNetwork(int phase, const Network& network) : phase_{phase} {
    for (int row = 0; row < engine::row_count; ++row) {
        for (int channel = 0; channel < channels; ++channel) {
            rows()[row][channel] = network.rows[phase_][row][Network::byte_of_channel(channel)] /
                                   resumed_channel_scale;
        }
    }
    for (const int stage : stages()) {
        const Network::Head& from = network.heads[stage];
        Head& head = heads[stage];
        for (int unit = 0; unit < hidden; ++unit) {
            for (int channel = 0; channel < channels; ++channel) {
                head[Head::weights(unit) + channel] =
                    weight_of(from, channel, unit) / weight_scale(resumed_channel_scale);
            }
            head[Head::biases + unit] = from.biases[unit] / hidden_scale;
            head[Head::output_weights + unit] = from.output_weights[unit] / output_weight_scale;
        }
        head[Head::output_bias] = from.output_bias / output_scale;
    }
    balance_units();
}

// Left to drift, a unit's weights would outgrow the optimiser's steps.
void FloatNetwork::balance_units() {
    for (const int stage : stages()) {
        Head& head = heads[stage];
        for (int unit = 0; unit < hidden; ++unit) {
            double squares = 1e-12;
            for (int n = 0; n < channels; ++n)
                squares += std::pow(head[Head::weights(unit) + n], 2);
            constexpr double usual_weight = 0.3;
            magnify(head, unit, usual_weight / std::sqrt(squares / channels));
        }
    }
}

// The engine's additions saturate, so it is the largest running sum that has to fit.
FloatNetwork::Scales FloatNetwork::channel_scales(std::span<const Sample> samples) const {
    std::array<std::vector<float>, channels> peaks;
    for (const Sample& sample : samples.first(std::min<std::size_t>(samples.size(), 50'000))) {
        const engine::Features features = features_of(sample);
        for (int octant = 0; octant < engine::octant_count; ++octant) {
            for (int channel = 0; channel < channels; ++channel) {
                float sum = 0;
                float peak = 0;
                for (const int row : features.summary_rows) sum += rows()[row][channel];
                for (int pattern = 0; pattern < engine::pattern_count; ++pattern) {
                    sum += rows()[features.row(pattern, octant)][channel];
                    peak = std::max(peak, std::abs(sum));
                }
                peaks[channel].push_back(peak);
            }
        }
    }
    Scales scales{};
    for (int channel = 0; channel < channels; ++channel) {
        std::vector<float>& sizes = peaks[channel];
        const auto nearly_largest = sizes.end() - 1 - std::ssize(sizes) / 10000;
        std::ranges::nth_element(sizes, nearly_largest);
        scales[channel] = 127 / std::max<double>(*nearly_largest, 1e-3);
    }
    return scales;
}

void FloatNetwork::quantise(const Scales& scales, Network& network) const {
    for (int row = 0; row < engine::row_count; ++row) {
        for (int channel = 0; channel < channels; ++channel) {
            network.rows[phase_][row][Network::byte_of_channel(channel)] =
                nearest<std::int8_t>(rows()[row][channel] * scales[channel]);
        }
    }
    for (const int stage : stages()) {
        Head head = heads[stage];
        Network::Head& to = network.heads[stage];
        for (int unit = 0; unit < hidden; ++unit) {
            fit_to_integers(head, unit, scales);
            for (int channel = 0; channel < channels; ++channel) {
                weight_of(to, channel, unit) = nearest<std::int16_t>(
                    head[Head::weights(unit) + channel] * weight_scale(scales[channel]));
            }
            to.biases[unit] = nearest<std::int32_t>(head[Head::biases + unit] * hidden_scale);
            to.output_weights[unit] =
                nearest<std::int32_t>(head[Head::output_weights + unit] * output_weight_scale);
        }
        to.output_bias = nearest<std::int32_t>(head[Head::output_bias] * output_scale);
    }
}

}  // namespace outflank::lab
