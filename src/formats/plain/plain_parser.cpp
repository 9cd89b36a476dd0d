// Plain text: one record a line, but for games that run over several lines, diagrams and grids.
#include "base/words.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/plain/drawn_board.hpp"
#include "formats/plain/labels.hpp"
#include "formats/plain/labels_below.hpp"
#include "formats/plain/link.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/plain/number_grid.hpp"
#include "formats/plain/record_line.hpp"
#include "formats/plain/wrapped_moves.hpp"
#include "formats/reading/parsers.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"

namespace outflank::formats {

namespace {

class PlainParser final : public Parser {
public:
    PlainParser(LineSource& lines, const Assumptions& assumptions)
        : lines_{lines}, assumptions_{assumptions} {}

    std::optional<Parsed> next() override {
        Parsed parsed{assumptions_, 0};
        if (!links_.empty()) {
            parsed.line = links_.front().number;
            parsed.check(read_next_link(parsed));
            return parsed;
        }
        Heading heading = take_heading();
        Facts& facts = heading.facts;
        if (heading.is_whole || lines_.peek() == nullptr) {
            if (!facts.has(Field::start)) return std::nullopt;
            parsed.check(facts.read_game(parsed));
            return parsed;
        }
        parsed.line = lines_.peek()->number;
        // Among labels, a line such as "Made with ..." is only one more.
        if (const auto& title = heading.title; title && facts.empty()) {
            parsed.warnings.push_back(
                tr("line {number} is taken for a title: \"{text}\"",
                   {{"number", title->number}, {"text", excerpt(title->text, 20)}}));
        }
        parsed.check(facts.set_up(parsed));
        parsed.check(read_game(parsed, facts.has(Field::side) ? facts.side() : heading.side));
        const bool had_rules = facts.has(Field::rules);
        take_labels_below(lines_, parsed, facts);
        if (!had_rules) parsed.check(facts.set_rules(parsed));
        if (!facts.empty()) facts.describe(parsed);
        is_first_ = false;
        return parsed;
    }

private:
    // What stands above a record.
    struct Heading {
        Facts facts{"text"};
        std::optional<Colour> side;
        std::optional<Line> title;
        bool is_whole = false;  // it gives a board, and so does the next line
    };

    Heading take_heading() {
        Heading heading;
        for (; const Line* line = lines_.peek(); lines_.take()) {
            if (is_bare_moves(line->text)) break;
            if (const auto labels = labels_in(line->text); !labels.empty() && !at_diagram(lines_)) {
                heading.is_whole = gives_board(labels) && heading.facts.has(Field::start);
                if (heading.is_whole) break;
                add_labels(heading.facts, labels);
                continue;
            }
            if (at_plain_record(lines_, 0)) break;
            const std::string content = content_of(line->text);
            if (const auto named = content.size() > 1 ? side_named_in(content) : std::nullopt) {
                heading.side = named;
            } else if (!is_decoration(content)) {
                // Further down, such a line is more likely a game that has gone wrong.
                if (!is_first_ && !is_above_label()) break;
                if (!heading.title) heading.title = {content, line->number};
            }
        }
        return heading;
    }

    Result<void> read_game(Parsed& parsed, std::optional<Colour> side) {
        if (const std::string& line = lines_.peek()->text; !is_bare_moves(line)) {
            if (opens_embedded_link(line)) {
                links_ = take_embedded_links(lines_);
                return read_next_link(parsed);
            }
            if (at_number_grid(lines_)) return read_number_grid(lines_, parsed);
            if (at_diagram(lines_)) return read_diagram(lines_, parsed, side);
        }
        const std::string content = record_content_of(lines_.take().text);
        parsed.check(read_record_line(parsed, with_side(content, side)));
        if (looks_like_record(content)) read_further_lines(lines_, parsed, assumptions_);
        return {};
    }

    Result<void> read_next_link(Parsed& parsed) {
        const Line link = std::move(links_.front());
        links_.pop_front();
        return read_link(parsed, link.text);
    }

    // A board's side to move may stand on the line above it or below.
    std::string with_side(const std::string& content, std::optional<Colour> side) {
        if (!looks_like_board(content)) return content;
        std::string_view rest = content;
        const auto board = take_board(rest);
        if (!board || board->side || !rest.empty()) return content;
        if (!side && lines_.peek() != nullptr) {
            side = side_named_in(content_of(lines_.peek()->text));
            if (side) lines_.take();
        }
        return side ? content + ' ' + player_name(*side) : content;
    }

    bool is_above_label() {
        return lines_.peek(1) != nullptr && !labels_in(lines_.peek(1)->text).empty();
    }

    LineSource& lines_;
    Assumptions assumptions_;
    std::deque<Line> links_;  // the rest of those on one line of HTML
    bool is_first_ = true;
};

}  // namespace

bool at_plain_record(LineSource& lines, std::size_t ahead) {
    const std::string& line = lines.peek(ahead)->text;
    if (looks_like_record(record_content_of(line)) || opens_embedded_link(line) ||
        at_diagram(lines, ahead) || at_number_grid(lines, ahead)) {
        return true;
    }
    return gives_board(labels_in(line));
}

std::unique_ptr<Parser> plain_parser(LineSource& lines, const Assumptions& assumptions) {
    return std::make_unique<PlainParser>(lines, assumptions);
}

}  // namespace outflank::formats
