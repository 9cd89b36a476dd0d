// Other people's text on its way to a terminal, where a control character would be a command.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace outflank {

struct Character {
    char32_t code;
    std::size_t bytes;
};

// Any byte of a UTF-8 character but its first.
constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

// Nothing, unless the text starts with valid UTF-8. It must not be empty.
std::optional<Character> first_character(std::string_view text);

// One line of UTF-8: tabs and line ends become spaces, and other control characters, marks that
// reorder text and bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view text);

// The same, cut to about so many bytes: for naming input in a message without echoing all of it.
std::string excerpt(std::string_view text, std::size_t length = 40);

}  // namespace outflank
