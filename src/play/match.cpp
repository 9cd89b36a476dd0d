#include "play/match.hpp"

#include "base/words.hpp"
#include "engine/levels/levels.hpp"

#include <algorithm>

namespace outflank::play {

formats::GameResult result_of(const Ending& ending) {
    const bool on_time = ending.kind == EndingKind::timeout;
    return {other(ending.loser), on_time ? formats::Ending::time : formats::Ending::resignation};
}

std::optional<Ending> ending_of(const std::optional<formats::GameResult>& result) {
    if (!result || !result->winner || result->ending == formats::Ending::score) return std::nullopt;
    const bool on_time = result->ending == formats::Ending::time;
    return Ending{on_time ? EndingKind::timeout : EndingKind::resigned, other(*result->winner)};
}

std::string Match::name_at(Colour colour) const {
    const Speaking english{nullptr};
    return shown_name_at(colour);
}

std::string Match::shown_name_at(Colour colour) const {
    const auto& [name, level] = seat(colour);
    if (!name.empty()) return name;
    if (level)
        return tr("{name} (level {level})",
                  {{"name", tr(engine::level_name(*level))}, {"level", *level}});
    if (lone_person()) return tr("You");
    return colour == Colour::black ? tr("Player 1") : tr("Player 2");
}

std::optional<Colour> Match::lone_person() const {
    if (black.level.has_value() == white.level.has_value()) return std::nullopt;
    return black.level ? Colour::white : Colour::black;
}

std::optional<int> Match::opponents_level() const {
    const auto person = lone_person();
    return person ? seat(other(*person)).level : std::nullopt;
}

Turn Match::turn() const {
    if (is_over()) return Turn::over;
    if (warned) return Turn::warned;
    if (position().must_pass()) return Turn::pass;
    return seat(position().to_move()).level ? Turn::computer : Turn::person;
}

std::optional<Colour> Match::winner() const {
    if (ending) return other(ending->loser);
    return position().is_over() ? outflank::winner(position(), game.rules()) : std::nullopt;
}

int Match::discs_put_down() const {
    return game.start().empties().count() - position().empties().count();
}

bool Match::has_begun() const {
    const int empty_when_dealt = game.start().empties().count() - dealt_moves;
    const auto person = lone_person();
    for (auto node = game.parent(game.current()); node; node = game.parent(*node)) {
        const Position& before = game.position(*node);
        if (before.empties().count() > empty_when_dealt) break;
        if (!before.must_pass() && (!person || before.to_move() == person)) return true;
    }
    return false;
}

bool Match::can_redo() const {
    return !ending && !game.children(game.current()).empty();
}

std::optional<Colour> Match::resigner() const {
    if (is_over() || !has_person()) return std::nullopt;
    return lone_person().value_or(position().to_move());
}

std::optional<Colour> Match::on_the_clock() const {
    const bool is_choosing = turn() == Turn::person || turn() == Turn::computer;
    if (!clocks || !is_choosing || paused || revisiting || !has_begun()) return std::nullopt;
    return position().to_move();
}

Time Match::time_left(Colour colour, Instant now) const {
    const Time left = clocks.value().left(colour);
    if (!running_since || colour != position().to_move()) return left;
    return left - std::clamp(now - *running_since, Time{0}, left);
}

Keeping Match::keeping() const {
    if (revisiting) return Keeping::as_it_ended;
    return has_begun() || handed_over ? Keeping::game : Keeping::nothing;
}

Game Match::game_so_far() const {
    Game line{game.start(), game.rules()};
    for (const Move move : game.moves()) line.play(move);
    return line;
}

formats::Record Match::record() const {
    return {.game = game_so_far(),
            .black = name_at(Colour::black),
            .white = name_at(Colour::white),
            .dealt_moves = dealt_moves,
            .recorded = ending ? std::optional{result_of(*ending)} : std::nullopt};
}

}  // namespace outflank::play
