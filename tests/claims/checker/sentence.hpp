// Reading the coach's sentences back. A sentence that fits no known pattern counts as false.
#pragma once

#include "board.hpp"

#include <map>

namespace claims {

// What stands in one gap of a sentence, or in one argument of a claim.
struct Value {
    std::vector<Cell> cells;
    std::optional<int> number;
    std::string text;

    bool operator==(const Value&) const = default;
};

using Values = std::map<std::string, Value, std::less<>>;

struct Voice {
    // The sentence's {me}.
    char me;
    // The side that is called "you".
    std::optional<char> listener;
};

struct Reading {
    Values said;
    // What follows the sentence and the space after it.
    std::string_view rest;
};

// Reads a pattern off the start of the text. In a pattern, [a|b] is either text and [s] may be left
// out. {me}, {foe}, {my} and {foe's} must name the right side in the right voice. {name} and
// {cause} are any text, and every other gap is a number or a list of moves.
std::optional<Reading> read(std::string_view text, std::string_view pattern, Voice voice);

std::string player(char side);  // "Black"
std::string colour(char side);  // "black"

}  // namespace claims
