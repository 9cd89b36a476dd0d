// Puts claims into words, in the language being spoken. The English is assets/words/coach.pot.
#pragma once

#include "coach/concepts.hpp"
#include "coach/words/claim.hpp"

namespace outflank::coach {

// The side that is spoken to as "you", where that is known.
using Listener = std::optional<Colour>;

std::string words(const Claim& claim, Listener listener = {});
std::string words(std::span<const Claim> claims, Listener listener = {});

std::string title_of(Concept idea);  // "Giving up a corner"
// What to look for next time. It is advice, and claims nothing about any position.
std::string habit_for(Concept idea);

}  // namespace outflank::coach
