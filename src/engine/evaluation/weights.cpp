#include "engine/evaluation/weights.hpp"

#include "base/assets.hpp"

#include <cstring>

namespace outflank::engine {

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<char, 16> signature{"OutflankWeights"};
constexpr std::uint32_t format_version = 1;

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
}

Result<Weights> Weights::parse(std::string_view bytes) {
    Header header{};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    if (header.signature != signature) return refuse("not a file of Outflank weights");
    if (header.version != format_version) {
        return refuse("weights in format {version}, which this release cannot read",
                      {{"version", header.version}});
    }
    if (header.goal > static_cast<int>(Goal::fewest_discs) || header.table_count > stage_count ||
        bytes.size() != file_size(header.table_count)) {
        return refuse("the weights are damaged or cut short");
    }
    Weights weights{static_cast<Goal>(header.goal), header.table_count};
    std::memcpy(weights.buffer_.as<char>(), bytes.data(), bytes.size());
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

std::string_view Weights::bytes() const {
    return {buffer_.as<char>(), file_size(table_count())};
}

}  // namespace outflank::engine
