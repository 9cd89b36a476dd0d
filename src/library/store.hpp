// All that the library asks of the place where it is kept: tables of ordered byte strings, changed
// in transactions. Search and the explorer are built above this, so they are the same in every
// host.
#pragma once

#include "base/result.hpp"
#include "library/entry.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace outflank::library {

// Of what cannot be made again. A release that changes such a table or value raises it.
inline constexpr int stored_version = 3;

// The numbers are stored. docs/library.md says what each table holds.
enum class Table : std::uint8_t {
    meta,
    documents,
    games,
    bin,
    fingerprints,
    loose,
    catalogues,
    postings,
    tallies,
    segments,
    collections,
};

inline constexpr std::array<std::string_view, 11> table_names{
    "meta",       "documents", "games",   "bin",      "fingerprints", "loose",
    "catalogues", "postings",  "tallies", "segments", "collections"};

// These are made from the games, and made again whenever they are damaged or out of date.
inline constexpr std::array index_tables{Table::fingerprints, Table::loose,   Table::catalogues,
                                         Table::postings,     Table::tallies, Table::segments,
                                         Table::collections};

// The first failure sticks: after it, reads find nothing and writes do nothing, and the store
// undoes the transaction and returns that failure. So the steps need no checks of their own.
class Transaction {
public:
    using Visitor = std::function<void(std::string_view key, std::string_view value)>;

    virtual ~Transaction() = default;

    virtual std::optional<std::string> get(Table table, std::string_view key) = 0;
    // The keys that start with the prefix, in order. The visitor must leave that table alone.
    virtual void scan(Table table, std::string_view prefix, const Visitor& visit) = 0;
    virtual void put(Table table, std::string_view key, std::string_view value) = 0;
    virtual void erase(Table table, std::string_view key) = 0;
    virtual void clear(Table table) = 0;

    std::vector<std::string> keys(Table table, std::string_view prefix) {
        std::vector<std::string> found;
        scan(table, prefix,
             [&](std::string_view key, std::string_view) { found.emplace_back(key); });
        return found;
    }

    void fail(Error error) {
        if (!failure_) failure_ = std::move(error);
    }
    // A failure that making the indexes again would cure.
    void fail_in_index(Error error) {
        if (!failure_) is_index_at_fault_ = true;
        fail(std::move(error));
    }
    const std::optional<Error>& failure() const { return failure_; }
    bool is_index_at_fault() const { return is_index_at_fault_; }

private:
    bool is_index_at_fault_ = false;
    std::optional<Error> failure_;
};

// Any thread may use a store. Transactions do not nest. Work that has failed may be run again, so
// it must start afresh each time.
class Store {
public:
    using Work = std::function<void(Transaction&)>;

    virtual ~Store() = default;

    virtual Result<void> read(const Work& work) = 0;
    // All of the work is kept, or none of it.
    virtual Result<void> write(const Work& work) = 0;

    // Before these games are read, for a store that does better to fetch them together.
    virtual void expect(Table /*table*/, std::span<const GameId> /*ids*/) {}
    // Between two long transactions, so that another running copy gets its turn.
    virtual void make_way() {}
    // Gives some unused space back to the disk, and says whether there is more.
    virtual bool shrink() { return false; }
    // For a backup: the same rows without any check for damage, or null if there is no such check.
    virtual std::shared_ptr<Store> unchecked() { return nullptr; }
};

}  // namespace outflank::library
