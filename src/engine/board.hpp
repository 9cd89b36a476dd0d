// The search's view of the game: discs by role instead of colour, and scores as integers.
#pragma once

#include "rules/position.hpp"
#include "rules/variant.hpp"

namespace outflank::engine {

struct Board {
    Bitboard mover;
    Bitboard opponent;

    static constexpr Board of(const Position& position) {
        return {position.mover(), position.opponent()};
    }

    constexpr Bitboard empties() const { return ~(mover | opponent); }
    constexpr Board after_pass() const { return {opponent, mover}; }
    constexpr Board after(Square square, Bitboard flips) const {
        return {opponent ^ flips, mover ^ flips ^ Bitboard::of(square)};
    }
    constexpr bool operator==(const Board&) const = default;

    // Only the high bits are well mixed.
    constexpr std::uint64_t hash() const {
        const std::uint64_t mixed = (mover.bits() * 0x9e3779b97f4a7c15) ^
                                    std::rotl(opponent.bits() * 0xc2b2ae3d27d4eb4f, 32);
        return (mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9;
    }
};

struct Played {
    Bitboard flips;
    Bitboard replies;
};

// All of the rules that matters once the centre is full.
enum class Goal : std::uint8_t { most_discs, fewest_discs };

constexpr Goal goal_of(Rules rules) {
    return rules == Rules::anti ? Goal::fewest_discs : Goal::most_discs;
}

constexpr Rules rules_of(Goal goal) {
    return goal == Goal::fewest_discs ? Rules::anti : Rules::othello;
}

// The solver counts in discs. The evaluation and the middle-game search count in 128ths of one.
inline constexpr int one_disc = 128;
inline constexpr int max_discs = 64;
inline constexpr int max_score = max_discs * one_disc;
inline constexpr int beyond_any_score = max_score + 1;

// A lead in discs, as a score for a player with that goal.
constexpr int worth(Goal goal, int lead) {
    return goal == Goal::most_discs ? lead : -lead;
}

// In discs, for the mover, when neither side can move.
constexpr int final_discs(Board board, Goal goal) {
    const int own = board.mover.count();
    const int opposing = board.opponent.count();
    if (own == opposing) return 0;
    return worth(goal, own > opposing ? max_discs - 2 * opposing : 2 * own - max_discs);
}

// What a search of one position found. Outside the search's window the score is only a bound.
struct Finding {
    int score;
    Move move = Move::pass();
};

}  // namespace outflank::engine
