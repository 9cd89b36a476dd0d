#include "base/words.hpp"
#include "library/backup/backup.hpp"
#include "library/backup/lines.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/index/shelf.hpp"
#include "library/sameness/identity.hpp"
#include "school/progress/progress_document.hpp"
#include "text/printable.hpp"

#include <numeric>
#include <unordered_set>

namespace outflank::library {

namespace {

std::string lack_of(std::string_view document) {
    if (document == "progress") return tr("the library is damaged: the backup lacks the progress");
    if (document == "settings") return tr("the library is damaged: the backup lacks the settings");
    return tr("the library is damaged: the backup lacks the {name}", {{"name", excerpt(document)}});
}

}  // namespace

// Reads what can be read of a library, each part in a transaction of its own where need be.
class Salvage {
public:
    explicit Salvage(const Library& library)
        : library_{library}, store_{library.store_->unchecked()} {
        if (!store_) store_ = library.store_;
    }

    // Damage to the row that holds the version is no reason to save nothing.
    Result<void> check_version() {
        bool is_newer = false;
        const auto read = store_->read([&](Transaction& transaction) {
            transaction.keys(Table::meta, "version");
            if (transaction.failure()) return;
            refuse_if_newer(transaction);
            is_newer = transaction.failure().has_value();
        });
        return is_newer ? read : store_->read([](Transaction&) {});
    }

    Documents documents() {
        const Library rows{store_};
        if (auto all = rows.documents()) return std::move(*all);
        Documents found;
        std::set names{std::string{settings_document}, std::string{school::progress_name}};
        std::ignore = store_->read([&](Transaction& transaction) {
            for (std::string& name : transaction.keys(Table::documents, {}))
                names.insert(std::move(name));
        });
        for (const std::string& name : names) {
            const auto document = rows.document(name);
            if (!document) unread_.push_back(lack_of(name));
            if (document && *document) found.emplace(name, **document);
        }
        return found;
    }

    // Until the visitor returns false.
    void visit(Table table, const std::function<bool(const Entry&)>& visitor) {
        const std::vector<GameId> all = ids(table);
        for (std::span<const GameId> rest = all; !rest.empty(); library_.give_way()) {
            const auto some = rest.first(std::min<std::size_t>(rest.size(), 256));
            rest = rest.subspan(some.size());
            std::vector<Entry> entries;
            if (!read(table, some, entries)) {
                for (const GameId id : some) {
                    if (!read(table, std::array{id}, entries)) lost_.push_back(id);
                }
            }
            if (!std::ranges::all_of(entries, std::cref(visitor))) return;
        }
    }

    // 0 if it cannot be read.
    std::uint64_t last_id() {
        std::uint64_t last = 0;
        std::ignore = store_->read([&](Transaction& transaction) {
            last = number_in(transaction.get(Table::meta, last_id_key).value_or(""));
        });
        return last;
    }

    std::vector<std::string> unread() const {
        std::vector<std::string> parts = unread_;
        for (std::size_t first = 0, last = 0; first < lost_.size(); first = ++last) {
            while (last + 1 < lost_.size() && lost_[last + 1] == lost_[last] + 1) ++last;
            const bool is_open_ended = lost_[last] == guessed_last_id_;
            parts.push_back(
                is_open_ended
                    ? tr("the library is damaged: the backup lacks any games from {first} on",
                         {{"first", lost_[first]}})
                : first == last
                    ? tr("the library is damaged: the backup lacks game {id}",
                         {{"id", lost_[first]}})
                    : tr("the library is damaged: the backup lacks games {first} to {last}",
                         {{"first", lost_[first]}, {"last", lost_[last]}}));
        }

        return parts;
    }

private:
    // Past a damaged page the list breaks off, and then every number is tried.
    std::vector<GameId> ids(Table table) {
        std::vector<GameId> found;
        if (store_->read([&](Transaction& transaction) { found = ids_in(transaction, table); }))
            return found;
        std::uint64_t last = last_id();
        if (last == 0 || last > 100'000'000) last = guessed_last_id_ = 1'000'000;
        found.resize(last);
        std::iota(found.begin(), found.end(), 1);
        return found;
    }

    // All of them, or none.
    bool read(Table table, std::span<const GameId> ids, std::vector<Entry>& entries) {
        const std::size_t before = entries.size();
        const auto done = store_->read([&](Transaction& transaction) {
            entries.resize(before);
            for (const GameId id : ids) {
                if (auto entry = fetch(transaction, table, id))
                    entries.push_back(std::move(*entry));
            }
        });
        if (!done) entries.resize(before);
        return done.has_value();
    }

    const Library& library_;
    std::shared_ptr<Store> store_;
    std::vector<std::string> unread_;
    std::vector<GameId> lost_;
    GameId guessed_last_id_ = 0;
};

Result<BackedUp> write_backup(const Library& library,
                              const std::function<Result<void>(std::string_view)>& write) {
    Salvage salvage{library};
    auto written = salvage.check_version().and_then([&] { return write(header_line()); });
    if (!written) return tl::unexpected{written.error()};
    for (const auto& [name, document] : salvage.documents()) {
        if (written) written = write(document_line(name, document));
    }
    BackedUp backup;
    salvage.visit(Table::games, [&](const Entry& entry) {
        ++backup.games;
        return written && (written = write(game_line(entry)));
    });
    backup.unread = salvage.unread();
    return written.and_then([&] { return write(last_line(backup.games)); }).map([&] {
        return backup;
    });
}

Result<void> check_may_replace(const Library& library, std::istream& old_backup) {
    Salvage salvage{library};
    std::unordered_set<Key> known;
    std::uint64_t held = 0;
    for (const Table table : {Table::games, Table::bin}) {
        salvage.visit(table, [&](const Entry& entry) {
            for (const Key key : fingerprints_of(entry)) known.insert(key);
            ++held;
            return true;
        });
    }
    // An earlier backup of this library has no other games than those deleted for good since.
    const std::uint64_t deleted = std::max(salvage.last_id(), held) - held;
    std::uint64_t missing = 0;
    Documents documents;
    auto read = read_lines(old_backup, documents, [&](const Entry& entry) {
        const auto is_known = [&](Key key) { return known.contains(key); };
        if (std::ranges::none_of(fingerprints_of(entry), is_known)) ++missing;
        return missing <= deleted;
    });
    if (!read && read.error().message == tr(newer_backup)) return read;
    if (missing > deleted)
        return refuse("it is a backup with games that this library does not have");
    const auto ours = salvage.documents();
    for (const auto& [name, document] : documents) {
        if (!ours.contains(name))
            return refuse("it holds {name}, and this library has none", {{"name", excerpt(name)}});
    }
    return {};
}

}  // namespace outflank::library
