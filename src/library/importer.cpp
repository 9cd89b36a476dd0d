#include "library/importer.hpp"

#include "base/words.hpp"
#include "library/entry_codec.hpp"
#include "library/index/shelf.hpp"
#include "library/sameness/keys.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

bool is_only_moves(const Entry& entry) {
    const formats::Record& record = entry.record;
    return !entry.play && record.black.empty() && record.white.empty() && !record.game.has_notes();
}

}  // namespace

namespace {

constexpr std::size_t most_batch_bytes = 32 << 20;

}  // namespace

Result<void> Importer::collect_in(std::string_view name) {
    return library_.collection_called(name).map(
        [this](std::string called) { collection_ = std::move(called); });
}

Result<void> Importer::add(Entry entry) {
    settle(entry);
    return add_encoded(encode(entry));
}

Result<void> Importer::add_encoded(std::string entry) {
    batch_bytes_ += batch_.emplace_back(std::move(entry)).size();
    if (batch_.size() % 1024 == 0) library_.give_way();
    if (batch_.size() < Shelf::games_per_segment && batch_bytes_ < most_batch_bytes) return {};
    // The input in hand waits, if it can, until all of it is known to be readable.
    return write_first(from_earlier_inputs_ > 0 ? from_earlier_inputs_ : batch_.size());
}

Result<void> Importer::add_all(formats::Reader& reader,
                               const std::function<bool(const formats::Reading&)>& observe) {
    from_earlier_inputs_ = batch_.size();
    while (auto reading = reader.next()) {
        if (reading->needs_encoding) batch_.resize(from_earlier_inputs_);
        if (!observe(*reading)) break;
        if (reading->error) continue;
        if (auto added = add_encoded(encode({.record = std::move(reading->record)})); !added)
            return added;
    }
    return {};
}

Result<void> Importer::write_first(std::size_t count) {
    if (count == 0) return {};
    const std::size_t restored_before = restored_.size();
    const auto was_restored = [this](GameId id) {
        return std::ranges::binary_search(restored_, id);
    };
    ImportCounts counts;
    const auto take = [&](Shelf& shelf, Entry entry) {
        for (const Table table : {Table::games, Table::bin}) {
            // Whoever imports a file again wants its games back.
            if (table == Table::bin && source_ == Source::file) break;
            auto twin = shelf.twins().find(entry, table, source_, was_restored);
            if (!twin) continue;
            const bool gains = twin->gains();
            // To delete some bare moves was not to delete the game that the backup has.
            if (table == Table::bin && gains && is_only_moves(twin->stored)) break;
            const bool is_collected =
                !collection_.empty() && set_collection(twin->joined, collection_, true);
            if (gains || is_collected) shelf.replace(twin->stored, twin->joined, table);
            ++(table == Table::bin ? counts.in_bin : counts.duplicates);
            if (gains && table == Table::games) ++counts.updated;
            return;
        }
        if (!collection_.empty()) set_collection(entry, collection_, true);
        shelf.add(entry);
        if (source_ == Source::library) restored_.push_back(entry.id);
        ++counts.added;
    };
    auto done = library_.write([&](Transaction& transaction) {
        counts = counts_;
        restored_.resize(restored_before);
        Shelf shelf{transaction};
        for (const std::string& bytes : std::span{batch_}.first(count)) {
            auto entry = decode_entry(0, bytes);
            if (!entry) transaction.fail({tr("a game holds a value that the library cannot keep")});
            if (transaction.failure()) return;
            take(shelf, std::move(*entry));
        }
        shelf.finish();
    });
    batch_.erase(batch_.begin(), batch_.begin() + static_cast<std::ptrdiff_t>(count));
    from_earlier_inputs_ = batch_bytes_ = 0;
    for (const std::string& bytes : batch_) batch_bytes_ += bytes.size();
    if (done) counts_ = counts;
    library_.give_way();
    return done;
}

}  // namespace outflank::library
