// Catalogues in gettext's PO format, which translators' tools open.
//
// The C library's gettext cannot serve: it wants files on disk and a locale that is installed, and
// speaks one language in a whole process, where a server has a language for each request.
#pragma once

#include "base/result.hpp"

namespace outflank {

struct PoEntry {
    std::string context;
    std::string english;
    // Empty unless the message counts something.
    std::string english_plural;
    // One for each plural form, or else just one.
    std::vector<std::string> translations;
    bool is_fuzzy = false;
};

Result<std::vector<PoEntry>> read_po(std::string_view text);

// Leaves out what is fuzzy or not translated, as gettext does.
Result<Catalogue> read_catalogue(std::string_view text);

}  // namespace outflank
