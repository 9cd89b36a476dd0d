#include "wire/json.hpp"

#include "base/words.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace outflank {

namespace {

using nlohmann::json;
using nlohmann::ordered_json;

std::string listed(std::span<const std::string_view> names) {
    return either_of(std::vector<std::string>(names.begin(), names.end()));
}

// The parser has no limits of its own, so the text is measured before it sees it.
std::optional<std::string> excess_in(std::string_view text, JsonLimits limits) {
    if (text.size() > limits.bytes) {
        return tr("a message may hold {count} MiB at most", {{"count", limits.bytes >> 20}});
    }
    int depth = 0;
    std::size_t values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (letter == '\\') ++at;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if (letter == '[' || letter == '{' || letter == ',') {
            if (letter != ',' && ++depth > limits.nesting) {
                return tr("a message may nest {count} deep at most", {{"count", limits.nesting}});
            }
            if (++values > limits.values) {
                return tr("a message may hold {count} values at most", {{"count", limits.values}});
            }
        }
    }
    return std::nullopt;
}

}  // namespace

bool JsonReader::expect(bool holds, std::string_view english, Gaps gaps) const {
    if (holds) return true;
    const std::string cause = tr(english, gaps);
    refuse(is_null() ? tr("missing: {cause}", {{"cause", cause}}) : cause);
    return false;
}

void JsonReader::refuse(std::string message) const {
    if (has_failed()) return;
    reading_->fault = {path_.empty() ? std::nullopt : std::optional{path_}, std::move(message)};
}

bool JsonReader::is_null() const {
    return value_->is_null();
}

bool JsonReader::boolean() const {
    return expect(value_->is_boolean(), phrase("expected true or false")) && value_->get<bool>();
}

std::int64_t JsonReader::integer(std::int64_t least, std::int64_t most) const {
    // As a double, so that an unsigned value too large for the result cannot wrap into the range.
    if (value_->is_number_integer() && value_->get<double>() >= static_cast<double>(least) &&
        value_->get<double>() <= static_cast<double>(most)) {
        return value_->get<std::int64_t>();
    }
    expect(false, phrase("expected a whole number from {least} to {most}"),
           {{"least", least}, {"most", most}});
    return least;
}

double JsonReader::number() const {
    return expect(value_->is_number(), phrase("expected a number")) ? value_->get<double>() : 0;
}

std::string_view JsonReader::text() const {
    if (!expect(value_->is_string(), phrase("expected a string"))) return {};
    return value_->get_ref<const std::string&>();
}

std::size_t JsonReader::choice(std::span<const std::string_view> names) const {
    const auto found = value_->is_string() ? std::ranges::find(names, text()) : names.end();
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    expect(false, phrase("expected {choices}"), {{"choices", listed(names)}});
    return 0;
}

std::string JsonReader::dump() const {
    return value_->dump(-1, ' ', false, json::error_handler_t::replace);
}

std::size_t JsonReader::size() const {
    return expect(value_->is_array(), phrase("expected a list")) ? value_->size() : 0;
}

JsonReader JsonReader::item(std::size_t index) const {
    return {(*value_)[index], *reading_, path_ + '[' + std::to_string(index) + ']'};
}

std::vector<std::string_view> JsonReader::keys() const {
    std::vector<std::string_view> names;
    if (!expect(value_->is_object(), phrase("expected an object"))) return names;
    for (const auto& entry : value_->get_ref<const json::object_t&>()) {
        names.emplace_back(entry.first);
    }
    return names;
}

void JsonReader::allow_only(std::span<const std::string_view> names) const {
    for (const std::string_view key : keys()) {
        if (reading_->allows_unknown_fields || std::ranges::find(names, key) != names.end())
            continue;
        field(key).refuse(
            names.empty() ? tr("unknown field: expected none")
                          : tr("unknown field: expected {choices}", {{"choices", listed(names)}}));
        return;
    }
}

JsonReader JsonReader::field(std::string_view name) const {
    static const json missing;
    // The name may be the client's, and an error should not echo megabytes of it.
    constexpr std::size_t longest_name = 64;
    const auto found = value_->find(name);
    return {found == value_->end() ? missing : *found, *reading_,
            (path_.empty() ? "" : path_ + '.') + std::string{name.substr(0, longest_name)}};
}

JsonReader JsonReader::as_root() const {
    static const json no_fields = json::object();
    return {is_null() ? no_fields : *value_, *reading_};
}

void JsonWriter::boolean(bool value) const {
    *value_ = value;
}

void JsonWriter::integer(std::int64_t value) const {
    *value_ = value;
}

void JsonWriter::number(double value) const {
    // A whole one is written without a point, and the -0 of a negated draw as 0.
    if (std::abs(value) < 0x1p53 && value == std::trunc(value))
        return integer(static_cast<std::int64_t>(value));
    *value_ = value;
}

void JsonWriter::text(std::string_view value) const {
    *value_ = value;
}

void JsonWriter::parsed(std::string_view text) const {
    *value_ = excess_in(text, {}) ? json{} : json::parse(text, nullptr, false);
    if (value_->is_discarded()) *value_ = nullptr;
}

void JsonWriter::array() const {
    *value_ = ordered_json::array();
}

JsonWriter JsonWriter::append() const {
    return JsonWriter{value_->emplace_back()};
}

void JsonWriter::object(std::size_t most_fields) const {
    *value_ = ordered_json::object();
    value_->get_ref<ordered_json::object_t&>().reserve(most_fields);
}

JsonWriter JsonWriter::field(std::string_view name) const {
    // Not by its key, which would search all the fields before it.
    return JsonWriter{
        value_->get_ref<ordered_json::object_t&>().emplace_back(name, nullptr).second};
}

JsonDocument::JsonDocument() : root_{std::make_unique<json>()} {}
JsonDocument::JsonDocument(JsonDocument&&) noexcept = default;
JsonDocument::~JsonDocument() = default;

Result<JsonDocument, JsonFault> JsonDocument::parse(std::string_view text, JsonLimits limits) {
    if (auto excess = excess_in(text, limits))
        return tl::unexpected{JsonFault{.message = std::move(*excess), .is_too_large = true}};
    JsonDocument document;
    try {
        *document.root_ = json::parse(text);
    } catch (const json::parse_error& error) {
        return tl::unexpected{JsonFault{
            .message = tr("the text is not JSON: see byte {byte}", {{"byte", error.byte}})}};
    } catch (const json::out_of_range&) {
        return tl::unexpected{JsonFault{.message = tr("the text has a number that is too large")}};
    }
    return document;
}

std::string json_text(const WriteJson& write, Letters letters) {
    ordered_json root;
    write(JsonWriter{root});
    return root.dump(-1, ' ', letters == Letters::ascii, ordered_json::error_handler_t::replace);
}

}  // namespace outflank
