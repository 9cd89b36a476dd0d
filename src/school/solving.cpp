#include "school/solving.hpp"

#include "coach/hint.hpp"
#include "coach/watching.hpp"
#include "coach/words/sentences.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

using coach::Claim;
using coach::Findings;

std::vector<Move> first_moves(const std::vector<Move>& line, std::size_t count) {
    std::vector<Move> moves{line.begin(), line.begin() + std::min(count, line.size())};
    // A line that stopped on a pass would leave the player waiting for a move that never comes.
    if (!moves.empty() && moves.back().is_pass()) moves.pop_back();
    return moves;
}

// An answer in the making, to the side that has moved.
struct Answer {
    Answer(TryResult try_result, const Position& position, Square square)
        : result{try_result}, solver{position.to_move()}, move{square}, line{square} {}

    Answer& say(std::string_view id, std::vector<coach::Argument> arguments = {}) {
        arguments.emplace_back("move", move);
        claims.push_back({id, solver, std::move(arguments)});
        return *this;
    }

    // Without what has been said already.
    void give(const coach::Reason& reason) {
        for (const Claim& claim : reason.claims) {
            if (std::ranges::count(claims, claim.id, &Claim::id) == 0) claims.push_back(claim);
        }
        if (squares.empty()) squares = reason.squares;
        if (!reason.line.empty()) line = first_moves(reason.line, reason.shown);
    }

    Feedback feedback() const { return {result, words(claims, solver), line, squares, claims}; }

    TryResult result;
    Colour solver;
    Square move;
    std::vector<Move> line;
    std::vector<Claim> claims;
    Bitboard squares;
};

// The player is to try again, so nothing here gives the better move away, nor a puzzle's answer,
// which a short search may not rank first.
Answer refutation(const Findings& findings, Bitboard secrets = {}) {
    const coach::Judgement& judgement = findings.judgement;
    secrets |= Bitboard::of(judgement.best.move.square());
    Answer answer{TryResult::wrong, judgement.position, judgement.played.move.square()};
    answer.claims = {cost_of(judgement)};
    answer.line = first_moves(judgement.played.line, 2);
    const auto reason = reason_without(explain(findings), secrets);
    const Move reply = answer.line.back();
    if (reason && reason->idea != coach::Concept::best_line) {
        answer.give(*reason);
    } else if (answer.line.size() == 2 && !secrets.contains(reply.square())) {
        // All that is drawn must also be said.
        answer.say("allows-answer", {{"square", reply.square()}});
    }
    const auto& whole = judgement.played.line;
    const bool is_short = judgement.position.empties().count() <= most_empties_proved;
    if (judgement.exact() && is_short &&
        std::ranges::equal(answer.line, first_moves(whole, answer.line.size())))
        answer.line = whole;
    return answer;
}

void give_merit(Answer& answer, const Findings& findings) {
    // The reason for a move that loses something, however little, speaks against it.
    if (findings.judgement.loss_is_clear()) return;
    const std::vector<coach::Reason> reasons = explain(findings).reasons;
    if (!reasons.empty() && reasons.front().idea != coach::Concept::best_line)
        answer.give(reasons.front());
}

void give_theme(Answer& answer, const Puzzle& puzzle, const Findings& findings) {
    const coach::Remark theme = puzzle.theme->remark(puzzle.position, puzzle.first_move());
    answer.give({.claims = theme.claims, .move = answer.move, .squares = theme.squares});
    const std::vector<coach::Reason> reasons = explain(findings).reasons;
    if (reasons.empty() || reasons.front().idea != puzzle.theme->idea) give_merit(answer, findings);
}

// Follows the best line to the solver's next move, or to the end if no choice is left on the way.
void play_on(Answer& answer, const coach::Judgement& judgement) {
    const std::vector<Move>& line = judgement.played.line;
    Position position = judgement.position.after(line.front());
    std::optional<std::size_t> next_turn;
    for (std::size_t ply = 1; ply < line.size(); position = position.after(line[ply++])) {
        if (position.to_move() != answer.solver || line[ply].is_pass()) continue;
        next_turn = next_turn.value_or(ply);
        if (position.legal_moves().count() == 1) continue;
        answer.say("keep-going").result = TryResult::right;
        answer.line = {line.begin(), line.begin() + *next_turn};
        return;
    }
    const int own = position.discs(answer.solver).count();
    const int theirs = position.discs(other(answer.solver)).count();
    answer.line = line;
    answer.claims.push_back({own == theirs ? "you-draw" : "you-win",
                             answer.solver,
                             {{"own", own}, {"theirs", theirs}},
                             line});
}

