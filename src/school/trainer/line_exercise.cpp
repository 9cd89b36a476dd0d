// One line of the repertoire, with the computer playing the other side.
#include "rules/in_words.hpp"
#include "rules/symmetry.hpp"
#include "school/trainer/exercises.hpp"
#include "school/trainer/repertoire.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

class LineExercise final : public Exercise {
public:
    LineExercise(Colour player, std::vector<Move> line, std::vector<Bitboard> prepared)
        : player_{player}, line_{std::move(line)}, prepared_{std::move(prepared)} {}

    Scene scene() const override {
        return {.task = tr("Play your repertoire as {player}.", {{"player", player_}}),
                .lead_in = between(0, next_turn(0))};
    }

    bool can_reach(const Position& position) const override { return ply_of(position).has_value(); }

    Feedback answer(const Question& question, Square square) const override {
        const Position& position = question.position;
        if (auto illegal = refuse_illegal(position, square)) return *std::move(illegal);
        const std::size_t ply = ply_of(position).value();
        const auto turning = symmetry_between(after(ply + 1), position.after(square));
        if (!turning) {
            const Symmetry here = symmetry_between(after(ply), position).value();
            if (ply < prepared_.size() && transformed(prepared_[ply], here).contains(square)) {
                return {TryResult::illegal,
                        tr("{move} is in your repertoire too, but this line goes another way.",
                           {{"move", square}})};
            }
            return {TryResult::wrong,
                    tr("{move} is not in your repertoire.", {{"move", square}}),
                    {square}};
        }
        const std::size_t next = next_turn(ply + 1);
        std::vector<Move> played{square};
        for (const Move move : between(ply + 1, next))
            played.push_back(transformed(move, *turning));
        if (next == line_.size()) return {TryResult::solved, tr("That is the whole line."), played};
        return {TryResult::right, tr("Right. Go on."), played};
    }

    Clue clue(const Question& question) const override {
        const std::size_t ply = ply_of(question.position).value();
        const Symmetry here = symmetry_between(after(ply), question.position).value();
        return {"", transformed(line_[ply].square(), here)};
    }

    std::string file(Outcome outcome, Progress& progress, Day today) const override {
        if (outcome != Outcome::solved && outcome != Outcome::missed) return "";
        LineSchedule& schedule = progress.lines[line_id(player_, after(line_.size()))];
        schedule.answer(outcome == Outcome::solved, today);
        if (schedule.due - today == 1) return tr("This line comes back tomorrow.");
        return tr_count("This line comes back in {count} day.",
                        "This line comes back in {count} days.", schedule.due - today);
    }

    bool has_a_move() const { return next_turn(0) < line_.size(); }

private:
    static std::optional<Symmetry> symmetry_between(const Position& from, const Position& to) {
        for (const Symmetry symmetry : symmetries) {
            if (transformed(from, symmetry) == to) return symmetry;
        }
        return std::nullopt;
    }

    Position after(std::size_t plies) const {
        return after_line({}, std::span{line_}.first(plies));
    }

    std::vector<Move> between(std::size_t first, std::size_t last) const {
        const auto part = std::span{line_}.subspan(first, last - first);
        return {part.begin(), part.end()};
    }

    std::size_t next_turn(std::size_t ply) const {
        while (ply < line_.size() && (after(ply).to_move() != player_ || line_[ply].is_pass()))
            ++ply;
        return ply;
    }

    std::optional<std::size_t> ply_of(const Position& position) const {
        for (std::size_t ply = next_turn(0); ply < line_.size(); ply = next_turn(ply + 1)) {
            if (symmetry_between(after(ply), position)) return ply;
        }
        return std::nullopt;
    }

    Colour player_;
    std::vector<Move> line_;
    std::vector<Bitboard> prepared_;
};

}  // namespace

Result<std::unique_ptr<const Exercise>> line_exercise(const Subject& subject) {
    if (!subject.player || !subject.line || !after_legal_line({}, *subject.line))
        return refuse("expected a player and a line of legal moves");
    auto exercise = std::make_unique<LineExercise>(
        *subject.player, *subject.line, subject.prepared.value_or(std::vector<Bitboard>{}));
    if (!exercise->has_a_move()) return refuse("the player has no move in that line");
    return exercise;
}

}  // namespace outflank::school
