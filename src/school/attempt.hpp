// The rule book for every exercise: from an attempt and what the player does to the next attempt.
//
// A view shows the response, and files its outcome first, so that what has been seen has been
// counted. An act that makes no sense now, such as a repeated one, changes nothing.
#pragma once

#include "school/exercise.hpp"

namespace outflank::school {

enum class Phase : std::uint8_t {
    trying,
    refuted,  // a wrong try is on the board, until it is taken back
    solved,   // or there was only something to read
    left,
};

struct Attempt {
    Phase phase = Phase::trying;
    // What right tries have played since the scene was set.
    std::vector<Move> moves;
    // The squares pointed at so far, where the task is to find several.
    Bitboard found;
    // The idea for this move has been given, so the next hint names the move.
    bool has_idea = false;
    bool missed = false;
};

struct Act {
    enum class Kind : std::uint8_t {
        choose,  // `square`
        hint,    // the idea, and the next time the move
        answer,  // the move at once
        again,   // takes back a refuted try
        leave,   // goes on, solved or not
        count,   // `count`
    };

    Kind kind = Kind::choose;
    std::optional<Square> square;
    std::optional<int> count;
};

struct Hint {
    std::string text;
    std::optional<Square> square;
    std::optional<int> count;
};

struct Response {
    Attempt attempt;
    std::optional<Feedback> feedback;
    std::optional<Hint> hint;
    // For Exercise::file.
    std::optional<Outcome> outcome;
};

Attempt begin_attempt(const Scene& scene);

// Whether the act may search, and so needs an engine and may take a while.
bool searches(const Scene& scene, Act::Kind kind);

// Refuses an attempt that right tries cannot have led to, and without an effort, an act that
// searches.
Result<Response> respond(const Exercise& exercise, Attempt attempt, const Act& act,
                         const std::optional<coach::Effort>& effort = coach::Effort{});

}  // namespace outflank::school
