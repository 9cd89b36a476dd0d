#include "claim.hpp"

#include <algorithm>
#include <array>

namespace claims {

namespace {

using enum Slant;
using enum Footing;

bool all_open_a_corner(const Board& board, const Cells& moves) {
    return board.moves() == moves && std::ranges::all_of(each(moves), [&](Cell move) {
               return (board.play(move).moves() & all_corners()).any();
           });
}

template <typename Count>
bool none_leaves_fewer(const Scene& s, std::size_t said, Count count) {
    return count(s.after()) == said &&
           std::ranges::all_of(each(s.before().moves()),
                               [&](Cell move) { return count(s.before().play(move)) >= said; });
}

// The empty squares all along one side of a wall. None, if it is no wall.
Cells behind_wall(const Board& board, char owner, Cell from, Cell to) {
    const Cells wall = stretch(from, to);
    if (wall.count() < 4 || !within(wall, board.holding(owner))) return {};
    Cells behind;
    const int across = from / 8 == to / 8 ? 8 : 1;
    for (const int offset : {-across, across}) {
        if (from + offset < 0 || to + offset > 63 || !touch(from, from + offset)) continue;
        const Cells side = stretch(from + offset, to + offset);
        if (within(side, board.holding('-'))) behind |= side;
    }
    return behind;
}

bool reply_only_here(const Scene& s, Cell reply) {
    return s.line.answered_by(reply) && !s.other_after().allows(reply) && s.marked == only(reply);
}

bool is_quiet(const Playout& line) {
    const Board& before = line.boards.front();
    return (before.flips(line.first()) & line.after().exposed(before.turn)).none();
}

bool flips_quietly(const Scene& s, const Said& said) {
    return is_quiet(s.line) && said.list() == s.before().flips(s.move()) &&
           (s.other == nullptr || !is_quiet(*s.other));
}

template <std::size_t NewMoves>
bool opens_quietly(const Scene& s, const Said& said) {
    return flips_quietly(s, said) && (s.after().moves() & ~s.threats()).count() == NewMoves;
}

constexpr auto mobility_table = std::to_array<Claim>({
    {"safe-moves", praise, rules,
     "After {move}, {Foe} can only play {list}, {which|and each} lets {Me} take a corner.",
     [](const Scene& s, const Said& said) { return all_open_a_corner(s.after(), said.list()); }},
    {"safe-moves", blame, rules,
     "If {Foe} answers {move} with {square}, {Me} can only play {list}, {which|and each} lets "
     "{Foe} take a corner.",
     [](const Scene& s, const Said& said) {
         const Board& instead = s.other->boards.at(2);
         return all_open_a_corner(s.after().play(said.square()), said.list()) &&
                !all_open_a_corner(instead, instead.moves());
     }},
    {"mobility", praise, rules,
     "{move} leaves {Foe} with {number} possible move{s|}; no other move leaves fewer.",
     [](const Scene& s, const Said& said) {
         return s.marked == s.after().moves() &&
                none_leaves_fewer(s, said.number(),
                                  [](const Board& board) { return board.moves().count(); });
     }},
    {"mobility", blame, rules,
     "{move} gives {Foe} a choice of {number} moves; {other} leaves {only |}{number}.",
     [](const Scene& s, const Said& said) {
         return s.marked == s.after().moves() && said.number() == s.marked.count() &&
                said.number(1) == s.other_after().moves().count() && said.number(1) < said.number();
     }},
    {"own-mobility", blame, rules,
     "After {move} and the reply {square}, {Me} has {number} move{s|} to choose from; after "
     "{other} and the reply {square}, {Me} has {number}.",
     [](const Scene& s, const Said& said) {
         return s.line.answered_by(said.square(0)) && s.other->answered_by(said.square(1)) &&
                s.line.boards[2].moves().count() == said.number() &&
                s.other->boards[2].moves().count() == said.number(1) &&
                said.number() < said.number(1);
     }},
    {"key-square", blame, search,
     "{move} lets {Foe} play {other} first, which is the {best} reply. Both sides want that "
     "square.",
     [](const Scene& s, const Said&) { return reply_only_here(s, s.other->first()); }},
    {"opens-square", blame, search,
     "{move} gives {Foe} a new move at {square}, which is the {best} reply. After {other}, {Foe} "
     "cannot play there.",
     [](const Scene& s, const Said& said) {
         return reply_only_here(s, said.square()) && !s.threats()[said.square()];
     }},
    {"opens-square", blame, search,
     "{Foe}'s {best} reply to {move} is {square}. After {other}, {Foe} cannot play there.",
     [](const Scene& s, const Said& said) {
         return reply_only_here(s, said.square()) && s.threats()[said.square()];
     }},
    {"wall", blame, rules,
     "{move} builds a wall of {mine} discs from {square} to {square}, and {Foe} can play behind it "
     "at {list}.",
     [](const Scene& s, const Said& said) {
         const auto behind = [&](const Board& board) {
             return behind_wall(board, s.me(), said.square(0), said.square(1));
         };
         return within(said.list(), behind(s.after()) & s.after().moves()) &&
                behind(s.before()).none() && !within(said.list(), behind(s.other_after()));
     }},
    {"wall", blame, rules,
     "{move} breaks through {Foe}'s wall from {square} to {square} and gives {Foe} new moves at "
     "{list}; {other} leaves the wall standing.",
     [](const Scene& s, const Said& said) {
         const auto stands = [&](const Board& board) {
             return within(stretch(said.square(0), said.square(1)), board.holding(s.foe()));
         };
         return behind_wall(s.before(), s.foe(), said.square(0), said.square(1)).any() &&
                !stands(s.after()) && stands(s.other_after()) &&
                said.list() == (s.after().moves() & ~s.threats());
     }},
    {"quiet-move", praise, rules,
     "{move} is a quiet move: it flips only {list}, which touch{es|} no empty square.",
     flips_quietly},
    {"quiet-move", praise, rules,
     "{move} is a quiet move: it flips only {list}, which touch{es|} no empty square, and gives "
     "{Foe} no new move.",
     opens_quietly<0>},
    {"quiet-move", praise, rules,
     "{move} is a quiet move: it flips only {list}, which touch{es|} no empty square, and gives "
     "{Foe} only one new move.",
     opens_quietly<1>},
    {"frontier", blame, rules,
     "{move} leaves {number} {mine} discs next to empty squares, open to attack; {other} leaves "
     "{number}.",
     [](const Scene& s, const Said& said) {
         return s.marked == s.after().exposed(s.me()) && said.number() == s.marked.count() &&
                said.number(1) == s.other_after().exposed(s.me()).count() &&
                said.number(1) < said.number();
     }},
    {"frontier", praise, rules,
     "{move} leaves {Me} with {number} disc{s|} next to empty squares, open to attack; no other "
     "move leaves fewer.",
     [](const Scene& s, const Said& said) {
         return none_leaves_fewer(
             s, said.number(), [&](const Board& board) { return board.exposed(s.me()).count(); });
     }},
});

}  // namespace

std::span<const Claim> mobility_claims() {
    return mobility_table;
}

}  // namespace claims
