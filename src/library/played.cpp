#include "library/played.hpp"

namespace outflank::library {

play::Match match_of(const Entry& entry) {
    const formats::Record& record = entry.record;
    const Play& played = entry.play.value();
    play::Match match{.started = played.started,
                      .black = {record.black, played.black_level},
                      .white = {record.white, played.white_level},
                      .game = record.game,
                      .dealt_moves = record.dealt_moves,
                      .ending = play::ending_of(record.recorded),
                      .clocks = played.clocks,
                      .helped = played.helped};
    match.game = match.game_so_far();
    match.dealt_moves = std::min(match.dealt_moves, match.discs_put_down());
    // Its dealt moves may be what earlier players made of it, and opening it must not lose them.
    match.handed_over = match.dealt_moves > 0 || !match.has_begun();
    return match;
}

Entry entry_of(const play::Match& match, Entry earlier) {
    formats::Record now = match.record();
    formats::Record& record = earlier.record;
    record.game = std::move(now.game);
    record.black = std::move(now.black);
    record.white = std::move(now.white);
    record.dealt_moves = now.dealt_moves;
    record.recorded = now.recorded;
    const Play before = earlier.play.value_or(Play{});
    earlier.play = {match.black.level, match.white.level, match.clocks,     match.helped,
                    before.started,    before.updated,    before.own_colour};
    return earlier;
}

MatchKeeper::MatchKeeper(Library library, Entry resumed)
    : library_{std::move(library)}, saved_{std::move(resumed)},
      started_{saved_.play.value_or(Play{}).started} {}

Result<void> MatchKeeper::keep(const play::Match& match) {
    if (std::exchange(started_, match.started) != match.started) saved_ = {};
    if (match.keeping() == play::Keeping::as_it_ended) return {};
    saved_ = entry_of(match, std::move(saved_));
    if (match.keeping() == play::Keeping::game) return library_.save(saved_);
    if (saved_.id == 0) return {};
    return library_.discard(saved_).map([this](bool has_gone) {
        if (has_gone) saved_ = {};
    });
}

}  // namespace outflank::library
