// What a review adds to the player's progress.
#pragma once

#include "coach/review/review.hpp"
#include "school/progress/progress.hpp"

namespace outflank::school {

// A game that was resigned or lost on time counts from this many discs put down. Before that, it
// has had too few chances to lose discs to be set beside a whole game.
inline constexpr std::size_t fewest_moves_counted = 40;

// Nothing, for a game that does not count: unfinished, cut short, or of anti-Othello.
std::optional<ReviewedGame> share_of(const coach::Review& review, Colour player, bool ended_early,
                                     Day today);

}  // namespace outflank::school
