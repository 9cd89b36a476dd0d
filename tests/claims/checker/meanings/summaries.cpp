// What a move is worth, and whether it is legal.
#include "meaning.hpp"

#include <cmath>

namespace claims {

namespace {

int worth(S s) {
    return s.exact_score(s.move());
}

bool is_best(S s) {
    return worth(s) == s.exact_best();
}

bool wins_by(S s, Cell move, const std::string& gap) {
    return s.number(gap) > 0 && s.exact_score(move) == s.number(gap);
}

bool loses_by(S s, Cell move, const std::string& gap) {
    return s.number(gap) > 0 && s.exact_score(move) == -s.number(gap);
}

bool best_wins(S s) {
    return wins_by(s, s.cell("best"), "best_by");
}

// An estimate is the coach's opinion, so it need only agree with the scores given beside it.
bool looks_best(S s) {
    const MoveRecord* judged = s.judged();
    return is_legal(s) && (judged == nullptr || s.move() == judged->best.first());
}

bool is_judged_move(S s) {
    return is_legal(s) && (s.judged() == nullptr || s.move() == s.judged()->played.first());
}

bool names_better_move(S s) {
    const Cell best = s.cell("best");
    return best != s.move() && s.before().allows(best) &&
           (s.judged() == nullptr || best == s.judged()->best.first());
}

bool costs_about(S s) {
    return is_judged_move(s) && s.count() > 0 &&
           (s.judged() == nullptr || std::abs(s.judged()->loss - s.count()) <= 0.5);
}

bool about_as_good(S s) {
    return is_judged_move(s) && names_better_move(s) &&
           (s.judged() == nullptr || s.judged()->loss <= 2);
}

// No other move scores `least` or more.
bool alone_reaches(S s, int least) {
    return std::ranges::all_of(each(s.before().moves()), [&](Cell move) {
        return (s.exact_score(move) >= least) == (move == s.move());
    });
}

bool starts_best_line(S s) {
    const Playout line = s.line();
    for (std::size_t n = 1; n < line.moves.size(); ++n) {
        const Board& board = line.boards[n];
        if (line.moves[n] == pass || board.holding('-').count() > solver_reach) continue;
        if (s.setting.search->scores(board).loss(line.moves[n]) > 0) return false;
    }
    return s.exact_score(line.first()) == s.exact_best();
}

bool starts_likely_line(S s) {
    const Playout line = s.line();
    return std::ranges::mismatch(line.moves, s.line_after(line.first()).moves).in1 ==
           line.moves.end();
}

bool is_the_cause(S s) {
    const Board& board = s.before();
    const std::string& cause = s.said.at("cause").text;
    const std::string name = name_of(s.move());
    if (board.allows(s.move())) return false;
    if (cause.ends_with(" cannot be played: the game is over")) return board.finished();
    if (cause == "A pass is not allowed: " + player(s.me) + " has a move")
        return s.move() == pass && board.moves().any();
    if (cause == name + " is occupied") return board.cells.at(s.move()) != '-';
    if (cause == name + " is outside the centre, where the first four discs go")
        return board.holding('-').count() > 60;
    const bool touches = std::ranges::any_of(each(board.holding(s.foe())),
                                             [&](Cell disc) { return touch(disc, s.move()); });
    const std::string theirs = colour(s.foe());
    return cause ==
           name + " flips nothing: " +
               (touches ? "no " + colour(s.me) + " disc closes the line of " + theirs + " discs"
                        : "it touches no " + theirs + " disc");
}

}  // namespace

bool is_legal(S s) {
    return s.before().allows(s.move());
}

bool is_only_move(S s) {
    return s.before().moves() == only(s.move());
}

Meanings summary_meanings() {
    return {
        {"must-pass", "{me} [has|have] no legal move and must pass.",
         [](S s) { return s.before().allows(pass); }},
        {"only-legal-move", "{move} is {my} only move.", is_only_move},
        {"looks-best", "{move} looks like the best move.", looks_best},
        {"best-wins", "No move is better than {move}: with best play it wins by {by}.",
         [](S s) { return is_best(s) && wins_by(s, s.move(), "by"); }},
        {"best-draws", "No move is better than {move}: with best play it draws.",
         [](S s) { return is_best(s) && worth(s) == 0; }},
        {"best-loses", "No move is better than {move}: with best play it loses by {by}.",
         [](S s) { return is_best(s) && loses_by(s, s.move(), "by"); }},
        {"looks-as-good", "{move} looks about as good as {best}.", about_as_good},
        {"costs-against", "{move} probably costs about {count} disc[s]; {best} looks better.",
         [](S s) { return costs_about(s) && names_better_move(s); }},
        {"wins-by-less", "{move} still wins by {by} with best play, but {best} wins by {best_by}.",
         [](S s) {
             return wins_by(s, s.move(), "by") && best_wins(s) &&
                    s.number("by") < s.number("best_by");
         }},
        {"draws-not-wins", "{move} only draws against best play; {best} wins by {best_by}.",
         [](S s) { return worth(s) == 0 && best_wins(s); }},
        {"loses-not-wins", "{move} loses by {by} against best play; {best} wins by {best_by}.",
         [](S s) { return loses_by(s, s.move(), "by") && best_wins(s); }},
        {"loses-not-draws", "{move} loses by {by} against best play; {best} draws.",
         [](S s) { return loses_by(s, s.move(), "by") && s.exact_score(s.cell("best")) == 0; }},
        {"loses-by-more", "{move} loses by {by} against best play; {best} loses by {best_by}.",
         [](S s) {
             return loses_by(s, s.move(), "by") && loses_by(s, s.cell("best"), "best_by") &&
                    s.number("by") > s.number("best_by");
         }},
        {"costs-about", "{move} probably costs about {count} disc[s].", costs_about},
        {"costs", "{move} costs {count} disc[s].",
         [](S s) { return s.count() > 0 && s.exact_best() - worth(s) == s.count(); }},
        {"only-draws", "{move} only draws against best play.",
         [](S s) { return worth(s) == 0 && s.exact_best() > 0; }},
        {"loses", "{move} loses by {by} against best play.",
         [](S s) { return loses_by(s, s.move(), "by"); }},
        {"cannot-play", "{me} cannot play {move}.", [](S s) { return !is_legal(s); }},
        {"cannot-pass", "{me} cannot pass.", [](S s) { return !s.before().allows(pass); }},
        {"illegal", "{cause}.", is_the_cause},
        {"yet-is-best", "But here {move} is best.", is_best},
        {"yet-looks-best", "But here {move} looks best.", looks_best},
        {"yet-looks-fine", "But here {move} looks fine.",
         [](S s) { return is_judged_move(s) && (s.judged() == nullptr || s.judged()->loss <= 2); }},
        {"best-line", "The best line starts {line}.", starts_best_line},
        {"likely-line", "The likely line starts {line}.", starts_likely_line},
        {"right-move", "Yes, {move} is the move.", looks_best},
        {"right-enough", "Yes, {move} is about as good as {best}.", about_as_good},
        {"right-only-win", "Yes, only {move} wins.",
         [](S s) { return is_legal(s) && alone_reaches(s, 1); }},
        {"right-only-draw", "Yes, only {move} draws.",
         [](S s) { return worth(s) == 0 && alone_reaches(s, 0); }},
        {"right-so-far", "That is right.", [](S s) { return worth(s) >= 0; }},
        {"probably-better", "There is probably a better move than {move}.",
         [](S s) { return is_legal(s) && !is_only_move(s); }},
    };
}

}  // namespace claims
