// Self-play's records: an append-only file of games.
//
// After a one-line signature that names the goal, each game is a count of plies, three bytes for
// each, and a check byte. If the count's top bit is set, the number of the game's start follows it.
// A game cut short by a kill fails its check, and is dropped.
#pragma once

#include "base/result.hpp"
#include "engine/board.hpp"

#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <vector>

namespace outflank::lab {

// Passes are not recorded.
struct Ply {
    enum class Kind : std::uint8_t {
        unscored,   // a move made with no search
        deviation,  // the position was searched, but another move than the best was played
        best,
        exact,  // the best, and the score is proved
    };

    Square square;
    Kind kind;
    std::int16_t score;  // of the position before the move, for the mover, in 128ths of a disc

    bool operator==(const Ply&) const = default;
};

// The usual start comes first, then the parallel centre, then each handicap with either side to
// move.
std::span<const Position> training_starts();

struct PlayedGame {
    std::vector<Ply> plies;
    std::uint8_t start = 0;  // in `training_starts`

    bool operator==(const PlayedGame&) const = default;
};

// The position before each ply, after any pass.
std::vector<Position> positions_of(const PlayedGame& game);

struct LogContents {
    std::uint64_t games = 0;
    std::uint64_t sound_bytes = 0;
};

using OnGame = std::function<void(const PlayedGame&)>;

// Each refuses what is no game log, is for the other goal, or is damaged before its last game.
Result<LogContents> parse_game_log(std::string_view bytes, engine::Goal goal,
                                   const OnGame& on_game);
Result<LogContents> read_game_log(const std::filesystem::path& file, engine::Goal goal,
                                  const OnGame& on_game);

class GameLog {
public:
    // Creates the file, or goes on after the last whole game in it.
    static Result<GameLog> open(const std::filesystem::path& file, engine::Goal goal);

    std::uint64_t games() const { return games_; }
    Result<void> append(std::span<const PlayedGame> games);

private:
    GameLog(const std::filesystem::path& file, std::uint64_t games);

    std::filesystem::path file_;
    std::ofstream out_;
    std::uint64_t games_;
};

}  // namespace outflank::lab
