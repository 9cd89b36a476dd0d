// Games, progress and settings in one text file, which moves between computers and hosts.
#pragma once

#include "library/library.hpp"

#include <iosfwd>

namespace outflank::library {

Result<void> write_backup(const Library& library, std::ostream& out);

struct Restored {
    std::size_t games = 0;
    std::size_t duplicates = 0;  // games that were there already
    std::size_t documents = 0;
};

// Refuses what restore_backup would refuse in any library.
Result<void> check_backup(std::istream& in);

// Adds the games that the library lacks, merges the progress, and replaces the settings. The
// stream is read twice: a backup that is damaged, cut short or too new changes nothing.
Result<Restored> restore_backup(Library& library, std::istream& in);

}  // namespace outflank::library
