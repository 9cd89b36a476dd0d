// A backup is JSON, one object a line: a header, the documents, the games as SGF, and a count.
#pragma once

#include "base/words.hpp"
#include "library/library.hpp"

#include <iosfwd>

namespace outflank::library {

// Each ends in a line break, and is all ASCII, so that no editor or terminal can spoil it.
std::string header_line();
std::string document_line(std::string_view name, const Document& document);
std::string game_line(const Entry& entry);
std::string last_line(std::size_t games);

inline constexpr std::string_view newer_backup =
    phrase("the backup was written by a newer Outflank: please update");

// Of any version so far. It ends early, and well, if `take_game` returns false.
Result<void> read_lines(std::istream& in, Documents& documents,
                        const std::function<bool(const Entry&)>& take_game);

}  // namespace outflank::library
