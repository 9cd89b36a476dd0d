// Bad input and failures of the outside world are values. Exceptions and assertions are for our
// own bugs.
#pragma once

#include "base/words.hpp"

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace outflank {

// A cause in words fit to show the user: lower case first, no full stop, so that callers can put
// the place in front of it.
struct Error {
    std::string message;
};

template <typename Value, typename Failure = Error>
using Result = tl::expected<Value, Failure>;

[[nodiscard]] inline tl::unexpected<Error> refuse(std::string message) {
    return tl::unexpected{Error{std::move(message)}};
}

// A literal is English, and is translated as by `tr`.
[[nodiscard]] inline tl::unexpected<Error> refuse(const char* english, Gaps gaps = {}) {
    return refuse(tr(english, gaps));
}

}  // namespace outflank
