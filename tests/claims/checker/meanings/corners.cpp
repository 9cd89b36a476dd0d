// Corners, and the diagonals that lead to them.
#include "meaning.hpp"

namespace claims {

namespace {

bool takes_corner(S s) {
    return is_corner(s.move()) && is_legal(s);
}

bool wins_corner(S s, int moves) {
    return can_force(s.after(), s.me, only(s.corner()), moves);
}

bool is_c_square(S s) {
    return is_legal(s) && c_squares_of(s.corner()).test(s.move());
}

bool controls_diagonal(S s) {
    const Cells diagonal = diagonal_from(s.corner());
    return (diagonal & s.after().holding(s.me)).any() &&
           (diagonal & s.after().holding(s.foe())).none() && !s.replies()[s.corner()];
}

bool wedges_for_corner(S s) {
    const Playout line = s.line();
    const auto wedge = std::ranges::find(line.moves, s.square());
    const Board& then = line.boards[wedge - line.moves.begin()];
    return line.has(s.foe(), s.corner()) && line.has(s.me, s.square()) &&
           wedged_between(then, s.square(), s.foe()).any();
}

}  // namespace

bool is_x_square(S s) {
    return is_legal(s) && s.move() == x_square_of(s.corner());
}

// A move does not let happen what no move could have stopped.
bool lets_take_corner(S s) {
    const Cell corner = s.corner();
    const auto stops = [&](Cell move) { return !s.before().play(move).allows(corner); };
    return s.replies()[corner] &&
           (!s.threats()[corner] || std::ranges::any_of(each(s.before().moves()), stops));
}

bool cuts_diagonal(S s) {
    const Cell x_square = x_square_of(s.corner());
    return !s.before().flips(s.corner())[x_square] && s.if_unanswered().flips(s.corner())[x_square];
}

bool guards_corner(S s) {
    return s.threats()[s.corner()] && !s.replies()[s.corner()];
}

Meanings corner_meanings() {
    return {
        {"takes-corner", "With {move}, {me} take[s] a corner, where a disc can never be flipped.",
         takes_corner},
        {"takes-corner-and-more",
         "With {move}, {me} take[s] a corner and gain[s] at least {count} stable disc[s].",
         [](S s) { return takes_corner(s) && stable_gain(s) >= s.count(); }},
        {"wins-corner-next",
         "After {my} {move}, {me} can take the corner {corner} next move, whatever {foe} do[es].",
         [](S s) { return wins_corner(s, 1); }},
        {"wins-corner-soon",
         "After {my} {move}, {me} can take the corner {corner} within two moves, whatever {foe} "
         "do[es].",
         [](S s) { return wins_corner(s, 2); }},
        {"cuts-diagonal",
         "With {move}, {me} cut[s] the diagonal and threaten[s] to take the corner {corner}.",
         cuts_diagonal},
        {"cuts-diagonal-and-wins",
         "With {move}, {me} cut[s] the diagonal, and can take the corner {corner} next move "
         "whatever {foe} do[es].",
         [](S s) { return cuts_diagonal(s) && wins_corner(s, 1); }},
        {"guards-corner",
         "With {move}, {me} take[s] away {foe's} way to the corner {corner}, for now.",
         guards_corner},
        {"clears-diagonal",
         "With {move}, {me} take[s] control of the diagonal, so that {foe} cannot take the corner "
         "{corner} for now.",
         [](S s) { return controls_diagonal(s) && (s.flips() & diagonal_from(s.corner())).any(); }},
        {"holds-diagonal",
         "With {move}, {me} control[s] the diagonal, so {foe} cannot answer this X-square by "
         "taking {corner}.",
         [](S s) { return is_x_square(s) && controls_diagonal(s); }},
        {"takes-corner-later", "If play goes {line}, {me} get[s] the corner {corner}.",
         [](S s) { return s.line().has(s.me, s.corner()); }},
        {"trades-corners",
         "If play goes {line}, {me} give[s] up the corner {given} but get[s] {corner} for it.",
         [](S s) {
             return is_corner(s.cell("given")) && s.line().has(s.foe(), s.cell("given")) &&
                    s.line().has(s.me, s.corner());
         }},
        {"gives-corner-for-wedge",
         "If play goes {line}, {me} give[s] up the corner {corner} but wedge[s] in at {square}.",
         wedges_for_corner},
        {"x-square-gives", "{move} is an X-square, and lets {foe} take the corner {corner}.",
         [](S s) { return is_x_square(s) && lets_take_corner(s); }},
        {"c-square-gives", "{move} is a C-square, and lets {foe} take the corner {corner}.",
         [](S s) { return is_c_square(s) && lets_take_corner(s); }},
        {"flip-gives-corner", "{move} flips {discs}, which lets {foe} take the corner {corner}.",
         [](S s) { return lets_take_corner(s) && !s.if_unflipped().allows(s.corner()); }},
        {"gives-corner", "{move} lets {foe} take the corner {corner}.", lets_take_corner},
        {"leaves-corner",
         "{foe} [is|are] threatening to take the corner {corner}, and {move} does not stop it.",
         [](S s) { return s.threats()[s.corner()] && s.replies()[s.corner()]; }},
        {"loses-corner", "After {move}, {foe} can take {corner} instead.",
         [](S s) { return s.before().allows(s.corner()) && s.replies()[s.corner()]; }},
        {"x-square", "{move} is an X-square, diagonally next to the empty corner {corner}.",
         is_x_square},
        {"c-square", "{move} is a C-square, right beside the empty corner {corner}.", is_c_square},
        {"corner-can-wait",
         "The corner {move} can wait as a spare move, since {foe} cannot play there now.",
         [](S s) { return takes_corner(s) && !s.threats().test(s.move()); }},
        {"declines-corner", "It is usually right to take a corner like {corner}.",
         [](S s) { return s.before().allows(s.corner()); }},
        {"offers-corner", "{move} lets {foe} take the corner {corner}, which is usually bad.",
         lets_take_corner},
        {"risks-x-square",
         "{move} is an X-square, next to the empty corner {corner}, which is usually risky.",
         is_x_square},
    };
}

}  // namespace claims
