// Adds many games at once, leaving out those that the library has.
//
// Games are written in batches, one transaction each. So memory stays level, other running copies
// get their turn, and an import that is cut short leaves whole batches and can be repeated.
#pragma once

#include "formats/reader.hpp"
#include "library/library.hpp"

namespace outflank::library {

class Importer {
public:
    explicit Importer(Library library) : library_{std::move(library)} {}

    Result<void> add(const Entry& entry);
    // The same, and in the same transaction takes out an earlier state of that game.
    Result<void> add_in_place_of(GameId earlier, const Entry& entry);
    // Adds the good records. `observe` sees every reading, and can stop the import with false.
    Result<void> add_all(formats::Reader& reader,
                         const std::function<bool(const formats::Reading&)>& observe);
    // Writes the last batch.
    Result<void> finish();

    // These count the games that have been written. A duplicate gives the stored game any
    // variations and comments that it lacks.
    std::size_t added() const { return added_; }
    std::size_t duplicates() const { return duplicates_; }

private:
    Library library_;
    std::vector<std::string> batch_;  // encoded, which is a twentieth of the size
    std::vector<GameId> outdated_;
    std::size_t batch_bytes_ = 0;
    std::size_t added_ = 0;
    std::size_t duplicates_ = 0;
};

}  // namespace outflank::library
