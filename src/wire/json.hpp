// Thin handles on a JSON value. They keep the JSON library, which is slow to compile, out of every
// file that declares a record.
#pragma once

#include "base/result.hpp"

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace outflank {

struct JsonFault {
    // The path to the field at fault, such as "game.nodes[3].move".
    std::optional<std::string> field;
    std::string message;
    // The text was refused unread, for its size or depth.
    bool is_too_large = false;
};

// What the readers of one value share.
struct JsonReading {
    // A request's unknown field is a slip. A stored document's may be a later release's.
    bool allows_unknown_fields = false;
    std::optional<JsonFault> fault;
};

// Reads a value and knows the path to it. After a fault it hands out harmless values, and only the
// first fault is kept, so that a caller checks once, at the end.
class JsonReader {
public:
    JsonReader(const nlohmann::json& value, JsonReading& reading, std::string path = {})
        : value_{&value}, reading_{&reading}, path_{std::move(path)} {}

    bool boolean() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    double number() const;
    std::string_view text() const;
    // Which of the names the value is.
    std::size_t choice(std::span<const std::string_view> names) const;
    // The value as JSON text.
    std::string dump() const;

    // An array's length, and its items.
    std::size_t size() const;
    JsonReader item(std::size_t index) const;

    // An object's keys, and its fields. One that is missing reads as null.
    std::vector<std::string_view> keys() const;
    void allow_only(std::span<const std::string_view> names) const;
    JsonReader field(std::string_view name) const;
    // The same object as the start of all paths. Null reads as an object with no fields.
    JsonReader as_root() const;

    bool is_null() const;
    bool has_failed() const { return reading_->fault.has_value(); }
    void refuse(std::string message) const;

private:
    bool expect(bool holds, std::string_view english, Gaps gaps = {}) const;

    const nlohmann::json* value_;
    JsonReading* reading_;
    std::string path_;
};

class JsonWriter {
public:
    explicit JsonWriter(nlohmann::ordered_json& value) : value_{&value} {}

    void boolean(bool value) const;
    void integer(std::int64_t value) const;
    void number(double value) const;
    void text(std::string_view value) const;
    // Text that is not JSON is written as null.
    void parsed(std::string_view json) const;

    void array() const;
    // The handle lasts until the next item is appended.
    JsonWriter append() const;

    // Fields keep their order. Room for all of them saves copying the first ones.
    void object(std::size_t most_fields) const;
    // The name must be new to the object.
    JsonWriter field(std::string_view name) const;

private:
    nlohmann::ordered_json* value_;
};

struct JsonLimits {
    std::size_t bytes = SIZE_MAX;
    int nesting = 64;
    std::size_t values = SIZE_MAX;
};

class JsonDocument {
public:
    JsonDocument(JsonDocument&&) noexcept;
    ~JsonDocument();

    static Result<JsonDocument, JsonFault> parse(std::string_view text, JsonLimits limits = {});

    JsonReader reader(JsonReading& reading) const { return {*root_, reading}; }

private:
    JsonDocument();

    std::unique_ptr<nlohmann::json> root_;
};

using WriteJson = std::function<void(JsonWriter)>;

enum class Letters : std::uint8_t { unicode, ascii };

// On one line, with any bytes that are not UTF-8 replaced.
std::string json_text(const WriteJson& write, Letters letters = Letters::unicode);

}  // namespace outflank
