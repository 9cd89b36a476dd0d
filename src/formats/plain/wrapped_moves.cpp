#include "formats/plain/wrapped_moves.hpp"

#include "base/words.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/plain/drawn_board.hpp"
#include "formats/plain/labels.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/plain/number_grid.hpp"
#include "formats/plain/record_line.hpp"
#include "text/ascii.hpp"

namespace outflank::formats {

namespace {

// "2. c3 d3", and so on up to two digits.
bool has_later_number(std::string_view content) {
    const std::size_t end = content.find_first_of(".): \t");
    return end <= 2 && parse_integer(content.substr(0, end)).value_or(0) >= 2;
}

// The cheap test, which settles nearly every line of a file of whole games.
bool opens_on_a_disc(std::string_view line, const Parsed& parsed) {
    const auto move = read_move(line.substr(0, 2));
    return move && !move->is_pass() && parsed.record.game.position().at(move->square());
}

}  // namespace

void read_further_lines(LineSource& lines, Parsed& parsed, const Assumptions& assumptions) {
    bool is_wrapped = false;
    for (std::size_t gap = 0; const Line* line = lines.peek(gap);) {
        if (opens_on_a_disc(line->text, parsed)) return;
        const std::string content = record_content_of(line->text);
        if (content.empty()) {
            // Blank lines stay, to part these moves from the next game's labels.
            if (++gap == limits::title_lines) return;
            continue;
        }
        if (!labels_in(line->text).empty() || at_number_grid(lines, gap)) return;
        const bool after_gap = gap > 0;
        const bool is_numbered = has_later_number(content) && !is_diagram_row(line->text);
        if (!is_numbered && (after_gap || parsed.error || looks_like_board(content))) return;

        Parsed longer = parsed;
        const bool goes_on = !parsed.error && longer.check(play_moves(longer, content));
        const bool adds_nothing = longer.record.game.current() == parsed.record.game.current() &&
                                  longer.record.recorded == parsed.record.recorded;
        if (!is_numbered && (!goes_on || adds_nothing)) return;
        Parsed apart{assumptions, 0};
        const bool stands_alone = read_record_line(apart, content).has_value();
        if (is_numbered ? !goes_on && apart.moves_played() > 2 : stands_alone && !is_wrapped)
            return;

        if (!is_numbered && !std::exchange(is_wrapped, true)) {
            longer.warnings.push_back(
                tr("line {number} is read as more of this game", {{"number", line->number}}));
        }
        parsed = std::move(longer);
        for (++gap; gap > 0; --gap) lines.take();
    }
}

}  // namespace outflank::formats
