#include "library/index/rebuilding.hpp"

#include "base/words.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/index/shelf.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

constexpr std::uint64_t all_indexed = 0;

// Every index has the version under its empty key, so that one that was wiped is noticed. The list
// of segments also has the next game to index there.
std::optional<std::uint64_t> next_to_index(Transaction& transaction) {
    std::optional<std::uint64_t> next;
    for (const Table table : index_tables) {
        const std::string stamp = unsealed(transaction.get(table, {})).value_or("");
        if (!stamp.starts_with(key_of(index_version))) return std::nullopt;
        if (table == Table::segments) next = number_in(stamp);
    }
    return next;
}

void set_next_to_index(Transaction& transaction, Table table, std::uint64_t next) {
    transaction.put(table, {}, sealed(key_of(index_version) + key_of(next)));
}

std::vector<GameId> all_ids(Transaction& transaction) {
    std::vector<GameId> ids;
    std::ranges::merge(ids_in(transaction, Table::games), ids_in(transaction, Table::bin),
                       std::back_inserter(ids));
    return ids;
}

void start_afresh(Transaction& transaction) {
    for (const Table table : index_tables) {
        transaction.clear(table);
        set_next_to_index(transaction, table, 1);
    }
    // Where version 1 listed its segments.
    for (const std::string& key : transaction.keys(Table::meta, "segment/")) {
        transaction.erase(Table::meta, key);
    }
    const std::vector<GameId> ids = all_ids(transaction);
    const std::uint64_t stored = number_in(transaction.get(Table::meta, last_id_key).value_or(""));
    transaction.put(Table::meta, last_id_key,
                    key_of(std::max<std::uint64_t>(stored < beyond_any_id ? stored : 0,
                                                   ids.empty() ? 0 : ids.back())));
}

// Says whether they were the last.
bool index_some(Transaction& transaction, std::span<const GameId> ids) {
    const auto next = next_to_index(transaction);
    if (!next) transaction.fail({tr("the library is damaged: its index cannot be read")});
    if (!next || *next == all_indexed) return true;
    ids = {std::ranges::lower_bound(ids, static_cast<GameId>(*next)), ids.end()};
    const auto some = ids.first(std::min(ids.size(), Shelf::games_per_segment));
    Shelf shelf{transaction};
    for (const GameId id : some) {
        for (const Table table : {Table::games, Table::bin}) {
            if (const auto entry = fetch_if_sound(transaction, table, id))
                shelf.index(*entry, table);
        }
    }
    shelf.finish();
    const bool are_last = some.size() == ids.size();
    set_next_to_index(transaction, Table::segments, are_last ? all_indexed : ids[some.size()]);
    return are_last;
}

}  // namespace

bool require_index(Transaction& transaction) {
    if (next_to_index(transaction) == all_indexed) return true;
    transaction.fail_in_index({tr("the library is damaged: its index cannot be read")});
    return false;
}

Result<void> rebuild_index(const std::function<Result<void>(const Store::Work&)>& write,
                           bool is_damaged) {
    // In a transaction of its own, since a table that is missing fails it.
    bool is_begun = false;
    if (!is_damaged) {
        std::ignore = write(
            [&](Transaction& transaction) { is_begun = next_to_index(transaction).has_value(); });
    }
    // No game is added or deleted until the indexes are whole.
    std::vector<GameId> ids;
    auto done = write([&](Transaction& transaction) {
        if (!is_begun) start_afresh(transaction);
        ids = all_ids(transaction);
    });
    for (bool is_whole = false; done && !is_whole;) {
        done = write([&](Transaction& transaction) { is_whole = index_some(transaction, ids); });
    }
    return done;
}

}  // namespace outflank::library
