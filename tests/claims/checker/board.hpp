// Othello again, square by square. The checker takes nothing from src/, so that a fault there
// cannot vouch for itself.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace claims {

// 0 is a1 and 63 is h8.
using Cell = int;
using Cells = std::bitset<64>;
inline constexpr Cell pass = -1;

Cell cell_named(std::string_view name);
std::string name_of(Cell cell);
Cells only(Cell cell);
std::vector<Cell> each(const Cells& cells);
bool within(const Cells& part, const Cells& whole);

bool is_corner(Cell cell);
bool is_on_edge(Cell cell);
bool touch(Cell one, Cell another);
Cells all_corners();
// From one cell to another in its row or column, both included. Empty if they share neither.
Cells stretch(Cell from, Cell to);

char rival(char side);

struct Board {
    // 'X', 'O' or '-'.
    std::string cells;
    char turn;

    Cells holding(char content) const;
    Cells flips(Cell move) const;
    bool allows(Cell move) const;
    Cells moves() const;
    bool finished() const;
    // Throws if the move is illegal.
    Board play(Cell move) const;
    Board with_turn(char side) const { return {cells, side}; }

    // The side's discs that touch an empty square.
    Cells exposed(char side) const;
    Cells group_of(Cell empty) const;
    // Discs that are provably never flipped.
    Cells fixed(char side) const;

    // For the side to move, with the empty squares given to the side with more discs.
    int margin() const;
    // By plain alpha-beta. `sign` is -1 in anti-Othello.
    int solve(int sign, int alpha = -64, int beta = 64) const;
};

// A line of play with every board along it.
struct Playout {
    std::vector<Cell> moves;
    // One more than the moves.
    std::vector<Board> boards;

    Playout(const Board& start, std::vector<Cell> line);

    Cell first() const { return moves.at(0); }
    const Board& after() const { return boards.at(1); }
    const Board& end() const { return boards.back(); }
    bool has(char side, Cell move) const;
    // Who plays the last of these cells, if all get played.
    std::optional<char> finisher(const Cells& cells) const;
};

}  // namespace claims
