#include "cli/shown.hpp"

#include "formats/pictures/diagram.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "rules/outcome.hpp"
#include "wire/board.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::cli {

namespace {

// Only those that a move follows.
std::ptrdiff_t passes_in(const std::vector<Move>& moves) {
    const bool ends_in_pass = !moves.empty() && moves.back().is_pass();
    return std::ranges::count(moves, Move::pass()) - (ends_in_pass ? 1 : 0);
}

std::string verdict(const Position& end, Rules rules) {
    const auto won = winner(end, rules);
    const DiscCount official = official_score(end);
    const std::string score = fmt::format("{}-{}", official.black, official.white);
    const bool is_full = official == disc_count(end);
    if (!won) {
        return is_full ? tr("The game is over: a draw, {score}.", {{"score", score}})
                       : tr("The game is over: a draw, {score}, counting the empty squares.",
                            {{"score", score}});
    }
    return tr(is_full
                  ? phrase("The game is over: {winner} wins {score}.")
                  : phrase("The game is over: {winner} wins {score}, counting the empty squares."),
              {{"winner", *won}, {"score", score}});
}

std::string turn(const Position& position) {
    const Position to_play = position.after_any_forced_pass();
    std::string squares;
    for (const Square square : to_play.legal_moves())
        squares += (squares.empty() ? "" : " ") + to_string(square);
    return in_a_row(
        {position.must_pass() ? tr("{player} passes.", {{"player", position.to_move()}}) : "",
         tr("{player} to move: {squares}", {{"player", to_play.to_move()}, {"squares", squares}})});
}

}  // namespace

std::string shown_json(const Game& game) {
    const Position position = game.position().after_any_forced_pass();
    const std::vector<Move> moves = game.moves();
    std::optional<Colour> to_move;
    std::optional<std::vector<int>> official;
    if (position.is_over()) {
        official = {official_score(position).black, official_score(position).white};
    } else {
        to_move = position.to_move();
    }
    return json_object(
        Named{"board", board_cells(position)}, Named{"to_move", to_move},
        Named{"legal", position.legal_moves()}, Named{"black", disc_count(position).black},
        Named{"white", disc_count(position).white}, Named{"finished", position.is_over()},
        Named{"passes", passes_in(moves)}, Named{"transcript", transcript(moves)},
        Named{"official", official}, Named{"start", game.start()}, Named{"rules", game.rules()});
}

std::string shown_text(const Game& game) {
    const Position& position = game.position();
    const DiscCount discs = disc_count(position);
    return fmt::format(
        "{}\n{}\n{}",
        formats::text_diagram(position, position.after_any_forced_pass().legal_moves()),
        tr("Black (X) {black}, White (O) {white}.",
           {{"black", discs.black}, {"white", discs.white}}),
        position.is_over() ? verdict(position, game.rules()) : turn(position));
}

}  // namespace outflank::cli
