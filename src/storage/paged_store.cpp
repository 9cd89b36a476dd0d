#include "storage/paged_store.hpp"

#include "library/bytes.hpp"

#include <algorithm>

namespace outflank::storage {

using library::Table;

namespace {

// Beyond either, one sweep of the whole table is quicker.
constexpr int most_rounds_for_a_table = 12;
constexpr std::ptrdiff_t most_ranges_of_a_table = 8192;

// Nearly every search reads these, and they are small beside the rest.
constexpr std::array whole_tables{Table::meta, Table::loose, Table::segments};

std::string paged_key(Table table, std::string_view key) {
    return static_cast<char>(table) + std::string{key};
}

PagedStore::Range range_of_key(const std::string& key) {
    return {key, key + '\0'};
}

PagedStore::Range range_of_prefix(const std::string& prefix) {
    // It starts with a table's number, which is never the highest byte.
    std::string end = prefix.substr(0, prefix.find_last_not_of('\xff') + 1);
    end.back() = static_cast<char>(static_cast<unsigned char>(end.back()) + 1);
    return {prefix, end};
}

Error rows_are_wanted() {
    return {"the rows have not been fetched yet"};
}

}  // namespace

// After a miss it goes on noting what is asked for, so that one round fetches all that it can.
class PagedStore::Gate final : public library::Transaction {
public:
    Gate(PagedStore& store, Transaction& memory) : store_{store}, memory_{memory} {}

    std::optional<std::string> get(Table table, std::string_view key) override {
        return admits(range_of_key(paged_key(table, key))) ? memory_.get(table, key) : std::nullopt;
    }

    void scan(Table table, std::string_view prefix, const Visitor& visit) override {
        if (!admits(range_of_prefix(paged_key(table, prefix)))) return;
        memory_.scan(table, prefix, [&](std::string_view key, std::string_view value) {
            if (!failure()) visit(key, value);
        });
    }

    void put(Table table, std::string_view key, std::string_view value) override {
        if (failure()) return;
        store_.replaced_.try_emplace(paged_key(table, key), memory_.get(table, key));
        memory_.put(table, key, value);
    }

    void erase(Table table, std::string_view key) override {
        auto before = get(table, key);
        if (!before) return;
        store_.replaced_.try_emplace(paged_key(table, key), std::move(before));
        memory_.erase(table, key);
    }

    void clear(Table table) override {
        for (const std::string& key : keys(table, {})) erase(table, key);
    }

private:
    bool admits(Range range) {
        if (!store_.has_or_wants(std::move(range))) fail(rows_are_wanted());
        return !failure();
    }

    PagedStore& store_;
    Transaction& memory_;
};

void PagedStore::add(Ranges& ranges, Range range) {
    auto next = ranges.upper_bound(range.first);
    if (next != ranges.begin() && std::prev(next)->second >= range.first) --next;
    while (next != ranges.end() && next->first <= range.end) {
        range = {std::min(range.first, next->first), std::max(range.end, next->second)};
        next = ranges.erase(next);
    }
    ranges.emplace(std::move(range.first), std::move(range.end));
}

bool PagedStore::has_or_wants(Range range) {
    const auto after = held_.upper_bound(range.first);
    if (after != held_.begin() && std::prev(after)->second >= range.end) return true;
    add(wanted_, std::move(range));
    return false;
}

void PagedStore::want_everything() {
    for (std::size_t table = 0; table < library::table_names.size(); ++table)
        has_or_wants(range_of_prefix(paged_key(static_cast<Table>(table), {})));
}

void PagedStore::expect(Table table, std::span<const library::GameId> ids) {
    // Neighbours come in one range, even with a few other games between them.
    constexpr library::GameId widest_gap = 8;
    std::vector<library::GameId> sorted{ids.begin(), ids.end()};
    std::ranges::sort(sorted);
    for (std::size_t first = 0, last = 0; first < sorted.size(); first = ++last) {
        while (last + 1 < sorted.size() && sorted[last + 1] - sorted[last] <= widest_gap) ++last;
        has_or_wants({paged_key(table, library::key_of(sorted[first])),
                      range_of_key(paged_key(table, library::key_of(sorted[last]))).end});
    }
}

std::vector<PagedStore::Range> PagedStore::take_wanted() {
    for (auto& [key, value] : std::exchange(replaced_, {})) memory_.apply({key, std::move(value)});
    memory_.take_changes();

    const bool is_first = held_.empty();
    if (is_first) {
        for (const Table table : whole_tables) has_or_wants(range_of_prefix(paged_key(table, {})));
        for (const Table table : library::index_tables)
            has_or_wants(range_of_key(paged_key(table, {})));
    }
    for (std::size_t table = 0; table < rounds_.size(); ++table) {
        const Range whole = range_of_prefix(paged_key(static_cast<Table>(table), {}));
        const auto count =
            std::distance(wanted_.lower_bound(whole.first), wanted_.lower_bound(whole.end));
        // The explorer asks for one position's sums after another, and they are few.
        const int most_rounds =
            static_cast<Table>(table) == Table::tallies && !is_first ? 0 : most_rounds_for_a_table;
        if (count > 0 && (++rounds_[table] > most_rounds || count > most_ranges_of_a_table))
            add(wanted_, whole);
    }
    std::vector<Range> ranges;
    for (auto& [first, end] : std::exchange(wanted_, {})) {
        ranges.push_back({first, std::move(end)});
        add(held_, ranges.back());
    }
    return ranges;
}

void PagedStore::load(std::string key, std::string value) {
    memory_.apply({std::move(key), std::move(value)});
}

std::vector<MemoryStore::Change> PagedStore::take_changes() {
    replaced_.clear();
    rounds_ = {};
    return memory_.take_changes();
}

Result<void> PagedStore::write(const Work& work) {
    if (is_short()) return tl::unexpected{rows_are_wanted()};
    return memory_.write([&](library::Transaction& memory) {
        Gate gate{*this, memory};
        work(gate);
        if (gate.failure()) memory.fail(*gate.failure());
    });
}

}  // namespace outflank::storage
