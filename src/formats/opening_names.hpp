// The customary names of openings, from assets/openings.txt. A name belongs to a position, so it
// is found in any orientation and by any order of moves.
#pragma once

#include "rules/position.hpp"
#include "rules/variant.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace outflank::formats {

struct NamedOpening {
    std::string name;
    // From the standard start, opening with f5.
    std::vector<Move> moves;
};

// Each opening comes before those that continue it. No two share a name or a position.
const std::vector<NamedOpening>& named_openings();

// These return null if there is none.
const NamedOpening* opening_at(const Position& position);
// In English or in the language being spoken. Capitals make no difference.
const NamedOpening* opening_called(std::string_view name);
// The last named position that a line of legal moves, passes included, goes through. Anti-Othello
// has none.
const NamedOpening* opening_of(std::span<const Move> moves, const Position& start = {},
                               Rules rules = Rules::othello);

}  // namespace outflank::formats
