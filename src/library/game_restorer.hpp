// Adds a backup's games. A played game may have gone on since the backup was made, here or where it
// came from: only its later state is kept, unless the two have parted.
#pragma once

#include "library/importer.hpp"

namespace outflank::library {

class GameRestorer {
public:
    explicit GameRestorer(const Library& library) : library_{library}, importer_{library} {}

    Result<void> begin();
    Result<void> add(const Entry& entry);
    Result<void> finish() { return importer_.finish(); }

    std::size_t added() const { return importer_.added(); }
    std::size_t duplicates() const { return importer_.duplicates() + overtaken_; }

private:
    Library library_;
    Importer importer_;
    // The library's own played games, by the time that they were started.
    std::multimap<std::int64_t, GameId> played_;
    std::size_t overtaken_ = 0;
};

}  // namespace outflank::library
