#include "rules/illegal_move.hpp"

#include "rules/in_words.hpp"
#include "rules/notation.hpp"

namespace outflank {

namespace {

Bitboard runs_from(Square square, Bitboard discs) {
    Bitboard runs;
    for (const Direction direction : directions) {
        for (auto at = step(square, direction); at && discs.contains(*at);
             at = step(*at, direction)) {
            runs |= Bitboard::of(*at);
        }
    }
    return runs;
}

}  // namespace

std::string IllegalMove::message() const {
    const bool is_black = mover == Colour::black;
    switch (cause) {
    case Cause::game_over: return tr("{move} cannot be played: the game is over", {{"move", move}});
    case Cause::occupied: return tr("{move} is occupied", {{"move", move}});
    case Cause::outside_centre:
        return tr("{move} is outside the centre, where the first four discs go", {{"move", move}});
    case Cause::touches_no_opponent:
        return is_black ? tr("{move} flips nothing: it touches no white disc", {{"move", move}})
                        : tr("{move} flips nothing: it touches no black disc", {{"move", move}});
    case Cause::line_not_closed:
        return is_black ? tr("{move} flips nothing: no black disc closes the line of white discs",
                             {{"move", move}})
                        : tr("{move} flips nothing: no white disc closes the line of black discs",
                             {{"move", move}});
    case Cause::pass_not_forced: break;
    }
    return tr("a pass is not allowed: {player} has a move", {{"player", mover}});
}

std::optional<IllegalMove> why_illegal(const Position& position, Move move) {
    if (position.is_legal(move)) return std::nullopt;
    using enum IllegalMove::Cause;
    const auto because = [&](IllegalMove::Cause cause, Bitboard open_runs = {}) {
        return IllegalMove{move, cause, position.to_move(), open_runs};
    };
    if (position.is_over()) return because(game_over);
    if (move.is_pass()) return because(pass_not_forced);
    if (position.occupied().contains(move.square())) return because(occupied);
    if (position.is_filling_centre()) return because(outside_centre);
    const Bitboard runs = runs_from(move.square(), position.opponent());
    return because(runs.empty() ? touches_no_opponent : line_not_closed, runs);
}

}  // namespace outflank
