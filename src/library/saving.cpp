// A game as it is played, and as it is annotated.
#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/limits.hpp"
#include "formats/tree/sgf.hpp"
#include "formats/turning.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/index/shelf.hpp"
#include "library/library.hpp"
#include "library/sameness/identity.hpp"

namespace outflank::library {

namespace {

constexpr std::string_view last_played_key = "last_played";

enum class Saving : std::uint8_t { adds, goes_on, is_needless };

Saving saving_over(const std::optional<Entry>& kept, const Entry& entry) {
    // The game was deleted meanwhile, or its id is another library's.
    if (!kept || !kept->play || kept->play->started != entry.play->started ||
        kept->record.game.start() != entry.record.game.start()) {
        return Saving::adds;
    }
    if (kept->play->updated == entry.play->updated || carries_on(entry, *kept))
        return Saving::goes_on;
    return carries_on(*kept, entry) ? Saving::is_needless : Saving::adds;
}

// A game is known by the second in which it began, so no two begin in the same one.
void stamp(Transaction& transaction, Entry& played, std::int64_t last_updated) {
    Play& play = played.play.value();
    play.updated = next_update(last_updated);
    if (play.started == 0) {
        play.started = play.updated;
        while (!transaction.keys(Table::fingerprints, key_of(fingerprint_of_start(play))).empty()) {
            --play.started;
        }
    }
    if (played.record.date.empty()) played.record.date = formats::local_date(play.updated);
}

// What playing, as against annotating, can change.
Entry as_played(const Entry& entry) {
    return {
        .record = {.game = bare_main_line(entry.record.game), .recorded = entry.record.recorded},
        .play = entry.play,
        .edits = entry.edits};
}

Entry going_on(const Entry& kept, Entry played) {
    played.edits.join(kept.edits);
    Entry now = as_played(played);
    note_edits(as_played(kept), now);
    // Moves that were taken back stay as a variation, if the player's own copy still has them.
    for (const auto& [node, place] : Place::all_in(played.record.game)) {
        if (!played.edits.is_out(place.of_move())) now.edits.put_back(place.of_move());
    }
    played.edits = now.edits;
    Entry notes = kept;
    notes.play.reset();
    notes.record.recorded.reset();
    return joined(std::move(played), std::move(notes), Source::library);
}

Entry in_place_of(const Entry& kept, Entry played) {
    played.edits = kept.edits;
    played.collections.insert(kept.collections.begin(), kept.collections.end());
    note_edits(kept, played);
    return played;
}

bool is_as_left(const Entry& kept, const Play& ours) {
    if (kept.play->started != ours.started) return false;
    if (ours.updated != 0) return kept.play->updated == ours.updated;
    // The receipt of the first save was lost. That save had a person's first move, and perhaps the
    // computer's before it.
    const Game& game = kept.record.game;
    const int discs = game.start().empties().count() - game.position().empties().count();
    return discs - kept.record.dealt_moves <= 2;
}

bool is_annotated(const Entry& entry) {
    using formats::Record;
    const Record& record = entry.record;
    const auto is_added = [&](auto field) {
        const bool comes_with_play =
            field == &Record::black || field == &Record::white || field == &Record::date;
        return !comes_with_play && !(record.*field).empty();
    };
    return record.game.has_notes() || record.game.has_variations() || !entry.collections.empty() ||
           std::ranges::any_of(Record::text_fields, is_added);
}

// A game that is still being played only passes through the moves of others.
std::optional<Entry> imported_twin(Shelf& shelf, const Entry& played) {
    if (played.is_resumable()) return std::nullopt;
    auto twin = shelf.twins().find(played, Table::games, Source::library);
    return twin && !twin->stored.play ? std::optional{std::move(twin->stored)} : std::nullopt;
}

// Without an id, a name typed on a bare line of moves must not rename somebody else's game.
std::optional<Entry> stored_copy(Transaction& transaction, Shelf& shelf, const Entry& base,
                                 const Entry& edited, Table table) {
    if (auto entry = fetch_if_sound(transaction, table, base.id);
        entry && is_state_of(*entry, base)) {
        return entry;
    }
    auto twin = shelf.twins().find(edited, table, Source::library);
    return twin ? std::optional{std::move(twin->stored)} : std::nullopt;
}

Entry turned(Entry entry, Symmetry symmetry) {
    entry.record = formats::turned(std::move(entry.record), symmetry);
    entry.edits = turned(entry.edits, symmetry);
    return entry;
}

// In the orientation of `base`. The edited copy comes first, so that its order of variations
// stands.
Entry with_changes(const Entry& stored, const Entry& base, Entry edited, Symmetry to_stored) {
    const Entry known = joined(turned(stored, inverse(to_stored)), base, Source::library);
    edited.edits = known.edits;
    edited.lines = known.lines;
    note_edits(base, edited);
    if (stored.play) edited.lines = stored.lines;
    // A copy that was not changed may be out of date, and has nothing to say on the order.
    const bool is_changed =
        encode(Entry{.record = edited.record}) != encode(Entry{.record = base.record});
    Entry result = is_changed ? joined(std::move(edited), known, Source::library)
                              : joined(known, std::move(edited), Source::library);
    result.id = stored.id;
    return result;
}

}  // namespace

Result<void> Library::save(Entry& played, bool replaces) {
    if (!is_in_range(played.play.value()))
        return refuse("the game's levels or times are out of range");
    played.record.game.promote(played.record.game.current());
    Entry saved;
    const auto done = write([&](Transaction& transaction) {
        saved = played;
        settle(saved);
        Shelf shelf{transaction};
        auto kept = fetch_if_sound(transaction, Table::games, saved.id);
        Saving saving = saving_over(kept, saved);
        // It may be here under another id, as after a restore.
        if (saving == Saving::adds && saved.play->started != 0) {
            const auto twin = shelf.twins().find(saved, Table::games, Source::library);
            if (twin && twin->stored.play) saving = saving_over(kept = twin->stored, saved);
        }
        saved.id = saving == Saving::adds ? 0 : kept->id;
        if (saving == Saving::is_needless) return;
        stamp(transaction, saved, saving == Saving::goes_on ? kept->play->updated : 0);
        if (saving == Saving::goes_on) {
            shelf.replace(*kept, replaces ? in_place_of(*kept, saved) : going_on(*kept, saved));
        } else if (const auto twin = imported_twin(shelf, saved)) {
            saved.id = twin->id;
            shelf.replace(*twin, joined(saved, *twin, Source::library));
        } else {
            shelf.add(saved);
        }
        shelf.finish();
        transaction.put(Table::meta, last_played_key, key_of(saved.id));
    });
    return done.map([&] {
        played.id = saved.id;
        played.play = saved.play;
        played.record.date = saved.record.date;
    });
}

Result<bool> Library::discard(const Entry& played) {
    bool has_gone = false;
    const auto done = write([&](Transaction& transaction) {
        const Play& ours = played.play.value();
        Shelf shelf{transaction};
        const std::string start = key_of(fingerprint_of_start(ours));
        for (const GameId id : ids_in(transaction, Table::fingerprints, start)) {
            const auto kept = fetch_if_sound(transaction, Table::games, id);
            if (!kept || !kept->is_resumable() || !is_as_left(*kept, ours) || is_annotated(*kept))
                continue;
            has_gone = shelf.move_to_bin(id);
            shelf.erase_from_bin(id);
        }
        shelf.finish();
    });
    return done.map([&] { return has_gone; });
}

Result<Entry> Library::annotate(Entry base, Entry edited, bool keeps) {
    for (Entry* entry : {&base, &edited}) {
        entry->play.reset();
        settle(*entry);
    }
    if (edited.record.game.start() != base.record.game.start()) {
        return refuse("the edited game does not start as the game did");
    }
    Entry result;
    const auto apply = [&](const Entry& stored) {
        const Symmetry symmetry =
            symmetry_onto(base.record.game, stored.record.game).value_or(Symmetry::identity);
        result = with_changes(stored, base, edited, symmetry);
        return turned(result, symmetry);
    };
    if (!keeps && encode(base) == encode(edited)) {
        const auto read = search([&](Transaction& transaction, bool has_index) {
            Shelf shelf{transaction};
            result = base;
            result.id = 0;
            if (const auto stored =
                    has_index ? stored_copy(transaction, shelf, base, edited, Table::games)
                              : std::nullopt)
                apply(*stored);
        });
        return read.map([&] { return std::move(result); });
    }
    const auto written = write([&](Transaction& transaction) {
        Shelf shelf{transaction};
        auto stored = stored_copy(transaction, shelf, base, edited, Table::games);
        if (!stored) {
            if (auto deleted = stored_copy(transaction, shelf, base, edited, Table::bin))
                stored = shelf.bring_back(std::move(*deleted));
        }
        if (!stored) {
            stored = base;
            stored->id = 0;
            shelf.add(*stored);
        }
        const Entry changed = apply(*stored);
        // It must still be possible to export it and read it again.
        if (formats::sgf_text(changed.record).size() >= formats::limits::record_bytes &&
            encode(changed).size() > encode(*stored).size()) {
            return transaction.fail({tr("a game and its notes may take 4 MiB at most")});
        }
        shelf.replace(*stored, changed);
        shelf.finish();
    });
    return written.map([&] { return std::move(result); });
}

Result<std::optional<Entry>> Library::game_to_resume() const {
    auto latest = ask<std::optional<Entry>>([](Transaction& transaction) {
        const auto id = number_in(transaction.get(Table::meta, last_played_key).value_or(""));
        return fetch(transaction, Table::games, static_cast<GameId>(id));
    });
    if (!latest) return latest;
    std::optional<Entry> best = std::move(*latest);
    Result<void> searched;
    const auto can_go_on = [](const Entry& entry) {
        return entry.is_resumable() && !entry.is_against_a_friend();
    };
    if (!best || !can_go_on(*best)) {
        best.reset();
        const auto consider = [&](const Entry& entry) {
            if (can_go_on(entry) && (!best || entry.play->updated >= best->play->updated))
                best = entry;
            return true;
        };
        searched = find({.origin = Origin::played}).and_then([&](const std::vector<GameId>& ids) {
            return visit(ids, consider);
        });
    }
    return searched.map([&] { return std::move(best); });
}

}  // namespace outflank::library
