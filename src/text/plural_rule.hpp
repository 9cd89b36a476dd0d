// A catalogue's rule for plurals: an expression in C, such as "(n > 1)".
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace outflank {

// From a count to the number of its form.
using PluralRule = std::function<std::size_t(std::uint64_t)>;

std::optional<PluralRule> plural_rule(std::string_view expression);

}  // namespace outflank
