#include "rules/notation.hpp"

#include "rules/illegal_move.hpp"

#include <algorithm>

namespace outflank {

namespace {

constexpr char ascii_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr char cell_of(std::optional<Colour> disc) {
    if (!disc) return '-';
    return *disc == Colour::black ? 'X' : 'O';
}

}  // namespace

std::string to_string(Square square) {
    return {static_cast<char>('a' + column_of(square)), static_cast<char>('1' + row_of(square))};
}

std::string to_string(Move move) {
    return move.is_pass() ? "pass" : to_string(move.square());
}

std::string to_string(Colour colour) {
    return colour == Colour::black ? "black" : "white";
}

std::string to_string(Rules rules) {
    if (rules == Rules::reversi) return "reversi";
    return rules == Rules::anti ? "anti" : "othello";
}

std::string player_name(Colour colour) {
    return colour == Colour::black ? "Black" : "White";
}

std::string board_cells(const Position& position) {
    std::string cells;
    for (const Square square : all_squares) cells += cell_of(position.at(square));
    return cells;
}

std::string board_string(const Position& position) {
    return board_cells(position) + ' ' + cell_of(position.to_move());
}

std::string transcript(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        if (!move.is_pass()) text += to_string(move);
    }
    return text;
}

Result<Square> parse_square(std::string_view text) {
    if (text.size() != 2) return refuse("expected a square such as f5");
    const int column = ascii_lower(text[0]) - 'a';
    const int row = text[1] - '1';
    if (column < 0 || column > 7) return refuse("expected a column from a to h");
    if (row < 0 || row > 7) return refuse("expected a row from 1 to 8");
    return square_at(column, row);
}

Result<Move> parse_move(std::string_view text) {
    if (std::ranges::equal(text, std::string_view{"pass"}, {}, ascii_lower)) return Move::pass();
    return parse_square(text).map([](Square square) { return Move{square}; });
}

Result<Colour> parse_colour(std::string_view text) {
    for (const Colour colour : {Colour::black, Colour::white}) {
        if (text == to_string(colour)) return colour;
    }
    return refuse("expected black or white");
}

Result<Rules> parse_rules(std::string_view text) {
    for (const Rules rules : {Rules::othello, Rules::reversi, Rules::anti}) {
        if (text == to_string(rules)) return rules;
    }
    return refuse("expected othello, reversi or anti");
}

Result<Position> parse_board_string(std::string_view text) {
    if (text.size() != square_count + 2 || !(text.ends_with(" X") || text.ends_with(" O"))) {
        return refuse("expected 64 cells, a space, and X or O for the side to move");
    }
    Bitboard black;
    Bitboard white;
    for (const Square square : all_squares) {
        switch (text[index_of(square)]) {
        case 'X': black |= Bitboard::of(square); break;
        case 'O': white |= Bitboard::of(square); break;
        case '-': break;
        default: return refuse("expected X, O or - on {square}", {{"square", to_string(square)}});
        }
    }
    return Position{black, white, text.back() == 'X' ? Colour::black : Colour::white};
}

Result<std::vector<Move>> parse_transcript(std::string_view text, const Position& start) {
    std::vector<Move> moves;
    Position position = start;
    for (std::size_t at = 0; at < text.size(); at += 2) {
        const auto refuse_move = [at](const std::string& cause) {
            return refuse("move {number}: {cause}", {{"number", at / 2 + 1}, {"cause", cause}});
        };
        const auto square = parse_square(text.substr(at, 2));
        if (!square) return refuse_move(square.error().message);
        if (position.must_pass()) {
            moves.push_back(Move::pass());
            position = position.after_pass();
        }
        if (const auto illegal = why_illegal(position, *square)) {
            return refuse_move(illegal->message());
        }
        moves.emplace_back(*square);
        position = position.after(*square);
    }
    return moves;
}

}  // namespace outflank
