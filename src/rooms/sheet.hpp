// A game between two friends as it travels, in a link or from a host: who, and which moves. Every
// rule of play comes from `play::step`.
#pragma once

#include "play/step.hpp"
#include "wire/board.hpp"

namespace outflank::rooms {

inline constexpr std::size_t longest_name = 20;

// How a game ended before the board said so.
enum class Stop : std::uint8_t {
    black_resigned,
    white_resigned,
    black_out_of_time,
    white_out_of_time,
    draw_agreed,
};
OUTFLANK_ENUM_AS(Stop, "FriendStop", black_resigned, white_resigned, black_out_of_time,
                 white_out_of_time, draw_agreed)

struct Sheet {
    // In seconds since 1970.
    std::int64_t started = 1;
    Rules rules = Rules::othello;
    std::string black;
    std::string white;
    // A transcript, which leaves passes out.
    std::string moves;
    std::optional<Stop> stop;

    bool operator==(const Sheet&) const = default;
};
OUTFLANK_RECORD_AS(Sheet, "FriendSheet", started, rules, black, white, moves, stop)

// Trimmed, and with nothing in it that could steer a screen. It may be empty.
Result<std::string> checked_name(std::string_view typed);

// Refuses a sheet that no game could have made. An agreed draw is a match that stays paused.
Result<play::Match> match_of(const Sheet& sheet);
Sheet sheet_of(const play::Match& match);

// A forced pass is played at once, since a friend who is away could not accept it.
play::Step put_down(play::Match match, Move move, play::Instant now);

}  // namespace outflank::rooms
