#include "coach/board/shapes.hpp"

#include <algorithm>
#include <span>

namespace outflank::coach {

namespace {

// The squares whose whole line, in the direction and against it, is occupied.
Bitboard on_full_lines(const Position& position, Direction direction) {
    Bitboard open = position.empties();
    for (int steps = 1; steps < 8; ++steps) {
        open |= open.shifted(direction) | open.shifted(direction.reversed());
    }
    return ~open;
}

// The squares that have the side of the board or one of `anchors` next to them on the line.
Bitboard anchored(Bitboard anchors, Direction direction) {
    const Bitboard loose = ~anchors;
    return ~(loose.shifted(direction) & loose.shifted(direction.reversed()));
}

void add_walls_facing(Direction side, const Position& position, Colour colour,
                      std::vector<Wall>& found) {
    constexpr int shortest_wall = 4;
    const Direction along = side.right == 0 ? Direction{1, 0} : Direction{0, 1};
    const Bitboard bricks = position.discs(colour) & position.empties().shifted(side.reversed());
    for (const Square start : bricks - bricks.shifted(along)) {
        Bitboard run;
        for (Bitboard next = Bitboard::of(start); next.any(); next = next.shifted(along) & bricks) {
            run |= next;
        }
        if (run.count() >= shortest_wall) found.push_back({run, run.shifted(side)});
    }
}

}  // namespace

Square nearest_corner(Square square) {
    return square_at(column_of(square) < 4 ? 0 : 7, row_of(square) < 4 ? 0 : 7);
}

Bitboard stable_discs(const Position& position, Colour colour) {
    const auto lines = std::span{directions}.first<4>();
    std::array<Bitboard, 4> full;
    for (std::size_t n = 0; n < lines.size(); ++n) full[n] = on_full_lines(position, lines[n]);

    Bitboard stable;
    while (true) {
        Bitboard held = position.discs(colour);
        for (std::size_t n = 0; n < lines.size(); ++n) held &= full[n] | anchored(stable, lines[n]);
        if (held == stable) return stable;
        stable = held;
    }
}

Bitboard region_of(const Position& position, Square empty) {
    Bitboard region;
    for (Bitboard fresh = Bitboard::of(empty); fresh.any();) {
        region |= fresh;
        fresh = (region.neighbours() & position.empties()) - region;
    }
    return region;
}

std::vector<Bitboard> regions(const Position& position) {
    std::vector<Bitboard> found;
    for (Bitboard left = position.empties(); left.any(); left -= found.back()) {
        found.push_back(region_of(position, left.first()));
    }
    return found;
}

Bitboard replies_to(const Position& position, Square move) {
    return position.after(move).legal_moves();
}

Bitboard new_replies_to(const Position& position, Square move) {
    return replies_to(position, move) - position.after_pass().legal_moves();
}

std::vector<Bitboard> flipped_runs(const Position& position, Square move) {
    std::vector<Bitboard> runs;
    for (const Direction direction : directions) {
        const Bitboard run = position.flips(move) & ray(move, direction);
        if (run.any()) runs.push_back(run);
    }
    return runs;
}

Square last_of(Bitboard squares) {
    return std::ranges::max(squares);
}

Bitboard inner_diagonal(Square corner) {
    return ray(corner, {column_of(corner) == 0 ? 1 : -1, row_of(corner) == 0 ? 1 : -1}) - corners;
}

Bitboard safe_moves(const Position& position) {
    Bitboard safe;
    for (const Square move : position.legal_moves() - x_squares(position)) {
        if ((replies_to(position, move) & corners).empty()) safe |= Bitboard::of(move);
    }
    return safe;
}

Bitboard exposed_flips(const Position& position, Square move) {
    return position.flips(move) & frontier(position.after(move), position.to_move());
}

bool is_quiet(const Position& position, Square move) {
    return position.flips(move).any() && exposed_flips(position, move).empty();
}

std::vector<Wall> walls(const Position& position, Colour colour) {
    std::vector<Wall> found;
    for (const Direction side : directions) {
        if (!side.is_diagonal()) add_walls_facing(side, position, colour, found);
    }
    return found;
}

Square Edge::at(int steps) const {
    return square_at(column_of(corner) + steps * along.right, row_of(corner) + steps * along.down);
}

const std::array<Edge, 8> edge_walks{{
    {Square::a1, {1, 0}},
    {Square::h1, {-1, 0}},
    {Square::a8, {1, 0}},
    {Square::h8, {-1, 0}},
    {Square::a1, {0, 1}},
    {Square::a8, {0, -1}},
    {Square::h1, {0, 1}},
    {Square::h8, {0, -1}},
}};

const Edge& edge_of(Square square) {
    return *std::ranges::find_if(edge_walks,
                                 [&](const Edge& edge) { return edge.squares().contains(square); });
}

}  // namespace outflank::coach
