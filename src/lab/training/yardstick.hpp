// Positions from self-play with every move solved, by which to choose between weights and searches.
// The labels that a network learns from are wrong by a few discs, so they cannot judge it.
#pragma once

#include "base/random.hpp"
#include "lab/engine_pool.hpp"
#include "lab/training/samples.hpp"

namespace outflank::lab {

struct SolvedPosition {
    Position position;
    // Every legal move with its exact score, best first.
    std::vector<std::pair<Square, int>> scores;
};

struct YardstickSize {
    std::size_t positions = 3000;
    int fewest_empties = 16;
    int most_empties = 26;
};

// From close games, each further empty square having fewer positions, as they take longer to solve.
std::vector<SolvedPosition> make_yardstick(EnginePool& engines, std::vector<Sample> samples,
                                           const YardstickSize& size, Random random,
                                           const Progress& progress);

// One position a line, as in the OBF files of other programs: "BOARD; f5:+2; d3:-4;".
std::string write_yardstick(std::span<const SolvedPosition> positions);
Result<std::vector<SolvedPosition>> read_yardstick(std::string_view text);

// Means over the positions, in discs.
struct Reading {
    double error = 0;
    // What the scores would have to be multiplied by to fit the exact ones best.
    double scale = 0;
    double best_move_rate = 0;
    double discs_lost = 0;
    double nodes = 0;
};

// At depth 0 the score is the bare evaluation, and the move the one with the best evaluation.
Reading measure(EnginePool& engines, std::span<const SolvedPosition> positions,
                const engine::Limits& limits);

}  // namespace outflank::lab
