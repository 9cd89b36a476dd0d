// What a review says of the whole game. The scene's board is the game's last.
#include "meaning.hpp"

#include <stdexcept>

namespace claims {

namespace {

const ReviewRecord& game(S s) {
    if (s.setting.review == nullptr) throw std::runtime_error{"there is no game to speak of"};
    return *s.setting.review;
}

const MoveRecord& numbered(S s) {
    return game(s).move(s.number("number"));
}

// The sentence gives the number, the side and the square of this move.
bool names(S s, std::optional<int> number) {
    return number == s.number("number") && numbered(s).before().turn == s.me &&
           numbered(s).played.first() == s.move();
}

bool names_turning_point(S s) {
    return names(s, game(s).turning_point) && numbered(s).is_marked();
}

bool gives_count(S s, const Board& board) {
    return size_of(board.holding(s.me)) == s.number("own") &&
           size_of(board.holding(s.foe())) == s.number("theirs");
}

// Above zero if I won. Nothing if the game is not over.
std::optional<int> my_result(S s) {
    if (!s.board().finished()) return std::nullopt;
    return game(s).sign * s.board().with_turn(s.me).margin();
}

bool lets_slip(S s, bool was_a_win) {
    const MoveRecord& move = numbered(s);
    return names_turning_point(s) && move.exact &&
           (was_a_win ? move.best_score > 0 && move.score <= 0
                      : move.best_score == 0 && move.score < 0);
}

}  // namespace

Meanings review_meanings() {
    return {
        {"won", "[{me} won {own}-{theirs}|{foe} lost {theirs}-{own}].",
         [](S s) { return my_result(s).value_or(0) > 0 && gives_count(s, s.board()); }},
        {"drawn", "The game was drawn {own}-{theirs}.",
         [](S s) { return my_result(s) == 0 && gives_count(s, s.board()); }},
        {"unfinished", "The game was not played to the end.", [](S s) { return !my_result(s); }},
        {"no-move-yet", "No move has been played yet.", [](S s) { return game(s).moves.empty(); }},
        {"no-turning-point", "No single move stands out as a mistake.",
         [](S s) { return std::ranges::none_of(game(s).moves, &MoveRecord::is_marked); }},
        {"went-wrong", "The move that mattered most was probably {my} {move}, at move {number}.",
         names_turning_point},
        {"likely-turning-point",
         "The turning point was probably move {number}, when {me} played {move}.",
         [](S s) {
             return names_turning_point(s) && numbered(s).best_score >= 0 && numbered(s).score <= 0;
         }},
        {"win-slipped",
         "The turning point was move {number}, when {me} played {move} and let a win slip.",
         [](S s) { return lets_slip(s, true); }},
        {"draw-slipped",
         "The turning point was move {number}, when {me} played {move} and let a draw slip.",
         [](S s) { return lets_slip(s, false); }},
        {"led-and-lost",
         "{me} led by {own} discs to {theirs} after move {number} and still lost: the count during "
         "play says little.",
         [](S s) {
             return my_result(s).value_or(0) < 0 && gives_count(s, numbered(s).played.after()) &&
                    s.number("own") > s.number("theirs");
         }},
        {"opening", "Opening: {name}.",
         [](S s) { return s.said.at("name").text == game(s).opening; }},
        {"left-book", "{me} left the book with {move}, at move {number}.",
         [](S s) { return names(s, game(s).left_book); }},
        {"best-moment", "{my} best moment was {move}, at move {number}.",
         [](S s) {
             const MoveRecord& move = numbered(s);
             return names(s, game(s).best_moment) && game(s).listener != s.foe() && !move.dealt &&
                    !move.is_marked() && move.loss <= 2 && move.before().moves().count() > 1;
         }},
    };
}

}  // namespace claims
