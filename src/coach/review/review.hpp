// A whole game judged: how it was decided, and the few moments to learn from.
#pragma once

#include "coach/explanation.hpp"
#include "rules/game.hpp"

#include <functional>

namespace outflank::coach {

// A disc put down. Passes are no choice, so they are neither listed nor numbered.
struct ReviewedMove {
    // From 1.
    int number;
    // How many moves of the main line come before it, passes included.
    std::size_t ply;
    // It always holds a judgement.
    Explanation explanation;
    // Given to the player, as by a random start. It has a score, but is nobody's mistake.
    bool is_dealt = false;
    // For a best move, about how many discs the next best would have lost.
    double lead = 0;

    const Judgement& judgement() const { return *explanation.judgement; }
    bool is_marked() const { return !is_dealt && judgement().is_marked(); }
    // By that side, or by either. Only such moves count in totals, lapses and key moments.
    bool was_chosen(std::optional<Colour> side) const {
        return !is_dealt && (!side || colour() == side);
    }
    Colour colour() const { return judgement().position.to_move(); }
    Position after() const { return judgement().position.after(explanation.move); }
    // The score after the move, for Black.
    double black_score() const;
};

// The mean of the moves' accuracies, in percent. Each is nothing where the side had no choice.
struct Accuracy {
    std::optional<int> game;
    // With more than 40 empty squares, more than 20, and the rest.
    std::optional<int> opening;
    std::optional<int> middle_game;
    std::optional<int> ending;

    bool operator==(const Accuracy&) const = default;
};

struct SideTotals {
    double loss = 0;
    // The part of the loss that is proved.
    int exact_loss = 0;
    int inaccuracies = 0;
    int mistakes = 0;
    int blunders = 0;
    Accuracy accuracy;
};

// Moves are named by their numbers.
struct Review {
    Position start;
    Rules rules;
    // Whom the review speaks to.
    std::optional<Colour> player;
    int dealt_moves = 0;
    std::vector<ReviewedMove> moves;

    // The result, and how it came about.
    std::vector<Claim> summary;
    // How little the count meant, where the loser once led by far.
    std::optional<Claim> disc_lead;
    // Always a move with a mark, so a game with no mistake has none.
    std::optional<int> turning_point;
    // At most three of the player's marked moves, or both sides', the most important first.
    std::vector<int> key_moments;
    // The hardest of the good moves that the player, or either side, found.
    std::optional<int> best_moment;

    std::optional<std::string> opening;
    // The first move that leads out of the engine's book.
    std::optional<int> left_book;
    // Those two, and the best moment.
    std::vector<Claim> opening_remark;
    std::optional<Claim> praise;

    const ReviewedMove& move(int number) const { return moves.at(number - 1); }
    SideTotals totals(Colour colour) const;
    // A side's moves that earned a mark or lost six discs or more, and whose cause has a name.
    std::vector<int> lapses(Colour colour) const;
};

struct ReviewOptions {
    Effort effort;
    std::optional<Colour> player;
    // How many of the first moves were given to the players, as by a random start.
    int dealt_moves = 0;
    // They share the moves out, and make no difference to the result.
    int threads = 1;
    // Called as each move is judged, from the last move back to the first, on any of the threads.
    std::function<void(const ReviewedMove&)> on_move;
    // Only the player's mistakes get their reasons, which saves much of the time.
    bool is_brief = false;
};

// Reviews the main line. Nothing comes back if it was stopped.
std::optional<Review> review(const Game& game, const ReviewOptions& options = {});

// The same in parts, for a host whose cores share no memory: the discs put down, each of them
// examined anywhere, and then the review from all of them in order.
struct Choice {
    int number;
    std::size_t ply;
    Position position;
    Move move;
};

std::vector<Choice> choices_in(const Game& game);
ReviewedMove reviewed(const Choice& choice, const Findings& findings, int dealt_moves);
Review review_from(const Game& game, std::vector<ReviewedMove> moves, const ReviewOptions& options);

}  // namespace outflank::coach
