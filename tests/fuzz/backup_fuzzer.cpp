// Any bytes, as a backup.
#include "fuzz.hpp"
#include "library/backup.hpp"
#include "storage/memory_store.hpp"

#include <sstream>

namespace outflank {

void fuzz(std::string_view input) {
    library::Library library = storage::temporary_library();
    std::istringstream in{std::string{input}};
    const auto restored = restore_backup(library, in);
    require(library.find().value().size() == (restored ? restored->games : 0),
            "the games added are counted");
    if (!restored) return;
    std::stringstream copy;
    require(write_backup(library, copy).has_value(), "what was restored can be backed up");
    const auto again = restore_backup(library, copy);
    require(again && again->games == 0, "restoring twice adds nothing");
}

}  // namespace outflank
