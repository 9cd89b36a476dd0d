// Edges and stable discs.
#include "meaning.hpp"

namespace claims {

namespace {

bool wedges(S s) {
    const Board after = s.after();
    return wedged_between(s.before(), s.move(), s.foe()) == s.discs() &&
           std::ranges::none_of(each(after.moves()),
                                [&](Cell reply) { return after.flips(reply).test(s.move()); });
}

bool wedges_if_corner_is_taken(S s) {
    const Board taken = s.after().play(s.corner());
    return taken.allows(s.square()) && wedged_between(taken, s.square(), s.foe()).any();
}

bool ends_edge_fight(S s) {
    const Playout line = s.line();
    const Cell last = line.moves.back();
    return line.has(s.me, last) && edges_through(line.first()).test(last) &&
           line.end().moves().any();
}

}  // namespace

bool attacks_edge(S s) {
    const auto along_edge = [&](const Board& board) {
        return board.flips(s.corner()) & edges_from(s.corner());
    };
    return (along_edge(s.if_unanswered()) & ~along_edge(s.before())).any();
}

bool attacks_unbalanced(S s) {
    const auto gap = unbalanced_gap(s.before(), s.cell("from"), s.cell("to"), s.foe());
    return gap && is_legal(s) && (s.move() == *gap || touch(s.move(), *gap));
}

bool sets_stoner_trap(S s) {
    return is_live_x_square(s.after(), s.move()) &&
           is_edge_run(s.after(), s.cell("from"), s.cell("to"), s.foe());
}

bool flips_edge_discs(S s) {
    return within(s.discs(), s.flips()) && std::ranges::all_of(s.list("discs"), is_on_edge);
}

int stable_gain(S s) {
    return size_of(s.after().fixed(s.me) & ~s.before().fixed(s.me));
}

Meanings edge_meanings() {
    return {
        {"attacks-edge",
         "With {move}, {me} attack[s] the edge and threaten[s] to take the corner {corner}.",
         attacks_edge},
        {"stoner-trap",
         "With {move}, {me} set[s] a Stoner trap for the edge discs from {from} to {to}, and can "
         "take the corner {corners} within three more moves, whatever {foe} do[es].",
         [](S s) {
             return sets_stoner_trap(s) && can_force(s.after(), s.me, s.cells("corners"), 3);
         }},
        {"attacks-unbalanced",
         "With {move}, {me} attack[s] {foe's} unbalanced edge, the five discs from {from} to {to}.",
         attacks_unbalanced},
        {"attacks-unbalanced-and-wedges",
         "With {move}, {me} attack[s] {foe's} unbalanced edge from {from} to {to}: if {foe} "
         "take[s] the corner {corner}, {me} can wedge in at {square}.",
         [](S s) { return attacks_unbalanced(s) && wedges_if_corner_is_taken(s); }},
        {"wedges",
         "With {move}, {me} wedge[s] in between {discs}, where the disc cannot be flipped straight "
         "back.",
         wedges},
        {"flips-edge", "With {move}, {me} flip[s] {foe's} edge disc[s] on {discs}.",
         flips_edge_discs},
        {"secures",
         "With {move}, {me} gain[s] at least {count} stable disc[s], which can never be flipped.",
         [](S s) { return stable_gain(s) >= s.count(); }},
        {"edge-tempo",
         "With {move}, {me} gain[s] a tempo on the edge: {foe} [has|have] no answer there, and "
         "must play somewhere else.",
         [](S s) {
             return is_on_edge(s.move()) && s.replies().any() &&
                    (s.replies() & edges_through(s.move())).none();
         }},
        {"edge-fight",
         "If play goes {line}, {me} move[s] last in the fight on that edge, and it is {foe's} turn "
         "again.",
         ends_edge_fight},
    };
}

}  // namespace claims
