// A trained evaluation, laid out in memory just as in its file (little-endian).
//
// Both models start from the rows that patterns.hpp picks. Tables hold one number a row and add
// them up. The network holds 64: each octant adds up its own rows and squares what is positive, so
// that patterns which lie together interact, and the sum over octants feeds one hidden layer.
#pragma once

#include "base/result.hpp"
#include "engine/evaluation/patterns.hpp"
#include "engine/search/large_buffer.hpp"
#include "engine/search/probcut.hpp"

#include <string_view>

namespace outflank::engine {

struct Network {
    static constexpr int channels = 64;
    static constexpr int hidden = 32;
    // The endgame has rows of its own, and the rest of the game shares the others.
    static constexpr int phases = 2;
    static constexpr std::array<int, phases + 1> first_stage{0, 27, stage_count};
    static constexpr int phase_of(int stage) { return stage < first_stage[1] ? 0 : 1; }
    // Squares are shifted down so that eight fit in 15 bits, hidden sums before the output weights,
    // and the output to give 128ths of a disc.
    static constexpr int square_shift = 2;
    static constexpr int hidden_shift = 14;
    static constexpr int output_shift = 9;

    // One cache line. Even bytes are the first half of the channels and odd bytes the second, which
    // is the order in which vectors of any width unpack them.
    using Row = std::array<std::int8_t, channels>;

    static constexpr int byte_of_channel(int channel) {
        return channel < channels / 2 ? 2 * channel : 2 * channel - channels + 1;
    }

    struct alignas(64) Head {
        // By pair of channels, then hidden unit, then channel within the pair.
        std::array<std::array<std::int16_t, 2 * hidden>, channels / 2> weights;
        std::array<std::int32_t, hidden> biases;
        std::array<std::int32_t, hidden> output_weights;
        std::int32_t output_bias;
    };

    using Rows = std::array<Row, row_count>;
    alignas(64) std::array<Rows, phases> rows;
    std::array<Head, stage_count> heads;
};

// In 512ths of a disc. A file has one for each run of stages.
struct PatternTable {
    static constexpr int output_shift = 2;

    std::array<std::int16_t, row_count> rows;
};

constexpr int table_of_stage(int stage, int table_count) {
    return stage * table_count / stage_count;
}

// How much better off the last mover of a search looks than it is, having picked the best of
// several noisy evaluations. In 128ths of a disc, by the number of empty squares before that move.
using Luck = std::array<std::int16_t, stage_count>;

// What a file of weights was trained for. The engine is compiled for one shape, and reads no other.
struct Shape {
    std::uint32_t rows = row_count;
    std::uint16_t stages = stage_count;
    std::uint16_t channels = Network::channels;
    std::uint16_t hidden = Network::hidden;
    std::uint16_t patterns = pattern_count;

    bool operator==(const Shape&) const = default;
};

class Weights {
public:
    // With no tables, the network. All weights start at zero.
    explicit Weights(Goal goal, int table_count = 0);

    static Result<Weights> parse(std::string_view bytes);
    static const Weights& built_in(Goal goal);
    std::string_view bytes() const;
    Weights copy() const { return parse(bytes()).value(); }

    Goal goal() const { return static_cast<Goal>(header().goal); }
    const ErrorModel& errors() const { return header().errors; }
    ErrorModel& errors() { return header().errors; }

    const Luck& luck() const { return header().luck; }
    Luck& luck() { return header().luck; }

    // By how many 1,024ths a search's scores are too small, on average.
    int shyness() const { return header().shyness; }
    void set_shyness(int shyness) { header().shyness = static_cast<std::int16_t>(shyness); }
    // The best guess at the true score, from that of a middle-game search.
    int emboldened(int score, int depth) const;

    bool is_network() const { return table_count() == 0; }
    const Network& network() const { return *body<Network>(); }
    Network& network() { return *body<Network>(); }

    int table_count() const { return header().table_count; }
    int table_of_stage(int stage) const { return engine::table_of_stage(stage, table_count()); }
    const PatternTable& table(int index) const { return body<PatternTable>()[index]; }
    PatternTable& table(int index) { return body<PatternTable>()[index]; }

private:
    struct alignas(64) Header {
        std::array<char, 16> signature;
        std::uint32_t version;
        std::uint16_t goal;
        std::uint16_t table_count;
        ErrorModel errors;
        Luck luck;
        // Version 1 ends here, and has zeros for the rest. Until version 3, phases share one set of
        // rows.
        std::int16_t shyness;
        Shape shape;
    };

    static std::size_t file_size(int table_count);

    Header& header() const { return *buffer_.as<Header>(); }
    template <typename Model>
    Model* body() const {
        return reinterpret_cast<Model*>(&header() + 1);
    }

    LargeBuffer buffer_;
};

}  // namespace outflank::engine
