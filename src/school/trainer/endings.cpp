// Counting an ending, and playing it out against perfect defence.
#include "coach/findings.hpp"
#include "engine/levels/levels.hpp"
#include "rules/in_words.hpp"
#include "rules/outcome.hpp"
#include "school/solving.hpp"
#include "school/trainer/exercises.hpp"

#include <algorithm>
#include <cmath>

namespace outflank::school {
namespace {

class CountExercise final : public Exercise {
public:
    CountExercise(const Position& position, std::vector<Move> line)
        : position_{position}, line_{std::move(line)} {}

    Scene scene() const override {
        // The right count is as often at an end of the row as in its middle.
        constexpr int choices = 5;
        const auto below = static_cast<int>(Random{position_.mover().bits()}.below(choices));
        const int least = std::clamp(discs() - below, 0, square_count + 1 - choices);
        Scene scene{.task = tr("{player} moves first, and the game ends {line}. How many discs "
                               "does {player} have then?",
                               {{"player", position_.to_move()}, {"line", line_}}),
                    .start = position_,
                    .shows_legal_moves = false};
        for (int count = least; count < least + choices; ++count) scene.counts.push_back(count);
        return scene;
    }

    Feedback answer(const Question& /*question*/, Square /*square*/) const override {
        return {TryResult::illegal, tr("Play the line in your head, and choose a number.")};
    }

    Feedback answer_count(int count) const override {
        if (count != discs()) return {TryResult::wrong, tr("No. Count once more.")};
        return {TryResult::solved,
                tr_count("Right: {player} has {count} disc.", "Right: {player} has {count} discs.",
                         count, {{"player", position_.to_move()}}),
                line_};
    }

    Clue clue(const Question& /*question*/) const override {
        return {tr_count("{player} has {count} disc now. Add each of their moves with its flips, "
                         "and take away the other side's flips.",
                         "{player} has {count} discs now. Add each of their moves with its flips, "
                         "and take away the other side's flips.",
                         position_.mover().count(), {{"player", position_.to_move()}}),
                position_.legal_moves().first(), discs()};
    }

    std::string file(Outcome, Progress&, Day) const override { return ""; }

private:
    int discs() const { return after_line(position_, line_).discs(position_.to_move()).count(); }

    Position position_;
    std::vector<Move> line_;
};

class PlayOutExercise final : public Exercise {
public:
    PlayOutExercise(const Position& position, bool wants_best)
        : position_{position}, wants_best_{wants_best} {}

    Scene scene() const override {
        const Colour player = position_.to_move();
        return {.task = wants_best_ ? tr("{player} to play. Play the best line to the end.",
                                         {{"player", player}})
                                    : tr("{player} to play. Win this ending against the computer.",
                                         {{"player", player}}),
                .start = position_,
                .needs_engine = true};
    }

    bool can_reach(const Position& position) const override {
        return position.to_move() == position_.to_move() && position.legal_moves().any();
    }

    Feedback answer(const Question& question, Square square) const override {
        if (auto illegal = refuse_illegal(question.position, square)) return *std::move(illegal);
        const coach::Judgement judged =
            coach::judge(question.position, Rules::othello, square, proving(question.effort));
        if (question.effort.stopped()) return {TryResult::illegal};
        const std::vector<Move>& line = judged.played.line;
        if (wants_best_ && judged.loss() > 0) {
            return {TryResult::wrong,
                    tr_count("{move} ends {count} disc worse than the best move.",
                             "{move} ends {count} discs worse than the best move.",
                             std::lround(judged.loss()), {{"move", square}}),
                    line};
        }
        if (!wants_best_ && judged.played.score <= 0) {
            return {TryResult::wrong,
                    judged.played.score < 0
                        ? tr("{move} loses against the best defence.", {{"move", square}})
                        : tr("{move} only draws against the best defence.", {{"move", square}}),
                    line};
        }
        std::vector<Move> played{square};
        Position position = question.position.after(square);
        while (!position.is_over() && !can_reach(position)) {
            played.push_back(position.must_pass() ? Move::pass()
                                                  : best_in(position, question.effort));
            position = position.after(played.back());
        }
        if (!position.is_over()) return {TryResult::right, tr("Right. Go on."), played};
        const DiscCount score = official_score(position);
        return {TryResult::solved,
                tr("Well played. It ends {black} for Black and {white} for White.",
                   {{"black", score.black}, {"white", score.white}}),
                played};
    }

    Clue clue(const Question& question) const override {
        const Position& position = question.position;
        return clue_from(coach::hint(position, Rules::othello, proving(question.effort)),
                         position.to_move());
    }

    std::string file(Outcome, Progress&, Day) const override { return ""; }

private:
    static Square best_in(const Position& position, const coach::Effort& effort) {
        const Square any = position.legal_moves().first();
        const coach::Judgement judged =
            coach::judge(position, Rules::othello, any, proving(effort));
        return effort.stopped() ? any : judged.best.move.square();
    }

    static coach::Effort proving(coach::Effort effort) {
        effort.exact_from = std::max(effort.exact_from, most_drill_empties);
        return effort;
    }

    Position position_;
    bool wants_best_;
};

Position ending_with(int empties, engine::Engine& engine, Random& random) {
    constexpr int level = 4;
    Position position;
    while (!position.is_over() && position.empties().count() > empties)
        position = position.after(engine::choose_move(level, {position}, engine, random));
    return position.after_any_forced_pass();
}

}  // namespace

Result<std::unique_ptr<const Exercise>> ending_exercise(const Subject& subject) {
    const auto& position = subject.position;
    if (!position || position->legal_moves().empty() ||
        position->empties().count() > most_drill_empties) {
        return refuse("expected a position with a move, and at most {most} empty squares",
                      {{"most", most_drill_empties}});
    }
    if (subject.kind != Subject::Kind::count)
        return std::make_unique<PlayOutExercise>(*position,
                                                 subject.kind == Subject::Kind::best_line);
    const auto end = subject.line ? after_legal_line(*position, *subject.line) : std::nullopt;
    if (!end || !end->is_over()) return refuse("expected a line that ends the game");
    return std::make_unique<CountExercise>(*position, *subject.line);
}

std::vector<Subject> deal_ending(EndingDrill drill, int empties, engine::Engine& engine,
                                 Random& random, const std::atomic<bool>* stop) {
    const auto is_stopped = [stop] { return stop != nullptr && stop->load(); };
    while (!is_stopped()) {
        const Position position = ending_with(empties, engine, random);
        if (position.legal_moves().count() < 2) continue;
        const auto moves = engine.analyse({.position = position, .stop = stop}).moves;
        if (is_stopped()) break;
        if (drill == EndingDrill::win && moves.front().score > 0 && moves.back().score <= 0)
            return {{.kind = Subject::Kind::ending, .position = position}};
        const std::vector<Move>& line = random.pick(moves).line;
        if (drill == EndingDrill::count && moves.front().score > moves.back().score &&
            after_line(position, line).is_over()) {
            return {{.kind = Subject::Kind::count, .position = position, .line = line},
                    {.kind = Subject::Kind::best_line, .position = position}};
        }
    }
    return {};
}

}  // namespace outflank::school
