// A game as it is stored: about 130 bytes for a tournament game. Version 2 only added steps to
// the tree and a part at the end, so version 1's rows are read as they are.
#pragma once

#include "library/entry.hpp"
#include "library/store.hpp"

namespace outflank::library {

// Whether its levels are on the ladder, and its counts and times are ones that a game can have.
bool is_in_range(const Play& play);
// The present, or else the second after the last update.
std::int64_t next_update(std::int64_t last);

// The id is left out: it is the row's key.
std::string encode(const Entry& entry);
// Nothing, if the bytes are damaged.
std::optional<Entry> decode_entry(GameId id, std::string_view bytes);

// From the games or the bin. Nothing if it is not there; a damaged one fails the transaction.
std::optional<Entry> fetch(Transaction& transaction, Table table, GameId id);

// The same, but a damaged one is passed over too.
std::optional<Entry> fetch_if_sound(Transaction& transaction, Table table, GameId id);
// In order.
std::vector<GameId> ids_in(Transaction& transaction, Table table, std::string_view prefix = {});

}  // namespace outflank::library
