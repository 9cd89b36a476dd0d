// What the user's own games show, as JSON.
#pragma once

#include "api/wire/school_wire.hpp"
#include "coach/words/sentences.hpp"
#include "library/trainer/trainer_wire.hpp"

namespace outflank::api {

struct LessonLink {
    std::string id;
    std::string title;
};
OUTFLANK_RECORD(LessonLink, id, title)

inline std::optional<LessonLink> link_to(const school::Lesson* lesson) {
    if (lesson == nullptr) return std::nullopt;
    return LessonLink{lesson->id, tr(lesson->title)};
}

struct HabitView {
    std::string_view name;
    std::string title;
    std::string advice;
    int count;
    double loss;
    std::optional<LessonLink> lesson;
    std::vector<library::OwnMoment> moments;
};
OUTFLANK_RECORD(HabitView, name, title, advice, count, loss, lesson, moments)

struct InsightsView {
    std::size_t games;
    std::size_t reviewed;
    std::vector<library::AccuracyPoint> over_time;
    std::optional<int> accuracy;
    std::optional<int> opening;
    std::optional<int> middle_game;
    std::optional<int> ending;
    std::size_t lost_wins;
    std::vector<library::OwnMoment> latest_lost_wins;
    library::Score black;
    library::Score white;
    std::vector<library::OpeningScore> openings;
    std::vector<HabitView> habits;
};
OUTFLANK_RECORD(InsightsView, games, reviewed, over_time, accuracy, opening, middle_game, ending,
                lost_wins, latest_lost_wins, black, white, openings, habits)

inline InsightsView insights_view(const library::Insights& all) {
    const auto& [game, opening, middle_game, ending] = all.accuracy;
    InsightsView view{
        all.games, all.reviewed,  all.over_time,        game,         opening,      middle_game,
        ending,    all.lost_wins, all.latest_lost_wins, all.as_black, all.as_white, all.openings};
    for (const auto& [idea, count, loss, moments] : all.habits) {
        view.habits.push_back({name_of(idea), title_of(idea), habit_for(idea), count, loss,
                               link_to(school::lesson_called(lesson_on(idea))), moments});
    }
    return view;
}

}  // namespace outflank::api
