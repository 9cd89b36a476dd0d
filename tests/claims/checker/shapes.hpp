// The game's terms, as a book would define them.
#pragma once

#include "board.hpp"

namespace claims {

Cells set_of(const std::vector<Cell>& cells);
int size_of(const Cells& cells);

// These four throw unless they are given a corner.
Cell x_square_of(Cell corner);
Cells c_squares_of(Cell corner);
// The six squares between it and the opposite corner.
Cells diagonal_from(Cell corner);
Cells edges_from(Cell corner);

// Both edges for a corner, and none for an inner square.
Cells edges_through(Cell cell);
bool is_whole_edge(Cell from, Cell to);
// Diagonally next to a corner that is still empty.
bool is_live_x_square(const Board& board, Cell cell);
// The two discs of that side between which an edge square lies. Empty if there are not two.
Cells wedged_between(const Board& board, Cell cell, char side);
// All on one edge, and all that side's.
bool is_edge_run(const Board& board, Cell from, Cell to, char side);
// The empty C-square of an edge that holds these five discs of one side, and nothing else.
std::optional<Cell> unbalanced_gap(const Board& board, Cell from, Cell to, char side);
// The side's unbroken chain of frontier discs that holds both ends. Empty if there is none.
Cells wall_between(const Board& board, Cell from, Cell to, char side);

// The corners that a move gives the other side, which it could not take before.
Cells corners_opened(const Board& board, Cell move);
// Whether the side gets one of the corners within so many moves of its own, against any defence.
bool can_force(const Board& board, char side, const Cells& corners, int moves);
// After a move, with some of the discs that it flips turned back.
Board turned_back(const Board& before, Cell move, const Cells& discs);

}  // namespace claims
