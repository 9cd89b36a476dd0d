#include "claim.hpp"

#include <algorithm>
#include <array>

namespace claims {

namespace {

using enum Slant;
using enum Footing;

bool beside_empty_corner(const Scene& s, Cell corner, bool on_edge) {
    return is_corner(corner) && s.before().cells[corner] == '-' && touch(s.move(), corner) &&
           is_on_edge(s.move()) == on_edge;
}

bool takes_corner(const Scene& s, const Said& /*said*/) {
    return is_corner(s.move()) && s.marked == only(s.move()) &&
           (s.other == nullptr || !is_corner(s.other->first()));
}

bool offers(const Scene& s, const Said& said) {
    const Cell corner = said.square();
    return is_corner(corner) && s.marked == only(corner) && s.after().allows(corner) &&
           !s.other_after().allows(corner) && !s.other->has(s.foe(), corner);
}

bool newly_offers(const Scene& s, const Said& said) {
    return offers(s, said) && !s.threats()[said.square()];
}

bool taken_only_here(const Scene& s, char taker, Cell corner) {
    return is_corner(corner) && s.marked == only(corner) && s.line.has(taker, corner) &&
           (s.other == nullptr || !s.other->has(taker, corner));
}

bool wins_corner(const Scene& s, const Said& said) {
    return taken_only_here(s, s.me(), said.square());
}

bool wiped_out_only_here(const Scene& s, char victim, Cell last_move) {
    return s.line.end().holding(victim).none() && s.line.moves.back() == last_move &&
           s.other->end().holding(victim).any();
}

bool secures(const Scene& s) {
    const Cells fixed = s.after().fixed(s.me());
    return s.marked.any() && within(s.marked, fixed) &&
           (s.other == nullptr || (s.marked & s.other_after().fixed(s.me())).none());
}

bool concedes(const Scene& s, Cell reply) {
    return s.line.answered_by(reply) && within(s.marked, s.line.boards[2].fixed(s.foe())) &&
           (s.marked & s.other->end().fixed(s.foe())).none();
}

bool only_diagonal(const Board& board, Cell move, const Cells& flips) {
    return board.flips(move) == flips && std::ranges::none_of(each(flips), [&](Cell cell) {
               return cell / 8 == move / 8 || cell % 8 == move % 8;
           });
}

// "opens-corner" stands for any of the four concepts under which a corner can be offered.
constexpr auto corner_table = std::to_array<Claim>({
    {"takes-corner", praise, rules, "{move} takes a corner, where a disc can never be flipped.",
     takes_corner},
    {"takes-corner", praise, rules,
     "{move} takes a corner, where a disc can never be flipped. After {other}, {Foe} can take it "
     "instead.",
     [](const Scene& s, const Said& said) {
         return takes_corner(s, said) && s.other_after().allows(s.move());
     }},
    {"opens-corner", blame, rules,
     "{move} leaves the corner {square} open to {Foe}; {other} blocks it for now.",
     [](const Scene& s, const Said& said) {
         return offers(s, said) && s.threats()[said.square()];
     }},
    {"opens-corner", blame, rules,
     "{move} lets {Foe} take the corner {square} at once; {other} does not.", newly_offers},
    {"opens-corner", blame, rules,
     "{move} is an X-square, diagonally next to a corner, and lets {Foe} take the corner {square} "
     "at once; {other} does not.",
     [](const Scene& s, const Said& said) {
         return newly_offers(s, said) && beside_empty_corner(s, said.square(), false);
     }},
    {"opens-corner", blame, rules,
     "{move} is a C-square, right beside a corner, and lets {Foe} take the corner {square} at "
     "once; {other} does not.",
     [](const Scene& s, const Said& said) {
         return newly_offers(s, said) && beside_empty_corner(s, said.square(), true);
     }},
    {"opens-corner", blame, rules,
     "{move} flips {list}, which lets {Foe} take the corner {square} at once; {other} does not.",
     [](const Scene& s, const Said& said) {
         return newly_offers(s, said) &&
                within(said.list(), s.before().flips(s.move()) & s.after().flips(said.square()));
     }},
    {"gives-corner", blame, search,
     "In the {best} line after {move}, {Foe} goes on to take the corner {square}, but not in the "
     "line after {other}.",
     [](const Scene& s, const Said& said) { return taken_only_here(s, s.foe(), said.square()); }},
    {"wins-corner", praise, search,
     "In the {best} line after {move}, {Me} goes on to take the corner {square}.", wins_corner},
    {"wins-corner", praise, search,
     "In the {best} line after {move}, {Me} goes on to take the corner {square}, but not in the "
     "line after {other}.",
     wins_corner},
    {"x-square", blame, rules,
     "{move} is an X-square, diagonally next to the empty corner {square}. A disc there can become "
     "{Foe}'s stepping stone to the corner.",
     [](const Scene& s, const Said& said) {
         return beside_empty_corner(s, said.square(), false) &&
                !beside_empty_corner({*s.other, nullptr, {}}, said.square(), false);
     }},
    {"c-square", blame, rules,
     "{move} is a C-square, right beside the empty corner {square}. A disc there can become "
     "{Foe}'s stepping stone to the corner.",
     [](const Scene& s, const Said& said) {
         return beside_empty_corner(s, said.square(), true) &&
                !touch(s.other->first(), said.square());
     }},
    {"exception", neutral, search,
     "Taking a corner like {square} is usually right, but here {move} {is best|looks best}.",
     [](const Scene& s, const Said& said) {
         return is_corner(said.square()) && s.before().allows(said.square()) &&
                !is_corner(s.move());
     }},
    {"exception", neutral, search,
     "{move} lets {Foe} take the corner {square}. That is usually bad, but here {move} {is "
     "best|looks best}.",
     [](const Scene& s, const Said& said) {
         return is_corner(said.square()) && s.after().allows(said.square());
     }},
    {"exception", neutral, search,
     "{move} is an X-square, diagonally next to the empty corner {square}. That is usually risky, "
     "but here {move} {is best|looks best}.",
     [](const Scene& s, const Said& said) { return beside_empty_corner(s, said.square(), false); }},

    {"wipe-out", praise, rules, "{move} flips every {theirs} disc, which ends the game.",
     [](const Scene& s, const Said&) {
         return s.after().holding(s.foe()).none() &&
                (s.other == nullptr || s.other_after().holding(s.foe()).any());
     }},
    {"wipe-out", blame, rules,
     "{move} lets {Foe} flip every {mine} disc with {square}, which ends the game.",
     [](const Scene& s, const Said& said) {
         return s.line.answered_by(said.square()) && wiped_out_only_here(s, s.me(), said.square());
     }},
    {"wipe-out", blame, search,
     "In the {best} line after {move}, {Me} loses every disc, the last to {square}, but not in the "
     "line after {other}.",
     [](const Scene& s, const Said& said) {
         return wiped_out_only_here(s, s.me(), said.square());
     }},
    {"wipe-out", praise, search,
     "In the {best} line after {move}, {Foe} loses every disc, the last to {square}, but not in "
     "the line after {other}.",
     [](const Scene& s, const Said& said) {
         return wiped_out_only_here(s, s.foe(), said.square());
     }},
    {"stable-discs", praise, rules, "After {move}, {Me}'s disc{s|} on {list} can never be flipped.",
     [](const Scene& s, const Said& said) { return secures(s) && said.list() == s.marked; }},
    {"stable-discs", praise, rules,
     "After {move}, at least {number} {mine} discs can never be flipped, among them {list}.",
     [](const Scene& s, const Said& said) {
         return secures(s) && said.number() == s.marked.count() && within(said.list(), s.marked);
     }},
    {"gives-stable-discs", blame, rules,
     "{Foe} can answer {move} with {square}, and then {Foe}'s disc{s|} on {list} can never be "
     "flipped.",
     [](const Scene& s, const Said& said) {
         return concedes(s, said.square()) && said.list() == s.marked;
     }},
    {"gives-stable-discs", blame, rules,
     "{Foe} can answer {move} with {square}, and then at least {number} {theirs} discs can never "
     "be flipped, among them {list}.",
     [](const Scene& s, const Said& said) {
         return concedes(s, said.square()) && said.number() == s.marked.count() &&
                within(said.list(), s.marked);
     }},
    {"greedy-flip", blame, rules,
     "No move flips more discs than {move} ({number}, against {number} for {other}), but only the "
     "count at the end matters.",
     [](const Scene& s, const Said& said) {
         const auto flipped = [&](Cell move) { return s.before().flips(move).count(); };
         return s.marked == s.before().flips(s.move()) && said.number() == flipped(s.move()) &&
                said.number(1) == flipped(s.other->first()) &&
                said.number() >= said.number(1) + 3 &&
                std::ranges::all_of(each(s.before().moves()),
                                    [&](Cell move) { return flipped(move) <= said.number(); });
     }},
    {"missed-diagonal", neutral, rules,
     "{move} is easy to miss: it flips only diagonally ({list}).",
     [](const Scene& s, const Said& said) {
         return only_diagonal(s.before(), s.move(), said.list());
     }},
    {"missed-diagonal", neutral, rules,
     "The reply {square} is easy to miss: it flips only diagonally ({list}).",
     [](const Scene& s, const Said& said) {
         return s.line.answered_by(said.square()) &&
                only_diagonal(s.after(), said.square(), said.list());
     }},
    {"best-line", neutral, search, "The {best} line starts {list}.",
     [](const Scene& s, const Said& said) {
         return std::ranges::mismatch(said.lists[0], s.line.moves).in1 == said.lists[0].end();
     }},
    {"best-line", neutral, search, "The {best} line is {list}.",
     [](const Scene& s, const Said& said) {
         return said.lists[0] == s.line.moves && s.line.end().finished();
     }},
});

}  // namespace

std::span<const Claim> corner_and_disc_claims() {
    return corner_table;
}

}  // namespace claims
