// Passes, regions and counted discs.
#include "meaning.hpp"

#include <ranges>

namespace claims {

namespace {

bool fills_lone_square(S s) {
    return is_legal(s) && s.region().count() == 1;
}

bool enters_region(S s, int parity) {
    return is_legal(s) && size_of(s.region()) == s.count() && s.count() % 2 == parity;
}

int pieces_of(const Cells& region, const Board& board) {
    int pieces = 0;
    for (Cells left = region & board.holding('-'); left.any(); ++pieces)
        left &= ~board.group_of(each(left).front());
    return pieces;
}

bool keeps_flips(S s) {
    const Playout line = s.line_after(s.move());
    Cells kept = s.flips();
    for (const Board& board : line.boards | std::views::drop(1)) kept &= board.holding(s.me);
    return line.end().finished() && size_of(kept) == s.count();
}

bool ends_with(S s, const Playout& line, const Cells& area, const std::string& gap) {
    return line.end().finished() && size_of(line.end().holding(s.me) & area) == s.number(gap);
}

// The line's last move is the side's, and they keep these discs of it. The other line ends without.
bool decides_discs(S s, char side, std::string_view other) {
    const Playout told = s.line();
    const Playout whole = s.line_after(told.first());
    const std::size_t count = told.moves.size();
    const Board& then = told.boards[count - 1];
    const auto keeps = [&](const Board& board) { return within(s.discs(), board.holding(side)); };
    const Board rival_end = s.line_after(s.cell(other)).end();
    return std::ranges::equal(told.moves, whole.moves | std::views::take(count)) &&
           then.turn == side && within(s.discs(), then.flips(told.moves.back())) &&
           whole.end().finished() &&
           std::ranges::all_of(whole.boards | std::views::drop(count), keeps) &&
           rival_end.finished() && within(s.discs(), rival_end.holding(rival(side)));
}

bool loses_last_move(S s) {
    return within(s.squares(), s.before().holding('-')) &&
           s.line_after(s.move()).finisher(s.squares()) == s.foe() &&
           s.line_after(s.cell("best")).finisher(s.squares()) == s.me;
}

}  // namespace

bool wipes_out(S s) {
    return s.after().holding(s.foe()).none();
}

bool forces_pass(S s) {
    return s.after().allows(pass);
}

Meanings ending_meanings() {
    return {
        {"wipes-out", "With {move}, {me} flip[s] all of {foe's} discs, which ends the game.",
         wipes_out},
        {"forces-pass", "After {my} {move}, {foe} [has|have] no legal move, so {me} play[s] again.",
         forces_pass},
        {"swindles",
         "{move} is a swindle: {foe} cannot answer at {square}, the other square of the pair.",
         [](S s) {
             return (s.region() ^ only(s.move())) == only(s.square()) &&
                    !s.replies().test(s.square());
         }},
        {"takes-lone-square",
         "With {move}, {me} get[s] a lone square that both sides can play, and so the last move in "
         "that region.",
         [](S s) { return fills_lone_square(s) && s.threats().test(s.move()); }},
        {"fills-lone-square",
         "With {move}, {me} fill[s] a lone square, so {foe} [has|have] no reply next to it.",
         fills_lone_square},
        {"enters-odd-region",
         "With {move}, {me} go[es] first into an odd region of {count} square[s], to have the last "
         "move there too.",
         [](S s) { return enters_region(s, 1); }},
        {"region-can-wait",
         "{foe} [has|have] no way into the empty region around {move}, so that move can wait.",
         [](S s) { return is_legal(s) && (s.region() & s.threats()).none(); }},
        {"splits-region", "{move} splits its region in two, where {best} keeps it in one piece.",
         [](S s) {
             return s.region().test(s.cell("best")) && pieces_of(s.region(), s.after()) == 2 &&
                    pieces_of(s.region(), s.after("best")) == 1;
         }},
        {"enters-even-region", "{move} goes first into an even region, of {count} square[s].",
         [](S s) { return enters_region(s, 0); }},
        {"keeps-flips",
         "With {move}, {me} flip[s] {count} disc[s] that [is|are] never flipped back in the best "
         "line.",
         keeps_flips},
        {"wins-discs",
         "If play goes {line}, {me} flip[s] {discs} for good. In the best line after {other}, "
         "{foe} end[s] up with them.",
         [](S s) { return decides_discs(s, s.me, "other"); }},
        {"loses-discs",
         "If play goes {line}, {foe} flip[s] {discs} for good. In the best line after {best}, "
         "{me} end[s] up with them.",
         [](S s) { return decides_discs(s, s.foe(), "best"); }},
        {"loses-last-move",
         "In the line after {move}, {foe} get[s] the last move [at|among] {squares}; in the line "
         "after {best}, {me} do[es].",
         loses_last_move},
        {"counts",
         "Count it out: {line} leaves {me} with {count} disc[s], and {better} with {more}.",
         [](S s) {
             return ends_with(s, s.line(), ~Cells{}, "count") &&
                    ends_with(s, s.line("better"), ~Cells{}, "more");
         }},
    };
}

}  // namespace claims
