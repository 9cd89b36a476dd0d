// What can be seen on a board without a search. None of it says that a move is good or bad.
//
// "Touches" means any of the eight neighbours. A move given to these functions must be legal.
#pragma once

#include "engine/levels/squares.hpp"
#include "rules/position.hpp"

#include <array>
#include <vector>

namespace outflank::coach {

using engine::c_squares;
using engine::flips_only_diagonally;
using engine::frontier;
using engine::x_squares;

// The corner of the square's quarter of the board.
Square nearest_corner(Square square);

// Discs that no play can ever flip. The test can miss some, so speak of "at least" these.
Bitboard stable_discs(const Position& position, Colour colour);

// The groups of empty squares that are joined by touching.
std::vector<Bitboard> regions(const Position& position);
Bitboard region_of(const Position& position, Square empty);

// The opponent's legal moves after the move.
Bitboard replies_to(const Position& position, Square move);
// Those of them that the opponent does not have already.
Bitboard new_replies_to(const Position& position, Square move);

// The discs that the move flips, line by line.
std::vector<Bitboard> flipped_runs(const Position& position, Square move);

// The last of some squares, as `first` is the first.
Square last_of(Bitboard squares);

// The six squares between a corner and the opposite one.
Bitboard inner_diagonal(Square corner);

// Legal moves that are no X-square and open no corner at once: "no corner yet", not "good".
Bitboard safe_moves(const Position& position);

// The discs that the move flips which then touch an empty square. A quiet move has none.
Bitboard exposed_flips(const Position& position, Square move);
bool is_quiet(const Position& position, Square move);

// Four or more discs of one colour, unbroken in a row or column, with empty squares all along one
// side.
struct Wall {
    Bitboard discs;
    Bitboard behind;
};

std::vector<Wall> walls(const Position& position, Colour colour);

// One side of the board, walked from one corner to the other.
struct Edge {
    Square corner;
    Direction along;

    // From 0, the corner, to 7, the far corner.
    Square at(int steps) const;
    Bitboard squares() const { return ray(corner, along) | Bitboard::of(corner); }
};

// Each of the four sides, walked from each of its ends.
extern const std::array<Edge, 8> edge_walks;

// For an edge square other than a corner.
const Edge& edge_of(Square square);

}  // namespace outflank::coach
