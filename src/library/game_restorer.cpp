#include "library/game_restorer.hpp"

#include "library/identity.hpp"

namespace outflank::library {

Result<void> GameRestorer::begin() {
    const auto note = [this](const Entry& entry) {
        if (entry.play) played_.emplace(entry.play->started, entry.id);
        return true;
    };
    return library_.find({.origin = Origin::played}).and_then([&](const std::vector<GameId>& ids) {
        return library_.visit(ids, note);
    });
}

Result<void> GameRestorer::add(const Entry& entry) {
    if (!entry.play) return importer_.add(entry);
    std::optional<decltype(played_)::iterator> earlier;
    for (auto [at, end] = played_.equal_range(entry.play->started); at != end; ++at) {
        const auto kept = library_.load(at->second);
        if (!kept) return tl::unexpected{kept.error()};
        if (carries_on(kept->record, entry.record)) {
            ++overtaken_;
            return {};
        }
        if (carries_on(entry.record, kept->record)) earlier = at;
    }
    if (!earlier) return importer_.add(entry);
    return importer_.add_in_place_of(played_.extract(*earlier).mapped(), entry);
}

}  // namespace outflank::library
