// The fight for moves: replies, threats, tempo and frontier.
#include "meaning.hpp"

namespace claims {

namespace {

bool runs_out(S s) {
    const Playout line = s.line();
    const Board& last = line.boards[line.moves.size() - (line.moves.back() == pass ? 1 : 0)];
    return last.turn == s.foe() && last.allows(pass);
}

Cells empties_around(const Board& board, Cell cell) {
    Cells around;
    for (const Cell empty : each(board.holding('-')))
        around[empty] = empty != cell && touch(cell, empty);
    return around;
}

// 0 on an edge, and 3 in the very middle.
int depth_of(Cell cell) {
    return std::min({cell % 8, 7 - cell % 8, cell / 8, 7 - cell / 8});
}

// The move's {count} against the better move's {fewer}.
bool compares(S s, const Cells& of_move, const Cells& of_best) {
    return size_of(of_move) == s.count() && size_of(of_best) == s.number("fewer") &&
           s.number("fewer") < s.count();
}

}  // namespace

bool is_quiet(S s) {
    return s.flips() == s.discs() && (s.flips() & s.after().exposed(s.me)).none();
}

int openness(S s) {
    const auto is_beside_a_flip = [&](Cell empty) {
        return std::ranges::any_of(each(s.flips()), [&](Cell disc) { return touch(disc, empty); });
    };
    return static_cast<int>(std::ranges::count_if(each(s.after().holding('-')), is_beside_a_flip));
}

bool gains_tempo(S s) {
    return s.opened().none() && s.replies().any();
}

bool leaves_fewest_replies(S s) {
    const std::size_t left = s.replies().count();
    return std::ranges::all_of(each(s.before().moves()), [&](Cell move) {
        return s.before().play(move).moves().count() >= left;
    });
}

bool squeezes(S s) {
    const Board after = s.after();
    return after.moves().any() && std::ranges::all_of(each(after.moves()), [&](Cell reply) {
               return (after.play(reply).moves() & all_corners()).any();
           });
}

bool denies(S s) {
    return within(s.squares(), s.threats() & ~s.replies());
}

bool gains_access(S s) {
    return !s.before().allows(s.square()) && s.if_unanswered().allows(s.square());
}

Cells safe_replies(S s) {
    const Board after = s.after();
    Cells safe;
    for (const Cell reply : each(after.moves()))
        safe[reply] = !is_live_x_square(after, reply) && corners_opened(after, reply).none();
    return safe;
}

Meanings mobility_meanings() {
    return {
        {"squeezes",
         "After {my} {move}, {foe} can only play {squares}, [which|and each of those] lets {me} "
         "take a "
         "corner.",
         [](S s) { return s.replies() == s.squares() && squeezes(s); }},
        {"leaves-few",
         "After {my} {move}, {foe} [has|have] only [one move|these moves] left: {squares}.",
         [](S s) { return s.replies() == s.squares(); }},
        {"leaves-few-safe",
         "After {my} {move}, {foe} [is|are] short of safe moves: only {squares} [keeps|keep] off "
         "the "
         "X-squares of empty corners and [opens|open] no corner.",
         [](S s) { return safe_replies(s) == s.squares(); }},
        {"leaves-fewest",
         "{move} leaves {foe} {count} possible move[s], and no other move leaves fewer.",
         [](S s) { return size_of(s.replies()) == s.count() && leaves_fewest_replies(s); }},
        {"quiet-and-closed",
         "For {me}, {move} is a quiet move: it flips only the enclosed disc[s] on {discs}, and "
         "gives {foe} no new move.",
         [](S s) { return is_quiet(s) && s.opened().none(); }},
        {"quiet",
         "For {me}, {move} is a quiet move: it flips only the enclosed disc[s] on {discs}.",
         is_quiet},
        {"nearly-quiet",
         "For {me}, {move} is almost a quiet move: what it flips lies inside, next to only {count} "
         "empty square[s].",
         [](S s) { return openness(s) == s.count() && s.count() <= 2; }},
        {"tempo",
         "With {move}, {me} gain[s] a tempo: {foe} get[s] no new move, and must use up an old one.",
         gains_tempo},
        {"opens-one", "With {move}, {me} give[s] {foe} only one new move, at {square}.",
         [](S s) { return s.opened() == only(s.square()); }},
        {"flips-one", "With {move}, {me} flip[s] just one disc, {disc}.",
         [](S s) { return s.flips() == only(s.cell("disc")); }},
        {"leaves-alone",
         "{move} leaves {foe's} outer disc[s] on {discs} alone, and so keeps [it|them] in {foe's} "
         "frontier.",
         [](S s) { return within(s.discs(), s.after().exposed(s.foe())); }},
        {"takes-key-square",
         "With {move}, {me} get[s] in first on a square that {foe} would like too.",
         [](S s) { return is_legal(s) && s.threats().test(s.move()); }},
        {"denies", "With {move}, {me} take[s] away {foe's} move[s] at {squares}.", denies},
        {"gains-access", "With {move}, {me} gain[s] access to {square}, ready for a later move.",
         gains_access},
        {"runs-out", "If play goes {line}, {foe} run[s] out of moves and must pass.", runs_out},
        {"yields-key-square", "Both sides want {square}, and {move} lets {foe} play there first.",
         [](S s) { return s.before().allows(s.square()) && s.replies().test(s.square()); }},
        {"ignores-threat",
         "{foe} [is|are] threatening to play {square}, and {move} does not stop it.",
         [](S s) { return s.threats().test(s.square()) && s.replies().test(s.square()); }},
        {"allows-answer", "{foe} can answer {move} with {square}.",
         [](S s) { return s.replies().test(s.square()); }},
        {"opens", "{move} gives {foe} [a new move|new moves] at {squares}.",
         [](S s) { return within(s.squares(), s.opened()); }},
        {"best-reply-by-far", "{move} is by far the best move that {me} [has|have].",
         [](S s) {
             const Scores& scores = s.setting.search->scores(s.before());
             return std::ranges::all_of(each(s.before().moves()), [&](Cell other) {
                 return other == s.move() || scores.loss(other) >= 6;
             });
         }},
        {"keeps-closed", "After {move}, {foe} cannot play {square}.",
         [](S s) { return !s.replies().test(s.square()); }},
        {"spoils-own-move", "After {move}, {me} [has|have] no access to {square} any more.",
         [](S s) {
             return s.before().allows(s.square()) && !s.if_unanswered().allows(s.square());
         }},
        {"flips-outer", "{move} flips the outer disc[s] on {discs}, which add[s] to {my} frontier.",
         [](S s) { return within(s.discs(), s.flips() & s.after().exposed(s.me)); }},
        {"sticks-out",
         "{move} sticks out, with {count} empty square[s] around it; {best} stays compact, with "
         "only {fewer}.",
         [](S s) {
             return s.before().allows(s.cell("best")) &&
                    compares(s, empties_around(s.before(), s.move()),
                             empties_around(s.before(), s.cell("best")));
         }},
        {"leaves-centre", "{move} runs to the outside early, while {best} stays nearer the centre.",
         [](S s) {
             return s.before().holding('-').count() >= 40 &&
                    depth_of(s.move()) < depth_of(s.cell("best")) &&
                    s.before().allows(s.cell("best"));
         }},
        {"opens-fewer", "{move} gives {foe} only {count} new move[s], where {other} gives {more}.",
         [](S s) {
             return size_of(s.opened()) == s.count() &&
                    size_of(s.after("other").moves() & ~s.threats()) == s.number("more");
         }},
        {"leaves-more-replies",
         "After {move}, {foe} [has|have] {count} move[s] to choose from; after {best}, only "
         "{fewer}.",
         [](S s) { return compares(s, s.replies(), s.after("best").moves()); }},
        {"grows-frontier",
         "{move} leaves {me} with {count} frontier disc[s] for {foe} to play against; {best} "
         "leaves {fewer}.",
         [](S s) { return compares(s, s.after().exposed(s.me), s.after("best").exposed(s.me)); }},
        {"flips-many",
         "{move} flips {count} disc[s], {outer} of them next to empty squares; {best} flips only "
         "{fewer}.",
         [](S s) {
             return s.before().allows(s.cell("best")) &&
                    compares(s, s.flips(), s.before().flips(s.cell("best"))) &&
                    size_of(s.flips() & s.after().exposed(s.me)) == s.number("outer");
         }},
        {"move-can-wait", "{move} can wait as a spare move, since {foe} cannot play there now.",
         [](S s) { return is_legal(s) && !s.threats().test(s.move()); }},
    };
}

}  // namespace claims
