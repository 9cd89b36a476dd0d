#include "coach/review/conclusions.hpp"

#include "engine/book/book.hpp"
#include "formats/opening_names.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

bool throws_the_game(const Judgement& judgement) {
    return judgement.best.score >= 0 && judgement.played.score < 0;
}

// In a game that was left unfinished, the side that stood to lose.
std::optional<Colour> loser_of(const Review& review) {
    const double score = review.moves.back().black_score();
    if (score == 0) return std::nullopt;
    return score > 0 ? Colour::white : Colour::black;
}

Claim claim_about(const ReviewedMove& move, std::string_view id) {
    return {id, move.colour(), {{"number", move.number}, {"move", move.explanation.move.square()}}};
}

// From far behind there is no chance left to lose, and the discs tell the moves apart.
double gravity_of(const Judgement& judgement) {
    return judgement.chance_lost() + judgement.loss() / 400;
}

// The moves with a mark, by one side or both, the costliest first.
std::vector<int> costliest_moves(const Review& review, std::optional<Colour> side, int from = 1) {
    std::vector<int> numbers;
    for (const ReviewedMove& move : review.moves) {
        if (move.number >= from && move.is_marked() && move.was_chosen(side))
            numbers.push_back(move.number);
    }
    std::ranges::stable_sort(numbers, std::greater{}, [&](int number) {
        return gravity_of(review.move(number).judgement());
    });
    return numbers;
}

// Mistakes that the winner gave back decided nothing, so it lies at or after the loser's last
// chance.
std::optional<int> find_turning_point(const Review& review) {
    const auto loser = loser_of(review);
    int last_chance = 1;
    for (const ReviewedMove& move : review.moves) {
        if (move.was_chosen(loser) && move.judgement().best.score >= 0) last_chance = move.number;
    }
    const ReviewedMove& last = review.move(last_chance);
    const bool is_proved = loser && last.judgement().exact() && throws_the_game(last.judgement());
    if (is_proved && last.is_marked() && last.colour() == loser) return last_chance;
    for (const auto& numbers : {costliest_moves(review, loser, loser ? last_chance : 1),
                                costliest_moves(review, loser), costliest_moves(review, {})}) {
        if (!numbers.empty()) return numbers.front();
    }
    return std::nullopt;
}

std::vector<int> pick_key_moments(const Review& review) {
    constexpr std::size_t most_key_moments = 3;
    std::vector<int> numbers = costliest_moves(review, review.player);
    std::ranges::stable_partition(numbers,
                                  [&](int number) { return number == review.turning_point; });
    numbers.resize(std::min(numbers.size(), most_key_moments));
    return numbers;
}

// The good move whose rivals would have lost most chance. Anyone takes a corner, so that counts
// less.
std::optional<int> find_best_moment(const Review& review) {
    std::optional<int> found;
    double most = 0;
    for (const ReviewedMove& move : review.moves) {
        const Judgement& judgement = move.judgement();
        const auto& reasons = move.explanation.reasons;
        if (!move.was_chosen(review.player) || judgement.verdict() != Verdict::best) continue;
        if (move.lead < 2 || reasons.empty() || reasons.front().idea == Concept::best_line)
            continue;
        const int empties = judgement.position.empties().count();
        const double score = judgement.played.score;
        double worth = winning_chance(score, empties) - winning_chance(score - move.lead, empties) +
                       move.lead / 400;
        worth *= std::min(judgement.position.legal_moves().count(), 6);
        if (corners.contains(move.explanation.move.square())) worth /= 4;
        if (worth > most) std::tie(most, found) = std::pair{worth, move.number};
    }
    return found;
}

Claim outcome_of(const Review& review) {
    const Position end = review.moves.back().after();
    if (!end.is_over()) return {"unfinished", Colour::black};
    const auto victor = winner(end, review.rules);
    const Colour side = victor.value_or(Colour::black);
    return {victor ? "won" : "drawn",
            side,
            {{"own", end.discs(side).count()}, {"theirs", end.discs(other(side)).count()}}};
}

// It keeps the better move back, so that the player can still look for it.
Claim how_decided(const Review& review) {
    if (!review.turning_point) return {"no-turning-point", Colour::black};
    const ReviewedMove& move = review.move(*review.turning_point);
    const Judgement& judgement = move.judgement();
    if (move.colour() != loser_of(review) || !throws_the_game(judgement))
        return claim_about(move, "went-wrong");
    if (!judgement.exact()) return claim_about(move, "likely-turning-point");
    return claim_about(move, judgement.best.score > 0 ? "win-slipped" : "draw-slipped");
}

std::optional<Claim> disc_lead_of(const Review& review) {
    constexpr int striking_lead = 12;
    const auto loser = loser_of(review);
    if (!loser || review.rules == Rules::anti || !review.moves.back().after().is_over()) return {};
    const auto discs = [](const ReviewedMove& move, Colour colour) {
        return move.after().discs(colour).count();
    };
    const auto lead = [&](const ReviewedMove& move) {
        return discs(move, *loser) - discs(move, other(*loser));
    };
    const ReviewedMove& peak = *std::ranges::max_element(review.moves, {}, lead);
    if (lead(peak) < striking_lead) return std::nullopt;
    return Claim{"led-and-lost",
                 *loser,
                 {{"own", discs(peak, *loser)},
                  {"theirs", discs(peak, other(*loser))},
                  {"number", peak.number}}};
}

void place_the_opening(Review& review) {
    if (!engine::has_book(review.rules)) return;
    bool is_in_book = !engine::book_moves(review.start).empty();
    for (const ReviewedMove& move : review.moves) {
        if (const auto* named = formats::opening_at(move.after())) review.opening = named->name;
        if (is_in_book && engine::book_moves(move.after()).empty()) {
            is_in_book = false;
            review.left_book = move.number;
        }
    }
    if (review.opening) {
        review.opening_remark.push_back(
            {"opening", Colour::black, {{"name", OpeningName{*review.opening}}}});
    }
    if (review.left_book && !review.move(*review.left_book).is_dealt)
        review.opening_remark.push_back(claim_about(review.move(*review.left_book), "left-book"));
}

}  // namespace

void draw_conclusions(Review& review) {
    if (review.moves.empty()) {
        review.summary = {{"no-move-yet", Colour::black}};
        return;
    }
    review.turning_point = find_turning_point(review);
    review.key_moments = pick_key_moments(review);
    review.summary = {outcome_of(review), how_decided(review)};
    review.disc_lead = disc_lead_of(review);
    review.best_moment = find_best_moment(review);
    if (review.best_moment)
        review.praise = claim_about(review.move(*review.best_moment), "best-moment");
    place_the_opening(review);
}

}  // namespace outflank::coach
