#include "tui/play/play_panel.hpp"

#include "formats/opening_names.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::tui {

namespace {

Paragraph player_line(const play::Match& match, const Position& shown, Colour colour) {
    const bool to_move = shown.to_move() == colour && !shown.is_over();
    return {{fmt::format("{} {} {:>2}  ", to_move ? '>' : ' ', in_words(colour),
                         shown.discs(colour).count()),
             to_move ? Tone::strong : Tone::normal},
            {match.shown_name_at(colour)}};
}

Paragraph clock_line(const play::Match& match, play::Instant now) {
    Paragraph line;
    for (const Colour colour : {Colour::black, Colour::white}) {
        const auto seconds = ceil<std::chrono::seconds>(match.time_left(colour, now)).count();
        line.push_back({"  " + in_words(colour) + ' ', Tone::faint});
        line.push_back({fmt::format("{}:{:02} ", seconds / 60, seconds % 60),
                        seconds <= 20 ? Tone::bad : Tone::strong});
    }
    return line;
}

// Black's move and White's on each row: always so many rows, so that nothing below them jumps.
std::vector<Paragraph> move_rows(const Game& game, Game::Node shown,
                                 const std::function<void(Game::Node)>& look_at) {
    constexpr std::size_t height = 5;
    constexpr int column_width = 10;
    std::vector<Paragraph> rows;
    std::size_t rows_to_shown = 0;
    int number = 0;
    for (const Game::Node node : line_to_cursor(game)) {
        if (node == Game::Node::root) continue;
        const bool by_black = game.position(node).to_move() == Colour::white;
        if (by_black || rows.empty())
            rows.push_back({{std::string(by_black ? 0 : column_width, ' ')}});
        const Move move = game.move(node);
        rows.back().push_back(
            {move.is_pass() ? "      " : fmt::format("{:>4}. ", ++number), Tone::faint});
        rows.back().push_back({in_words(move), node == shown ? Tone::selected : Tone::normal,
                               [look_at, node] { look_at(node); }});
        if (!move.is_pass()) rows.back().push_back({"  "});
        if (node == shown) rows_to_shown = rows.size();
    }
    rows.erase(rows.begin(), rows.begin() + (std::max(rows_to_shown, height) - height));
    rows.resize(height);
    return rows;
}

}  // namespace

std::vector<Game::Node> line_to_cursor(const Game& game) {
    std::vector<Game::Node> line;
    for (std::optional node = game.current(); node; node = game.parent(*node))
        line.push_back(*node);
    std::ranges::reverse(line);
    return line;
}

std::optional<Square> last_square(const Game& game, Game::Node node) {
    if (node == Game::Node::root) return std::nullopt;
    const Move move = game.move(node);
    return move.is_pass() ? last_square(game, *game.parent(node)) : move.square();
}

std::string title_of(const Game& game) {
    if (game.rules() == Rules::anti) return tr("Anti-Othello: the fewest discs win");
    if (game.rules() == Rules::reversi) return tr("Reversi");
    const auto* opening = formats::opening_of(game.moves(), game.start(), game.rules());
    return opening != nullptr ? tr(opening->name) : "";
}

std::vector<Paragraph> play_panel(const play::Match& match, play::Instant now, Game::Node shown,
                                  const std::function<void(Game::Node)>& look_at) {
    const Position& position = match.game.position(shown);
    std::vector<Paragraph> panel{player_line(match, position, Colour::black),
                                 player_line(match, position, Colour::white)};
    if (match.clocks) panel.push_back(clock_line(match, now));
    panel.emplace_back();
    std::ranges::move(move_rows(match.game, shown, look_at), std::back_inserter(panel));
    return panel;
}

}  // namespace outflank::tui
