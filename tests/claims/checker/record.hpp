// What the coach says, as the checker reads it from JSON.
#pragma once

#include "sentence.hpp"

#include <variant>

namespace claims {

struct ClaimRecord {
    std::string id;
    char side;
    Values arguments;
    std::vector<Cell> after;
};

// Sentences, and what they are meant to claim.
struct Passage {
    std::string text;
    std::vector<ClaimRecord> claims;
    // From the position in question. It may be empty.
    std::vector<Cell> line;
};

struct TestRecord {
    std::string kind;
    Cells squares;
    std::string of;
};

struct ReasonRecord {
    std::string idea;
    Cell move;
    Passage passage;
    std::vector<Passage> steps;
    std::optional<TestRecord> test;
    std::string habit;
};

struct MoveRecord {
    int number;
    std::string colour;
    // Both start from the position before the move.
    Playout played;
    Playout best;
    double score;
    double best_score;
    double loss;
    bool exact;
    std::string verdict;
    bool dealt;
    std::string summary;
    std::vector<ReasonRecord> reasons;

    const Board& before() const { return played.boards.front(); }
    bool is_marked() const {
        return !dealt && (verdict == "inaccuracy" || verdict == "mistake" || verdict == "blunder");
    }
};

struct ReviewRecord {
    // -1 in anti-Othello, and otherwise 1.
    int sign;
    Board end;
    std::optional<char> listener;
    std::vector<MoveRecord> moves;
    std::optional<int> turning_point;
    std::optional<int> best_moment;
    std::optional<int> left_book;
    std::vector<int> key_moments;
    std::string opening;
    std::string summary;
    std::string disc_lead;
    std::string praise;
    std::string opening_remark;
    // By side, then by part of the game.
    std::map<char, std::map<std::string, int>> accuracy;

    const MoveRecord& move(int number) const { return moves.at(number - 1); }
};

// A hint, or the answer to a try. Both speak to the side to move.
struct AdviceRecord {
    // Nothing where the rules are not given, as in a hint.
    std::optional<int> sign;
    Board board;
    // The move that is hinted at, or was tried.
    Cell move;
    bool is_hint;
    std::vector<Passage> passages;
};

// Throws if it is neither, or if a review has an illegal move or line.
std::variant<ReviewRecord, AdviceRecord> read_record(std::string_view text);

}  // namespace claims
