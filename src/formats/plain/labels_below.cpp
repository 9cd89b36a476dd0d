#include "formats/plain/labels_below.hpp"

#include "base/words.hpp"
#include "formats/limits.hpp"
#include "formats/plain/labels.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/reading/parsers.hpp"
#include "text/ascii.hpp"

namespace outflank::formats {

namespace {

bool tells_the_result(const Label& label) {
    return label.field >= Field::result && label.field <= Field::white_discs;
}

// Whether another game follows these labels, or only the end of the input.
bool has_record_ahead(LineSource& lines) {
    for (std::size_t ahead = 0; ahead < limits::title_lines; ++ahead) {
        const Line* line = lines.peek(ahead);
        if (line == nullptr) return false;
        const std::vector<Label> labels = labels_in(line->text);
        if (labels.empty() ? at_plain_record(lines, ahead) : gives_board(labels)) return true;
    }
    return true;
}

// The labels that start here are followed by a gap, rather than by moves.
bool is_set_off(LineSource& lines) {
    for (std::size_t ahead = 0; ahead < limits::title_lines; ++ahead) {
        const Line* line = lines.peek(ahead);
        if (line == nullptr || is_decoration(line->text)) return true;
        if (labels_in(line->text).empty()) break;
    }
    return false;
}

// Whether the labels that start here are those of the game above, or else of the one below.
bool are_for_game_above(LineSource& lines, Parsed& parsed, bool has_labels, bool is_after_gap) {
    if (!is_after_gap) return !has_labels || is_set_off(lines);
    if (has_labels || !is_set_off(lines)) return false;
    parsed.warn_once(
        tr("the labels at line {number} are taken for this game's, and not the next one's",
           {{"number", lines.peek()->number}}),
        "labels");
    return true;
}

}  // namespace

// A result is always that of the game above, and a second Black or Date is the next game's.
void take_labels_below(LineSource& lines, Parsed& parsed, Facts& facts) {
    const bool has_labels_above = !facts.empty();
    std::optional<bool> is_last_game;
    bool are_ours = false;
    bool is_after_gap = false;
    bool is_in_comment = false;
    for (; const Line* line = lines.peek(); lines.take()) {
        if (is_bare_moves(line->text)) return;
        const std::vector<Label> labels = labels_in(line->text);
        if (trimmed(line->text).empty()) {
            is_after_gap = true;
            are_ours = is_in_comment = false;
        } else if (labels.empty()) {
            if (!is_in_comment || is_decoration(line->text) || at_plain_record(lines, 0)) return;
            facts.add_comment(line->text);
        } else {
            const Label& last = labels.back();
            if (gives_board(labels)) return;
            if (!is_last_game) is_last_game = !has_record_ahead(lines);
            if (!*is_last_game) {
                if (last.field != Field::unknown && facts.has(last.field)) return;
                if (!are_ours && !tells_the_result(last)) {
                    are_ours = are_for_game_above(lines, parsed,
                                                  is_after_gap ? !facts.empty() : has_labels_above,
                                                  is_after_gap);
                    if (!are_ours) return;
                }
            }
            add_labels(facts, labels);
            is_in_comment = last.field == Field::comment;
        }
    }
}

}  // namespace outflank::formats
