#include "coach/board/tactics.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

// The unbroken discs that start on the far C-square and run back towards the edge's corner.
Bitboard run_from_far_end(const Edge& edge, Bitboard discs) {
    Bitboard run;
    for (int steps = 6; steps > 0 && discs.contains(edge.at(steps)); --steps) {
        run |= Bitboard::of(edge.at(steps));
    }
    return run;
}

bool is_x_square_of(const Edge& edge, const Position& position, Square move) {
    return x_squares(position).contains(move) && nearest_corner(move) == edge.corner;
}

}  // namespace

bool cannot_defend(const Position& position, Bitboard prizes, int moves) {
    const auto attack_works = [&](const Position& attacker) {
        const Bitboard legal = attacker.legal_moves();
        if ((legal & prizes).any()) return true;
        return moves > 1 && std::ranges::any_of(legal, [&](Square attack) {
                   return cannot_defend(attacker.after(attack), prizes, moves - 1);
               });
    };
    const Bitboard defences = position.legal_moves();
    if (defences.empty()) return attack_works(position.after_pass());
    return std::ranges::all_of(
        defences, [&](Square defence) { return attack_works(position.after(defence)); });
}

bool is_squeezed(const Position& position) {
    // With more moves than this, it is one loose disc that offers the corner, and no squeeze.
    constexpr int most_moves = 5;
    const Bitboard moves = position.legal_moves();
    if (moves.empty() || moves.count() > most_moves) return false;
    if (((moves | position.after_pass().legal_moves()) & corners).any()) return false;
    return std::ranges::all_of(
        moves, [&](Square move) { return (replies_to(position, move) & corners).any(); });
}

bool forces_pass(const Position& position, Square move) {
    return position.after(move).must_pass();
}

bool wipes_out(const Position& position, Square move) {
    return position.opponent().any() && position.flips(move) == position.opponent();
}

bool is_greedy(const Position& position, Square move, Square other_move) {
    const int flips = position.flips(move).count();
    return flips >= position.flips(other_move).count() + 3 &&
           std::ranges::none_of(position.legal_moves(), [&](Square rival) {
               return position.flips(rival).count() > flips;
           });
}

std::optional<Bitboard> wedged_between(const Position& position, Square move) {
    if (!(edges - corners).contains(move)) return std::nullopt;
    const Direction along = row_of(move) % 7 == 0 ? Direction{1, 0} : Direction{0, 1};
    const Bitboard sides = Bitboard::of({*step(move, along), *step(move, along.reversed())});
    if ((sides - position.after(move).mover()).any()) return std::nullopt;
    return sides;
}

std::vector<UnbalancedEdge> unbalanced_edges(const Position& position, Colour colour) {
    std::vector<UnbalancedEdge> found;
    for (const Edge& edge : edge_walks) {
        const Bitboard run = run_from_far_end(edge, position.discs(colour));
        if (run.count() == 5 && (edge.squares() & position.occupied()) == run) {
            found.push_back({edge, run});
        }
    }
    return found;
}

std::optional<UnbalancedEdge> attacked_edge(const Position& position, Square move) {
    for (const UnbalancedEdge& target : unbalanced_edges(position, other(position.to_move()))) {
        if (is_x_square_of(target.edge, position, move)) return target;
    }
    return std::nullopt;
}

std::optional<StonerTrap> stoner_trap(const Position& position, Square move) {
    const Position after = position.after(move);
    for (const Edge& edge : edge_walks) {
        if (!is_x_square_of(edge, position, move)) continue;
        const Bitboard run = run_from_far_end(edge, position.opponent());
        const Bitboard ends = edge.squares() & corners;
        // The attack needs the square beside the run, and the defence the one beyond that.
        const bool shaped =
            run.count() >= 2 && run.count() <= 4 && (edge.squares() & position.occupied()) == run;
        if (shaped && (after.legal_moves() & ends).empty() && !cannot_defend(after, ends, 1) &&
            cannot_defend(after, ends, 3)) {
            return StonerTrap{run, ends};
        }
    }
    return std::nullopt;
}

bool gains_tempo(const Position& position, Square move) {
    const Bitboard replies = replies_to(position, move);
    return replies.any() && new_replies_to(position, move).empty() &&
           (replies & region_of(position, move)).empty();
}

std::optional<Square> swindled_square(const Position& position, Square move) {
    const Bitboard rest = region_of(position, move) - Bitboard::of(move);
    if (rest.count() != 1 || (replies_to(position, move) & rest).any()) return std::nullopt;
    return rest.first();
}

}  // namespace outflank::coach
