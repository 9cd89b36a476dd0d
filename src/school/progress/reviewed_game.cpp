#include "school/progress/reviewed_game.hpp"

#include "rules/notation.hpp"

namespace outflank::school {

std::optional<ReviewedGame> share_of(const coach::Review& review, Colour player, bool ended_early,
                                     Day today) {
    if (review.moves.empty() || review.rules == Rules::anti) return std::nullopt;
    const bool is_long_enough = ended_early && review.moves.size() >= fewest_moves_counted;
    if (!review.moves.back().after().is_over() && !is_long_enough) return std::nullopt;

    ReviewedGame game{.day = today, .loss = review.totals(player).loss};
    for (const coach::ReviewedMove& move : review.moves)
        game.game += to_string(move.explanation.move);
    for (const int number : review.lapses(player))
        game.mistakes.emplace_back(name_of(review.move(number).explanation.reasons.front().idea));
    return game;
}

}  // namespace outflank::school
