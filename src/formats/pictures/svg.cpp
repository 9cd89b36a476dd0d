#include "formats/pictures/svg.hpp"

#include "base/words.hpp"
#include "rules/notation.hpp"
#include "text/printable.hpp"

#include <fmt/core.h>

namespace outflank::formats {

namespace {

constexpr int cell_size = 48;
constexpr int margin_size = 28;
constexpr int board_size = 8 * cell_size + 2 * margin_size;
constexpr int caption_line = 20;

constexpr int middle_of(int line) {
    return margin_size + cell_size * line + cell_size / 2;
}

std::string_view paint(Colour colour, bool monochrome) {
    if (monochrome) return colour == Colour::black ? "#000" : "#fff";
    return colour == Colour::black ? "#16181a" : "#f8f7f2";
}

std::string label(int x, int y, int size, std::string_view fill, std::string_view text) {
    return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)"
                       "\n",
                       x, y + size * 7 / 20, size, fill, escape_markup(text));
}

std::string circle(int x, int y, int radius, std::string_view fill,
                   std::string_view stroke = "none") {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="{}"/>)"
                       "\n",
                       x, y, radius, fill, stroke);
}

std::string empty_board(bool monochrome) {
    const std::string_view ink = monochrome ? "#000" : "#123d26";
    std::string grid;
    std::string marks;
    for (int line = 0; line <= 8; ++line) {
        grid += fmt::format("M{0} {1}h{2}M{1} {0}v{2}", margin_size, margin_size + cell_size * line,
                            8 * cell_size);
        if (line == 8) break;
        marks += label(middle_of(line), margin_size / 2, 14, "#444", std::string(1, 'a' + line));
        marks += label(margin_size / 2, middle_of(line), 14, "#444", std::to_string(line + 1));
    }
    for (const int x : {2, 6}) {
        for (const int y : {2, 6})
            marks += circle(margin_size + cell_size * x, margin_size + cell_size * y, 3, ink);
    }
    return fmt::format(R"(<rect x="{0}" y="{0}" width="{1}" height="{1}" fill="{4}"/>)"
                       "\n"
                       R"(<path d="{2}" stroke="{5}" stroke-linecap="square"/>)"
                       "\n{3}",
                       margin_size, 8 * cell_size, grid, marks, monochrome ? "#fff" : "#2a8352",
                       ink);
}

std::string disc(Square square, Colour colour, bool monochrome, int number = 0) {
    const int x = middle_of(column_of(square));
    const int y = middle_of(row_of(square));
    return circle(x, y, cell_size * 17 / 40, paint(colour, monochrome),
                  monochrome ? "#000" : "#0b0c0d") +
           (number > 0 ? label(x, y, 19, paint(other(colour), monochrome), std::to_string(number))
                       : "");
}

std::string discs_of(const Position& position, bool monochrome) {
    std::string text;
    for (const Square square : position.occupied())
        text += disc(square, *position.at(square), monochrome);
    return text;
}

std::string numbered_discs(const Game& game, int first, bool monochrome) {
    Position before = game.start();
    Position position = before;
    std::string numbered;
    for (int number = 0; const Move move : game.main_line()) {
        if (!move.is_pass() && ++number >= first)
            numbered += disc(move.square(), position.to_move(), monochrome, number);
        position = position.after(move);
        if (number < first) before = position;
    }
    return discs_of(before, monochrome) + numbered;
}

// The caption is then about the position after the last move drawn.
Record stopped_after(Record record, int last) {
    Game& game = record.game;
    const int fewest_empties = game.start().empties().count() - last;
    Game::Node end = game.main_line_end();
    while (game.position(end).empties().count() < fewest_empties) end = game.parent(end).value();
    if (end == game.main_line_end()) return record;
    game.stop_at(end);
    record.recorded.reset();
    return record;
}

std::vector<std::string> captions(const Record& record) {
    const Position end = record.final_position().after_any_forced_pass();
    const auto player = [&](Colour colour, const std::string& name) {
        const std::string called = name.empty() ? "" : " (" + excerpt(name, 22) + ')';
        return fmt::format("{}{} {}", player_name(colour), called, end.discs(colour).count());
    };
    const auto result = record.result();
    // A picture is a file for others, like any export.
    const Speaking english{nullptr};
    return {player(Colour::black, record.black) + ", " + player(Colour::white, record.white),
            result ? "Result: " + describe(*result) : player_name(end.to_move()) + " to move"};
}

}  // namespace

std::string svg_diagram(const Record& whole, const WriteOptions& options) {
    const MoveRange range = options.moves.value_or(MoveRange{});
    const Record record = stopped_after(whole, range.last);
    const std::vector<std::string> lines = captions(record);
    const int height = board_size + caption_line * (static_cast<int>(lines.size()) - 1) + 8;
    std::string text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(role="img" font-family="sans-serif" text-anchor="middle">)"
        "\n<title>{2}. {3}</title>\n"
        R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
        "\n",
        board_size, height, escape_markup(lines[0]), escape_markup(lines[1]));
    text += empty_board(options.monochrome);
    text += options.move_numbers || options.moves
                ? numbered_discs(record.game, range.first, options.monochrome)
                : discs_of(record.final_position(), options.monochrome);
    for (int y = board_size - margin_size + caption_line - 2; const std::string& line : lines) {
        text += label(board_size / 2, y, 13, "#222", line);
        y += caption_line;
    }
    return text + "</svg>\n";
}

}  // namespace outflank::formats
