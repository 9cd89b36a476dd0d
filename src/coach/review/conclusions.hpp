// What a game's judged moves add up to.
#pragma once

#include "coach/review/review.hpp"

namespace outflank::coach {

// Fills in all that follows `moves`.
void draw_conclusions(Review& review);

}  // namespace outflank::coach
