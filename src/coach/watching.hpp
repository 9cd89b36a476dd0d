// The coach during play: what it says of a person's move without being asked.
#pragma once

#include "coach/explanation.hpp"

namespace outflank::coach {

// Whoever plays these levels is a beginner, who is there to play and not to be lectured.
inline constexpr int top_beginners_level = 6;
inline constexpr int most_warnings_for_beginners = 3;

struct Audience {
    // The computer's, where a person plays it.
    std::optional<int> level;
    // How often the game has been stopped so far.
    int warnings = 0;
};

struct Comment {
    // It stops the game, and keeps the better move back so that the player can think again.
    std::optional<Remark> warning;
    // A word of praise or doubt, which stops nothing.
    std::optional<Remark> aside;
};

Comment comment_on(const Explanation& explanation, const Audience& audience);

// What the opponent could do after a move, by the rules alone.
struct Replies {
    Bitboard all;
    // Those that the move itself makes possible.
    Bitboard opened;
    std::vector<Claim> claims;
};

// The move must be legal.
Replies replies(const Position& position, Square move);

// The first reason against a move, as far as it can be told without naming these squares.
std::optional<Reason> reason_without(const Explanation& explanation, Bitboard secrets);

}  // namespace outflank::coach
