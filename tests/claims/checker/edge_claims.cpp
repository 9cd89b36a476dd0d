#include "claim.hpp"

#include <algorithm>
#include <array>

namespace claims {

namespace {

using enum Slant;
using enum Footing;

Cells edge_named(const std::string& name) {
    static const std::map<std::string, Cells> sides{{"top", stretch(0, 7)},
                                                    {"bottom", stretch(56, 63)},
                                                    {"left", stretch(0, 56)},
                                                    {"right", stretch(7, 63)}};
    return sides.at(name);
}

Cells edge_holding(const Cells& cells) {
    for (const char* name : {"top", "bottom", "left", "right"}) {
        if (cells.any() && within(cells, edge_named(name))) return edge_named(name);
    }
    return {};
}

bool can_flip(const Board& board, const Cells& discs) {
    return std::ranges::any_of(each(board.moves()),
                               [&](Cell move) { return (board.flips(move) & discs).any(); });
}

// The opposing discs on both sides of a legal edge move, once it is played.
Cells jaws(const Board& board, Cell move) {
    if (!board.allows(move) || is_corner(move)) return {};
    const Board after = board.play(move);
    Cells sides;
    for (const Cell cell : each(edge_holding(only(move)) & after.holding(after.turn))) {
        sides[cell] = touch(cell, move);
    }
    return sides.count() == 2 && !can_flip(after, only(move)) ? sides : Cells{};
}

// The run is all that stands on its edge, all the owner's, and reaches a square beside a corner.
bool lone_run(const Board& board, char owner, const Cells& run) {
    const Cells edge = edge_holding(run);
    const std::vector<Cell> along = each(edge);
    return edge.any() && (edge & ~board.holding('-')) == run && within(run, board.holding(owner)) &&
           (run & all_corners()).none() && run[along[1]] != run[along[6]];
}

// The corner at the end of an edge that a lone run does not reach.
Cell open_end(const Cells& run) {
    const std::vector<Cell> along = each(edge_holding(run));
    return run[along[1]] ? along[7] : along[0];
}

bool is_x_square_attack(const Scene& s, const Cells& run) {
    return lone_run(s.before(), s.foe(), run) && touch(s.move(), open_end(run)) &&
           !is_on_edge(s.move());
}

bool attacks_unbalanced_edge(const Scene& s, const Said& said) {
    const Cells run = stretch(said.square(0), said.square(1));
    return run.count() == 5 && run == s.marked && is_x_square_attack(s, run);
}

bool reaches(const Board& board, char attacker, const Cells& prizes, int moves_left) {
    if (board.finished()) return false;
    std::vector<Cell> moves = each(board.moves());
    if (moves.empty()) moves = {pass};
    if (board.turn != attacker) {
        return std::ranges::all_of(moves, [&](Cell move) {
            return reaches(board.play(move), attacker, prizes, moves_left);
        });
    }
    if ((board.moves() & prizes).any()) return true;
    return moves_left > 1 && std::ranges::any_of(moves, [&](Cell move) {
               return reaches(board.play(move), attacker, prizes, moves_left - 1);
           });
}

bool must_pass_only_here(const Scene& s, char side, Cell after_move) {
    const auto at = static_cast<std::size_t>(std::ranges::find(s.line.moves, after_move) -
                                             s.line.moves.begin());
    return s.line.moves.at(at + 1) == pass && s.line.boards[at + 1].turn == side &&
           !s.other->has(side, pass);
}

bool swindled(const Scene& s, const Board& board, Cell first, Cell second) {
    const char swindler = board.turn;
    const auto gets_both = [&](const Playout& line) {
        return line.has(swindler, first) && line.has(swindler, second);
    };
    return board.group_of(first) == (only(first) | only(second)) &&
           !board.play(first).allows(second) && gets_both(s.line) &&
           (s.other == nullptr || !gets_both(*s.other));
}

bool loses_last_move(const Scene& s, const Said& said) {
    const Cells group = said.list();
    return s.before().group_of(said.lists[0][0]) == group && s.line.finisher(group) == s.foe() &&
           s.other->finisher(group) == s.me();
}

bool loses_edge_discs(const Scene& s, const Said& said) {
    return std::ranges::all_of(said.lists[0], is_on_edge) &&
           within(said.list(), s.after().flips(said.square())) &&
           !can_flip(s.other_after(), said.list());
}

bool is_tempo(const Playout& line) {
    const Board& before = line.boards.front();
    const Cells replies = line.after().moves();
    return replies.any() && within(replies, before.with_turn(rival(before.turn)).moves()) &&
           (replies & before.group_of(line.first())).none();
}

constexpr auto edge_table = std::to_array<Claim>({
    {"wedge", praise, rules,
     "{move} is a wedge: it slips in between {Foe}'s discs on {list}, so {Foe} cannot flip it "
     "straight back.",
     [](const Scene& s, const Said& said) { return jaws(s.before(), s.move()) == said.list(); }},
    {"wedge", blame, rules,
     "{move} lets {Foe} wedge in at {square}, between {list}, where the disc cannot be flipped "
     "straight back; {other} does not.",
     [](const Scene& s, const Said& said) {
         return jaws(s.after(), said.square()) == said.list() &&
                jaws(s.other_after(), said.square()).none();
     }},
    {"wedge", blame, rules,
     "{move} lets {Foe} wedge in at {other}, between {list}, where the disc cannot be flipped "
     "straight back; {Me} can play there first.",
     [](const Scene& s, const Said& said) {
         return jaws(s.after(), s.other->first()) == said.list();
     }},
    {"stoner-trap", praise, rules,
     "{move} sets a Stoner trap for {Foe}'s edge discs from {square} to {square}. Whatever {Foe} "
     "does, {Me} can take the corner {list} within three more moves.",
     [](const Scene& s, const Said& said) {
         const Cells run = stretch(said.square(0), said.square(1));
         return is_x_square_attack(s, run) && said.list() == (edge_holding(run) & all_corners()) &&
                !s.after().allows(open_end(run)) && reaches(s.after(), s.me(), said.list(), 3);
     }},
    {"unbalanced-edge", praise, rules,
     "{move} attacks {Foe}'s unbalanced edge, the five discs from {square} to {square}.",
     attacks_unbalanced_edge},
    {"unbalanced-edge", praise, rules,
     "{move} attacks {Foe}'s unbalanced edge, the five discs from {square} to {square}. If {Foe} "
     "takes the corner {square}, {Me} can wedge in at {square} and aim for {square}.",
     [](const Scene& s, const Said& said) {
         const Cell near = said.square(2);
         return attacks_unbalanced_edge(s, said) && near == open_end(s.marked) &&
                jaws(s.after().play(near), said.square(3))[near] &&
                stretch(near, said.square(4)) == edge_holding(s.marked);
     }},
    {"unbalanced-edge", blame, rules,
     "{move} leaves {Me} an unbalanced edge: five discs from {square} to {square}, with a gap at "
     "{square}. If {Me} ever takes {square}, the gap invites a wedge.",
     [](const Scene& s, const Said& said) {
         const Cells run = stretch(said.square(0), said.square(1));
         return run.count() == 5 && lone_run(s.after(), s.me(), run) &&
                !lone_run(s.other_after(), s.me(), run) && said.square(3) == open_end(run) &&
                edge_holding(run)[said.square(2)] && touch(said.square(2), said.square(3));
     }},
    {"unstable-edge", blame, rules,
     "{Foe} can answer {move} with {square} and flip {Me}'s edge disc{s|} on {list}.",
     loses_edge_discs},
    {"unstable-edge", blame, rules,
     "{Foe} can answer {move} with {square} and flip {Me}'s edge disc{s|} on {list}; {other} "
     "prevents that for now.",
     [](const Scene& s, const Said& said) {
         return loses_edge_discs(s, said) && within(said.list(), s.other_after().holding(s.me()));
     }},
    {"opens-edge", blame, rules,
     "{move} lets {Foe} on to the {word} edge at {square}; {other} does not.",
     [](const Scene& s, const Said& said) {
         const Cell reply = said.square();
         return edge_named(said.words[0])[reply] && s.after().allows(reply) &&
                !s.threats()[reply] && !s.other_after().allows(reply);
     }},
    {"edge-count", praise, search,
     "In the best line after {move}, {Me} ends with {number} of the 8 squares on the {word} edge; "
     "in the line after {other}, with {number}.",
     [](const Scene& s, const Said& said) {
         const auto held = [&](const Playout& line) {
             return (line.end().holding(s.me()) & edge_named(said.words[0])).count();
         };
         return s.line.end().finished() && s.other->end().finished() &&
                held(s.line) == said.number() && held(*s.other) == said.number(1) &&
                said.number() > said.number(1);
     }},

    {"forces-pass", praise, rules, "{move} leaves {Foe} with no legal move, so {Me} plays again.",
     [](const Scene& s, const Said&) {
         return s.after().allows(pass) && (s.other == nullptr || !s.other_after().allows(pass));
     }},
    {"runs-out-of-moves", blame, search,
     "In the {best} line after {move}, {Me} runs out of moves and must pass once {square} is "
     "played, but not in the line after {other}.",
     [](const Scene& s, const Said& said) {
         return must_pass_only_here(s, s.me(), said.square());
     }},
    {"runs-out-of-moves", praise, search,
     "In the {best} line after {move}, {Foe} runs out of moves and must pass once {square} is "
     "played, but not in the line after {other}.",
     [](const Scene& s, const Said& said) {
         return must_pass_only_here(s, s.foe(), said.square());
     }},
    {"swindle", praise, search,
     "{move} is a swindle: {Foe} cannot answer at {square}, and in the {best} line {Me} gets both "
     "squares.",
     [](const Scene& s, const Said& said) {
         return swindled(s, s.before(), s.move(), said.square());
     }},
    {"swindle", blame, search,
     "{move} allows a swindle: after {square}, {Me} cannot answer at {square}, and in the {best} "
     "line {Foe} gets both squares.",
     [](const Scene& s, const Said& said) {
         return swindled(s, s.after(), said.square(0), said.square(1));
     }},
    {"parity", praise, rules, "{move} fills a lone empty square, so {Foe} has no reply next to it.",
     [](const Scene& s, const Said&) { return s.before().group_of(s.move()).count() == 1; }},
    {"parity", praise, search,
     "{move} goes into an odd group of empty squares ({list}), and in the {best} line {Me} also "
     "gets the last move there.",
     [](const Scene& s, const Said& said) {
         return s.before().group_of(s.move()) == said.list() && said.list().count() % 2 == 1 &&
                s.line.finisher(said.list()) == s.me();
     }},
    {"parity", blame, search,
     "{move} goes first into an even group of empty squares ({list}), and in the {best} line {Foe} "
     "gets the last move there; in the line after {other}, {Me} does.",
     [](const Scene& s, const Said& said) {
         return loses_last_move(s, said) && said.list()[s.move()] && said.list().count() % 2 == 0 &&
                s.before().group_of(s.other->first()).count() % 2 == 1;
     }},
    {"parity", blame, search,
     "In the {best} line after {move}, {Foe} gets the last move in a group of empty squares "
     "({list}); in the line after {other}, {Me} does.",
     loses_last_move},
    {"tempo", praise, rules,
     "{move} gains a tempo: it gives {Foe} no new move, so {Foe} must use up an old one ({list}).",
     [](const Scene& s, const Said& said) {
         return is_tempo(s.line) && said.list() == s.after().moves() &&
                (s.other == nullptr || !is_tempo(*s.other));
     }},
});

}  // namespace

std::span<const Claim> edge_and_ending_claims() {
    return edge_table;
}

}  // namespace claims
