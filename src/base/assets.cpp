#include "base/assets.hpp"

#include "base/embedded_file.hpp"

#include <map>
#include <span>
#include <stdexcept>

namespace outflank {

std::span<const EmbeddedFile> embedded_assets();

namespace {

std::map<std::string, std::string, std::less<>>& provided_assets() {
    static std::map<std::string, std::string, std::less<>> assets;
    return assets;
}

}  // namespace

std::string_view asset(std::string_view name) {
    for (const EmbeddedFile& file : embedded_assets()) {
        if (file.name == name) return file.bytes;
    }
    const auto found = provided_assets().find(name);
    if (found == provided_assets().end()) {
        throw std::logic_error{"the asset " + std::string{name} + " is missing"};
    }
    return found->second;
}

std::vector<std::string_view> asset_names() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded_assets()) names.emplace_back(file.name);
    for (const auto& [name, bytes] : provided_assets()) names.emplace_back(name);
    return names;
}

void provide_asset(std::string name, std::string bytes) {
    provided_assets().insert({std::move(name), std::move(bytes)});
}

}  // namespace outflank
