#include "school/progress/progress_trend.hpp"

#include "school/lessons/lesson.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

using Games = std::span<const ReviewedGame>;

Games latest(Games games) {
    return games.last(std::min(games.size(), recent_game_count));
}

std::optional<double> mean_loss(Games games) {
    if (games.empty()) return std::nullopt;
    double total = 0;
    for (const ReviewedGame& game : games) total += game.loss;
    return total / static_cast<double>(games.size());
}

std::vector<Weakness> weaknesses_in(Games games) {
    std::map<coach::Concept, int> counts;
    for (const ReviewedGame& game : games) {
        for (const std::string& name : game.mistakes) {
            // "The best line" is what the coach says when it can name no kind of mistake.
            const auto idea = coach::concept_named(name);
            if (idea && *idea != coach::Concept::best_line) ++counts[*idea];
        }
    }
    std::vector<Weakness> weaknesses;
    weaknesses.reserve(counts.size());
    for (const auto& [idea, count] : counts) {
        weaknesses.push_back({idea, count, lesson_called(lesson_on(idea))});
    }
    std::ranges::stable_sort(weaknesses, std::greater{}, &Weakness::count);
    return weaknesses;
}

}  // namespace

Trend trend_of(Games games) {
    const Games recent = latest(games);
    const Games earlier = latest(games.first(games.size() - recent.size()));
    return {mean_loss(recent), mean_loss(earlier), weaknesses_in(recent)};
}

}  // namespace outflank::school
