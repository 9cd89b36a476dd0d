#include "formats/plain/board_text.hpp"

#include "formats/plain/move_text.hpp"
#include "formats/results.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

std::optional<Colour> colour_of(char cell) {
    if (std::string_view{"XxBb*"}.find(cell) != nowhere) return Colour::black;
    if (std::string_view{"OoWw"}.find(cell) != nowhere) return Colour::white;
    return std::nullopt;
}

void skip_word(std::string_view& text, std::string_view word) {
    if (ascii_lower(text.substr(0, word.size())) == word) text.remove_prefix(word.size());
}

std::optional<Colour> take_side(std::string_view& text) {
    text = trimmed(text);
    // In "b3" the letter is a column.
    if (text.empty() || (text.size() > 1 && is_digit(text[1]))) return std::nullopt;
    const auto side = colour_of(text[0]);
    if (ascii_lower(text.substr(0, 5)) == "blanc") return std::nullopt;  // not b for Black
    text.remove_prefix(1);
    for (const auto* rest : {"lack", "hite", " to move", " to play"}) skip_word(text, rest);
    return side;
}

bool looks_like_fen(std::string_view text) {
    const std::string_view rows = text.substr(0, text.find(' '));
    return std::ranges::count(rows, '/') == 7 && rows.find(':') == nowhere;
}

Result<Position> take_fen(std::string_view& text) {
    const auto unknown = refuse("the FEN is not in Edax's form: expected eight rows of p, P and "
                                "digits, then b or w");
    const std::string_view rows = text.substr(0, text.find(' '));
    std::string cells;
    for (const std::string_view row : split(rows, "/")) {
        if (row.size() > 8 || row.find_first_not_of("pP12345678") != nowhere) return unknown;
        std::string drawn;
        for (const char cell : row) {
            drawn += is_digit(cell) ? std::string(cell - '0', '-') : cell == 'p' ? "X" : "O";
        }
        if (drawn.size() != 8) return unknown;
        cells.insert(0, drawn);
    }
    text.remove_prefix(rows.size());
    const auto side = take_side(text);
    if (cells.size() != square_count || !side) return unknown;
    skip_word(text, " - -");  // chess's castling and en passant; its counters read as move numbers
    return position_of(cells, *side);
}

}  // namespace

bool is_cell(char cell) {
    return cell == '-' || cell == '.' || cell == '_' || colour_of(cell);
}

std::string take_cells(std::string_view& text, std::size_t most) {
    std::string cells;
    for (; !text.empty() && cells.size() < most; text.remove_prefix(1)) {
        if (is_cell(text[0])) {
            cells += text[0];
        } else if (!is_space(text[0]) && text[0] != '|') {
            break;
        }
    }
    return cells;
}

std::string plain_board_typing(std::string_view text) {
    std::string plain = plain_typing(text);
    if (is_ascii(plain)) return plain;
    constexpr std::pair<std::u32string_view, char32_t> drawings[]{
        {U"●⚫⬤×✕", U'X'}, {U"○⚪◯〇", U'O'}, {U"·・∙□🟩🟢", U'.'},
        {U"│┃", U'|'},     {U"─━", U'='},     {U"┌┬┐├┼┤└┴┘", U'+'}};
    std::u32string signs = code_points(plain);
    for (char32_t& sign : signs) {
        for (const auto& [drawn, typed] : drawings) {
            if (drawn.find(sign) != nowhere) sign = typed;
        }
    }
    return utf8(signs);
}

std::string as_board_string(std::string_view text) {
    // GGS and GGF put the size first, in brackets.
    for (const std::string_view opening : {"BO[8", "[8", "8 "}) {
        const std::string_view rest = text.substr(std::min(opening.size(), text.size()));
        if (text.starts_with(opening) && looks_like_board(rest)) {
            return std::string{trimmed(rest.substr(0, rest.find(']')))};
        }
    }
    // Egaroucid writes Black as 0 and White as 1.
    std::string board{text};
    const std::string_view cells = text.substr(0, square_count);
    if (cells.size() == square_count && cells.find_first_not_of("01.") == nowhere &&
        contains(cells, ".")) {
        std::replace(board.begin(), board.begin() + square_count, '0', 'X');
        std::replace(board.begin(), board.begin() + square_count, '1', 'O');
    }
    return board;
}

bool looks_like_board(std::string_view text) {
    return looks_like_fen(text) || take_cells(text, 16).size() == 16;
}

