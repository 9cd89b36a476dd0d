#include "rooms/sheet.hpp"

#include "play/setup.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"
#include "text/unicode.hpp"

namespace outflank::rooms {

namespace {

// The end of the year 9999.
constexpr std::int64_t last_start = 253'402'300'799;

constexpr std::array<std::pair<Stop, play::Ending>, 4> losses{{
    {Stop::black_resigned, {play::EndingKind::resigned, Colour::black}},
    {Stop::white_resigned, {play::EndingKind::resigned, Colour::white}},
    {Stop::black_out_of_time, {play::EndingKind::timeout, Colour::black}},
    {Stop::white_out_of_time, {play::EndingKind::timeout, Colour::white}},
}};

}  // namespace

Result<std::string> checked_name(std::string_view typed) {
    std::string name = printable(trimmed(typed));
    if (code_points(name).size() > longest_name) {
        return refuse("a name may have {most} letters at most", {{"most", longest_name}});
    }
    return name;
}

play::Step put_down(play::Match match, Move move, play::Instant now) {
    using Kind = play::Event::Kind;
    play::Step next = play::step(std::move(match), {.kind = Kind::choose, .move = move}, now);
    if (next.match.turn() == play::Turn::pass) {
        const play::Event pass{.kind = Kind::choose, .move = Move::pass()};
        next.match = play::step(std::move(next.match), pass, now).match;
    }
    return next;
}

Result<play::Match> match_of(const Sheet& sheet) {
    const auto black = checked_name(sheet.black);
    const auto white = checked_name(sheet.white);
    if (!black || !white) return tl::unexpected{black ? white.error() : black.error()};
    if (sheet.started < 1 || sheet.started > last_start) return refuse("its date is impossible");

    const Position start = start_position({.rules = sheet.rules}).value();
    const auto moves = parse_transcript(sheet.moves, start);
    if (!moves) return tl::unexpected{moves.error()};
    play::Match match = play::begin(
        {.opening = Game{start, sheet.rules}, .black = {*black}, .white = {*white}}, {});
    match.started = sheet.started;
    for (const Move move : *moves) {
        if (!move.is_pass()) match = put_down(std::move(match), move, {}).match;
    }

    if (sheet.stop && match.is_over()) return refuse("the game cannot end twice");
    match.paused = sheet.stop == Stop::draw_agreed;
    for (const auto& [stop, ending] : losses) {
        if (sheet.stop == stop) match.ending = ending;
    }
    return match;
}

Sheet sheet_of(const play::Match& match) {
    Sheet sheet{.started = match.started,
                .rules = match.game.rules(),
                .black = match.black.name,
                .white = match.white.name,
                .moves = transcript(match.game.moves())};
    if (match.paused) sheet.stop = Stop::draw_agreed;
    for (const auto& [stop, ending] : losses) {
        if (match.ending == ending) sheet.stop = stop;
    }
    return sheet;
}

}  // namespace outflank::rooms
