#include "engine/evaluation/weights_file.hpp"

#include "base/files.hpp"
#include "engine/evaluation/weights.hpp"

namespace outflank::engine {

Result<std::shared_ptr<const Weights>> load_weights(const std::filesystem::path& file) {
    constexpr std::size_t larger_than_any_weights = std::size_t{64} << 20;
    const auto bytes = read_file(file, larger_than_any_weights);
    if (!bytes) return tl::unexpected{bytes.error()};
    auto weights = Weights::parse(*bytes);
    if (!weights)
        return refuse("{file}: {cause}",
                      {{"file", file.string()}, {"cause", weights.error().message}});
    return std::make_shared<const Weights>(std::move(*weights));
}

}  // namespace outflank::engine
