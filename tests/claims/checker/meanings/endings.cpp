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

bool keeps_flips(S s) {
    const Playout line = s.line_after(s.move());
    Cells kept = s.flips();
    for (const Board& board : line.boards | std::views::drop(1)) kept &= board.holding(s.me);
    return line.end().finished() && size_of(kept) == s.count();
}

bool ends_with(S s, const Playout& line, const Cells& area, const std::string& gap) {
    return line.end().finished() && size_of(line.end().holding(s.me) & area) == s.number(gap);
}

bool keeps_edge(S s) {
    const Cells edge = stretch(s.cell("from"), s.cell("to"));
    return is_whole_edge(s.cell("from"), s.cell("to")) && s.number("more") > s.number("fewer") &&
           ends_with(s, s.line_after(s.move()), edge, "more") &&
           ends_with(s, s.line_after(s.cell("other")), edge, "fewer");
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
        {"forces-pass", "After {move}, {foe} [has|have] no legal move, so {me} play[s] again.",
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
        {"enters-even-region", "{move} goes first into an even region, of {count} square[s].",
         [](S s) { return enters_region(s, 0); }},
        {"keeps-flips",
         "With {move}, {me} flip[s] {count} disc[s] that [is|are] never flipped back in the best "
         "line.",
         keeps_flips},
        {"keeps-edge",
         "In the best line after {move}, {me} end[s] with {more} of the eight squares from {from} "
         "to {to}; after {other}, with {fewer}.",
         keeps_edge},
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
