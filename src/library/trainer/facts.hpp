// How the trainer stores things: one small document for each name, review, move and note. Each has
// the time of its last change, and keeps that when it is taken away. So two libraries are joined
// by taking the later of each, and an old backup brings nothing back.
//
// One that is damaged is passed over, and is set aside before anything takes its place.
#pragma once

#include "library/library.hpp"

namespace outflank::library {

inline constexpr std::string_view trainer_documents = "trainer/";

// By name, as JSON. Those that have been taken away are left out.
using Facts = std::map<std::string, std::string>;

// `kind` is the start of their names, such as "name/", and is not part of the keys.
Result<Facts> load_facts(const Library& library, std::string_view kind);
Result<Facts> load_facts(const Library& library, std::string_view kind,
                         std::span<const std::string> keys);
Result<void> update_facts(Library& library, std::string_view kind,
                          const std::function<Result<void>(Facts&)>& change);
Result<std::size_t> count_damaged_facts(const Library& library, std::string_view kind);

// Refuses those of a later release.
Result<void> check_facts(const Documents& documents);
Documents joined_facts(Documents ours, const Documents& theirs);

// For a name that stands for some text.
std::string fact_key(std::string_view text);

// A document's text is a checksum, the time and the JSON, with spaces between. So thousands can be
// checked and compared without parsing any.
struct StampedFact {
    std::int64_t changed = 0;  // in milliseconds since 1970
    std::string_view json;     // empty, once it has been taken away

    // Nothing, if it is damaged.
    static std::optional<StampedFact> in(const Document& document);
    Document document() const;
    auto operator<=>(const StampedFact&) const = default;
};

}  // namespace outflank::library
