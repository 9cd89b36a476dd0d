// Progress as it is stored: one JSON document for each card, and one for all the rest, so that an
// answer rewrites only its own card. Later releases must read every version that has been written.
#pragma once

#include "school/progress/progress.hpp"

#include <functional>

namespace outflank::school {

// The main document's name, with which those of the cards begin too.
inline constexpr std::string_view progress_name = "progress";

// By name.
using ProgressTexts = std::map<std::string, std::string>;

// Given a card's document and its name in Progress::changed, says that it need not be written.
using CardIsStored = std::function<bool(const std::string& document, const std::string& stamp)>;
ProgressTexts write_progress(const Progress& progress, const CardIsStored& is_stored = {});
// Reading passes over such a card.
bool is_damaged_card(const std::string& name, const std::string& text);
// Refuses a main document that is damaged or from a later release, so that it is never written
// over. A damaged card costs only itself.
Result<Progress> read_progress(const ProgressTexts& texts);

bool is_later_progress(std::string_view main_document);

}  // namespace outflank::school
