#include "coach/judgement.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace outflank::coach {

namespace {

// An estimated loss below this many discs is as likely to be the search's error as the player's.
constexpr double search_error = 2;

// Winning chance lost. In an even middle game these are losses of about 5, 9 and 15 discs, the last
// being about what a corner given for nothing costs.
constexpr double inaccuracy_from = 0.08;
constexpr double mistake_from = 0.16;
constexpr double blunder_from = 0.24;

bool changes_result(const Judgement& judgement) {
    return judgement.exact() && (judgement.played.score <=> 0) != (judgement.best.score <=> 0);
}

engine::Request request_for(const Position& position, Rules rules, const Effort& effort) {
    const int empties = position.empties().count();
    return {.position = position,
            .rules = rules,
            .limits = {.depth = empties <= effort.exact_from ? empties : effort.depth},
            .scope = engine::Scope::best_move,
            .stop = effort.stop};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"forced", "best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view mark_of(Verdict verdict) {
    constexpr std::array marks{"", "", "", "?!", "?", "??"};
    return marks[static_cast<std::size_t>(verdict)];
}

double winning_chance(double score, int empty_squares) {
    // The lead that makes the odds e to 1. It shrinks as there is less time left to lose it.
    // Fitted by maximum likelihood, eight empty squares at a time, to 400 games of levels 6 to 10.
    const double scale = std::min(1 + 0.43 * empty_squares, 14.0);
    return 1 / (1 + std::exp(-score / scale));
}

double Judgement::loss() const {
    return std::round(100 * (best.score - played.score)) / 100;
}

bool Judgement::loss_is_clear() const {
    return exact() ? loss() > 0 : loss() >= search_error;
}

double Judgement::chance_lost() const {
    const int empties = position.empties().count();
    return winning_chance(best.score, empties) - winning_chance(played.score, empties);
}

Verdict Judgement::verdict() const {
    if (position.legal_moves().count() <= 1) return Verdict::forced;
    if (played.move == best.move) return Verdict::best;
    if (!loss_is_clear()) return Verdict::good;
    const double chance = chance_lost();
    if (chance >= blunder_from) return Verdict::blunder;
    if (chance >= mistake_from || changes_result(*this)) return Verdict::mistake;
    return chance >= inaccuracy_from ? Verdict::inaccuracy : Verdict::good;
}

bool Judgement::about_as_good() const {
    return loss() <= search_error && !is_marked();
}

Judgement judge_best(engine::Engine& engine, const Position& position, Rules rules,
                     const Effort& effort) {
    const auto best = engine.analyse(request_for(position, rules, effort)).moves.front();
    return {position, rules, best, best};
}

Judgement judge(engine::Engine& engine, const Position& position, Rules rules, Move move,
                const Effort& effort) {
    Judgement judgement = judge_best(engine, position, rules, effort);
    if (judgement.best.move == move) return judgement;

    // Scoring the two side by side makes them comparable, and the first is still in the table.
    engine::Request both = request_for(position, rules, effort);
    both.scope = engine::Scope::every_move;
    both.candidates = Bitboard::of({judgement.best.move.square(), move.square()});
    const auto scored = engine.analyse(both).moves;
    judgement.played = *std::ranges::find(scored, move, &engine::ScoredMove::move);
    judgement.best = scored.front();
    if (judgement.loss() <= 0) judgement.best = judgement.played;
    return judgement;
}

}  // namespace outflank::coach
