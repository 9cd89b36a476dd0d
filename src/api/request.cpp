#include "api/request.hpp"

#include "api/limits.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

#include "base/words.hpp"
#include "text/languages.hpp"

namespace outflank::api {

namespace {

constexpr std::array<std::string_view, 5> envelope_fields{"id", "type", "params", "version",
                                                          "lang"};
constexpr std::size_t longest_id = 128;

std::string response(std::string_view id, std::string_view key, std::string_view body) {
    return fmt::format(R"({{"id":{},"{}":{}}})", id, key, body);
}

bool is_id(std::string_view text) {
    return text.size() <= longest_id &&
           (text.starts_with('"') || text.find_first_not_of("-0123456789") == text.npos);
}

Reply<const Registry::Messages::value_type*> find_message(const JsonDocument& document,
                                                          const Registry& messages) {
    const auto refused = [](ErrorCode code, std::string field, std::string message) {
        return tl::unexpected{Failure{code, std::move(field), std::move(message)}};
    };
    JsonReading reading;
    const JsonReader envelope = document.reader(reading);
    // First, since another version may have another envelope.
    const JsonReader version = envelope.field("version");
    if (!version.is_null() && version.dump() != std::to_string(api_version)) {
        return refused(ErrorCode::unsupported_version, "version",
                       tr("this program speaks version {version}", {{"version", api_version}}));
    }
    envelope.allow_only(envelope_fields);
    if (!is_id(envelope.field("id").dump())) {
        envelope.field("id").refuse(tr("expected a whole number or a short string"));
    }
    const auto found = messages.messages().find(envelope.field("type").text());
    if (const auto& fault = reading.fault)
        return tl::unexpected{Failure{ErrorCode::bad_message, fault->field, fault->message}};
    if (found == messages.messages().end()) {
        return refused(ErrorCode::unknown_type, "type", tr("there is no such message"));
    }
    return &*found;
}

}  // namespace

Request read_request(std::string_view text, const Registry& messages) {
    const Speaking until_it_says{nullptr};
    const auto document = JsonDocument::parse(text, {max_message_bytes, max_nesting, max_values});
    if (!document) {
        const JsonFault& fault = document.error();
        const Failure failure{
            fault.is_too_large ? ErrorCode::too_large : ErrorCode::bad_message, {}, fault.message};
        return {.work = tl::unexpected{failure}};
    }

    Request request;
    JsonReading reading;
    const JsonReader envelope = document->reader(reading);
    if (std::string id = envelope.field("id").dump(); is_id(id)) request.id = std::move(id);
    if (const JsonReader lang = envelope.field("lang"); !lang.is_null()) {
        const auto catalogue = catalogue_for(lang.text());
        if (!catalogue) {
            request.work =
                tl::unexpected{Failure{ErrorCode::bad_message, "lang", catalogue.error().message}};
            return request;
        }
        request.catalogue = *catalogue;
    }
    const Speaking speaking{request.catalogue};
    if (const auto found = find_message(*document, messages)) {
        const auto& [type, message] = **found;
        request.type = type;
        request.lane = message.lane;
        request.pace = message.pace;
        request.only_answers = message.only_answers;
        request.work = message.prepare(envelope.field("params").as_root());
        if (const auto& fault = reading.fault)
            request.work = bad_field(fault->field.value_or("params"), fault->message);
    } else {
        request.work = tl::unexpected{found.error()};
    }
    return request;
}

std::string respond(const Request& request, Context context, const Send& send_partial) {
    const Speaking speaking{request.catalogue};
    if (!request.work) return error_response(request.id, request.work.error());
    if (context.searcher && context.cancelled) return error_response(request.id, cancellation());
    context.send_partial = [&](const WriteJson& write) {
        if (!context.cancelled) send_partial(response(request.id, "partial", json_text(write)));
    };
    try {
        if (context.searcher) {
            context.searcher->begin(context.engine_setup.size(), context.cancelled);
        }
        std::optional<Failure> failure;
        const std::string result =
            json_text([&](JsonWriter out) { failure = (*request.work)(context, out); });
        // A change to the library that went through is reported, cancelled or not.
        if (request.lane == Lane::search && context.cancelled) failure = cancellation();
        if (failure) return error_response(request.id, *failure);
        return response(request.id, "result", result);
    } catch (const std::bad_alloc&) {
        return error_response(request.id, {.message = tr("there is not enough memory")});
    } catch (const std::exception& bug) {
        // Our own bug, but no reason to end every other client's game.
        return error_response(request.id,
                              {.message = tr("internal error: {cause}", {{"cause", bug.what()}})});
    }
}

std::string error_response(std::string_view id, const Failure& failure) {
    return response(id, "error", to_json(failure));
}

}  // namespace outflank::api
