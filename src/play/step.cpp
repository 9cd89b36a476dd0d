#include "play/step.hpp"

#include "play/setup.hpp"

#include <algorithm>
#include <cassert>

namespace outflank::play {

namespace {

class Referee {
public:
    Referee(Match& match, Instant now) : match_{match}, game_{match.game}, now_{now} {}

    Change apply(const Event& event) {
        const bool is_late = event.seen && *event.seen != match_.position();
        if (event.kind != Event::Kind::go_on && runs_out(is_late ? std::nullopt : event.thought))
            return end_early(EndingKind::timeout, mover());
        return is_late ? Change::none : obey(event);
    }

    std::optional<IllegalMove> illegal;

private:
    Change obey(const Event& event) {
        using enum Event::Kind;
        switch (event.kind) {
        case choose: return event.move ? take_choice(*event.move) : Change::none;
        case reply:
            return event.move && match_.turn() == Turn::computer ? play(*event.move) : Change::none;
        case undo: return take_back();
        case redo: return play_again();
        case resign:
            if (!match_.resigner()) break;
            return end_early(EndingKind::resigned, event.by.value_or(*match_.resigner()));
        case help: return note_help();
        case warn:
            if (match_.allows_coach() && match_.can_undo() && !match_.is_over())
                match_.warnings += std::exchange(match_.warned, true) ? 0 : 1;
            break;
        case keep: match_.warned = false; break;
        case pause: {
            const bool stops_a_clock = match_.on_the_clock().has_value();
            match_.paused = true;
            return stops_a_clock ? Change::details : Change::none;
        }
        case go_on: match_.paused = false; break;
        case tick: break;
        }
        return Change::none;
    }

    // Charges the side to move, and says whether that was all its time.
    bool runs_out(std::optional<Time> thought) {
        if (!match_.on_the_clock()) return false;
        Time& left = match_.clocks->left(mover());
        left = match_.turn() == Turn::person
                   ? match_.time_left(mover(), now_)
                   : left - std::clamp(thought.value_or(Time{0}), Time{0}, left);
        return left == Time{0};
    }

    Change take_choice(Move move) {
        if (match_.turn() == Turn::pass) return play(Move::pass());
        return match_.turn() == Turn::person ? play(move) : Change::none;
    }

    Change play(Move move) {
        illegal = why_illegal(match_.position(), move);
        if (illegal) return Change::none;
        const auto taken_back = game_.children(game_.current());
        if (!taken_back.empty() && game_.move(taken_back.front()) != move) leave_the_line();
        advance(move);
        return Change::played;
    }

    void advance(Move move) {
        if (match_.clocks && !match_.revisiting && !move.is_pass()) {
            const Time repaid = std::min(owed(mover()), match_.clocks->increment);
            owed(mover()) -= repaid;
            Time& left = match_.clocks->left(mover());
            left = std::min(left + match_.clocks->increment - repaid, longest_time);
        }
        game_.play(move);
        match_.warned = false;
        if (match_.position().is_over()) match_.revisiting = false;
    }

    Change take_back() {
        if (!match_.can_undo()) return Change::none;
        if (match_.position().is_over()) match_.revisiting = true;
        const Game::Node last = game_.current();
        game_.undo(match_.lone_person());
        match_.warned = false;
        if (!match_.revisiting) wind_clocks_back(last);
        note_help();
        return Change::undone;
    }

    Change play_again() {
        if (!match_.can_redo()) return Change::none;
        Game ahead = game_;
        ahead.redo(match_.lone_person());
        const std::vector<Move> line = ahead.moves();
        for (std::size_t ply = game_.moves().size(); ply < line.size(); ++ply) advance(line[ply]);
        return Change::redone;
    }

    // The increments of the moves taken back go with them. The time spent on them stays spent.
    void wind_clocks_back(Game::Node from) {
        // Enough to make another move in.
        constexpr Time least_left = std::chrono::seconds{5};
        for (auto node = from; match_.clocks && node != game_.current();
             node = *game_.parent(node)) {
            if (game_.move(node).is_pass()) continue;
            const Colour side = other(game_.position(node).to_move());
            Time& left = match_.clocks->left(side);
            const Time taken = std::clamp(left - least_left, Time{0}, match_.clocks->increment);
            left -= taken;
            owed(side) += match_.clocks->increment - taken;
        }
    }

    // What was taken back can no longer be redone. A finished game stays, and a copy goes on.
    void leave_the_line() {
        if (std::exchange(match_.revisiting, false)) {
            match_.started = started_at(now_, match_.started);
            match_.helped = true;
            wind_clocks_back(game_.line_end(game_.current()));
        }
        game_ = match_.game_so_far();
    }

    Change end_early(EndingKind kind, Colour loser) {
        leave_the_line();
        match_.ending = {kind, loser};
        match_.warned = false;
        return Change::ended;
    }

    Change note_help() {
        if (match_.is_over() || match_.revisiting) return Change::none;
        return std::exchange(match_.helped, true) ? Change::none : Change::details;
    }

    Time& owed(Colour side) {
        return side == Colour::black ? match_.black_owes : match_.white_owes;
    }
    Colour mover() const { return match_.position().to_move(); }

    Match& match_;
    Game& game_;
    Instant now_;
};

}  // namespace

Step step(Match match, const Event& event, Instant now) {
    [[maybe_unused]] const bool was_helped = match.helped;
    [[maybe_unused]] const auto ending = match.ending;

    Referee referee{match, now};
    const Change change = referee.apply(event);
    const bool is_running = match.on_the_clock() && match.turn() == Turn::person;
    match.running_since = is_running ? std::optional{now} : std::nullopt;

    assert(match.helped || !was_helped);
    assert(!ending || match.ending == ending);
    assert(!match.clocks ||
           std::min(match.clocks->black_left, match.clocks->white_left) >= Time{0});
    return {std::move(match), change, referee.illegal};
}

}  // namespace outflank::play
