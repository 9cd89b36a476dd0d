// The sentences that tell what is on the board and what has just happened there.
#pragma once

#include "formats/record.hpp"
#include "rules/in_words.hpp"

#include <string>

namespace outflank::tui {

// "White f6, flips e5." or "White has no move and passes."
std::string tell_move(const Position& before, Move move);
// "Black 3, White 3."
std::string tell_count(const Position& position);
// The count, and whose turn it is.
std::string tell_position(const Position& position);
// "Black can play d3, c4, f5 and e6."
std::string tell_legal_moves(const Position& position);
// "Row 4: d4 white, e4 black." The row counts from 0.
std::string tell_row(const Position& position, int row);
// "d3, empty, flips d4". It calls a square legal only if it is among `legal`.
std::string tell_square(const Position& position, Bitboard legal, Square square);
// "Black wins 40-24." The game must have a result.
std::string tell_result(const formats::Record& record);

}  // namespace outflank::tui
