// The player's games, settings and progress, and the collections that they have imported.
//
// Every change is made in transactions, so threads and other running copies can share a library,
// and a kill at any moment leaves it sound. See also importer.hpp and backup.hpp.
#pragma once

#include "library/query.hpp"
#include "library/store.hpp"

#include <map>
#include <memory>
#include <span>

namespace outflank::library {

// Settings or progress. The library keeps the text as it is: its owner gives it a meaning, and
// must leave alone a version that is newer than it knows.
struct Document {
    int version = 1;
    std::string text;  // UTF-8, usually JSON

    bool operator==(const Document&) const = default;
};

inline constexpr std::string_view settings_document = "settings";

// Where one that cannot be read is kept, before anything takes its place.
inline std::string damaged_name(const std::string& name) {
    return "damaged " + name;
}

// By name.
using Documents = std::map<std::string, Document>;

class Library {
public:
    // Copies of a library share its store. Each call reports what is wrong with the store, if
    // anything.
    explicit Library(std::shared_ptr<Store> store) : store_{std::move(store)} {}
    // Refuses at once a store that is damaged, or that a newer release has written.
    static Result<Library> open(std::shared_ptr<Store> store);

    // Long work calls this now and then, outside any transaction. It may use another copy of the
    // library.
    void between_batches(std::function<void()> give_way) { give_way_ = std::move(give_way); }

    // For a game played here: adds it and sets its id, or goes on with the one that has its id;
    // call it after every move. The line to the cursor becomes the main line, the date and times
    // are filled in, and notes made on it elsewhere stay. If it has been played on from elsewhere
    // since this entry was loaded or saved, and the two have parted, this one gets a new id.
    // With `replaces`, the stored game's own notes and details go.
    Result<void> save(Entry& played, bool replaces = false);
    // For a game played here whose moves have all been taken back: it goes, and not to the bin. One
    // that has notes or details, or has gone on elsewhere, stays as it is. Says whether it went.
    Result<bool> discard(const Entry& played);
    // Makes in the library's game the changes that lead from `base` to `edited`, beside any that
    // others have made since. That game is the one with `base`'s id, or else `edited`'s twin, and
    // is added if there is none. Returns it in `base`'s orientation. With no changes, and unless
    // `keeps` is set, nothing is written, and the id is 0 if the library lacks the game.
    Result<Entry> annotate(Entry base, Entry edited, bool keeps = false);
    Result<Entry> load(GameId id) const;
    // The unfinished game that was played last, if there is one.
    Result<std::optional<Entry>> game_to_resume() const;

    // Oldest first.
    Result<std::vector<GameId>> find(const Filter& filter = {}) const;
    // In the order given, until the visitor returns false, leaving out any that have since gone.
    // The visitor may use the library.
    Result<void> visit(std::span<const GameId> ids,
                       const std::function<bool(const Entry&)>& visitor) const;
    // The filter's own position and rules are not used.
    Result<Exploration> explore(const Position& position, Rules rules,
                                const Filter& filter = {}) const;

    // By name.
    Result<std::vector<Collection>> collections() const;
    // A name for a collection: that of the one that differs only in case or accents, if there is
    // one.
    Result<std::string> collection_called(std::string_view name) const;
    // Puts games in a collection, or takes them out. Returns how many that changed.
    Result<std::size_t> collect(std::string_view name, std::span<const GameId> ids, bool are_in);

    // Deleted games wait in the bin. Both refuse an unknown id before they change anything, pass
    // over games that have been moved already, and return those that they moved.
    Result<std::vector<GameId>> remove(std::span<const GameId> ids);
    Result<std::vector<GameId>> undelete(std::span<const GameId> ids);
    Result<std::vector<GameId>> bin() const;
    // The latest deletion of which any games are still in the bin.
    Result<std::vector<GameId>> last_deletion() const;
    Result<void> visit_bin(std::span<const GameId> ids,
                           const std::function<bool(const Entry&)>& visitor) const;
    Result<void> empty_bin();

    Result<std::optional<Document>> document(std::string_view name) const;
    // Those whose names begin so.
    Result<Documents> documents(std::string_view prefix = {}) const;
    // Those of them that there are.
    Result<Documents> documents_called(std::span<const std::string> names) const;
    // Reads and writes in one step, so that two running copies lose nothing of each other's. The
    // change must not use the library.
    using Change = std::function<Result<Document>(const std::optional<Document>&)>;
    Result<void> update_document(std::string_view name, const Change& change);
    // The same for all whose names begin so. Only those that the change adds or alters are written.
    Result<void> update_documents(std::string_view prefix,
                                  const std::function<Result<Documents>(const Documents&)>& change);

private:
    friend class Importer;
    friend class Salvage;

    // These make the indexes again if the work finds them at fault, and then repeat it.
    Result<void> write(const Store::Work& work) const;
    // If they cannot be made, as on a full disk, the work is told to do without.
    Result<void> search(const std::function<void(Transaction&, bool has_index)>& work) const;
    Result<void> rebuild(bool is_damaged) const;

    using BatchWork = std::function<void(Transaction&, std::span<const GameId>)>;
    Result<void> write_in_batches(std::span<const GameId> ids, const BatchWork& work) const;
    Result<void> visit_in(Table table, std::span<const GameId> ids,
                          const std::function<bool(const Entry&)>& visitor) const;
    // The ids in order and once each, if every one is among the games or in the bin.
    Result<std::vector<GameId>> known(std::span<const GameId> ids, Table expected_in) const;
    void give_way() const;

    template <typename Answer, typename Question>
    Result<Answer> ask(Question question) const {
        Answer answer;
        return store_->read([&](Transaction& transaction) { answer = question(transaction); })
            .map([&] { return std::move(answer); });
    }

    std::shared_ptr<Store> store_;
    std::function<void()> give_way_;
};

// Fails the transaction if a newer release has written to the store.
void refuse_if_newer(Transaction& transaction);

}  // namespace outflank::library
