#include "rules/in_words.hpp"

#include "rules/notation.hpp"

namespace outflank {

namespace {

std::string with_commas(const auto& items) {
    std::string list;
    for (const auto item : items) {
        list =
            list.empty() ? in_words(item) : tr("{list}, {next}", {{"list", list}, {"next", item}});
    }
    return list;
}

std::string listed(Bitboard squares, std::string_view ending) {
    if (squares.count() < 2) return with_commas(squares);
    const auto last = static_cast<Square>(std::bit_width(squares.bits()) - 1);
    return tr(ending, {{"list", with_commas(squares - Bitboard::of(last))}, {"last", last}});
}

}  // namespace

std::string in_words(Square square) {
    return to_string(square);
}

std::string in_words(Move move) {
    return move.is_pass() ? tr_in("a move", "pass") : to_string(move);
}

std::string in_words(Colour player) {
    return player == Colour::black ? tr("Black") : tr("White");
}

std::string in_words(Bitboard squares) {
    return listed(squares, phrase("{list} and {last}"));
}

std::string in_words(Either either) {
    return listed(either.squares, phrase("{list} or {last}"));
}

std::string in_words(const std::vector<Move>& line) {
    return with_commas(line);
}

std::string as_sentence(std::string cause) {
    const bool names_square = parse_square(std::string_view{cause}.substr(0, 2)).has_value();
    if (!names_square && cause[0] >= 'a' && cause[0] <= 'z') cause[0] += 'A' - 'a';
    // TRANSLATORS: An error, as a whole sentence.
    return tr("{cause}.", {{"cause", cause}});
}

}  // namespace outflank
