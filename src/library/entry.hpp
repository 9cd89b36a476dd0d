// A game in the library: a record, and for a game played here, what it takes to go on with it.
#pragma once

#include "formats/record.hpp"
#include "library/sameness/ledger.hpp"
#include "play/clocks.hpp"

#include <cstdint>
#include <set>

namespace outflank::library {

// From 1, and never used twice in one library. A game restored from a backup gets a new one.
using GameId = std::int64_t;

enum class Origin : std::uint8_t { played, imported };
inline constexpr std::array<std::string_view, 2> origin_names{"played", "imported"};

struct Play {
    // The computer's level, or nothing for a person.
    std::optional<int> black_level;
    std::optional<int> white_level;
    std::optional<play::Clocks> clocks;
    bool helped = false;  // by a hint, a take-back or the coach
    // Seconds since 1970. The library sets these two when it saves. Each change raises `updated` by
    // one at least, so that it also tells whether a copy of the game is out of date.
    std::int64_t started = 0;
    std::int64_t updated = 0;
    // In a game against a friend on another device, the side that was played on this one.
    std::optional<Colour> own_colour;

    bool operator==(const Play&) const = default;
};

struct Entry {
    GameId id = 0;  // 0 until it is first saved
    // The whole tree is kept, and for a game played here its cursor too. A resignation or a loss
    // on time goes in `record.recorded`.
    formats::Record record;
    std::optional<Play> play;  // nothing, for an imported game
    std::set<std::string> collections;
    // What the player has taken out of this game: notes, moves and details, and whole main lines.
    Ledger edits;
    Ledger lines;

    Origin origin() const { return play ? Origin::played : Origin::imported; }
    bool is_resumable() const {
        return play && !record.recorded && !record.game.position().is_over();
    }
    bool is_against_a_friend() const { return play && play->own_colour; }
};

}  // namespace outflank::library
