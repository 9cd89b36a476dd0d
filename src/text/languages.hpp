// The languages that the program speaks: English, and one for each asset words/LANGUAGE.po.
#pragma once

#include "base/result.hpp"

namespace outflank {

// Their codes, such as "fr" or "pt_BR", with "en" first.
std::vector<std::string> languages();

// Read when it is first asked for, and kept from then on. It is null for English.
Result<const Catalogue*> catalogue_for(std::string_view language);

// The one of `known` for a locale such as "fr_CA.UTF-8", or else "en".
std::string language_of(std::string_view locale, std::span<const std::string> known);
// By the first of LC_ALL, LC_MESSAGES and LANG that is set.
std::string language_of_locale();

}  // namespace outflank
