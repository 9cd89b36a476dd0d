#include "formats/plain/record_line.hpp"

#include "base/words.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/plain/link.hpp"
#include "formats/plain/move_text.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

// OBF's "G8:+18". Its padding, "--:-127", is no score.
Result<void> read_score(Parsed& parsed, std::string_view item) {
    const std::size_t colon = item.find(':');
    const auto move = read_move(item.substr(0, colon));
    const auto score = parse_integer(trimmed(item.substr(colon + 1)));
    if (!move || !score) {
        return refuse("\"{text}\" is not a move and its score, such as G8:+18",
                      {{"text", excerpt(trimmed(item), 12)}});
    }
    auto& scores = parsed.record.scores;
    if (*score >= -square_count && *score <= square_count && scores.size() < square_count) {
        scores.push_back({*move, static_cast<int>(*score)});
    }
    return {};
}

Result<void> read_board_line(Parsed& parsed, std::string_view text) {
    const auto board = take_board(text);
    if (!board) return tl::unexpected{board.error()};
    parsed.set_start(position_of(*board, parsed.warnings));
    // Edax's book gives a level, and then a move that has not been played.
    if (text.size() > 1 && text[0] == ',' && is_digit(text[1])) {
        parsed.warnings.emplace_back(tr("the book's level, move and score are left out"));
        return {};
    }
    for (const std::string_view item : split(text, ";")) {
        auto done = item.find(':') != nowhere ? read_score(parsed, item) : play_moves(parsed, item);
        if (!done) return done;
    }
    return {};
}

Result<void> read_moves_line(Parsed& parsed, std::string_view text) {
    const Parsed blank = parsed;
    auto played = play_moves(parsed, text);
    if (played && parsed.record.game.current() == Game::Node::root) {
        return refuse("\"{text}\" holds no moves", {{"text", excerpt(text, 12)}});
    }
    if (played) return played;
    if (const auto run = run_among_words(text); run && has_other_words(text)) {
        parsed = blank;
        parsed.warnings.emplace_back(tr("the words around the moves are left out"));
        return play_moves(parsed, *run);
    }
    if (parsed.moves_played() == 0 && parsed.record.game.start() == Position{}) {
        if (const auto advice = mirror_advice(text)) played.error().message += "; " + *advice;
    }
    return played;
}

}  // namespace

std::string content_of(std::string_view line) {
    if (is_bare_moves(line)) return std::string{trimmed(line)};
    const std::string plain = plain_board_typing(line);
    std::string_view text = trimmed(plain);
    if (text.starts_with("//")) return {};
    // A link has its own uses for both signs.
    const std::size_t comment = text.find_first_of("#%");
    if (!link_in(text.substr(0, comment))) text = text.substr(0, comment);
    // What a spreadsheet leaves around a lone cell.
    const std::size_t first = text.find_first_not_of(" \t,;\"");
    if (first == nowhere) return {};
    return as_board_string(text.substr(first, text.find_last_not_of(" \t,;\"") + 1 - first));
}

bool looks_like_record(std::string_view content) {
    if (looks_like_board(content)) {
        const bool is_underline = content.find_first_not_of(content[0]) == nowhere;
        return !is_underline || content.size() == square_count;
    }
    const auto link = link_in(content);
    return (link && content.starts_with(*link)) || looks_like_moves(content);
}

Result<void> read_record_line(Parsed& parsed, std::string_view content) {
    if (looks_like_board(content)) return read_board_line(parsed, content);
    const auto link = link_in(content);
    if (link && !run_among_words(content)) return read_link(parsed, *link);
    return read_moves_line(parsed, content);
}

}  // namespace outflank::formats
