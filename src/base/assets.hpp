// The files under assets/, by their paths there. A native program has them inside it. In the
// browser the host fetches each one and provides it before the first request that needs it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outflank {

// The bytes last as long as the program. A missing asset is our own bug, and throws.
std::string_view asset(std::string_view name);

std::vector<std::string_view> asset_names();

// Not thread-safe: for a host that is starting up, or that has one thread.
void provide_asset(std::string name, std::string bytes);

}  // namespace outflank
