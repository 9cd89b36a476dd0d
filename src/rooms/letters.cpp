#include "rooms/letters.hpp"

namespace outflank::rooms {

namespace {

bool leads_to(const Sheet& earlier, const Sheet& later) {
    return !earlier.stop && later.moves.starts_with(earlier.moves);
}

}  // namespace

Result<Letter> judge_letter(const Sheet& known, const Sheet& received, Colour reader) {
    const auto before = match_of(known);
    const auto after = match_of(received);
    if (!before || !after) return tl::unexpected{before ? after.error() : before.error()};
    const Sheet ours = sheet_of(*before);
    const Sheet theirs = sheet_of(*after);

    const auto heading = [](const Sheet& sheet) {
        return std::tie(sheet.started, sheet.rules, sheet.black, sheet.white);
    };
    if (heading(ours) != heading(theirs)) return Letter::contradiction;
    if (ours == theirs) return Letter::same;
    if (leads_to(theirs, ours)) return Letter::old;
    if (!leads_to(ours, theirs)) return Letter::contradiction;

    if (theirs.stop && (!after->ending || after->ending->loser == reader)) {
        return Letter::moves_for_you;
    }
    const Game& game = after->game;
    const int empty_before = before->position().empties().count();
    for (auto node = game.parent(game.current()); node; node = game.parent(*node)) {
        const Position& position = game.position(*node);
        if (position.empties().count() > empty_before) break;
        if (position.to_move() == reader && !position.must_pass()) return Letter::moves_for_you;
    }
    return Letter::news;
}

}  // namespace outflank::rooms
