#include "library/importer.hpp"

#include "library/entry_codec.hpp"
#include "library/shelf.hpp"

#include <set>

namespace outflank::library {

namespace {

constexpr std::size_t most_batch_bytes = 32 << 20;

// The copy of a WTHOR game that was imported before its name files were at hand.
std::optional<Entry> nameless_twin(Shelf& shelf, const Entry& entry) {
    const formats::Record& record = entry.record;
    const bool has_names = !record.black.empty() || !record.white.empty() || !record.event.empty();
    if (record.reference.empty() || !has_names) return {};
    return shelf.twin_of(
        {.record = {.game = record.game, .date = record.date, .reference = record.reference}});
}

}  // namespace

Result<void> Importer::add(const Entry& entry) {
    batch_bytes_ += batch_.emplace_back(encode(entry)).size();
    if (batch_.size() < Shelf::games_per_segment && batch_bytes_ < most_batch_bytes) return {};
    return finish();
}

Result<void> Importer::add_in_place_of(GameId earlier, const Entry& entry) {
    outdated_.push_back(earlier);
    return add(entry);
}

Result<void> Importer::add_all(formats::Reader& reader,
                               const std::function<bool(const formats::Reading&)>& observe) {
    while (auto reading = reader.next()) {
        if (!observe(*reading)) break;
        if (reading->error) continue;
        if (auto added = add({.record = std::move(reading->record)}); !added) return added;
    }
    return {};
}

Result<void> Importer::finish() {
    if (batch_.empty()) return {};
    const std::vector<std::string> batch = std::exchange(batch_, {});
    const std::vector<GameId> outdated = std::exchange(outdated_, {});
    batch_bytes_ = 0;
    std::size_t duplicates = 0;
    const auto done = library_.write([&](Transaction& transaction) {
        Shelf shelf{transaction};
        std::set<GameId> superseded{outdated.begin(), outdated.end()};
        for (const std::string& bytes : batch) {
            auto entry = decode_entry(0, bytes);
            if (!entry) transaction.fail({"a game holds a value that the library cannot keep"});
            if (transaction.failure()) return;
            auto twin = shelf.twin_of(*entry);
            // An exported copy of a played game has lost its levels and clocks.
            if (twin && (twin->play || !entry->play) && !superseded.contains(twin->id)) {
                shelf.annotate(*twin, entry->record.game);
                ++duplicates;
                continue;
            }
            const auto poorer = twin ? twin : nameless_twin(shelf, *entry);
            shelf.add(*entry);
            if (poorer && superseded.insert(poorer->id).second) {
                shelf.annotate(*entry, poorer->record.game);
                ++duplicates;
            }
        }
        shelf.finish();
        shelf.take_out({superseded.begin(), superseded.end()});
    });
    return done.map([&] {
        added_ += batch.size() - duplicates;
        duplicates_ += duplicates;
    });
}

}  // namespace outflank::library
