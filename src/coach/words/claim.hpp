// What the coach asserts, before it is put into words.
#pragma once

#include "rules/illegal_move.hpp"
#include "rules/in_words.hpp"

#include <variant>

namespace outflank::coach {

struct OpeningName {
    std::string english;
};

struct Argument {
    std::string_view name;
    std::variant<Square, Bitboard, Either, int, std::vector<Move>, OpeningName, IllegalMove> value;
};

struct Claim {
    // The context of its sentence in assets/words/coach.pot.
    std::string_view id;
    // The sentence's {me}. The other side is its {foe}.
    Colour side;
    std::vector<Argument> arguments;
    // The moves that lead from the position in question to the one that the claim is about.
    std::vector<Move> after;

    // Whether its sentence names any of these squares.
    bool names(Bitboard squares) const;
};

// A few sentences, and the squares to mark while they show.
struct Remark {
    std::vector<Claim> claims;
    Bitboard squares;
};

}  // namespace outflank::coach
