// The library's transactions, and its games by their ids.
#include "library/library.hpp"

#include "base/words.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/index/rebuilding.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

constexpr std::string_view version_key = "version";

Error no_game(GameId id, Table table) {
    return {table == Table::bin ? tr("there is no game {id} in the bin", {{"id", id}})
                                : tr("there is no game {id} in the library", {{"id", id}})};
}

// At each write, since a newer release may be running beside this one.
void claim_version(Transaction& transaction) {
    refuse_if_newer(transaction);
    if (transaction.get(Table::meta, version_key) != key_of(stored_version)) {
        transaction.put(Table::meta, version_key, key_of(stored_version));
    }
}

enum class IndexFault : std::uint8_t { none, unmade, damaged };

Store::Work needing_index(const Store::Work& work, IndexFault& fault) {
    return [&work, &fault](Transaction& transaction) {
        const bool was_whole = require_index(transaction);
        if (was_whole) work(transaction);
        fault = !transaction.is_index_at_fault() ? IndexFault::none
                : was_whole                      ? IndexFault::damaged
                                                 : IndexFault::unmade;
    };
}

std::span<const GameId> take_first(std::span<const GameId>& ids, std::size_t most) {
    const auto some = ids.first(std::min(ids.size(), most));
    ids = ids.subspan(some.size());
    return some;
}

}  // namespace

void refuse_if_newer(Transaction& transaction) {
    if (number_in(transaction.get(Table::meta, version_key).value_or("")) > stored_version) {
        transaction.fail({tr("the library was written by a newer Outflank: please update")});
    }
}

Result<Library> Library::open(std::shared_ptr<Store> store) {
    return store->read(refuse_if_newer).map([&] { return Library{std::move(store)}; });
}

Result<void> Library::rebuild(bool is_damaged) const {
    return rebuild_index(
        [this](const Store::Work& work) {
            return store_->write([&](Transaction& transaction) {
                claim_version(transaction);
                work(transaction);
            });
        },
        is_damaged);
}

Result<void> Library::write(const Store::Work& work) const {
    IndexFault fault = IndexFault::none;
    const auto attempt = [&] {
        return store_->write([&](Transaction& transaction) {
            claim_version(transaction);
            needing_index(work, fault)(transaction);
        });
    };
    auto done = attempt();
    return fault == IndexFault::none ? done
                                     : rebuild(fault == IndexFault::damaged).and_then(attempt);
}

Result<void> Library::search(const std::function<void(Transaction&, bool has_index)>& work) const {
    IndexFault fault = IndexFault::none;
    const Store::Work indexed = [&](Transaction& transaction) { work(transaction, true); };
    auto done = store_->read(needing_index(indexed, fault));
    if (fault == IndexFault::none) return done;
    if (rebuild(fault == IndexFault::damaged)) return store_->read(needing_index(indexed, fault));
    return store_->read([&](Transaction& transaction) {
        refuse_if_newer(transaction);
        work(transaction, false);
    });
}

void Library::give_way() const {
    if (give_way_) give_way_();
}

Result<void> Library::write_in_batches(std::span<const GameId> ids, const BatchWork& work) const {
    // About a tenth of a second's work.
    constexpr std::size_t batch = 4096;
    while (!ids.empty()) {
        const auto some = take_first(ids, batch);
        if (auto done = write([&](Transaction& transaction) { work(transaction, some); }); !done) {
            return done;
        }
        if (ids.empty()) break;
        store_->make_way();
        give_way();
    }
    return {};
}

Result<std::vector<GameId>> Library::known(std::span<const GameId> ids, Table expected_in) const {
    std::vector<GameId> distinct{ids.begin(), ids.end()};
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    const Table other = expected_in == Table::bin ? Table::games : Table::bin;
    for (std::span<const GameId> rest = distinct; !rest.empty(); give_way()) {
        const auto some = take_first(rest, 16384);
        const auto checked = store_->read([&](Transaction& transaction) {
            for (const GameId id : some) {
                if (transaction.get(expected_in, key_of(id)) || transaction.get(other, key_of(id)))
                    continue;
                return transaction.fail(no_game(id, expected_in));
            }
        });
        if (!checked) return tl::unexpected{checked.error()};
    }
    return distinct;
}

Result<Entry> Library::load(GameId id) const {
    return ask<Entry>([&](Transaction& transaction) {
        auto entry = fetch(transaction, Table::games, id);
        if (!entry) transaction.fail(no_game(id, Table::games));
        return std::move(entry).value_or(Entry{});
    });
}

// A few hundred at a time, so that the store is free while the visitor works.
Result<void> Library::visit_in(Table table, std::span<const GameId> ids,
                               const std::function<bool(const Entry&)>& visitor) const {
    store_->expect(table, ids);
    while (!ids.empty()) {
        const auto some = take_first(ids, 256);
        std::vector<Entry> entries;
        auto done = store_->read([&](Transaction& transaction) {
            entries.clear();
            for (const GameId id : some) {
                if (auto entry = fetch(transaction, table, id))
                    entries.push_back(std::move(*entry));
            }
        });
        if (!std::ranges::all_of(entries, std::cref(visitor))) break;
        if (!done) return done;
        if (!ids.empty()) give_way();
    }
    return {};
}

Result<void> Library::visit(std::span<const GameId> ids,
                            const std::function<bool(const Entry&)>& visitor) const {
    return visit_in(Table::games, ids, visitor);
}

}  // namespace outflank::library
