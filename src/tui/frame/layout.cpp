#include "tui/frame/layout.hpp"

#include "base/words.hpp"
#include "tui/frame/graph_drawing.hpp"
#include "tui/frame/wrapping.hpp"
#include "tui/narration.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <span>

namespace outflank::tui {

namespace {

constexpr int gutter = 3;
constexpr int usual_words_width = 33;
constexpr int widest_words = 56;

std::string name_of(Key key) {
    switch (key) {
    case key::enter: return tr_in("a key", "Enter");
    case key::escape: return tr_in("a key", "Esc");
    case key::left: return tr_in("a key", "Left");
    case key::right: return tr_in("a key", "Right");
    case key::up: return tr_in("a key", "Up");
    case key::down: return tr_in("a key", "Down");
    case key::home: return tr_in("a key", "Home");
    case key::end: return tr_in("a key", "End");
    default: return {static_cast<char>(key)};
    }
}

std::vector<Paragraph> key_list(const std::vector<Action>& actions, bool takes_squares) {
    std::vector<Paragraph> lines;
    const auto add = [&lines](const std::string& keys, const std::string& help) {
        lines.push_back({{fmt::format("{:<11} ", keys), Tone::strong}, {help}});
    };
    if (takes_squares) {
        add(tr("f5 Enter"), tr("put the cursor on a square and play there, or just click"));
        add(tr("Arrows"), tr("move the cursor while it shows; Esc hides it"));
    }
    // The last two are always on the last line.
    for (const Action& action : std::span{actions}.first(actions.size() - 2)) {
        std::string keys;
        for (const Key key : action.keys) keys += name_of(key) + ' ';
        if (!keys.empty()) add(keys, action.help);
    }
    return lines;
}

std::vector<Paragraph> words_of(const View& view, const std::vector<Span>& said) {
    std::vector<Paragraph> words = view.panel;
    if (!words.empty()) words.emplace_back();
    for (const Span& sentences : said) words.push_back({sentences});
    return words;
}

}  // namespace

Layout::Layout(Terminal& terminal, const View& view, const std::vector<Span>& said,
               const std::vector<Action>& actions, Viewpoint& viewpoint)
    : terminal_{terminal} {
    const Point size = terminal.size();
    terminal.blank();
    if (size.x < least_size.x || size.y < least_size.y) {
        const std::string text = tr("The window is too small: Outflank needs {columns} columns by "
                                    "{lines} lines. Enlarge it, or press q.",
                                    {{"columns", least_size.x}, {"lines", least_size.y}});
        int y = 0;
        for (const Paragraph& line : wrapped({{text}}, std::max(size.x, 1)))
            draw_line({0, y++}, line);
        return;
    }

    draw_line({1, 0}, {{"Outflank  ", Tone::good}, {view.title, Tone::strong}});
    draw_keys(actions);
    if (viewpoint.listing_keys) {
        draw_words({3, 2}, key_list(actions, view.board.takes_squares), viewpoint.scrolled);
        return;
    }

    const int top = size.y > least_size.y ? 2 : 1;
    board_.emplace(terminal, Point{0, top},
                   Point{size.x - gutter - usual_words_width, size.y - top - 4}, viewpoint.turned);
    board_->draw(view.board, viewpoint.cursor);
    const Point end = board_->end();
    draw_line({3, view.graph.empty() ? end.y + 1 : end.y}, {{view.status, Tone::strong}});
    if (!view.graph.empty()) place_graph({3, end.y + 1}, end.x - 3, view.graph);
    if (viewpoint.cursor) {
        const BoardView& board = view.board;
        draw_line({3, end.y + 2},
                  {{tell_square(board.position, board.legal, *viewpoint.cursor), Tone::faint}});
    }
    draw_words({end.x + gutter, top + 1}, words_of(view, said), viewpoint.scrolled);
}

std::optional<Square> Layout::square_under(Point point) const {
    return board_ ? board_->square_under(point) : std::nullopt;
}

std::function<void()> Layout::action_under(Point point) const {
    for (const auto& [start, width, run] : targets_) {
        if (point.y == start.y && point.x >= start.x && point.x < start.x + width) return run;
    }
    return nullptr;
}

void Layout::draw_line(Point at, const Paragraph& line) {
    for (const Span& span : line) {
        terminal_.put(at, span.text, ink_for(span.tone));
        if (span.on_click) targets_.push_back({at, width_of(span.text), span.on_click});
        at.x += width_of(span.text);
    }
}

void Layout::draw_words(Point at, const std::vector<Paragraph>& paragraphs, int& scrolled) {
    const int room = terminal_.size().x - at.x - 1;
    std::vector<Paragraph> lines;
    for (const Paragraph& paragraph : paragraphs) {
        const auto more = wrapped(paragraph, board_ ? std::min(room, widest_words) : room);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    const int count = static_cast<int>(lines.size());
    const int height = terminal_.size().y - at.y - 2;
    scrolled = std::clamp(scrolled, 0, std::max(count - height, 0));
    for (int row = 0; row < std::min(count, height); ++row) {
        draw_line({at.x, at.y + row}, lines[scrolled + row]);
    }
    if (count <= height) return;
    const std::string more =
        scrolled + height < count ? tr("PgDn for more") : tr("PgUp for the start");
    draw_line({at.x, at.y + height}, {{more, Tone::selected}});
}

void Layout::place_graph(Point at, int width, const std::vector<GraphPoint>& points) {
    const int caption = at.y + graph_height;
    if (caption < terminal_.size().y - 1) {
        draw_line({at.x, caption}, {{tr("Who is really ahead, move by move"), Tone::faint}});
    }
    for (const GraphPoint* point : draw_graph(terminal_, at, width, points)) {
        for (int y = at.y; y < caption; ++y) targets_.push_back({{at.x, y}, 1, point->on_click});
        ++at.x;
    }
}

// The last two, for the list of keys and for leaving, keep their place however many come before.
void Layout::draw_keys(const std::vector<Action>& actions) {
    Paragraph line;
    int room = terminal_.size().x;
    int kept_for_last_two = 0;
    for (const Action& action : std::span{actions}.last(2))
        kept_for_last_two += width_of(tr(action.word)) + 4;
    for (std::size_t at = 0; at < actions.size(); ++at) {
        const Action& action = actions[at];
        if (!action.prominent || action.keys.empty()) continue;

        const std::string key = name_of(action.keys.front());
        const int width = width_of(key) + width_of(tr(action.word)) + 3;
        if (at + 2 < actions.size() && width > room - kept_for_last_two) continue;
        room -= width;
        line.push_back({key, Tone::strong, action.run});
        line.push_back({' ' + tr(action.word), Tone::faint, action.run});
        line.push_back({"  "});
    }
    draw_line({1, terminal_.size().y - 1}, line);
}

// Words keep the terminal's own background.
Ink Layout::ink_for(Tone tone) const {
    // Of the 256, these two read on both light and dark.
    const bool many = terminal_.colours() >= 256;
    const short red = many ? 167 : 1;
    const short green = many ? 35 : 2;
    switch (tone) {
    case Tone::strong: return {.bold = true};
    case Tone::faint: return {.dim = true};
    case Tone::good: return {.text = green, .bold = true};
    case Tone::bad: return {.text = red, .bold = true};
    case Tone::selected: return {.reverse = true};
    case Tone::normal: break;
    }
    return {};
}

}  // namespace outflank::tui
