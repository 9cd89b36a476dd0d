#include "lab/training/game_log.hpp"

#include "base/files.hpp"
#include "rules/variant.hpp"

#include <fmt/core.h>

namespace outflank::lab {

namespace {

constexpr std::size_t ply_bytes = 3;
constexpr std::uint8_t other_start = 0x80;

std::size_t bytes_before_plies(std::uint8_t count) {
    return (count & other_start) != 0 ? 2 : 1;
}

std::string_view signature(engine::Goal goal) {
    return goal == engine::Goal::most_discs ? "Outflank games 1 othello\n"
                                            : "Outflank games 1 anti\n";
}

char check_byte(std::string_view bytes) {
    std::uint8_t check = 0xa5;
    for (const char byte : bytes) check = std::rotl(check, 1) + static_cast<std::uint8_t>(byte);
    return static_cast<char>(check);
}

std::string encode(const PlayedGame& game) {
    std::string bytes(1, static_cast<char>(game.plies.size() | (game.start > 0 ? other_start : 0)));
    if (game.start > 0) bytes += static_cast<char>(game.start);
    for (const Ply& ply : game.plies) {
        bytes += static_cast<char>(index_of(ply.square) | (static_cast<int>(ply.kind) << 6));
        bytes += static_cast<char>(ply.score & 0xff);
        bytes += static_cast<char>(ply.score >> 8);
    }
    return bytes + check_byte(bytes);
}

std::optional<PlayedGame> decode(std::string_view record) {
    if (check_byte(record.substr(0, record.size() - 1)) != record.back()) return std::nullopt;
    const auto byte = [record](std::size_t at) { return static_cast<std::uint8_t>(record[at]); };
    PlayedGame game;
    const std::size_t first_ply = bytes_before_plies(byte(0));
    if (first_ply > 1) game.start = byte(1);
    if (game.start >= training_starts().size()) return std::nullopt;
    Position position = training_starts()[game.start];
    for (std::size_t at = first_ply; at + 1 < record.size(); at += ply_bytes) {
        const Ply ply{static_cast<Square>(byte(at) & 63), static_cast<Ply::Kind>(byte(at) >> 6),
                      static_cast<std::int16_t>(byte(at + 1) | (byte(at + 2) << 8))};
        // One check byte lets one damaged game in 256 through.
        position = position.after_any_forced_pass();
        if (!position.is_legal(ply.square) || std::abs(ply.score) > engine::max_score) {
            return std::nullopt;
        }
        position = position.after(ply.square);
        game.plies.push_back(ply);
    }
    return game;
}

}  // namespace

std::span<const Position> training_starts() {
    static const std::vector<Position> starts = [] {
        using enum Square;
        std::vector<Position> all{Position{},
                                  Position{Bitboard::of(d4) | Bitboard::of(e4),
                                           Bitboard::of(d5) | Bitboard::of(e5), Colour::black}};
        for (int handicap = 1; handicap <= max_handicap; ++handicap) {
            for (const Colour first : {Colour::white, Colour::black}) {
                all.push_back(start_position({.first = first, .handicap = handicap}).value());
            }
        }
        return all;
    }();
    return starts;
}

std::vector<Position> positions_of(const PlayedGame& game) {
    std::vector<Position> positions;
    positions.reserve(game.plies.size());
    Position position = training_starts()[game.start];
    for (const Ply& ply : game.plies) {
        positions.push_back(position.after_any_forced_pass());
        position = positions.back().after(ply.square);
    }
    return positions;
}

Result<LogContents> parse_game_log(std::string_view bytes, engine::Goal goal,
                                   const OnGame& on_game) {
    if (!bytes.starts_with(signature(goal))) {
        return refuse("not a file of self-play games under these rules");
    }
    LogContents contents{0, signature(goal).size()};
    while (contents.sound_bytes < bytes.size()) {
        const std::string_view rest = bytes.substr(contents.sound_bytes);
        const auto count = static_cast<std::uint8_t>(rest.front());
        const std::size_t size = bytes_before_plies(count) + ply_bytes * (count & ~other_start) + 1;
        if (size > rest.size()) break;
        const auto game = decode(rest.substr(0, size));
        if (!game) return refuse(fmt::format("game {} is damaged", contents.games + 1));
        on_game(*game);
        ++contents.games;
        contents.sound_bytes += size;
    }
    return contents;
}

Result<LogContents> read_game_log(const std::filesystem::path& file, engine::Goal goal,
                                  const OnGame& on_game) {
    const auto bytes = read_file(file);
    if (!bytes) return tl::unexpected{bytes.error()};
    auto contents = parse_game_log(*bytes, goal, on_game);
    if (!contents) return refuse(file.string() + ": " + contents.error().message);
    return contents;
}

GameLog::GameLog(const std::filesystem::path& file, std::uint64_t games)
    : file_{file}, out_{file, std::ios::binary | std::ios::app}, games_{games} {}

Result<GameLog> GameLog::open(const std::filesystem::path& file, engine::Goal goal) {
    std::error_code failure;
    if (!std::filesystem::exists(file, failure)) {
        if (auto made = replace_file(file, signature(goal)); !made) {
            return tl::unexpected{made.error()};
        }
    }
    const auto contents = read_game_log(file, goal, [](const PlayedGame&) {});
    if (!contents) return tl::unexpected{contents.error()};
    std::filesystem::resize_file(file, contents->sound_bytes, failure);
    if (failure) return refuse(file.string() + ": " + failure.message());
    return GameLog{file, contents->games};
}

Result<void> GameLog::append(std::span<const PlayedGame> games) {
    for (const PlayedGame& game : games) out_ << encode(game);
    if (!out_.flush()) return refuse_with_errno(file_);
    games_ += games.size();
    return {};
}

}  // namespace outflank::lab
