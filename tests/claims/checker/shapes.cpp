#include "shapes.hpp"

#include <algorithm>
#include <stdexcept>

namespace claims {

namespace {

Cells around(Cell cell) {
    Cells beside;
    for (Cell other = 0; other < 64; ++other) beside[other] = touch(cell, other);
    return beside;
}

Cell as_corner(Cell cell) {
    if (!is_corner(cell)) throw std::runtime_error{name_of(cell) + " is not a corner"};
    return cell;
}

}  // namespace

Cells set_of(const std::vector<Cell>& cells) {
    Cells set;
    for (const Cell cell : cells) set.set(cell);
    return set;
}

int size_of(const Cells& cells) {
    return static_cast<int>(cells.count());
}

Cell x_square_of(Cell corner) {
    return each(around(corner) & ~edges_from(corner)).front();
}

Cells c_squares_of(Cell corner) {
    return around(corner) & edges_from(corner);
}

Cells diagonal_from(Cell corner) {
    const int step = x_square_of(corner) - corner;
    Cells diagonal;
    for (int n = 1; n < 7; ++n) diagonal.set(corner + n * step);
    return diagonal;
}

Cells edges_from(Cell corner) {
    return edges_through(as_corner(corner));
}

Cells edges_through(Cell cell) {
    Cells edges;
    for (const Cells& edge : {stretch(0, 7), stretch(56, 63), stretch(0, 56), stretch(7, 63)}) {
        if (edge.test(cell)) edges |= edge;
    }
    return edges;
}

bool is_whole_edge(Cell from, Cell to) {
    return is_corner(from) && is_corner(to) && stretch(from, to).count() == 8;
}

bool is_live_x_square(const Board& board, Cell cell) {
    return !is_on_edge(cell) && (around(cell) & all_corners() & board.holding('-')).any();
}

Cells wedged_between(const Board& board, Cell cell, char side) {
    const Cells beside = around(cell) & edges_through(cell) & board.holding(side);
    return beside.count() == 2 && !is_corner(cell) ? beside : Cells{};
}

bool is_edge_run(const Board& board, Cell from, Cell to, char side) {
    const Cells run = stretch(from, to);
    return run.any() && within(run, edges_through(from) & board.holding(side));
}

std::optional<Cell> unbalanced_gap(const Board& board, Cell from, Cell to, char side) {
    const Cells rest = edges_through(from) & ~stretch(from, to);
    const Cells gap = rest & ~all_corners();
    if (!is_edge_run(board, from, to, side) || stretch(from, to).count() != 5 || gap.count() != 1 ||
        !within(rest, board.holding('-'))) {
        return std::nullopt;
    }
    return each(gap).front();
}

Cells wall_between(const Board& board, Cell from, Cell to, char side) {
    const Cells frontier = board.exposed(side);
    Cells wall = only(from) & frontier;
    for (Cells before; before != wall;) {
        before = wall;
        for (const Cell cell : each(before)) wall |= around(cell) & frontier;
    }
    return wall.test(to) && from != to && !touch(from, to) ? wall : Cells{};
}

Cells corners_opened(const Board& board, Cell move) {
    return board.play(move).moves() & all_corners() & ~board.with_turn(rival(board.turn)).moves();
}

bool can_force(const Board& board, char side, const Cells& corners, int moves) {
    if (!within(corners, all_corners()) || (corners & board.holding('-')).none()) return false;
    const Cells choices = board.moves();
    if (choices.none())
        return !board.finished() && can_force(board.play(pass), side, corners, moves);
    if (board.turn != side) {
        return std::ranges::all_of(each(choices), [&](Cell move) {
            return can_force(board.play(move), side, corners, moves);
        });
    }
    if ((choices & corners).any()) return true;
    return moves > 1 && std::ranges::any_of(each(choices), [&](Cell move) {
               return can_force(board.play(move), side, corners, moves - 1);
           });
}

Board turned_back(const Board& before, Cell move, const Cells& discs) {
    Board board = before.play(move);
    if (discs.none() || !within(discs, before.flips(move)))
        throw std::runtime_error{name_of(move) + " does not flip those discs"};
    for (const Cell cell : each(discs)) board.cells[cell] = board.turn;
    return board;
}

}  // namespace claims
