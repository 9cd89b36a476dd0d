// Scores that do not come from the coach: the checker's own solver, or else an oracle.
#pragma once

#include "board.hpp"

#include <functional>
#include <map>

namespace claims {

// The checker's own solver is asked from this many empty squares.
inline constexpr std::size_t solver_reach = 8;

// For the side to move.
struct Scores {
    std::map<Cell, double> of;
    bool exact = false;

    double best() const;
    double loss(Cell move) const { return best() - of.at(move); }
};

// The oracle has broken down, which says nothing about any claim.
struct OracleFailure {
    std::string message;
};

// Scores every legal move of a board that has one. `sign` is -1 in anti-Othello.
using Oracle = std::function<Scores(const Board& board, int sign)>;

// Asks about each board only once.
class Search {
public:
    Search(Oracle oracle, int sign) : oracle_{std::move(oracle)}, sign_{sign} {}

    // The side to move must have a move.
    const Scores& scores(const Board& board);
    // For the side to move, on any board.
    double value(const Board& board);
    int sign() const { return sign_; }

private:
    Oracle oracle_;
    int sign_;
    std::map<std::string, Scores> known_;
};

}  // namespace claims
