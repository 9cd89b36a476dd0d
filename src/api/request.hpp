// The envelopes around messages (docs/api.md): from a line of text to the work that it asks for,
// and from that work to the lines that answer it. Both hosts go through here.
#pragma once

#include "api/registry.hpp"

namespace outflank::api {

struct Request {
    // As JSON text: a whole number or a string, or null if the request had no usable id.
    std::string id = "null";
    std::string_view type;
    Lane lane = Lane::rules;
    Pace pace = Pace::ordinary;
    bool only_answers = false;
    // Of its `lang`. Null is English.
    const Catalogue* catalogue = nullptr;
    Reply<Work> work;
};

Request read_request(std::string_view text, const Registry& messages = registry());

// Takes one response, a line of JSON without its line end.
using Send = std::function<void(std::string response)>;

// Sends any partial results, and returns the final response. A cancelled search has no result.
std::string respond(const Request& request, Context context, const Send& send_partial);

std::string error_response(std::string_view id, const Failure& failure);

}  // namespace outflank::api