Answer try_first_move(const Puzzle& puzzle, const Findings& findings) {
    const coach::Judgement& judgement = findings.judgement;
    Answer answer{TryResult::solved, puzzle.position, judgement.played.move.square()};
    if (answer.move == puzzle.first_move()) {
        constexpr std::array praise{"right-only-win", "right-only-draw", "right-move"};
        give_theme(answer.say(praise[static_cast<std::size_t>(puzzle.goal)]), puzzle, findings);
        return answer;
    }
    // The miner looked harder, and may have had other weights. Without a clear loss, claim none.
    if (judgement.loss_is_clear()) return refutation(findings, Bitboard::of(puzzle.first_move()));
    answer.say("probably-better").result = TryResult::wrong;
    answer.line = first_moves(judgement.played.line, 2);
    return answer;
}

}  // namespace

Feedback try_puzzle(const Puzzle& puzzle, const Position& position, Square square,
                    const coach::Effort& effort) {
    if (auto refusal = refuse_illegal(position, square)) return *std::move(refusal);
    const Findings findings = coach::examine(position, Rules::othello, square, effort);
    if (!puzzle.is_played_out()) return try_first_move(puzzle, findings).feedback();
    if (!puzzle.meets_goal(findings.judgement.played.score)) return refutation(findings).feedback();

    Answer answer{TryResult::solved, position, square};
    answer.say("right-so-far");
    if (position == puzzle.position) give_theme(answer, puzzle, findings);
    play_on(answer, findings.judgement);
    // The board has moved on from them.
    answer.squares = {};
    return answer.feedback();
}

Clue clue_from(const coach::Hint& hint, Colour mover) {
    return {words(hint.steps.front().claims, mover), hint.move.square()};
}

Clue puzzle_clue(const Puzzle& puzzle, const Position& position, const coach::Effort& effort) {
    if (position == puzzle.position) return {tr(puzzle.theme->hint), puzzle.first_move()};
    return clue_from(coach::hint(position, Rules::othello, effort), position.to_move());
}

std::string practice_task(const Mistake& mistake) {
    const Gaps gaps{{"player", mistake.position.to_move()}};
    return in_a_row({mistake.rules == Rules::anti
                         ? tr("{player} to play, and fewer discs wins.", gaps)
                         : tr("{player} to play.", gaps),
                     tr("A game went wrong here, with the board another way round.")});
}

Feedback try_practice(const Mistake& mistake, Square square, const coach::Effort& effort) {
    if (auto refusal = refuse_illegal(mistake.position, square)) return *std::move(refusal);
    const Findings findings = coach::examine(mistake.position, mistake.rules, square, effort);
    const coach::Judgement& judgement = findings.judgement;
    if (!judgement.about_as_good()) {
        Answer answer = refutation(findings);
        if (square == mistake.played)
            answer.claims.insert(answer.claims.begin(), {"as-in-the-game", answer.solver});
        return answer.feedback();
    }
    Answer answer{TryResult::solved, mistake.position, square};
    if (judgement.loss() == 0) {
        answer.say("right-move");
    } else {
        answer.say("right-enough", {{"best", judgement.best.move.square()}});
    }
    give_merit(answer, findings);
    return answer.feedback();
}

std::string retry_task(const Mistake& mistake) {
    return tr("{player} played {move} here. Find a better move.",
              {{"player", mistake.position.to_move()}, {"move", mistake.played}});
}

Feedback try_again(const Mistake& mistake, Square best, Square square,
                   const coach::Effort& effort) {
    if (square == mistake.played) {
        Answer answer{TryResult::wrong, mistake.position, square};
        answer.line.clear();
        return answer.say("look-for-another").feedback();
    }
    Feedback feedback = try_practice(mistake, square, effort);
    if (square != best || feedback.result == TryResult::solved) return feedback;
    return Answer{TryResult::solved, mistake.position, square}.say("right-move").feedback();
}

Clue practice_clue(const Mistake& mistake, const coach::Effort& effort) {
    return clue_from(coach::hint(mistake.position, mistake.rules, effort),
                     mistake.position.to_move());
}

}  // namespace outflank::school
