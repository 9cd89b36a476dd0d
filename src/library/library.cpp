#include "library/library.hpp"

#include "formats/date.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/identity.hpp"
#include "library/shelf.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

constexpr std::string_view version_key = "version";
constexpr std::string_view last_played_key = "last_played";

Error no_game(GameId id, Table table) {
    return {"there is no game " + std::to_string(id) +
            (table == Table::bin ? " in the bin" : " in the library")};
}

std::vector<GameId> without_repeats(std::span<const GameId> ids) {
    std::vector<GameId> distinct{ids.begin(), ids.end()};
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    return distinct;
}

// Asked again at each write, since a newer release may be running beside this one.
void refuse_if_newer(Transaction& transaction, const std::optional<std::string>& version) {
    if (version && number_in(*version) > stored_version) {
        transaction.fail({"the library was written by a newer Outflank: please update"});
    }
}

enum class Saving : std::uint8_t { adds, replaces, is_needless };

Saving saving_over(const std::optional<Entry>& kept, const Entry& entry) {
    // The game was deleted meanwhile, or its id is another library's.
    if (!kept || kept->origin() != entry.origin()) return Saving::adds;
    if (!kept->play || !entry.play) return Saving::replaces;
    if (kept->play->started != entry.play->started) return Saving::adds;
    if (kept->play->updated == entry.play->updated || carries_on(entry.record, kept->record)) {
        return Saving::replaces;
    }
    return carries_on(kept->record, entry.record) ? Saving::is_needless : Saving::adds;
}

void stamp(Entry& played, std::int64_t last_updated) {
    Play& play = played.play.value();
    play.updated = next_update(last_updated);
    if (play.started == 0) play.started = play.updated;
    if (played.record.date.empty()) played.record.date = formats::local_date(play.started);
}

// A few hundred at a time, so that the store is free while the visitor works.
Result<void> visit_in(Store& store, Table table, std::span<const GameId> ids,
                      const std::function<bool(const Entry&)>& visitor) {
    while (!ids.empty()) {
        const auto some = ids.first(std::min<std::size_t>(ids.size(), 256));
        ids = ids.subspan(some.size());
        std::vector<Entry> entries;
        auto done = store.read([&](Transaction& transaction) {
            for (const GameId id : some) {
                if (auto entry = fetch(transaction, table, id))
                    entries.push_back(std::move(*entry));
            }
        });
        if (!std::ranges::all_of(entries, std::cref(visitor))) break;
        if (!done) return done;
    }
    return {};
}

}  // namespace

Result<Library> Library::open(std::shared_ptr<Store> store) {
    const auto checked = store->read([](Transaction& transaction) {
        refuse_if_newer(transaction, transaction.get(Table::meta, version_key));
    });
    return checked.map([&] { return Library{std::move(store)}; });
}

Result<void> Library::write(const Store::Work& work) {
    return store_->write([&](Transaction& transaction) {
        const auto version = transaction.get(Table::meta, version_key);
        refuse_if_newer(transaction, version);
        if (!version) transaction.put(Table::meta, version_key, key_of(stored_version));
        work(transaction);
    });
}

Result<void> Library::save(Entry& entry) {
    if (entry.play && !is_in_range(*entry.play))
        return refuse("the game's levels, dealt moves or times are out of range");
    Entry saved = entry;
    if (saved.play) saved.record.game.promote(saved.record.game.current());
    const auto done = write([&](Transaction& transaction) {
        const auto kept = fetch(transaction, Table::games, saved.id);
        const Saving saving = saving_over(kept, saved);
        if (saving == Saving::is_needless) return;
        if (saved.play) stamp(saved, saving == Saving::replaces ? kept->play->updated : 0);
        Shelf shelf{transaction};
        if (saving == Saving::replaces) {
            shelf.take_out({saved.id});
        } else {
            saved.id = 0;
        }
        shelf.add(saved);
        shelf.finish();
        if (saved.play) transaction.put(Table::meta, last_played_key, key_of(saved.id));
    });
    return done.map([&] { entry = std::move(saved); });
}

Result<Entry> Library::load(GameId id) const {
    return ask<Entry>([&](Transaction& transaction) {
        auto entry = fetch(transaction, Table::games, id);
        if (!entry) transaction.fail(no_game(id, Table::games));
        return std::move(entry).value_or(Entry{});
    });
}

Result<std::optional<Entry>> Library::game_to_resume() const {
    auto latest = ask<std::optional<Entry>>([](Transaction& transaction) {
        const auto id = number_in(transaction.get(Table::meta, last_played_key).value_or(""));
        return fetch(transaction, Table::games, static_cast<GameId>(id));
    });
    if (!latest || (*latest && (*latest)->is_resumable())) return latest;

    std::optional<Entry> best;
    const auto consider = [&](const Entry& entry) {
        if (entry.is_resumable() && (!best || entry.play->updated >= best->play->updated))
            best = entry;
        return true;
    };
    return find({.origin = Origin::played})
        .and_then([&](const std::vector<GameId>& ids) { return visit(ids, consider); })
        .map([&] { return best; });
}

Result<void> Library::visit(std::span<const GameId> ids,
                            const std::function<bool(const Entry&)>& visitor) const {
    return visit_in(*store_, Table::games, ids, visitor);
}

Result<void> Library::remove(std::span<const GameId> ids) {
    return write([distinct = without_repeats(ids)](Transaction& transaction) {
        for (const GameId id : distinct) {
            const auto bytes = transaction.get(Table::games, key_of(id));
            if (!bytes) return transaction.fail(no_game(id, Table::games));
            transaction.put(Table::bin, key_of(id), *bytes);
        }
        Shelf{transaction}.take_out(distinct);
    });
}

Result<void> Library::undelete(std::span<const GameId> ids) {
    return write([distinct = without_repeats(ids)](Transaction& transaction) {
        Shelf shelf{transaction};
        for (const GameId id : distinct) {
            auto entry = fetch(transaction, Table::bin, id);
            if (!entry) return transaction.fail(no_game(id, Table::bin));
            transaction.erase(Table::bin, key_of(id));
            // It may have been imported again since it was deleted.
            auto twin = entry->play ? std::nullopt : shelf.twin_of(*entry);
            if (twin) {
                shelf.annotate(*twin, entry->record.game);
            } else {
                shelf.add(*entry);
            }
        }
        shelf.finish();
    });
}

Result<std::vector<GameId>> Library::bin() const {
    return ask<std::vector<GameId>>(
        [](Transaction& transaction) { return ids_in(transaction, Table::bin); });
}

Result<void> Library::visit_bin(std::span<const GameId> ids,
                                const std::function<bool(const Entry&)>& visitor) const {
    return visit_in(*store_, Table::bin, ids, visitor);
}

Result<void> Library::empty_bin() {
    return write([](Transaction& transaction) {
        for (const GameId id : ids_in(transaction, Table::bin)) {
            transaction.erase(Table::bin, key_of(id));
        }
    });
}

}  // namespace outflank::library
