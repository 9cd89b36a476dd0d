#include "library/index/shelf.hpp"

#include "base/words.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/sameness/identity.hpp"
#include "text/folding.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

// One that is too low would have new games written over old ones.
GameId stored_last_id(Transaction& transaction) {
    const auto stored = transaction.get(Table::meta, last_id_key);
    const std::uint64_t id = number_in(stored.value_or(""));
    if (stored && id < beyond_any_id && !transaction.get(Table::games, key_of(id + 1)) &&
        !transaction.get(Table::bin, key_of(id + 1))) {
        return static_cast<GameId>(id);
    }
    transaction.fail_in_index(
        {tr("the library is damaged: the last game's number cannot be read")});
    return 0;
}

}  // namespace

void Shelf::add(Entry& entry) {
    if (entry.id == 0) {
        if (!last_id_) last_id_ = stored_last_id(transaction_);
        entry.id = ++*last_id_;
    }
    transaction_.put(Table::games, key_of(entry.id), encode(entry));
    index(entry, Table::games);
}

void Shelf::index(const Entry& entry, Table table) {
    twins_.add(entry, fingerprints_of(entry));
    if (table == Table::bin) return;
    list_in_collections(entry, true);
    add_to_draft(entry);
}

void Shelf::replace(const Entry& before, const Entry& after, Table table) {
    transaction_.put(table, key_of(after.id), encode(after));
    twins_.remove(before.id, fingerprints_of(before));
    twins_.add(after, fingerprints_of(after));
    if (table == Table::bin) return;
    list_in_collections(before, false);
    list_in_collections(after, true);
    if (Catalogue::are_alike(before, after)) return;
    strike_out(before.id);
    add_to_draft(after);
}

bool Shelf::move_to_bin(GameId id) {
    const auto bytes = transaction_.get(Table::games, key_of(id));
    if (!bytes) return false;
    if (const auto entry = decode_entry(id, *bytes)) list_in_collections(*entry, false);
    transaction_.put(Table::bin, key_of(id), *bytes);
    transaction_.erase(Table::games, key_of(id));
    strike_out(id);
    return true;
}

Entry Shelf::bring_back(Entry deleted) {
    transaction_.erase(Table::bin, key_of(deleted.id));
    twins_.remove(deleted.id, fingerprints_of(deleted));
    if (auto twin = twins_.find(deleted, Table::games, Source::library)) {
        replace(twin->stored, twin->joined);
        return std::move(twin->joined);
    }
    add(deleted);
    return deleted;
}

void Shelf::erase_from_bin(GameId id) {
    if (const auto entry = fetch_if_sound(transaction_, Table::bin, id)) {
        twins_.remove(id, fingerprints_of(*entry));
    }
    transaction_.erase(Table::bin, key_of(id));
}

void Shelf::list_in_collections(const Entry& entry, bool is_in) {
    for (const std::string& name : entry.collections) {
        const std::string key = collection_prefix(name) + key_of(entry.id);
        if (is_in) {
            transaction_.put(Table::collections, key, name);
        } else {
            transaction_.erase(Table::collections, key);
        }
    }
}

void Shelf::add_to_draft(const Entry& entry) {
    drafted_[entry.id] = draft_.catalogue().size();
    draft_.add(entry);
    if (draft_.catalogue().size() == games_per_segment) finish();
}

void Shelf::strike_out(GameId id) {
    if (const auto drafted = drafted_.extract(id)) return draft_.strike_out(drafted.mapped());
    if (!transaction_.get(Table::loose, key_of(id))) return struck_.push_back(id);
    transaction_.erase(Table::loose, key_of(id));
}

void Shelf::strike_from_segments() {
    std::vector<GameId> ids = std::exchange(struck_, {});
    if (ids.empty()) return;
    std::ranges::sort(ids);
    std::vector<GameId> left_over;
    for (Segment& segment : Segment::all(transaction_)) {
        std::ranges::copy(segment.strike_out(ids), std::back_inserter(left_over));
    }
    for (const GameId id : left_over) {
        if (const auto entry = fetch_if_sound(transaction_, Table::games, id)) add_to_draft(*entry);
    }
}

void Shelf::finish() {
    if (last_id_) transaction_.put(Table::meta, last_id_key, key_of(*last_id_));
    strike_from_segments();
    const std::vector<GameId> loose = ids_in(transaction_, Table::loose);
    if (drafted_.empty() || loose.size() + drafted_.size() <= most_loose_games) {
        for (const GameId id : draft_.catalogue().ids())
            transaction_.put(Table::loose, key_of(id), {});
    } else {
        add_loose_games(transaction_, draft_);
        Segment::write(transaction_, draft_);
        for (const GameId id : loose) transaction_.erase(Table::loose, key_of(id));
    }
    draft_ = {};
    drafted_.clear();
}

void add_loose_games(Transaction& transaction, Draft& draft) {
    const std::vector<GameId> ids = ids_in(transaction, Table::loose);
    if (ids.size() > Shelf::most_loose_games) {
        return transaction.fail_in_index(
            {tr("the library is damaged: the list of its newest games cannot be read")});
    }
    for (const GameId id : ids) {
        if (const auto entry = fetch_if_sound(transaction, Table::games, id)) draft.add(*entry);
    }
}

std::string collection_prefix(std::string_view name) {
    return key_of(hashed(0, search_key(name)));
}

}  // namespace outflank::library
