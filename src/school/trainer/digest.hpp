// What is kept of a review: figures, positions and the names of concepts, and never words.
#pragma once

#include "coach/review/review.hpp"
#include "school/progress/day.hpp"

namespace outflank::school {

struct Slip {
    int number = 0;
    Position position;  // before the move
    Square played{};
    double loss = 0;
    // Of its cause, where that has one.
    std::optional<std::string> idea;
};

// One side's share of one game.
struct Digest {
    Day reviewed{};
    // The game went on long enough for its figures to be set beside those of others.
    bool counts = false;
    double loss = 0;
    coach::Accuracy accuracy;
    std::vector<Slip> lapses;
    // The most important first.
    std::vector<Slip> key_moments;
    // The last move by which a proved win stopped being one.
    std::optional<Slip> lost_win;
};

// The review must speak to `player`, so that its key moments are theirs.
Digest digest_of(const coach::Review& review, Colour player, bool ended_early, Day today);
// Whether one that comes from outside could have come from a review.
bool is_sound(const Digest& digest);

}  // namespace outflank::school
