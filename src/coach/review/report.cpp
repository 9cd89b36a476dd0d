#include "coach/review/report.hpp"

#include "rules/notation.hpp"

#include <cmath>
#include <fmt/core.h>

namespace outflank::coach {

namespace {

std::string sentences(const Explanation& explanation, Listener listener, std::string_view indent) {
    std::string text = fmt::format("{}{}", indent, words(explanation.summary, listener));
    for (const Reason& reason : explanation.reasons) {
        text += fmt::format("\n{}- {}", indent, words(reason.claims, listener));
        int number = 0;
        for (const Step& step : reason.steps) {
            text +=
                fmt::format("\n{}  {}. {}", indent, ++number, words(step.remark.claims, listener));
        }
    }
    const std::string habit = habit_text(explanation);
    return habit.empty() ? text : fmt::format("{}\n{}{}", text, indent, habit);
}

std::string line_of_play(const engine::ScoredMove& scored) {
    const Gaps gaps{{"move", scored.move},
                    {"score", score_text(scored.score, scored.exact())},
                    {"line", scored.line}};
    return '\n' + (scored.exact() ? tr("Best line after {move} ({score}): {line}", gaps)
                                  : tr("Likely line after {move} ({score}): {line}", gaps));
}

std::string_view mark_on(const ReviewedMove& move) {
    return move.is_dealt ? "" : mark_of(move.judgement().verdict());
}

std::string table_row(const ReviewedMove& move) {
    const Judgement& judgement = move.judgement();
    const Position after = move.after();
    const std::string loss = move.is_dealt ? "" : loss_text(judgement);
    return fmt::format("\n{:>3}  {:<5}  {}{:<2} {:>6}  {:<6} {:>7}  {:>2}-{}", move.number,
                       in_words(move.colour()), to_string(judgement.played.move), mark_on(move),
                       move.is_dealt ? tr_in("a move", "dealt") : loss,
                       loss.empty() ? "" : to_string(judgement.best.move),
                       score_text(move.black_score(), judgement.exact()),
                       after.discs(Colour::black).count(), after.discs(Colour::white).count());
}

std::string percent(std::optional<int> accuracy) {
    return accuracy ? tr("{figure}%", {{"figure", *accuracy}}) : "-";
}

}  // namespace

std::string score_text(double score, bool exact) {
    const long discs = std::lround(score);
    return fmt::format("{}{}{}", discs > 0 ? "+" : "", discs, exact ? "" : "~");
}

std::string loss_text(const Judgement& judgement) {
    const long discs = std::lround(judgement.loss());
    return discs == 0 ? "" : fmt::format("{}{}", discs, judgement.exact() ? "" : "~");
}

std::string move_label(const ReviewedMove& move) {
    return fmt::format("{}. {}{}", move.number, to_string(move.explanation.move), mark_on(move));
}

std::string moment_heading(const Review& review, int number) {
    const ReviewedMove& move = review.move(number);
    const Gaps gaps{{"number", number},
                    {"player", move.colour()},
                    {"move", to_string(move.explanation.move) + std::string{mark_on(move)}}};
    std::string heading = move.colour() == review.player
                              ? tr("Move {number}, your {move}", gaps)
                              : tr("Move {number}, {player}'s {move}", gaps);
    if (number != review.turning_point) return heading;
    return tr("{heading} (the turning point)", {{"heading", heading}});
}

std::string totals_text(const Review& review, Colour colour) {
    const SideTotals totals = review.totals(colour);
    const Gaps figures{{"player", colour},
                       {"game", percent(totals.accuracy.game)},
                       {"opening", percent(totals.accuracy.opening)},
                       {"middle", percent(totals.accuracy.middle_game)},
                       {"ending", percent(totals.accuracy.ending)}};
    return in_a_row(
        {colour == review.player
             ? tr("Your accuracy: {game} (opening {opening}, middle game {middle}, ending "
                  "{ending}).",
                  figures)
             : tr("{player}'s accuracy: {game} (opening {opening}, middle game {middle}, ending "
                  "{ending}).",
                  figures),
         tr("Blunders: {blunders}, mistakes: {mistakes}, inaccuracies: {inaccuracies}.",
            {{"blunders", totals.blunders},
             {"mistakes", totals.mistakes},
             {"inaccuracies", totals.inaccuracies}})});
}

std::string habit_text(const Explanation& explanation) {
    if (!explanation.finds_fault() || explanation.reasons.empty()) return "";
    const Concept idea = explanation.reasons.front().idea;
    return tr("Next time: {habit} (outflank learn {lesson})",
              {{"habit", habit_for(idea)}, {"lesson", lesson_on(idea)}});
}

std::string report(const Explanation& explanation) {
    std::string text = sentences(explanation, {}, "");
    if (const auto& judgement = explanation.judgement) {
        text += '\n' + line_of_play(judgement->played);
        if (judgement->loss() > 0) text += line_of_play(judgement->best);
    }
    return text;
}

std::string report(const Review& review) {
    std::string summary = words(review.summary, review.player);
    if (review.moves.empty()) return summary;
    // The table comes first, so that the conclusions are what is left on the screen.
    std::string text = fmt::format("     {:<5}  {:<4} {:>6}  {:<6} {:>7}  {}", tr("Side"),
                                   tr("Move"), tr("Loss"), tr("Better"), tr("Score"), tr("Discs"));
    for (const ReviewedMove& move : review.moves) text += table_row(move);
    text += '\n' + tr("Scores are final disc differences for Black, and ~ marks an estimate.");
    text += fmt::format("\n\n{}\n{}\n\n{}", totals_text(review, Colour::black),
                        totals_text(review, Colour::white), summary);
    if (review.disc_lead) text += '\n' + words(*review.disc_lead, review.player);
    if (!review.opening_remark.empty()) text += '\n' + words(review.opening_remark, review.player);
    for (const int number : review.key_moments) {
        text += fmt::format("\n\n{}\n{}", moment_heading(review, number),
                            sentences(review.move(number).explanation, review.player, "  "));
    }
    if (review.praise) {
        const Reason& merit = review.move(*review.best_moment).explanation.reasons.front();
        text += fmt::format("\n\n{}\n  {}", words(*review.praise, review.player),
                            words(merit.claims, review.player));
    }
    return text;
}

}  // namespace outflank::coach
