#include "library/trainer/insights.hpp"

#include "formats/opening_names.hpp"
#include "library/progress_store.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "school/trainer/routine.hpp"

#include <algorithm>
#include <cmath>

namespace outflank::library {
namespace {

using ReviewedGames = std::span<const OwnGame* const>;

constexpr std::size_t moments_listed = 6;

std::vector<const OwnGame*> counted_games(std::span<const OwnGame> games) {
    std::vector<const OwnGame*> counted;
    for (const OwnGame& game : games) {
        if (game.digest && game.digest->counts) counted.push_back(&game);
    }
    return counted;
}

std::optional<int> mean_accuracy(ReviewedGames games, std::optional<int> coach::Accuracy::* part) {
    double total = 0;
    int count = 0;
    for (const OwnGame* game : games) {
        if (const auto percent = game->digest->accuracy.*part) {
            total += *percent;
            ++count;
        }
    }
    if (count == 0) return std::nullopt;
    return static_cast<int>(std::lround(total / count));
}

std::vector<AccuracyPoint> accuracy_over_time(ReviewedGames games) {
    constexpr std::size_t most_points = 60;
    const std::size_t each = (games.size() + most_points - 1) / most_points;
    std::vector<AccuracyPoint> points;
    while (!games.empty()) {
        const ReviewedGames some = games.first(std::min(each, games.size()));
        games = games.subspan(some.size());
        if (const auto mean = mean_accuracy(some, &coach::Accuracy::game))
            points.push_back({some.front()->date, static_cast<int>(some.size()), *mean});
    }
    std::ranges::reverse(points);
    return points;
}

std::vector<CostlyHabit> habits_in(ReviewedGames games) {
    std::map<coach::Concept, CostlyHabit> by_idea;
    for (const OwnGame* game : games) {
        for (const school::Slip& slip : game->digest->lapses) {
            const auto idea = coach::concept_named(slip.idea.value_or(""));
            if (!idea || idea == coach::Concept::best_line) continue;
            CostlyHabit& habit = by_idea.try_emplace(*idea, CostlyHabit{*idea}).first->second;
            ++habit.count;
            habit.loss += slip.loss;
            habit.moments.push_back({game->id, game->opponent, slip});
        }
    }
    std::vector<CostlyHabit> habits;
    for (auto& [idea, habit] : by_idea) {
        std::ranges::stable_sort(habit.moments, std::greater{},
                                 [](const OwnMoment& moment) { return moment.slip.loss; });
        habit.moments.resize(std::min(habit.moments.size(), moments_listed));
        habits.push_back(std::move(habit));
    }
    std::ranges::stable_sort(habits, std::greater{}, &CostlyHabit::loss);
    return habits;
}

void add_results(std::span<const OwnGame> games, Insights& insights) {
    std::map<std::pair<std::string, Colour>, Score> by_opening;
    for (const OwnGame& game : games) {
        (game.colour == Colour::black ? insights.as_black : insights.as_white)
            .add(game.outcome, game.colour);
        // An opening that was dealt is nobody's choice.
        const auto* opening =
            game.dealt_moves > 0 ? nullptr : formats::opening_of(game.moves, game.start);
        if (opening != nullptr)
            by_opening[{opening->name, game.colour}].add(game.outcome, game.colour);
    }
    for (const auto& [key, score] : by_opening)
        insights.openings.push_back({key.first, key.second, score});
    std::ranges::stable_sort(insights.openings, std::greater{},
                             [](const OpeningScore& row) { return row.score.games; });
}

void choose_lesson(Plan& plan, const school::Progress& progress,
                   std::span<const coach::Concept> weaknesses) {
    for (const coach::Concept idea : weaknesses) {
        const school::Lesson* lesson = school::lesson_called(lesson_on(idea));
        if (lesson == nullptr || progress.place_in(*lesson).finished) continue;
        plan.lesson = lesson;
        plan.weakness = idea;
        return;
    }
    for (const school::Lesson& lesson : school::lessons()) {
        if (plan.lesson == nullptr && !progress.place_in(lesson).finished) plan.lesson = &lesson;
    }
}

}  // namespace

Insights insights_of(std::span<const OwnGame> games) {
    Insights insights{.games = games.size()};
    add_results(games, insights);
    std::vector<const OwnGame*> counted = counted_games(games);
    for (const OwnGame& game : games) {
        if (!game.digest) continue;
        ++insights.reviewed;
        Score result;
        result.add(game.outcome, game.colour);
        if (game.digest->lost_win && result.losses + result.draws > 0 &&
            ++insights.lost_wins <= moments_listed) {
            insights.latest_lost_wins.push_back({game.id, game.opponent, *game.digest->lost_win});
        }
    }
    insights.over_time = accuracy_over_time(counted);
    counted.resize(std::min(counted.size(), games_for_habits));
    using coach::Accuracy;
    insights.accuracy = {
        mean_accuracy(counted, &Accuracy::game), mean_accuracy(counted, &Accuracy::opening),
        mean_accuracy(counted, &Accuracy::middle_game), mean_accuracy(counted, &Accuracy::ending)};
    insights.habits = habits_in(counted);
    return insights;
}

Result<Plan> plan_for(Library& library, school::Day today) {
    const auto games = own_games(library);
    if (!games) return tl::unexpected{games.error()};
    const auto results = level_results(library);
    if (!results) return tl::unexpected{results.error()};
    const auto stored = progress_with_key_moments(library, today, *games);
    if (!stored) return tl::unexpected{stored.error()};
    const school::Progress& progress = *stored;

    Plan plan{.cards_due = progress.practice.due(today).size(),
              .puzzle = &school::daily_puzzle(today),
              .level = engine::suggest_level(*results),
              .run_of_days = school::run_of_days(progress.days, today),
              .has_trained = progress.days.contains(today),
              .has_games = std::ranges::any_of(
                  *games, [](const OwnGame& game) { return game.digest.has_value(); })};
    plan.puzzle_done = progress.puzzles.has_tried(plan.puzzle->id);
    for (const Colour colour : {Colour::black, Colour::white}) {
        const auto repertoire = load_repertoire(library, colour);
        if (!repertoire) return tl::unexpected{repertoire.error()};
        (colour == Colour::black ? plan.black_lines_due : plan.white_lines_due) =
            lines_due(*repertoire, colour, progress, today);
    }
    std::vector<coach::Concept> weaknesses;
    for (const CostlyHabit& habit : habits_in(counted_games(*games)))
        weaknesses.push_back(habit.idea);
    const school::Trend by_hand = school::trend_of(progress.games);
    for (const school::Weakness& weakness : by_hand.weaknesses) weaknesses.push_back(weakness.idea);
    choose_lesson(plan, progress, weaknesses);
    return plan;
}

}  // namespace outflank::library
