// The shapes of the named tactics. A tactic is only there when the search also approves of the
// move, which is for the caller to know. A move given to these functions must be legal.
#pragma once

#include "coach/board/shapes.hpp"

#include <optional>

namespace outflank::coach {

// With the defender to move: whether every defence lets the attacker play one of `prizes` within
// so many moves of their own.
bool cannot_defend(const Position& position, Bitboard prizes, int moves);

// The side to move has a few moves, and each lets the other side take a corner that it has not now.
bool is_squeezed(const Position& position);

// After the move the opponent has no legal move, and the game goes on.
bool forces_pass(const Position& position, Square move);

// The move flips the opponent's last discs.
bool wipes_out(const Position& position, Square move);

// No move flips more, and it flips at least three more than the other move.
bool is_greedy(const Position& position, Square move, Square other_move);

// For an edge move that ends up between two opposing discs on that edge: those two.
std::optional<Bitboard> wedged_between(const Position& position, Square move);

// Five discs in a row on an otherwise empty edge: a gap of two at `edge.corner`, and one beyond.
struct UnbalancedEdge {
    Edge edge;
    Bitboard discs;
};

std::vector<UnbalancedEdge> unbalanced_edges(const Position& position, Colour colour);

// The opponent's unbalanced edge beside whose gap the move takes the X-square.
std::optional<UnbalancedEdge> attacked_edge(const Position& position, Square move);

struct StonerTrap {
    // The victim's discs, which reach the far C-square.
    Bitboard run;
    // The edge's two corners, one of which the attacker can take within three more moves.
    Bitboard corners;
};

// The move is an X-square whose corner cannot be taken at once, and every defence has been tried.
std::optional<StonerTrap> stoner_trap(const Position& position, Square move);

// The move gives the opponent no new move and no reply in its region, yet they must move.
bool gains_tempo(const Position& position, Square move);

// For a move into a region of two squares, where the opponent then cannot play the other square:
// that square. It is a swindle if the mover goes on to get it.
std::optional<Square> swindled_square(const Position& position, Square move);

}  // namespace outflank::coach
