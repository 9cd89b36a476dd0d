// What the user's own games say about them, and what to do about it today.
#pragma once

#include "library/trainer/own_games.hpp"
#include "library/trainer/score.hpp"
#include "school/lessons/lesson.hpp"
#include "school/puzzles/puzzle.hpp"

namespace outflank::library {

struct OwnMoment {
    GameId game;
    std::string opponent;
    school::Slip slip;
};

struct CostlyHabit {
    coach::Concept idea;
    int count = 0;
    double loss = 0;
    // The few that cost most.
    std::vector<OwnMoment> moments;
};

// Of one game, or of several in a row where there are too many to draw.
struct AccuracyPoint {
    // As the record has it, so perhaps only a year, or empty.
    std::string date;
    int games;
    int accuracy;
};

struct OpeningScore {
    std::string opening;
    Colour colour;
    Score score;
};

struct Insights {
    std::size_t games = 0;
    std::size_t reviewed = 0;
    std::vector<AccuracyPoint> over_time;  // oldest first
    // The rest of the reviews' figures are from the latest games, since habits change.
    coach::Accuracy accuracy;
    std::vector<CostlyHabit> habits;  // the costliest first
    std::size_t lost_wins = 0;
    std::vector<OwnMoment> latest_lost_wins;
    Score as_black;
    Score as_white;
    std::vector<OpeningScore> openings;  // most played first
};

// From the games, newest first.
Insights insights_of(std::span<const OwnGame> games);

struct Plan {
    std::size_t cards_due = 0;
    std::size_t black_lines_due = 0;
    std::size_t white_lines_due = 0;
    const school::Puzzle* puzzle = nullptr;
    bool puzzle_done = false;
    // For the costliest habit whose lesson is not finished, or else the next of the course.
    const school::Lesson* lesson = nullptr;
    std::optional<coach::Concept> weakness;
    // The one that suits their results.
    int level = 0;
    int run_of_days = 0;
    bool has_trained = false;  // today
    bool has_games = false;
};

// It files the day's key moments too.
Result<Plan> plan_for(Library& library, school::Day today);

}  // namespace outflank::library