Result<WrittenBoard> take_board(std::string_view& text) {
    if (looks_like_fen(text)) {
        return take_fen(text).map([](const Position& position) {
            return WrittenBoard{board_cells(position), position.to_move()};
        });
    }
    std::string_view all = text;
    const std::size_t count = take_cells(all, nowhere).size();
    const std::string_view whole = text;
    std::string cells = take_cells(text, square_count);
    const auto groups = split(whole.substr(0, whole.size() - text.size()), " \t");
    const bool ends_in_side =
        groups.size() > 1 && groups[0].size() > 1 && groups.back().size() == 1;
    const std::string_view tail = trimmed(text);
    if (cells.size() == square_count && !ends_in_side) {
        if (tail.empty() || tail[0] == ';') return WrittenBoard{std::move(cells)};
        if (parse_integer(tail)) {
            return refuse("the board is followed by the number {number}: expected X or O, for the "
                          "side to move",
                          {{"number", excerpt(tail, 8)}});
        }
        const auto side = take_side(text);
        // What follows may start with "b3" or "--", but not with one cell too many.
        const std::string_view rest = trimmed(text);
        const bool has_more = !rest.empty() && is_cell(rest[0]) && !read_move(rest.substr(0, 2));
        if (side && !has_more) return WrittenBoard{std::move(cells), side};
        text = {};
        if (const auto named = side_named_in(tail)) return WrittenBoard{std::move(cells), named};
        if (count <= square_count + 1) {
            return refuse("the board's 64 cells are followed by \"{text}\": expected X or O, for "
                          "the side to move",
                          {{"text", excerpt(tail, 12)}});
        }
    }
    return refuse("a board needs 64 cells and then X or O for the side to move, which makes 65 "
                  "signs, but this has {count}",
                  {{"count", count}});
}

Position position_of(const WrittenBoard& board, std::vector<std::string>& warnings) {
    if (board.side) return position_of(board.cells, *board.side);
    const Position for_black = position_of(board.cells, Colour::black);
    const bool is_even = for_black.occupied().count() % 2 == 0;
    const Position position =
        (is_even ? for_black : for_black.after_pass()).after_any_forced_pass();
    warnings.push_back(
        tr("no side to move is given, so {player} is assumed: add \"{words}\" to change it",
           {{"player", position.to_move()},
            {"words", player_name(other(position.to_move())) + " to move"}}));
    return position;
}

Result<Position> read_board(std::string_view text) {
    text = trimmed(text);
    const auto board = take_board(text);
    if (!board) return tl::unexpected{board.error()};
    if (!board->side) return refuse("the board is not followed by X or O, for the side to move");
    if (text.find_first_not_of(" ;0123456789") != nowhere) {
        return refuse("the board is followed by other text");
    }
    return position_of(board->cells, *board->side);
}

std::string fen(const Position& position) {
    std::string text;
    for (int row = 7; row >= 0; --row) {
        for (int column = 0; column < 8; ++column) {
            if (const auto disc = position.at(square_at(column, row))) {
                text += disc == Colour::black ? 'p' : 'P';
            } else if (!text.empty() && is_digit(text.back())) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += row > 0 ? '/' : ' ';
    }
    return text + (position.to_move() == Colour::black ? "b" : "w") + " - - 0 1";
}

std::optional<Colour> side_named_in(std::string_view line) {
    const std::string lower = ascii_lower(trimmed(line));
    const auto side_called = [](std::string_view word) {
        return word.size() == 1 ? colour_of(word[0]) : colour_called(word);
    };
    const auto words_in = [](std::string_view text) { return split(text, " \t().,:="); };
    for (const auto* phrase :
         {" to move", " to play", "'s turn", "'s move", " joue", "の番", "の手番", "番", "先"}) {
        const auto words = words_in(std::string_view{lower}.substr(0, lower.find(phrase)));
        if (contains(lower, phrase) && !words.empty() && side_called(words.back())) {
            return side_called(words.back());
        }
    }
    const auto words = words_in(lower);
    for (const auto* phrase : {"to move", "to play", "turn", "next", "side", "trait", "手番"}) {
        if (lower.starts_with(phrase)) return side_called(words.back());
    }
    return words.size() == 1 ? side_called(words[0]) : std::nullopt;
}

Position position_of(std::string_view cells, Colour to_move) {
    Bitboard black;
    Bitboard white;
    for (const Square square : all_squares) {
        const char cell = cells[index_of(square)];
        if (const auto disc = colour_of(cell)) {
            (disc == Colour::black ? black : white) |= Bitboard::of(square);
        }
    }
    return {black, white, to_move};
}

}  // namespace outflank::formats
