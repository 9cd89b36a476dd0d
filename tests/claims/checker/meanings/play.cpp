// The steps of a plan, warnings during play, and the answers to a try.
#include "meaning.hpp"

namespace claims {

namespace {

// "That region" is the one that the plan began with, even if its moves have since cut it in two.
Cells left_in_region(S s) {
    const Playout to_plan{s.setting.board, s.setting.before_plan};
    return to_plan.end().group_of(s.move()) & s.after().holding('-');
}

// A warning comes once the move is on the board.
Board now(S s) {
    return s.board().turn == s.foe() ? s.board() : s.after();
}

bool ends_at(S s, int own, int theirs) {
    return s.board().finished() && size_of(s.board().holding(s.me)) == own &&
           size_of(s.board().holding(s.foe())) == theirs;
}

// The move has some quality, and no other legal move has.
template <typename Quality>
bool is_alone_in(S s, Quality has) {
    return is_legal(s) && std::ranges::all_of(each(s.before().moves()), [&](Cell move) {
               return has(move) == (move == s.move());
           });
}

bool flips_one_diagonal(S s) {
    const auto all_along = [&](int slope) {
        return std::ranges::all_of(s.list("discs"), [&](Cell disc) {
            return disc / 8 - s.move() / 8 == slope * (disc % 8 - s.move() % 8);
        });
    };
    return s.flips() == s.discs() && (all_along(1) || all_along(-1));
}

}  // namespace

Meanings play_meanings() {
    return {
        {"step-later", "Some moves go by.", [](S s) { return s.lead_in.moves.size() >= 2; }},
        {"step-plays", "{me} play[s] {move}.", is_legal},
        {"step-edge", "{me} play[s] {move}, on the edge.",
         [](S s) { return is_legal(s) && is_on_edge(s.move()); }},
        {"step-offers", "{me} play[s] {move}, which opens the corner {corner} to {foe}.",
         [](S s) { return s.opened().test(s.corner()); }},
        {"step-opens",
         "{me} play[s] {move}, which gives {foe} [a new move|new moves] at {squares}.",
         [](S s) { return within(s.squares(), s.opened()); }},
        {"step-leaves", "{me} play[s] {move}, and {squares} [is|are] left in that region.",
         [](S s) { return left_in_region(s) == s.squares(); }},
        {"step-last", "{me} play[s] {move}, the last move in that region.",
         [](S s) { return left_in_region(s).none(); }},
        {"warn", "Careful!", [](S s) { return s.setting.board.moves().count() > 1; }},
        {"warn-corner", "Careful! Now {foe} can take the corner {corner}.",
         [](S s) { return now(s).allows(s.corner()); }},
        {"warn-wipe-out", "Careful! Now {foe} can flip all of {my} discs with {square}.",
         [](S s) { return now(s).play(s.square()).holding(s.me).none(); }},
        {"warn-missed-corner", "Wait! There was a corner to take.",
         [](S s) {
             return (s.setting.board.moves() & all_corners()).any() && !is_corner(s.move());
         }},
        {"praise", "Well played!", is_legal},
        {"replies", "After {move}, {foe} can play {squares}.",
         [](S s) { return s.replies() == s.squares(); }},
        {"replies-corners", "That includes the corner[s] {squares}.",
         [](S s) { return within(s.squares(), now(s).moves() & all_corners()); }},
        {"replies-pass", "After {move}, {foe} must pass.", forces_pass},
        {"replies-none", "After {move}, the game is over.",
         [](S s) { return s.after().finished(); }},
        {"keep-going", "Keep going.", [](S s) { return !s.after().finished(); }},
        {"you-win", "You win by {own} to {theirs}.",
         [](S s) {
             return s.setting.listener == s.me && ends_at(s, s.number("own"), s.number("theirs")) &&
                    s.number("own") > s.number("theirs");
         }},
        {"you-draw", "You hold the draw, with {own} discs each.",
         [](S s) { return ends_at(s, s.number("own"), s.number("own")); }},
        {"as-in-the-game", "That is what was played in the game.", is_legal},
        {"look-for-another", "{move} is the move from the game. Look for another.",
         [](S s) { return is_legal(s) && !is_only_move(s); }},
        {"theme-guards", "{move} is the only move that does not let {foe} take a corner at once.",
         [](S s) {
             return is_alone_in(s, [&](Cell move) {
                 return (s.before().play(move).moves() & all_corners()).none();
             });
         }},
        {"theme-odd-region", "{move} is the only move into an odd region of empty squares.",
         [](S s) {
             return is_alone_in(
                 s, [&](Cell move) { return s.before().group_of(move).count() % 2 == 1; });
         }},
        {"theme-x-square",
         "{move} is an X-square, next to the empty corner {corner}: the rule of thumb is there to "
         "be broken.",
         is_x_square},
        {"theme-fewest-flips",
         "Less is more: {move} flips {count} disc[s], fewer than any other move.",
         [](S s) {
             return size_of(s.flips()) == s.count() && is_alone_in(s, [&](Cell move) {
                        return size_of(s.before().flips(move)) <= s.count();
                    });
         }},
        {"theme-diagonal", "{move} is easy to miss, since it flips only along a diagonal: {discs}.",
         flips_one_diagonal},
        {"theme-stable",
         "With {move}, {me} [has|have] at least {count} stable disc[s], which can never be "
         "flipped.",
         [](S s) { return size_of(s.after().fixed(s.me)) >= s.count(); }},
    };
}

}  // namespace claims
