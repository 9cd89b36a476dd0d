// What every kind of exercise has to say: its task, the answer to a try, a clue, and what it files.
// attempt.hpp runs them all alike, and kinds.cpp has each kind.
#pragma once

#include "coach/effort.hpp"
#include "school/feedback.hpp"
#include "school/progress/progress.hpp"

#include <memory>

namespace outflank::school {

// Names one exercise. It is plain data, so that a request can carry it.
struct Subject {
    enum class Kind : std::uint8_t {
        lesson,     // `name` and `step`
        puzzle,     // `name`
        drill,      // `name`
        card,       // `mistake`, as it is shown
        retry,      // `mistake`, `best` and `player`
        line,       // `player`, `line` and `prepared`: from the repertoire
        count,      // `position` and `line`
        best_line,  // `position`
        ending,     // `position`, to be won
        sprint,     // `name`: a puzzle in a timed run, which leaves the rating alone
    };

    Kind kind = Kind::lesson;
    std::optional<std::string> name;
    std::optional<int> step;
    std::optional<Mistake> mistake;
    // The move that the review found.
    std::optional<Square> best;
    // The player's side in the reviewed game, if they had one.
    std::optional<Colour> player;
    std::optional<Position> position;
    std::optional<std::vector<Move>> line;
    // Before each move of the line, all the moves that the repertoire has there.
    std::optional<std::vector<Bitboard>> prepared;
};

struct Scene {
    std::string task;
    // The exercise is set where `lead_in` leads from `start`.
    Position start;
    std::vector<Move> lead_in;
    Rules rules = Rules::othello;
    Bitboard marked;
    bool shows_legal_moves = true;
    // Without one there is only something to read.
    bool has_task = true;
    // If not, it works before the engine's weights have arrived.
    bool needs_engine = false;
    // Where the answer is a number and not a square, those to choose from.
    std::vector<int> counts;

    Position position() const { return after_line(start, lead_in); }
};

// Where the player has got to, and the means to judge them.
struct Question {
    Position position;
    // The squares pointed at so far, where the task is to find several.
    Bitboard found;
    coach::Effort effort;
};

enum class Outcome : std::uint8_t {
    missed,       // the first wrong try, or the first hint
    solved,       // with neither
    solved_late,  // after a miss, which has been filed already
    read,         // there was no task, and the player has gone on
    skipped,
};

class Exercise {
public:
    virtual ~Exercise() = default;

    virtual Scene scene() const = 0;
    // Whether right tries can lead there. The rest is asked only where they can.
    virtual bool can_reach(const Position& position) const {
        return position == scene().position();
    }
    virtual Feedback answer(const Question& question, Square square) const = 0;
    // Asked only where the scene has `counts`.
    virtual Feedback answer_count(int /*count*/) const { return {TryResult::illegal}; }
    virtual Clue clue(const Question& question) const = 0;
    // Returns what the player should be told of it, if anything.
    virtual std::string file(Outcome outcome, Progress& progress, Day today) const = 0;
};

Result<std::unique_ptr<const Exercise>> exercise_for(const Subject& subject);

// As Exercise::file, and counts the day towards the player's run.
std::string file_outcome(const Exercise& exercise, Outcome outcome, Progress& progress, Day today);

}  // namespace outflank::school
