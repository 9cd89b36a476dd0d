// The coach's answers as JSON. The command line prints the same records.
#pragma once

#include "api/wire/rules_wire.hpp"
#include "coach/hint.hpp"
#include "coach/review/review.hpp"
#include "coach/words/sentences.hpp"

namespace outflank {

OUTFLANK_WIRE(coach::Concept)
OUTFLANK_ENUM_AS(coach::Grade, "Grade", fact, proved, estimate)
OUTFLANK_ENUM_AS(coach::Verdict, "Verdict", forced, best, good, inaccuracy, mistake, blunder)
OUTFLANK_ENUM_AS(coach::Test::Count, "TestCount", replies, frontier, flips)
OUTFLANK_RECORD_AS(coach::Accuracy, "Accuracy", game, opening, middle_game, ending)
OUTFLANK_RECORD_AS(coach::SideTotals, "SideTotals", loss, exact_loss, inaccuracies, mistakes,
                   blunders, accuracy)

// These two are only written.
template <>
struct Wire<coach::Claim> {
    static void write(JsonWriter out, const coach::Claim& claim);
    static std::string typescript(TypeScript& types);
};

template <>
struct Wire<coach::Test> {
    static void write(JsonWriter out, const coach::Test& test);
    static std::string typescript(TypeScript& types);
};

}  // namespace outflank

namespace outflank::api {

struct RemarkView {
    RemarkView(const coach::Remark& remark, coach::Listener listener);

    std::string text;
    Bitboard squares;
    std::vector<coach::Claim> claims;
};
OUTFLANK_RECORD_AS(RemarkView, "Remark", text, squares, claims)

struct StepView : RemarkView {
    StepView(const coach::Step& step, coach::Listener listener)
        : RemarkView{step.remark, listener}, line{step.line} {}

    std::vector<Move> line;
};
OUTFLANK_RECORD_AS(StepView, "PlanStep", text, squares, claims, line)

struct HintView {
    HintView(const coach::Hint& hint, const Position& asked, Rules game_rules);

    Position position;
    Rules rules;
    Move move;
    std::vector<RemarkView> steps;
};
OUTFLANK_RECORD_AS(HintView, "Hint", position, rules, move, steps)

struct ReasonView {
    ReasonView(const coach::Reason& reason, coach::Listener listener, bool finds_fault);

    coach::Concept idea;
    std::string title;
    coach::Grade grade;
    std::string text;
    std::vector<coach::Claim> claims;
    Move move;
    Bitboard squares;
    std::optional<std::vector<Move>> line;
    std::optional<std::size_t> shown;
    std::optional<std::vector<StepView>> steps;
    Nullable<coach::Test> test;
    // Null unless the reason is against the move.
    Nullable<std::string> habit;
    std::string_view lesson;
};

// Written out, since "concept" is a keyword and cannot name a member.
template <typename Visit>
constexpr std::string_view visit_fields(Tag<ReasonView>, Visit visit) {
    visit("concept", &ReasonView::idea);
    OUTFLANK_EACH(OUTFLANK_FIELD, ReasonView, title, grade, text, claims, move, squares, line,
                  shown, steps, test, habit, lesson)
    return "Reason";
}

// A legal move, judged and explained. Scores are for the side that makes it.
struct ExplanationView {
    ExplanationView(const coach::Explanation& explanation, coach::Listener listener);

    Position position;
    Colour colour;
    Move move;
    bool legal = true;
    Bitboard flips;
    double score;
    std::vector<Move> line;
    Move best;
    double best_score;
    std::vector<Move> best_line;
    double loss;
    bool exact;
    coach::Verdict verdict;
    bool about_as_good;
    std::string summary;
    std::vector<ReasonView> reasons;
};
OUTFLANK_RECORD_AS(ExplanationView, "Explanation", position, colour, move, legal, flips, score,
                   line, best, best_score, best_line, loss, exact, verdict, about_as_good, summary,
                   reasons)

struct ReviewedMoveView : ExplanationView {
    ReviewedMoveView(const coach::ReviewedMove& reviewed, coach::Listener listener);

    int number;
    std::size_t ply;
    // Present for a move that was given to the player, and so is nobody's mistake.
    std::optional<bool> dealt;
};

template <typename Visit>
constexpr std::string_view visit_fields(Tag<ReviewedMoveView>, Visit visit) {
    OUTFLANK_EACH(OUTFLANK_FIELD, ReviewedMoveView, number, ply, dealt)
    visit_fields(Tag<ExplanationView>{}, visit);
    return "ReviewedMove";
}

// A game as `progress.record_game` takes it.
struct GameShare {
    std::string game;
    double loss = 0;
    std::vector<std::string> mistakes;
};
OUTFLANK_RECORD(GameShare, game, loss, mistakes)

struct ReviewView {
    explicit ReviewView(const coach::Review& review);

    // Its place in a file of many.
    std::optional<std::size_t> game;
    Position start;
    Rules rules;
    std::optional<Colour> player;
    int dealt_moves;
    std::vector<ReviewedMoveView> moves;
    std::string summary;
    std::string disc_lead;
    Nullable<int> turning_point;
    std::vector<int> key_moments;
    Nullable<int> best_moment;
    // A sentence on it, or nothing.
    std::string praise;
    Nullable<std::string> opening;
    Nullable<int> left_book;
    std::string opening_remark;
    coach::SideTotals black_totals;
    coach::SideTotals white_totals;
    std::vector<coach::Concept> black_lapses;
    std::vector<coach::Concept> white_lapses;
    std::optional<std::string> html;
    // The share of the request's `player`, if the game counts in their progress.
    std::optional<GameShare> for_progress;
};
OUTFLANK_RECORD_AS(ReviewView, "Review", game, start, rules, player, dealt_moves, moves, summary,
                   disc_lead, turning_point, key_moments, best_moment, praise, opening, left_book,
                   opening_remark, black_totals, white_totals, black_lapses, white_lapses, html,
                   for_progress)

// An illegal move has null for its best move and its loss.
std::string explanation_json(std::size_t game, const coach::Explanation& explanation);

}  // namespace outflank::api
