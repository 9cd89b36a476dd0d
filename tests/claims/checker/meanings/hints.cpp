// Hints. What one states must be true of the board, and what it asks for must be true of the move.
#include "meaning.hpp"

#include <cstdlib>

namespace claims {

namespace {

// As many as a side can have and be called short of them.
constexpr std::size_t few_moves = 4;

bool holds_a_diagonal(S s) {
    return std::ranges::any_of(each(all_corners() & s.after().holding('-')), [&](Cell corner) {
        return s.after().holding(s.me)[x_square_of(corner)] && !s.replies()[corner] &&
               (diagonal_from(corner) & s.after().holding(s.foe())).none();
    });
}

bool offers_a_corner(S s) {
    const Cells corners = all_corners() & s.after().holding('-');
    return std::ranges::any_of(
        each(corners), [&](Cell corner) { return s.replies()[corner] || touch(corner, s.move()); });
}

bool avoids_opening_corners(S s) {
    const auto opens = [&](Cell move) { return corners_opened(s.before(), move).any(); };
    return !opens(s.move()) && std::ranges::count_if(each(s.before().moves()), opens) == s.count();
}

bool leaves_discs_alone(S s) {
    return within(s.discs(), s.after().exposed(s.foe()));
}

// A wall's ends alone do not say which way it runs, unless it is straight.
bool leaves_wall(S s) {
    const Cells ends = only(s.cell("from")) | only(s.cell("to"));
    const Cells wall = s.wall(s.before(), s.foe());
    return wall.any() && (s.flips() & wall & (ends | stretch(s.cell("from"), s.cell("to")))).none();
}

bool is_in_quarter(S s) {
    const auto quarter = [](Cell cell) { return std::pair{cell % 8 / 4, cell / 32}; };
    const Cell from = s.cell("from");
    const Cell to = s.cell("to");
    return quarter(from) == quarter(s.move()) && quarter(to) == quarter(s.move()) &&
           std::abs(from % 8 - to % 8) == 3 && std::abs(from / 8 - to / 8) == 3;
}

}  // namespace

Meanings hint_meanings() {
    return {
        {"hint-only-move", "You have only one legal move.", is_only_move},
        {"hint-centre", "The first four discs go in the centre.",
         [](S s) { return s.before().holding('-').count() > 60; }},
        {"hint-anti",
         "Fewer discs wins. Which move gives you the fewest discs that you could never lose again?",
         [](S s) { return s.setting.search->sign() < 0; }},
        {"hint-wipe-out", "Can you flip every one of {foe's} discs?", wipes_out},
        {"hint-corner", "Look at the corners first. Can you take one?",
         [](S s) { return is_corner(s.move()); }},
        {"hint-win-corner",
         "You can win the corner {corner} by force. Which move gives you a way to it that {foe} "
         "cannot block?",
         [](S s) { return can_force(s.after(), s.me, only(s.corner()), 3); }},
        {"hint-cut",
         "You need a disc of your own on the diagonal that leads to the corner {corner}. Can you "
         "cut it?",
         cuts_diagonal},
        {"hint-attack-edge", "{foe's} edge discs lead to the corner {corner}. Can you attack them?",
         attacks_edge},
        {"hint-guard-corner",
         "{foe} is threatening to take the corner {corner}. Can you flip the disc that makes it "
         "possible?",
         [](S s) { return guards_corner(s) && s.move() != s.corner(); }},
        {"hint-hold-diagonal",
         "When the whole diagonal is yours, {foe} cannot reach its corner. Does that make a risky "
         "square safe?",
         holds_a_diagonal},
        {"hint-work-for-corner",
         "There is a way to work towards the corner {corner}. Look at the discs near it, and at "
         "what {foe} would have to do next.",
         [](S s) { return s.after().cells[s.corner()] == '-'; }},
        {"hint-sacrifice",
         "A corner is not always worth keeping. What would you get in return if you let {foe} have "
         "one?",
         offers_a_corner},
        {"hint-stoner",
         "{foe's} edge discs from {from} to {to} can be trapped. Start from an X-square.",
         sets_stoner_trap},
        {"hint-unbalanced",
         "{foe's} edge from {from} to {to} is unbalanced. How do you attack such an edge?",
         attacks_unbalanced},
        {"hint-wedge", "Look for a wedge: a gap on an edge, between two of {foe's} discs.",
         [](S s) { return wedged_between(s.before(), s.move(), s.foe()).any(); }},
        {"hint-edge-discs",
         "{foe's} edge disc[s] on {discs} [is|are] not safe. Can you take [it|them]?",
         flips_edge_discs},
        {"hint-stable",
         "Can you gain stable discs, which can never be flipped back? Look at {discs}.",
         [](S s) { return within(s.discs(), s.flips() & s.after().fixed(s.me)); }},
        {"hint-edge-tempo",
         "Look at the edge from {from} to {to}. Can you have the last move there, so that {foe} "
         "must open something elsewhere?",
         [](S s) {
             return is_whole_edge(s.cell("from"), s.cell("to")) &&
                    stretch(s.cell("from"), s.cell("to")).test(s.move());
         }},
        {"hint-squeeze",
         "{foe} is short of moves. Can you leave only moves that give you a corner?", squeezes},
        {"hint-few-moves", "{foe} is short of safe moves. Which move keeps it that way?",
         [](S s) { return safe_replies(s).count() <= few_moves; }},
        {"hint-quiet",
         "Look for a quiet move. Can you flip just {discs}, in among the other discs, and leave "
         "the outer ones alone?",
         is_quiet},
        {"hint-tempo",
         "Can you make a move that gives {foe} no new move at all? That would gain a tempo.",
         gains_tempo},
        {"hint-opens-one",
         "Keep {foe} short of moves. Which of your moves opens hardly any new square for {foe}?",
         [](S s) { return s.opened().count() == 1; }},
        {"hint-inner",
         "Keep your frontier small, so that {foe} gets few new moves. The disc[s] on {discs} "
         "lie[s] well inside: can you flip only [that|those]?",
         [](S s) { return s.flips() == s.discs() && openness(s) <= 2; }},
        {"hint-flips-one",
         "Keep your frontier small: flip as few of {foe's} outer discs as you can. Is there a move "
         "that turns only {disc}?",
         [](S s) { return s.flips() == only(s.cell("disc")); }},
        {"hint-key-square",
         "Look at the squares that both of you can play. Which one would {foe} like most? Get "
         "there first.",
         [](S s) { return s.threats().test(s.move()); }},
        {"hint-poison",
         "{foe} would like to play {square} next. Can you poison that move, so that it would flip "
         "more of your discs?",
         [](S s) {
             const Cells extra = s.after().flips(s.square()) & ~s.if_skipped().flips(s.square());
             return s.threats().test(s.square()) && extra.any();
         }},
        {"hint-can-wait", "{square} can wait, since {foe} cannot play there now.",
         [](S s) { return s.before().allows(s.square()) && !s.threats().test(s.square()); }},
        {"hint-contested", "Play first where {foe} could play too.",
         [](S s) { return s.threats().test(s.move()); }},
        {"hint-keep",
         "Time to count. Look for discs that you could flip and keep, such as {discs}.",
         [](S s) { return within(s.discs(), s.flips()); }},
        {"hint-deny",
         "{foe} would like to play {square} next. Can you take that move away, by flipping the "
         "disc that it depends on?",
         [](S s) {
             return s.square() != s.move() && s.threats().test(s.square()) &&
                    !s.replies().test(s.square());
         }},
        {"hint-access",
         "You would like to play {square}, but you have no access to it yet. Which move gives you "
         "that?",
         gains_access},
        {"hint-run-out", "{foe} is short of moves. Can you make {foe} run out of them?",
         [](S s) { return s.replies().count() <= few_moves; }},
        {"hint-pass", "Can you leave {foe} with no move at all?",
         [](S s) { return s.replies().none(); }},
        {"hint-swindle",
         "Look at the pairs of empty squares. Is there one where {foe} could not answer you?",
         [](S s) { return s.region().count() == 2 && (s.region() & s.replies()).none(); }},
        {"hint-odd-region",
         "Count the empty squares in each region. In a region of {count}, you could have the first "
         "move and the last.",
         [](S s) { return size_of(s.region()) == s.count() && s.count() % 2 == 1; }},
        {"hint-lone-square",
         "Whoever fills a lone empty square has the last move there. Is there one that you should "
         "take now?",
         [](S s) { return s.region().count() == 1; }},
        {"hint-count",
         "Time to count. For each move, see which of the flipped discs {foe} could flip back, and "
         "which you would keep.",
         [](S s) { return s.before().holding('-').count() <= 20; }},
        {"hint-wall",
         "{foe} has a wall from {from} to {to}. Leave it standing, and look for a move elsewhere.",
         leaves_wall},
        {"hint-safe",
         "Take care: {count} of your moves open[s] a corner to {foe}. Find one that does not.",
         avoids_opening_corners},
        {"hint-leave-alone",
         "Flipping the outer disc[s] on {discs} would add [it|them] to your frontier. Which of "
         "your moves leave [it|them all] alone?",
         leaves_discs_alone},
        {"hint-compare",
         "Compare what each move would open for {foe}, and what it would "
         "leave for you.",
         [](S s) { return s.before().moves().count() > 1; }},
        {"hint-area", "Look in the quarter of the board from {from} to {to}.", is_in_quarter},
        {"hint-move", "Try {move}.", [](S s) { return is_legal(s) && s.move() == s.setting.move; }},
    };
}

}  // namespace claims
