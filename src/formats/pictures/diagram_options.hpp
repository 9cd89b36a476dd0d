// How a picture of a game is drawn.
#pragma once

#include "base/result.hpp"
#include "rules/square.hpp"

#include <optional>
#include <string_view>

namespace outflank::formats {

// In discs put down, from 1, both included.
struct MoveRange {
    int first = 1;
    int last = square_count;
};

// "21-40", "21-" or "-40". A lone "30" is that one move.
Result<MoveRange> parse_move_range(std::string_view text);

struct WriteOptions {
    bool move_numbers = false;  // on the discs of an SVG diagram
    // The diagram is of the position before these moves, with them numbered on it.
    std::optional<MoveRange> moves;
    bool monochrome = false;
};

}  // namespace outflank::formats
