#include "library/shelf.hpp"

#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/identity.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

constexpr std::string_view last_id_key = "last_id";

std::string fingerprint_key(const Entry& entry) {
    return key_of(fingerprint(entry.record)) + key_of(entry.id);
}

// One that is too low would have new games written over old ones.
GameId stored_last_id(Transaction& transaction) {
    constexpr std::uint64_t beyond_any_library = std::uint64_t{1} << 53;
    const std::uint64_t id = number_in(transaction.get(Table::meta, last_id_key).value_or(""));
    if (id < beyond_any_library && !transaction.get(Table::games, key_of(id + 1))) {
        return static_cast<GameId>(id);
    }
    transaction.fail(damage_in("the last game's number"));
    return 0;
}

}  // namespace

void Shelf::add(Entry& entry) {
    if (entry.id == 0) {
        if (!last_id_) last_id_ = stored_last_id(transaction_);
        entry.id = ++*last_id_;
    }
    transaction_.put(Table::games, key_of(entry.id), encode(entry));
    transaction_.put(Table::fingerprints, fingerprint_key(entry), {});
    added_.add(entry);
    if (added_.catalogue().size() == games_per_segment) finish();
}

void Shelf::take_out(std::vector<GameId> ids) {
    std::ranges::sort(ids);
    if (!std::ranges::includes(ids_in(transaction_, Table::loose), ids)) {
        for (Segment& segment : Segment::all(transaction_)) segment.strike_out(ids);
    }
    for (const GameId id : ids) {
        if (const auto entry = fetch(transaction_, Table::games, id)) {
            transaction_.erase(Table::fingerprints, fingerprint_key(*entry));
        }
        transaction_.erase(Table::loose, key_of(id));
        transaction_.erase(Table::games, key_of(id));
    }
}

void Shelf::finish() {
    if (last_id_) transaction_.put(Table::meta, last_id_key, key_of(*last_id_));
    const std::vector<GameId> loose = ids_in(transaction_, Table::loose);
    if (loose.size() + added_.catalogue().size() <= most_loose_games) {
        for (std::size_t place = 0; place < added_.catalogue().size(); ++place) {
            transaction_.put(Table::loose, key_of(added_.catalogue().id(place)), {});
        }
    } else {
        add_loose_games(transaction_, added_);
        Segment::write(transaction_, added_);
        for (const GameId id : loose) transaction_.erase(Table::loose, key_of(id));
    }
    added_ = {};
}

std::optional<Entry> Shelf::twin_of(const Entry& entry) {
    for (const auto& key :
         transaction_.keys(Table::fingerprints, key_of(fingerprint(entry.record)))) {
        auto candidate = fetch(transaction_, Table::games, static_cast<GameId>(number_in(key)));
        if (candidate && is_same_game(*candidate, entry)) return candidate;
    }
    return std::nullopt;
}

void Shelf::annotate(Entry& stored, const Game& twin) {
    if (!take_notes(stored.record.game, twin)) return;
    if (stored.play) stored.play->updated = next_update(stored.play->updated);
    transaction_.put(Table::games, key_of(stored.id), encode(stored));
}

std::vector<GameId> ids_in(Transaction& transaction, Table table) {
    std::vector<GameId> ids;
    transaction.scan(table, {}, [&](std::string_view key, std::string_view) {
        ids.push_back(static_cast<GameId>(number_in(key)));
    });
    return ids;
}

void add_loose_games(Transaction& transaction, Draft& draft) {
    for (const GameId id : ids_in(transaction, Table::loose)) {
        if (const auto entry = fetch(transaction, Table::games, id)) draft.add(*entry);
    }
}

}  // namespace outflank::library
