// From values to JSON text and back, for the command line and for stored documents.
#pragma once

#include "wire/wire.hpp"

namespace outflank {

// For an object that is written in one place and never read, and so needs no struct of its own.
// An empty optional is written as null.
template <typename Value>
struct Named {
    std::string_view name;
    Value value;
};

template <typename Value>
Named(std::string_view, Value) -> Named<Value>;

template <typename Value>
struct Wire<Named<Value>> {
    static constexpr std::size_t field_count = 1;

    static void write_fields(JsonWriter out, const Named<Value>& field) {
        Wire<Value>::write(out.field(field.name), field.value);
    }
};

// One object with the fields of all its parts, each a Named value or a record.
template <typename... Parts>
struct Object {
    explicit Object(Parts... all) : parts{std::move(all)...} {}

    std::tuple<Parts...> parts;
};

template <typename... Parts>
struct Wire<Object<Parts...>> {
    static void write(JsonWriter out, const Object<Parts...>& object) {
        out.object((Wire<Parts>::field_count + ...));
        std::apply([&](const Parts&... part) { (Wire<Parts>::write_fields(out, part), ...); },
                   object.parts);
    }
};

template <typename Value>
std::string to_json(const Value& value, Letters letters = Letters::unicode) {
    return json_text([&](JsonWriter out) { Wire<Value>::write(out, value); }, letters);
}

template <typename... Parts>
std::string json_object(Parts... parts) {
    return to_json(Object{std::move(parts)...});
}

// Passes over fields that it does not know.
template <typename Value>
Result<Value> from_json(const JsonDocument& document) {
    JsonReading reading{.allows_unknown_fields = true};
    Value value = Wire<Value>::read(document.reader(reading));
    const auto& fault = reading.fault;
    if (!fault) return value;
    if (!fault->field) return refuse(fault->message);
    return refuse("{field}: {cause}", {{"field", *fault->field}, {"cause", fault->message}});
}

template <typename Value>
Result<Value> from_json(std::string_view text) {
    const auto document = JsonDocument::parse(text);
    if (!document) return refuse(document.error().message);
    return from_json<Value>(*document);
}

}  // namespace outflank
