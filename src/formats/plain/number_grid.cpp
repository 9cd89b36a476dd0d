#include "formats/plain/number_grid.hpp"

#include "formats/plain/board_text.hpp"
#include "formats/plain/drawn_board.hpp"
#include "formats/results.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

constexpr std::size_t longest_grid_line = 200;

// Each cell's number, or 0 for a blank, a dot or one of the first four discs.
using GridRow = std::vector<int>;

// Between commas, tabs or bars a cell may be empty.
std::vector<std::string_view> grid_cells(std::string_view line) {
    const std::size_t first = line.find_first_of(",;\t|");
    if (first == nowhere) return split(line, " ");
    const char separator = line[first];
    if (separator == '|') line = trimmed(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
    std::vector<std::string_view> cells;
    for (std::size_t end = 0; end != nowhere; line.remove_prefix(end == nowhere ? 0 : end + 1)) {
        end = line.find(separator);
        const std::vector<std::string_view> words = split(line.substr(0, end), " \"");
        if (words.empty()) cells.emplace_back();
        cells.insert(cells.end(), words.begin(), words.end());
    }
    while (cells.size() > 9 && cells.back().empty()) cells.pop_back();
    return cells;
}

std::optional<GridRow> read_grid_row(std::string_view text) {
    if (text.size() > longest_grid_line) return std::nullopt;
    const std::string line = plain_board_typing(text);
    GridRow row;
    for (std::string_view cell : grid_cells(line)) {
        if (cell.ends_with(".0")) cell.remove_suffix(2);
        const bool is_number = !cell.empty() && std::ranges::all_of(cell, is_digit);
        const bool is_sign = std::ranges::none_of(cell, [](char sign) {
            return is_digit(sign) || (is_letter(sign) && !contains("XOBWxobw", {&sign, 1}));
        });
        // A sign that we do not know may be a number in another guise.
        const bool is_blank = (is_sign && is_ascii(cell)) || colour_called(cell);
        if (cell.size() > 3 || (!is_number && !is_blank)) return std::nullopt;
        row.push_back(is_number ? static_cast<int>(*parse_integer(cell)) : 0);
    }
    if (row.size() < 6 || row.size() > 10) return std::nullopt;
    return row;
}

// A blank line, a border or the columns' letters.
bool is_grid_frame(std::string_view text) {
    if (text.size() > longest_grid_line) return false;
    const std::string line = plain_board_typing(text);
    const bool is_empty_row =
        line.find_first_of(",;\t|") != nowhere && line.find_first_not_of(" ,;\t|") == nowhere;
    return !is_empty_row && is_diagram_frame(line);
}

// The rows may have numbers of their own, on the left or on both sides, and a spreadsheet may have
// an empty column beside the board.
void strip_margins(std::vector<GridRow>& rows) {
    int number = 0;
    const auto is_numbered = [&number](const GridRow& row) { return row.front() == ++number; };
    const auto is_indented = [](const GridRow& row) { return row.size() == 9 && row.front() == 0; };
    const auto ends_in_move = [](const GridRow& row) { return row.back() != 0; };
    const bool has_margin =
        std::ranges::all_of(rows, is_numbered) ||
        (std::ranges::all_of(rows, is_indented) && std::ranges::any_of(rows, ends_in_move));
    for (GridRow& row : rows) {
        if (row.size() > 9 && row.back() == row.front()) row.pop_back();
        if (has_margin) row.erase(row.begin());
        if (row.size() == 9 && row.back() == 0) row.pop_back();
    }
}

struct Grid {
    std::vector<GridRow> rows;
    std::size_t lines = 0;
};

Grid grid_ahead(LineSource& lines, std::size_t first) {
    Grid grid;
    for (std::size_t ahead = 0; grid.rows.size() < 8 && ahead < 24; ++ahead) {
        const Line* line = lines.peek(first + ahead);
        if (line == nullptr) break;
        if (ahead > 0 && is_grid_frame(line->text)) continue;
        auto row = read_grid_row(line->text);
        if (!row) break;
        grid.rows.push_back(std::move(*row));
        grid.lines = ahead + 1;
    }
    strip_margins(grid.rows);
    return grid;
}

Result<std::multimap<int, Square>> squares_by_number(std::vector<GridRow> rows) {
    if (rows.size() < 8)
        return refuse("the grid has {count} rows, not 8", {{"count", rows.size()}});
    std::multimap<int, Square> squares;
    for (int row = 0; row < 8; ++row) {
        GridRow& cells = rows[row];
        const bool leaves_centre_blank = (row == 3 || row == 4) && cells.size() == 6;
        if (leaves_centre_blank) cells.insert(cells.begin() + 3, 2, 0);
        if (cells.size() != 8) {
            return refuse(
                "row {row} of the grid has {count} cells, not 8: put a dot on each empty square",
                {{"row", row + 1}, {"count", cells.size()}});
        }
        for (int column = 0; column < 8; ++column) {
            if (cells[column] != 0) squares.emplace(cells[column], square_at(column, row));
        }
    }
    return squares;
}

}  // namespace

bool at_number_grid(LineSource& lines, std::size_t ahead) {
    const std::string& line = lines.peek(ahead)->text;
    if (!read_grid_row(line) || is_grid_frame(line)) return false;
    const Grid grid = grid_ahead(lines, ahead);
    // A diagram has numbers too, but only beside its rows.
    const bool has_numbers = std::ranges::any_of(grid.rows, [](const GridRow& row) {
        return std::any_of(row.begin() + 1, row.end() - 1, [](int cell) { return cell != 0; });
    });
    // An empty row just above a grid is a spreadsheet's, if the grid is whole without it.
    const Line* next = lines.peek(ahead + grid.lines);
    const bool is_spare = std::ranges::max(grid.rows[0]) == 0 && next != nullptr &&
                          std::ranges::max(read_grid_row(next->text).value_or(GridRow{0})) > 0;
    return grid.rows.size() >= 3 && has_numbers && !is_spare;
}

Result<void> read_number_grid(LineSource& lines, Parsed& parsed) {
    Grid grid = grid_ahead(lines, 0);
    for (std::size_t left = grid.lines; left > 0; --left) lines.take();
    const auto squares = squares_by_number(std::move(grid.rows));
    if (!squares) return tl::unexpected{squares.error()};
    int due = 1;
    for (auto at = squares->begin(); at != squares->end(); ++at, ++due) {
        const auto [number, square] = *at;
        if (number != due) return refuse("the number {number} is on no square", {{"number", due}});
        if (const auto next = std::next(at); next != squares->end() && next->first == number) {
            return refuse("the number {number} is on both {first} and {second}",
                          {{"number", number},
                           {"first", to_string(square)},
                           {"second", to_string(next->second)}});
        }
        if (auto played = parsed.play(square); !played) return played;
    }
    return {};
}

}  // namespace outflank::formats
