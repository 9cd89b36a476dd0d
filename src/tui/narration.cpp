#include "tui/narration.hpp"

#include "rules/in_words.hpp"
#include "rules/notation.hpp"

#include <fmt/core.h>

namespace outflank::tui {

std::string tell_move(const Position& before, Move move) {
    const Colour mover = before.to_move();
    if (move.is_pass()) return tr("{player} has no move and passes.", {{"player", mover}});
    const Bitboard flips = before.flips(move.square());
    return tr(flips.any() ? phrase("{player} {move}, flips {squares}.")
                          : phrase("{player} {move}."),
              {{"player", mover}, {"move", move}, {"squares", flips}});
}

std::string tell_count(const Position& position) {
    const DiscCount count = disc_count(position);
    return tr("Black {black}, White {white}.", {{"black", count.black}, {"white", count.white}});
}

std::string tell_position(const Position& position) {
    if (position.is_over()) return in_a_row({tell_count(position), tr("The game is over.")});
    return in_a_row(
        {tell_count(position), tr("{player} to move.", {{"player", position.to_move()}})});
}

std::string tell_legal_moves(const Position& position) {
    const Colour mover = position.to_move();
    if (position.is_over()) return tr("Neither side has a move: the game is over.");
    if (position.must_pass()) return tr("{player} has no move and must pass.", {{"player", mover}});
    return tr("{player} can play {squares}.",
              {{"player", mover}, {"squares", position.legal_moves()}});
}

std::string tell_row(const Position& position, int row) {
    std::string discs;
    for (int column = 0; column < 8; ++column) {
        const Square square = square_at(column, row);
        if (const auto disc = position.at(square)) {
            const std::string next =
                tr(*disc == Colour::black ? phrase("{square} black") : phrase("{square} white"),
                   {{"square", square}});
            discs = discs.empty() ? next : tr("{list}, {next}", {{"list", discs}, {"next", next}});
        }
    }
    return tr(discs.empty() ? phrase("Row {row}: empty.") : phrase("Row {row}: {discs}."),
              {{"row", row + 1}, {"discs", discs}});
}

std::string tell_square(const Position& position, Bitboard legal, Square square) {
    const auto disc = position.at(square);
    if (disc) {
        return tr(*disc == Colour::black ? phrase("{square}, black") : phrase("{square}, white"),
                  {{"square", square}});
    }
    if (!legal.contains(square)) return tr("{square}, empty", {{"square", square}});
    const Bitboard flips = position.flips(square);
    if (flips.empty()) return tr("{square}, empty, legal", {{"square", square}});
    if (flips.count() > 4) {
        return tr_count("{square}, empty, flips {count}", "{square}, empty, flips {count}",
                        flips.count(), {{"square", square}});
    }
    return tr("{square}, empty, flips {squares}", {{"square", square}, {"squares", flips}});
}

std::string tell_result(const formats::Record& record) {
    const formats::GameResult result = record.result().value();
    if (result.winner && result.ending != formats::Ending::score) {
        const bool resigned = result.ending == formats::Ending::resignation;
        return tr(resigned ? phrase("{loser} resigns: {winner} wins.")
                           : phrase("{loser} has run out of time: {winner} wins."),
                  {{"loser", other(*result.winner)}, {"winner", *result.winner}});
    }
    const auto winner_first = [&result](DiscCount count) {
        if (result.winner == Colour::white) std::swap(count.black, count.white);
        return fmt::format("{}-{}", count.black, count.white);
    };
    const DiscCount count = disc_count(record.final_position());
    const DiscCount official = official_score(record.final_position());
    const bool is_full = official == count;
    std::string_view english = is_full ? phrase("{winner} wins {score}.")
                                       : phrase("{winner} wins {score}, officially {official}.");
    if (!result.winner) {
        english = is_full ? phrase("A draw, {score}.")
                          : phrase("A draw, {score}, officially {official}.");
    } else if (record.game.rules() == Rules::anti) {
        english = is_full
                      ? phrase("{winner} wins {score}, with fewer discs.")
                      : phrase("{winner} wins {score}, officially {official}, with fewer discs.");
    }
    return tr(english, {{"winner", result.winner.value_or(Colour::black)},
                        {"score", winner_first(count)},
                        {"official", winner_first(official)}});
}

}  // namespace outflank::tui
