// Why a request was not carried out.
#pragma once

#include "base/words.hpp"
#include "wire/wire.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace outflank::api {

enum class ErrorCode : std::uint8_t {
    bad_message,  // not JSON, or not the envelope of a request
    bad_field,
    unknown_type,
    unsupported_version,
    too_large,
    busy,  // too many requests, for now
    cancelled,
    failed,  // the request was sound, and the outside world was not: a full disk, say
};

OUTFLANK_ENUM(ErrorCode, bad_message, bad_field, unknown_type, unsupported_version, too_large, busy,
              cancelled, failed)

struct Failure {
    ErrorCode code = ErrorCode::failed;
    // The path to the field at fault, such as "game.nodes[3].move".
    std::optional<std::string> field;
    std::string message;
};
OUTFLANK_RECORD(Failure, code, field, message)

template <typename Value>
using Reply = Result<Value, Failure>;

[[nodiscard]] inline tl::unexpected<Failure> bad_field(std::string field, std::string message) {
    return tl::unexpected{Failure{ErrorCode::bad_field, std::move(field), std::move(message)}};
}

[[nodiscard]] inline tl::unexpected<Failure> failed(Error cause) {
    return tl::unexpected{Failure{ErrorCode::failed, std::nullopt, std::move(cause.message)}};
}

inline Failure cancellation() {
    return {ErrorCode::cancelled, std::nullopt, tr("the request was cancelled")};
}

// A failure of the library's as a failure of the request.
template <typename Value>
Reply<Value> as_reply(Result<Value> result) {
    return std::move(result).map_error(
        [](Error cause) { return failed(std::move(cause)).value(); });
}

}  // namespace outflank::api
