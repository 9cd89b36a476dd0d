// A store whose rows are kept where they cannot be read in the middle of a request: the browser's
// IndexedDB. Reading them all at the start would take seconds with a large base of games.
//
// So it holds only the ranges of keys that have been needed. When work reaches for another, that
// transaction and all after it fail. The host then takes back what the request had changed,
// fetches what was wanted, and runs the request again.
#pragma once

#include "storage/memory_store.hpp"

namespace outflank::storage {

class PagedStore final : public library::Store {
public:
    // Keys as in MemoryStore::Change. It has `first`, and stops short of `end`.
    struct Range {
        std::string first;
        std::string end;

        bool operator==(const Range&) const = default;
    };

    // For long work, which must not be run twice.
    void want_everything();
    bool is_short() const { return !wanted_.empty(); }
    // Undoes all since the last `take_changes`, and counts on being given every row of these.
    std::vector<Range> take_wanted();
    void load(std::string key, std::string value);
    // Ends a request that wanted nothing.
    std::vector<MemoryStore::Change> take_changes();

    void expect(library::Table table, std::span<const library::GameId> ids) override;
    Result<void> read(const Work& work) override { return write(work); }
    Result<void> write(const Work& work) override;

private:
    class Gate;

    // The end of each range, by its first key. None touches another.
    using Ranges = std::map<std::string, std::string>;

    static void add(Ranges& ranges, Range range);
    bool has_or_wants(Range range);

    MemoryStore memory_;
    Ranges held_;
    Ranges wanted_;
    // What this request's writes have replaced.
    std::map<std::string, std::optional<std::string>> replaced_;
    // How often this request has been sent back for rows of each table.
    std::array<int, library::table_names.size()> rounds_{};
};

}  // namespace outflank::storage
