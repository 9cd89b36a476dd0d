// The board's types in a sentence (see base/words.hpp).
#pragma once

#include "base/words.hpp"
#include "rules/bitboard.hpp"

namespace outflank {

// Squares of which a sentence means any one.
struct Either {
    Bitboard squares;
};

std::string in_words(Square square);
std::string in_words(Move move);
std::string in_words(Colour player);                  // "Black"
std::string in_words(Bitboard squares);               // "a1, b1 and c1"
std::string in_words(Either either);                  // "a1, b1 or c1"
std::string in_words(const std::vector<Move>& line);  // "f5, d6, c3"

// An error's cause as a sentence of its own, with a capital unless it starts with a square.
std::string as_sentence(std::string cause);

}  // namespace outflank
