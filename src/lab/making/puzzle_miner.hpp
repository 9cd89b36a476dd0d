// Finds puzzles in games between the ladder's levels. With the same weights, a seed always gives
// the same puzzles.
#pragma once

#include "engine/engine.hpp"
#include "school/puzzles/puzzle.hpp"

#include <map>
#include <set>

namespace outflank::lab {

class PuzzleMiner {
public:
    // `quota` is the most to keep of one theme in one stage of the game, so that the common themes
    // do not crowd out the rare ones.
    PuzzleMiner(std::uint64_t seed, int quota);

    // Puzzles that were mined before stay as they are, and count towards the quota.
    void keep(std::span<const school::Puzzle> earlier);
    void mine_next_game();

    std::size_t count() const { return puzzles_.size(); }
    // By theme, then easiest first.
    std::vector<school::Puzzle> puzzles() const;

private:
    enum class Stage : std::uint8_t { middle_game, long_ending, short_ending };

    struct Tally {
        int kept = 0;
        int obvious = 0;
    };

    static Stage stage_of(const Position& position);
    bool mine(const Position& position, Random& random);

    std::uint64_t seed_;
    int quota_;
    std::uint64_t games_ = 0;
    engine::Engine engine_{{.hash_megabytes = 16}};
    std::map<std::pair<coach::Concept, Stage>, Tally> tallies_;
    std::set<std::string> ids_;
    std::vector<school::Puzzle> puzzles_;
};

}  // namespace outflank::lab
