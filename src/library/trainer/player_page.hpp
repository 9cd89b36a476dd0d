// What to expect from one player, and where they do badly.
#pragma once

#include "coach/effort.hpp"
#include "library/library.hpp"
#include "library/trainer/score.hpp"

namespace outflank::library {

struct PlayerLine {
    std::vector<Move> moves;
    std::optional<std::string> opening;
    // Of their games that reach its end, by any order of moves.
    Score score;
};

struct PlayerSide {
    Score score;
    std::vector<PlayerLine> main_lines;
    // Only where they score less than they do overall in that colour.
    std::vector<PlayerLine> worst_lines;
    // Those that end with a move of their own, most played first: for the engine to judge.
    std::vector<PlayerLine> choices;
};

struct PlayerPage {
    // Most games first. A whole name has only its own spellings, and part of one all that match.
    std::vector<std::string> names;
    PlayerSide black;
    PlayerSide white;
};

Result<PlayerPage> player_page(const Library& library, const std::string& name);

// A choice that the engine dislikes.
struct Doubt {
    PlayerLine line;
    double loss;  // in discs
    Square better;
};

// The few that matter most, by their cost and how often they were played.
std::vector<Doubt> doubts_about(std::span<const PlayerLine> choices, const coach::Effort& effort);

}  // namespace outflank::library
