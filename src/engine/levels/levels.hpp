// The ladder of computer opponents, from one that a child can beat to full strength.
//
// The low levels choose by human habits and never search. The rest search to a fixed depth or node
// count, so only the top level's strength depends on the machine.
#pragma once

#include "base/random.hpp"
#include "base/result.hpp"
#include "engine/clock.hpp"
#include "engine/engine.hpp"

#include <span>
#include <string_view>

namespace outflank::engine {

inline constexpr int lowest_level = 1;
// Up to here the levels neither search nor need the weights.
inline constexpr int last_level_by_habit = 6;
inline constexpr int top_level = 17;

struct Level {
    int number;
    std::string_view name;
    // One sentence on how it plays.
    std::string_view style;
    // Elo, from matches between neighbouring levels. It is not a human rating.
    int rating;
};

// Lowest first. The ratings come from the asset "ladder.tsv", which nothing else here needs.
std::span<const Level> ladder();

std::string_view level_name(int level);

// A level's number, as a user typed it.
Result<int> parse_level(std::string_view text);

struct Turn {
    Position position;
    Rules rules = Rules::othello;
    // Without a clock, the top level thinks for about a second.
    std::optional<Clock> clock;
    // Once this is set, a legal move comes back within a few milliseconds.
    const std::atomic<bool>* stop = nullptr;
};

// The level's move: the pass where that is forced. The game must not be over. Below the top level
// the engine is first made to forget, so that an earlier analysis cannot lend the level strength.
Move choose_move(int level, const Turn& turn, Engine& engine, Random& random);

// The same for a level up to `last_level_by_habit`, with no engine.
Move choose_by_habit(int level, const Turn& turn, Random& random);

// One game that a person played against a level, without help.
struct LevelResult {
    enum class Outcome : std::uint8_t { lost, drew, won };

    int level;
    Outcome outcome;
};

// The level to play next, from the person's results, oldest first: up after a first-time win or
// two wins running, down after three losses running.
int suggest_level(std::span<const LevelResult> results);

}  // namespace outflank::engine
