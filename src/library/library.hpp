// The player's games, settings and progress, and the collections that they have imported.
//
// Every call is one transaction, so threads and other running copies can share a library, and a
// kill at any moment leaves it sound. See also importer.hpp and backup.hpp.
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
inline constexpr std::string_view progress_document = "progress";

class Library {
public:
    // Refuses a store that a newer release has written. Copies of a library share its store.
    static Result<Library> open(std::shared_ptr<Store> store);

    // Adds the game and sets its id, or replaces the one with its id; call it after every move.
    // For a game played here, the line to the cursor becomes the main line, and the date and
    // times are filled in. If it has been saved from elsewhere since this entry was loaded or
    // saved, the moves of both are kept: where they have parted, this one gets a new id.
    Result<void> save(Entry& entry);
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

    // Deleted games wait in the bin. An unknown id refuses the whole call.
    Result<void> remove(std::span<const GameId> ids);
    Result<void> undelete(std::span<const GameId> ids);
    Result<std::vector<GameId>> bin() const;
    Result<void> visit_bin(std::span<const GameId> ids,
                           const std::function<bool(const Entry&)>& visitor) const;
    Result<void> empty_bin();

    Result<std::optional<Document>> document(std::string_view name) const;
    Result<std::map<std::string, Document>> documents() const;
    // Reads and writes in one step, so that two running copies lose nothing of each other's. The
    // change must not use the library.
    using Change = std::function<Result<Document>(const std::optional<Document>&)>;
    Result<void> update_document(std::string_view name, const Change& change);

private:
    friend class Importer;
    explicit Library(std::shared_ptr<Store> store) : store_{std::move(store)} {}

    Result<void> write(const Store::Work& work);

    template <typename Answer, typename Question>
    Result<Answer> ask(Question question) const {
        Answer answer;
        return store_->read([&](Transaction& transaction) { answer = question(transaction); })
            .map([&] { return std::move(answer); });
    }

    std::shared_ptr<Store> store_;
};

}  // namespace outflank::library
