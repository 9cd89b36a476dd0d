// When two records are one game.
//
// They have the same start, rules, main line and players, and nothing that both state tells them
// apart: so one game from two files is kept once, even if one format lost its date. Where no
// player is named, the source's own reference tells games apart too, and where no tournament is
// named either, it stands in for the names.
#pragma once

#include "library/entry.hpp"

namespace outflank::library {

// Equal for the same game. It is stored, so it can never change.
std::uint64_t fingerprint(const formats::Record& record);
bool is_same_game(const Entry& one, const Entry& another);

// Nothing of the earlier would be lost if the later took its place.
bool carries_on(const formats::Record& later, const formats::Record& earlier);

// Gives a game the variations and comments of its twin that it lacks. Says whether there were any.
bool take_notes(Game& game, const Game& twin);

}  // namespace outflank::library
