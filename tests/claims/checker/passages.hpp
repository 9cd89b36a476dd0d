// Reads a passage one sentence at a time, and tests each on its board.
#pragma once

#include "checker.hpp"
#include "meanings/meaning.hpp"

namespace claims {

// The words must say just what the claims do, and all of it must be true.
void check_passage(const Passage& passage, Setting setting, Tally& tally);

// For text that comes with no claims. Each sentence must be one of these, and true of one of the
// sides. Gives the ids of the sentences.
std::vector<std::string_view> check_text(const std::string& text, const Meanings& meanings,
                                         std::string_view sides, const Setting& setting,
                                         Tally& tally);

}  // namespace claims
