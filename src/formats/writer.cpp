#include "formats/writer.hpp"

#include "formats/pgn/pgn_writer.hpp"
#include "formats/pictures/svg.hpp"
#include "formats/tree/ggf.hpp"
#include "formats/tree/sgf.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"

#include <fmt/core.h>

namespace outflank::formats {

namespace {

// Moves alone imply the standard start, or an empty board if the first is in the centre.
std::string transcript_line(const Game& game) {
    const std::string played = transcript(game.main_line());
    if (played.empty()) return board_string(game.start()) + '\n';
    const bool is_implied =
        game.start() == Position{} || game.start() == Position{{}, {}, Colour::black};
    return (is_implied ? "" : board_string(game.start()) + ';') + played + '\n';
}

std::string obf_line(const Record& record) {
    if (record.game.main_line_end() != Game::Node::root) {
        return board_string(record.final_position().after_any_forced_pass()) + ";\n";
    }
    std::string line = board_string(record.game.start()) + ';';
    for (const auto& [move, score] : record.scores) {
        line +=
            fmt::format(" {}:{:+};", move.is_pass() ? "PS" : ascii_upper(to_string(move)), score);
    }
    return line + '\n';
}

}  // namespace

Writer::Writer(Format format, WriteOptions options)
    : format_{format}, options_{options}, losses_{format} {}

void Writer::expect(const Record& record) {
    if (format_ != Format::csv || started_) return;
    for (const Property& value : csv_values(record)) columns_.add(value.name);
}

std::string Writer::write(const Record& record) {
    // What is written may go straight to a terminal, so it holds no control characters.
    Record clean = record;
    tidy(clean);
    expect(clean);
    rehearse(clean);
    const bool is_first = !std::exchange(started_, true);
    switch (format_) {
    case Format::transcript: return transcript_line(clean.game);
    case Format::obf: return obf_line(clean);
    case Format::ggf: return ggf_text(clean);
    case Format::pgn: return pgn_text(clean);
    case Format::sgf: return sgf_text(clean);
    case Format::csv: return (is_first ? columns_.header() : "") + columns_.row(clean);
    case Format::svg: break;
    }
    return svg_diagram(clean, options_);
}

std::string write_record(const Record& record, Format format, WriteOptions options) {
    return Writer{format, options}.write(record);
}

}  // namespace outflank::formats
