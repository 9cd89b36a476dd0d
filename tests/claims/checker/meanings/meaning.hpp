// Every sentence that the coach can say, with what must be so for a strict reader to call it true.
#pragma once

#include "../scene.hpp"

#include <algorithm>

namespace claims {

// Short, since every row of the tables takes one.
using S = const Scene&;

struct Meaning {
    std::string_view id;
    // As `read` takes it.
    std::string_view pattern;
    bool (*holds)(S scene);
};

using Meanings = std::vector<Meaning>;

Meanings summary_meanings();
Meanings corner_meanings();
Meanings edge_meanings();
Meanings mobility_meanings();
Meanings flip_meanings();
Meanings ending_meanings();
Meanings play_meanings();
Meanings hint_meanings();
Meanings review_meanings();

// Null if the id is unknown.
const Meaning* meaning_of(std::string_view id);

// Ideas that sentences on several subjects share, each about the scene's move.
bool is_legal(S s);
bool is_only_move(S s);
bool is_x_square(S s);
bool lets_take_corner(S s);
bool cuts_diagonal(S s);
bool guards_corner(S s);
bool attacks_edge(S s);
bool attacks_unbalanced(S s);
bool sets_stoner_trap(S s);
bool flips_edge_discs(S s);
int stable_gain(S s);
bool is_quiet(S s);
// How many empty squares touch the discs that the move flips.
int openness(S s);
bool gains_tempo(S s);
bool leaves_fewest_replies(S s);
bool squeezes(S s);
bool denies(S s);
bool gains_access(S s);
// The replies that are neither an X-square nor open a corner.
Cells safe_replies(S s);
bool wipes_out(S s);
bool forces_pass(S s);

}  // namespace claims
