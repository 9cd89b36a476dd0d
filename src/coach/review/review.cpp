#include "coach/review/review.hpp"

#include "base/ordered_pool.hpp"
#include "coach/merits.hpp"
#include "coach/review/conclusions.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace outflank::coach {

namespace {

Findings findings_on(const Choice& choice, Rules rules, const ReviewOptions& options) {
    const auto& [number, ply, position, move] = choice;
    if (!options.is_brief) return examine(position, rules, move, options.effort);
    if (position.to_move() != options.player) return {judge(position, rules, move, options.effort)};
    return examine_mistake(position, rules, move, options.effort);
}

std::optional<int> accuracy_of(const Review& review, Colour colour, int fewest_empties,
                               int most_empties) {
    double total = 0;
    int count = 0;
    for (const ReviewedMove& move : review.moves) {
        const Judgement& judgement = move.judgement();
        const int empties = judgement.position.empties().count();
        if (!move.was_chosen(colour) || judgement.verdict() == Verdict::forced) continue;
        if (empties < fewest_empties || empties > most_empties) continue;
        total += judgement.accuracy();
        ++count;
    }
    if (count == 0) return std::nullopt;
    return static_cast<int>(std::lround(total / count));
}

}  // namespace

std::vector<Choice> choices_in(const Game& game) {
    std::vector<Choice> choices;
    Position position = game.start();
    std::size_t ply = 0;
    for (const Move move : game.main_line()) {
        if (!move.is_pass())
            choices.push_back({static_cast<int>(choices.size()) + 1, ply, position, move});
        position = position.after(move);
        ++ply;
    }
    return choices;
}

ReviewedMove reviewed(const Choice& choice, const Findings& findings, int dealt_moves) {
    return {choice.number, choice.ply, explain(findings), choice.number <= dealt_moves,
            lead_of(findings)};
}

double ReviewedMove::black_score() const {
    const double score = judgement().played.score;
    // Subtracting keeps a draw from becoming -0.
    return colour() == Colour::black ? score : 0 - score;
}

SideTotals Review::totals(Colour colour) const {
    SideTotals totals;
    for (const ReviewedMove& reviewed : moves) {
        if (!reviewed.was_chosen(colour)) continue;
        const Judgement& judgement = reviewed.judgement();
        totals.loss += judgement.loss();
        if (judgement.exact()) totals.exact_loss += static_cast<int>(judgement.loss());
        totals.inaccuracies += static_cast<int>(judgement.verdict() == Verdict::inaccuracy);
        totals.mistakes += static_cast<int>(judgement.verdict() == Verdict::mistake);
        totals.blunders += static_cast<int>(judgement.verdict() == Verdict::blunder);
    }
    totals.loss = std::round(100 * totals.loss) / 100;
    totals.accuracy = {accuracy_of(*this, colour, 0, square_count),
                       accuracy_of(*this, colour, 41, square_count),
                       accuracy_of(*this, colour, 21, 40), accuracy_of(*this, colour, 0, 20)};
    return totals;
}

std::vector<int> Review::lapses(Colour colour) const {
    constexpr double large_loss = 6;
    std::vector<int> numbers;
    for (const ReviewedMove& move : moves) {
        const Explanation& explanation = move.explanation;
        const bool is_costly = move.is_marked() || move.judgement().loss() >= large_loss;
        if (move.was_chosen(colour) && is_costly && explanation.finds_fault() &&
            !explanation.reasons.empty() && explanation.reasons.front().test) {
            numbers.push_back(move.number);
        }
    }
    return numbers;
}

std::optional<Review> review(const Game& game, const ReviewOptions& options) {
    std::vector<ReviewedMove> moves;
    // A browser's worker can start no thread at all.
    std::optional<OrderedPool> pool;
    if (options.threads > 1) pool.emplace(options.threads);
    // Backwards, since the last moves are judged at once.
    const std::vector<Choice> choices = choices_in(game);
    for (const Choice& choice : std::views::reverse(choices)) {
        const auto task = [&](int /*worker*/) -> OrderedPool::Delivery {
            if (options.effort.stopped()) return [] {};
            const Findings findings = findings_on(choice, game.rules(), options);
            if (options.effort.stopped()) return [] {};
            return [&, move = reviewed(choice, findings, options.dealt_moves)] {
                moves.push_back(move);
                if (options.on_move) options.on_move(move);
            };
        };
        pool ? pool->submit(task) : task(0)();
    }
    if (pool) pool->finish();
    if (options.effort.stopped()) return std::nullopt;
    std::ranges::reverse(moves);
    return review_from(game, std::move(moves), options);
}

Review review_from(const Game& game, std::vector<ReviewedMove> moves,
                   const ReviewOptions& options) {
    Review whole{game.start(), game.rules(), options.player, options.dealt_moves, std::move(moves)};
    draw_conclusions(whole);
    return whole;
}

}  // namespace outflank::coach
