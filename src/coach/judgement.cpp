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
constexpr std::array chance_steps{0.08, 0.16, 0.24};
// Discs lost by a side that is behind.
constexpr std::array disc_steps{8.0, 14.0, 22.0};

bool changes_result(const Judgement& judgement) {
    return judgement.exact() && (judgement.played.score <=> 0) != (judgement.best.score <=> 0);
}

Verdict by_steps(double lost, const std::array<double, 3>& steps) {
    constexpr std::array verdicts{Verdict::good, Verdict::inaccuracy, Verdict::mistake,
                                  Verdict::blunder};
    return verdicts[std::ranges::upper_bound(steps, lost) - steps.begin()];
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
    return std::max({by_steps(chance_lost(), chance_steps),
                     played.score < 0 ? by_steps(loss(), disc_steps) : Verdict::good,
                     changes_result(*this) ? Verdict::mistake : Verdict::good});
}

bool Judgement::is_grave() const {
    return loss_is_clear() && chance_lost() >= chance_steps.back();
}

double Judgement::accuracy() const {
    return 100 * std::exp2(-loss() / 6);
}

bool Judgement::about_as_good() const {
    return loss() <= search_error && !is_marked();
}

}  // namespace outflank::coach
