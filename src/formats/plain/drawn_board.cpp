#include "formats/plain/drawn_board.hpp"

#include "formats/plain/board_text.hpp"
#include "formats/plain/record_line.hpp"
#include "text/ascii.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

struct DiagramRow {
    int number;  // from 1, or 0 where the rows have no numbers
    std::string cells;
    std::string margin;
};

std::optional<DiagramRow> read_diagram_row(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('|')) line = trimmed(line.substr(1));
    DiagramRow row{};
    if (!line.empty() && line[0] >= '1' && line[0] <= '8') {
        row.number = line[0] - '0';
        line.remove_prefix(1);
    }
    row.cells = take_cells(line, 8);
    if (row.cells.size() < 8) return std::nullopt;
    // A ninth cell is a fault in a numbered row, and the start of a board string in another.
    if (!line.empty() && is_cell(line[0]) && (row.number != 0 || line.size() > 1)) return {};
    row.margin = trimmed(line.starts_with('|') ? line.substr(1) : line);
    const bool is_bare = row.margin.empty() || row.margin == "|" ||
                         (!looks_like_board(row.margin) && side_named_in(row.margin));
    return row.number != 0 || is_bare ? std::optional{row} : std::nullopt;
}

std::optional<DiagramRow> row_at(LineSource& lines, std::size_t ahead) {
    const Line* line = lines.peek(ahead);
    return line != nullptr ? read_diagram_row(plain_board_typing(line->text)) : std::nullopt;
}

// Up to the next record, or the first gap once the side is known.
void skip_diagram_caption(LineSource& lines, std::optional<Colour>& side) {
    while (const Line* line = lines.peek()) {
        const std::string content = content_of(line->text);
        if (row_at(lines, 0) || looks_like_record(content)) return;
        if (side && (content.empty() || side_named_in(content))) return;
        if (!side) side = side_named_in(content);
        lines.take();
    }
}

}  // namespace

bool is_diagram_row(std::string_view line) {
    return read_diagram_row(plain_board_typing(line)).has_value();
}

bool is_diagram_frame(std::string_view line) {
    std::string letters = ascii_lower(line);
    std::erase_if(letters, [](char sign) { return is_space(sign) || contains("|,;", {&sign, 1}); });
    const bool is_border =
        letters.find_first_not_of("+-=") == nowhere && letters.find_first_of("+=") != nowhere;
    return letters.empty() || letters == "abcdefgh" || is_border;
}

// Rows without numbers are evenly spaced, and eight dashes above eight of them are an
// underline.
bool at_diagram(LineSource& lines, std::size_t ahead) {
    const auto row_below = [&](std::size_t gap) { return row_at(lines, ahead + gap); };
    const auto row = row_below(0);
    if (!row || row->number != 0) return row.has_value();
    const std::size_t gap = row_below(1) ? 1 : 2;
    if (gap == 2 && (!row_below(2) || row_below(3))) return false;
    return row->cells != "--------" || !row_below(8 * gap) || row_below(9 * gap);
}

Result<void> read_diagram(LineSource& lines, Parsed& parsed, std::optional<Colour> side) {
    std::array<std::string, 8> rows;
    for (int count = 0; count < 8 && lines.peek() != nullptr;) {
        if (const auto row = row_at(lines, 0)) {
            rows[row->number != 0 ? row->number - 1 : count] = row->cells;
            if (const auto named = side_named_in(row->margin)) side = named;
            ++count;
        } else if (!is_diagram_frame(content_of(lines.peek()->text))) {
            break;
        }
        lines.take();
    }
    skip_diagram_caption(lines, side);
    std::string cells;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].empty()) {
            return refuse("row {row} of the diagram is missing, or has not 8 cells",
                          {{"row", row + 1}});
        }
        cells += rows[row];
    }
    // Beside X, a star marks a legal move. In Edax's diagrams, which have no X, it is Black.
    if (cells.find_first_of("Xx") != std::string::npos) std::ranges::replace(cells, '*', '-');
    parsed.set_start(position_of({cells, side}, parsed.warnings));
    return {};
}

}  // namespace outflank::formats
