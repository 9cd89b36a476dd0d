#include "base/printable.hpp"

#include <array>
#include <bit>

namespace outflank {

namespace {

bool is_control(char32_t code) {
    const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || reorders;
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t bytes = std::countl_one(lead);
    if (bytes == 0) return Character{lead, 1};
    if (bytes == 1 || bytes > 4 || bytes > text.size()) return std::nullopt;
    char32_t code = lead & (0x7fU >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        if (!continues_character(byte)) return std::nullopt;
        code = code << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least[bytes - 2] || code > 0x10ffff || surrogate) return std::nullopt;
    return Character{code, bytes};
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const auto character = first_character(text);
        const std::size_t bytes = character ? character->bytes : 1;
        if (character && !is_control(character->code)) {
            safe += text.substr(0, bytes);
        } else {
            safe += text[0] == '\t' || text[0] == '\n' || text[0] == '\r' ? " " : "\uFFFD";
        }
        text.remove_prefix(bytes);
    }
    return safe;
}

std::string excerpt(std::string_view text, std::size_t length) {
    if (text.size() <= length) return printable(text);
    while (length > 0 && continues_character(text[length])) --length;
    return printable(text.substr(0, length)) + "...";
}

}  // namespace outflank
