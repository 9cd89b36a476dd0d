#include "coach/alternatives.hpp"

#include "coach/board/shapes.hpp"
#include "coach/line.hpp"

#include <algorithm>

namespace outflank::coach {

bool is_bad(const Findings& findings, Square move) {
    return behind_best(findings.moves, move) >= 3;
}

int bad_moves_through(const Findings& findings, Bitboard discs) {
    const Position& position = findings.judgement.position;
    int count = 0;
    for (const Square move : position.legal_moves()) {
        if ((position.flips(move) & discs).empty()) continue;
        if (!is_bad(findings, move) || findings.judgement.played.move == move) return 0;
        ++count;
    }
    return count;
}

Bitboard discs_to_leave(const Findings& findings) {
    const Position& position = findings.judgement.position;
    if (is_ending(position)) return {};
    const auto harm = [&](Square disc) { return bad_moves_through(findings, Bitboard::of(disc)); };
    std::vector<Square> worst;
    const Position after = position.after(findings.judgement.played.move);
    for (const Square disc : frontier(after, other(position.to_move()))) {
        if (harm(disc) >= 2) worst.push_back(disc);
    }
    std::ranges::stable_sort(worst, std::greater{}, harm);
    Bitboard discs;
    for (const Square disc : worst) {
        if (discs.count() < 3) discs |= Bitboard::of(disc);
    }
    return discs;
}

}  // namespace outflank::coach
