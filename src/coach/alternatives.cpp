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
    constexpr int most_discs = 4;
    const Position& position = findings.judgement.position;
    if (is_ending(position)) return {};
    const Bitboard outer =
        frontier(position.after(findings.judgement.played.move), other(position.to_move())) - edges;
    Bitboard discs;
    // Each next disc is the one that rules out most of the bad moves that are left.
    while (discs.count() < most_discs && outer.any()) {
        const auto with = [&](Square disc) {
            return bad_moves_through(findings, discs | Bitboard::of(disc));
        };
        const Square next = std::ranges::max(outer, {}, with);
        if (with(next) <= bad_moves_through(findings, discs)) break;
        discs |= Bitboard::of(next);
    }
    return bad_moves_through(findings, discs) >= 2 ? discs : Bitboard{};
}

}  // namespace outflank::coach
