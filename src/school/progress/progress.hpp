// All that the player has learnt and is learning. progress_document.hpp stores it.
#pragma once

#include "base/result.hpp"
#include "school/progress/day.hpp"
#include "school/progress/practice.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace outflank::school {

struct Lesson;

// One side's share of a reviewed game.
struct ReviewedGame {
    // Anything that is the same when the game is reviewed again, such as its id or its transcript.
    std::string game;
    Day day;
    double loss = 0;  // in discs, over all that side's moves
    // The name of the leading concept of each of its mistakes that has one, such as "gives-corner".
    std::vector<std::string> mistakes;

    bool operator==(const ReviewedGame&) const = default;
};

struct LessonProgress {
    int step = 0;  // where to go on from
    // Every step has been done.
    bool finished = false;
    // Read, or solved with or without help. Skipping a task does not do it.
    std::set<int> done;

    int first_not_done() const;
    bool operator==(const LessonProgress&) const = default;
};

struct PuzzleRecord {
    double rating = 600;
    // None is in both: a missed puzzle moves over when it is solved on a later day.
    std::set<std::string> solved;
    std::set<std::string> missed;
    // Only for the last day on which any was missed.
    std::map<std::string, Day> missed_on;

    std::size_t tried() const { return solved.size() + missed.size(); }
    bool has_tried(const std::string& id) const {
        return solved.contains(id) || missed.contains(id);
    }
};

struct Progress {
    std::map<std::string, LessonProgress> lessons;
    PuzzleRecord puzzles;
    Deck practice;
    // The ids of cards that have been learnt, though one may since have been filed again.
    std::set<std::string> learnt;
    // For each opening by name, how many times running it was drilled without a slip.
    std::map<std::string, int> openings;
    std::vector<ReviewedGame> games;  // oldest first
    // When each lesson, card, drill and review, and the rating, last changed: in milliseconds since
    // 1970, under names such as "card/ID". A card that has gone keeps its time.
    std::map<std::string, std::int64_t> changed;
    // The repertoire's lines that have been drilled, by line_id.
    std::map<std::string, LineSchedule> lines;
    // When each key moment of the player's games was made a card, by the card's id.
    std::map<std::string, Day> filed;
    // Those on which any exercise was done.
    std::set<Day> days;
    // The most puzzles solved in a timed run.
    int best_run = 0;

    LessonProgress place_in(const Lesson& lesson) const;
    std::size_t lessons_finished() const;
    int clean_runs(const std::string& opening) const;

    // A game that is reviewed again keeps its place and day, and takes the new figures.
    void record(ReviewedGame game);
    // After its last step, a lesson opens at the first that was skipped, or else at its start.
    void leave_step(const Lesson& lesson, int step, bool is_done);
    void record_drill(const std::string& opening, bool without_a_slip);
    // As Deck::answer, and counts the card if it is now learnt.
    Result<std::optional<Day>> answer_card(std::string_view id, bool right, Day today);
    void stamp_changes(const Progress& before, std::int64_t now);
};

// For restoring a backup: the newer of each thing stands. Where neither has a time, the one that
// shows more work does, or else ours.
Progress merged(Progress ours, const Progress& theirs);

}  // namespace outflank::school
