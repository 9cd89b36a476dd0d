#include "school/trainer/digest.hpp"

#include "school/progress/reviewed_game.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

Slip slip_of(const coach::ReviewedMove& move) {
    Slip slip{move.number, move.judgement().position, move.explanation.move.square(),
              move.judgement().loss()};
    const auto& reasons = move.explanation.reasons;
    if (!reasons.empty() && reasons.front().test) slip.idea = name_of(reasons.front().idea);
    return slip;
}

}  // namespace

Digest digest_of(const coach::Review& review, Colour player, bool ended_early, Day today) {
    const coach::SideTotals totals = review.totals(player);
    Digest digest{today, share_of(review, player, ended_early, today).has_value(), totals.loss,
                  totals.accuracy};
    for (const int number : review.lapses(player))
        digest.lapses.push_back(slip_of(review.move(number)));
    for (const int number : review.key_moments)
        digest.key_moments.push_back(slip_of(review.move(number)));
    for (const coach::ReviewedMove& move : review.moves) {
        const coach::Judgement& judged = move.judgement();
        if (move.was_chosen(player) && judged.exact() && judged.best.score > 0 &&
            judged.played.score <= 0) {
            digest.lost_win = slip_of(move);
        }
    }
    return digest;
}

bool is_sound(const Digest& digest) {
    constexpr double most_loss = 2.0 * square_count;
    const auto is_move = [](const Slip& slip) {
        return slip.position.is_legal(slip.played) && slip.loss >= 0 && slip.loss <= most_loss &&
               slip.number >= 1 && slip.number <= square_count;
    };
    const auto are_moves = [&](const std::vector<Slip>& slips) {
        return std::ssize(slips) <= square_count && std::ranges::all_of(slips, is_move);
    };
    const auto& [game, opening, middle_game, ending] = digest.accuracy;
    for (const std::optional<int>& percent : {game, opening, middle_game, ending}) {
        if (percent && (*percent < 0 || *percent > 100)) return false;
    }
    return digest.loss >= 0 && digest.loss <= most_loss * square_count &&
           are_moves(digest.lapses) && are_moves(digest.key_moments) &&
           (!digest.lost_win || is_move(*digest.lost_win));
}

}  // namespace outflank::school
