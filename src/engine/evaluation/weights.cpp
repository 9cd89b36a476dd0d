#include "engine/evaluation/weights.hpp"

#include "base/assets.hpp"

#include <cstring>

namespace outflank::engine {

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<char, 16> signature{"OutflankWeights"};
constexpr std::uint32_t format_version = 3;
// Beyond this, emboldened scores would not keep their order.
constexpr int most_shyness = 400;

}  // namespace

std::size_t Weights::file_size(int table_count) {
    return sizeof(Header) +
           (table_count == 0 ? sizeof(Network) : table_count * sizeof(PatternTable));
}

Weights::Weights(Goal goal, int table_count) : buffer_{file_size(table_count)} {
    header().signature = signature;
    header().version = format_version;
    header().goal = static_cast<std::uint16_t>(goal);
    header().table_count = table_count;
    header().errors = {};
    header().shape = {};
}

Result<Weights> Weights::parse(std::string_view bytes) {
    Header header{};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    if (header.signature != signature) return refuse("not a file of Outflank weights");
    if (header.version < 1 || header.version > format_version) {
        return refuse("weights in format {version}, which this release cannot read",
                      {{"version", header.version}});
    }
    if (const Shape& shape = header.shape; header.version > 1 && shape != Shape{}) {
        return refuse(
            "weights of another shape than this release runs: {rows} rows of {channels}, and "
            "{hidden} hidden units",
            {{"rows", shape.rows}, {"channels", shape.channels}, {"hidden", shape.hidden}});
    }
    const bool shares_rows = header.version < 3 && header.table_count == 0;
    const std::size_t left_out = shares_rows ? sizeof(Network::Rows) : 0;
    if (header.goal > static_cast<int>(Goal::fewest_discs) || header.table_count > stage_count ||
        bytes.size() + left_out != file_size(header.table_count)) {
        return refuse("the weights are damaged or cut short");
    }
    Weights weights{static_cast<Goal>(header.goal), header.table_count};
    weights.header() = header;
    const std::string_view body = bytes.substr(sizeof header);
    std::memcpy(weights.body<char>() + left_out, body.data(), body.size());
    if (shares_rows) weights.network().rows.front() = weights.network().rows.back();
    weights.header().version = format_version;
    weights.header().shape = {};
    return weights;
}

const Weights& Weights::built_in(Goal goal) {
    if (goal == Goal::fewest_discs) {
        static const Weights anti = parse(asset("weights/anti.bin")).value();
        return anti;
    }
    static const Weights othello = parse(asset("weights/othello.bin")).value();
    return othello;
}

// An evaluation hedges what it cannot see, and still does when a search has seen it. The correction
// fades towards a wipe-out, which no score may pass.
int Weights::emboldened(int score, int depth) const {
    constexpr int full_from_depth = 3;
    constexpr std::int64_t limit = std::int64_t{max_score} * max_score;
    const std::int64_t share = std::clamp(shyness(), -most_shyness, most_shyness) *
                               std::clamp(depth, 0, full_from_depth) / full_from_depth;
    return score +
           static_cast<int>(score * share * (limit - std::int64_t{score} * score) / limit / 1024);
}

std::string_view Weights::bytes() const {
    return {buffer_.as<char>(), file_size(table_count())};
}

}  // namespace outflank::engine
