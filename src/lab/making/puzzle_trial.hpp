// Whether a position makes a puzzle, and how hard a one.
#pragma once

#include "engine/engine.hpp"
#include "school/puzzles/puzzle.hpp"

namespace outflank::lab {

// The puzzle, as yet unrated, if the move is the only one that wins or draws; or, earlier in the
// game, if it is well ahead of every other at two depths.
std::optional<school::Puzzle> prove_puzzle(engine::Engine& engine, const Position& position,
                                           Square move, const school::PuzzleTheme& theme);

// Whether this engine agrees with an earlier one's puzzle, if not by as wide a margin.
bool still_stands(engine::Engine& engine, const school::Puzzle& puzzle);

// A corner, one of the biggest flips or a weak level's choice would be wrong here.
bool has_tempting_failure(engine::Engine& engine, const school::Puzzle& puzzle, Random& random);

// The lowest level of the ladder that solves it at least seven times in eight.
int lowest_solving_level(engine::Engine& engine, const school::Puzzle& puzzle, Random& random);

}  // namespace outflank::lab
