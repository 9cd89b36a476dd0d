#include "formats/plain/move_text.hpp"

#include "base/words.hpp"
#include "formats/results.hpp"
#include "rules/notation.hpp"
#include "rules/symmetry.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

// Fewer could be a slip in a list of moves rather than a game among other words.
constexpr std::size_t shortest_shared_run = 8;

struct Token {
    enum class Kind : std::uint8_t { move, mark, result, filler, unknown };

    Kind kind;
    std::string_view text;
};

std::size_t leading_digits(std::string_view text) {
    return std::ranges::find_if_not(text, is_digit) - text.begin();
}

bool starts_with_square(std::string_view text) {
    return text.size() >= 2 && is_letter(text[0]) && (text[0] | ' ') <= 'h' && text[1] >= '1' &&
           text[1] <= '8';
}

// The length of the move at the front, or 0. "f52" is no move, but "f52.d6" is f5 and a number.
std::size_t leading_move(std::string_view text) {
    if (starts_with_square(text)) {
        const std::size_t digits = leading_digits(text.substr(2, 3));
        const std::string_view rest = text.substr(2 + digits);
        const bool is_number = rest.starts_with('.') || starts_with_square(rest);
        return digits == 0 || (digits <= 2 && is_number) ? 2 : 0;
    }
    if (text.starts_with('-')) return text.starts_with("--") && !text.starts_with("-->") ? 2 : 0;
    if (!text.starts_with('p') && !text.starts_with('P')) return 0;
    const std::string word = ascii_lower(text.substr(0, 4));
    if (word == "pass") return 4;
    return word.starts_with("pa") || word.starts_with("ps") ? 2 : 0;
}

bool is_punctuation(char sign) {
    return is_space(sign) || (sign > ' ' && sign <= '~' && !is_letter(sign) && !is_digit(sign));
}

// The length of the arrow, bullet, emoji or the like at the front, or 0. A letter of another
// alphabet is none of these, since it may stand for a column.
std::size_t leading_symbol(std::string_view text) {
    if (is_punctuation(text[0])) return text.starts_with("-->") ? 3 : 1;
    const std::u32string first = code_points(text.substr(0, 4)).substr(0, 1);
    const char32_t code = first[0];
    const bool is_symbol = (code >= 0xa1 && code <= 0xbf) || (code >= 0x2010 && code <= 0x2bff) ||
                           (code >= 0x3000 && code <= 0x303f) || code == U'・' ||
                           (code >= 0x1f000 && code <= 0x1faff);
    return is_symbol ? utf8(first).size() : 0;
}

// The length of a word that only says whose move it is or which, or 0.
std::size_t leading_caption(std::string_view text) {
    const std::string lower = ascii_lower(text.substr(0, 8));
    for (const std::string_view word :
         {"black", "white", "noir", "blanc", "move", "黒", "白", "手", "目", "番", "パス"}) {
        if (lower.starts_with(word)) return word.size();
    }
    // X and O may have been drawn discs. "B 4" is more likely a slip for b4.
    if (!contains("BWXO", text.substr(0, 1))) return 0;
    const std::string_view after = text.substr(1, 8);
    if (after.starts_with(')') || after.starts_with(']')) return 1;
    const std::size_t gap = std::ranges::find_if_not(after, is_punctuation) - after.begin();
    return leading_move(text.substr(1 + gap)) > 0 || contains(after.substr(0, gap), "--") ? 1 : 0;
}

// Some put a variation in brackets, and others each move. Only both at once is in doubt.
class BracketWatch {
public:
    void pass_over(std::string_view filler) {
        if (filler == "(" || filler == "{") ++depth_;
        if ((filler == ")" || filler == "}") && depth_ > 0) --depth_;
    }
    bool allows_move() {
        if (!is_inside_) is_inside_ = depth_ > 0;
        return is_inside_ == (depth_ > 0);
    }

private:
    int depth_ = 0;
    std::optional<bool> is_inside_;
};

void mark_last_move(Game& game, std::string_view signs) {
    Notes notes = game.notes(game.current());
    notes.move_mark =
        static_cast<MoveMark>(std::ranges::find(move_mark_signs, signs) - move_mark_signs.begin());
    game.set_notes(game.current(), std::move(notes));
}

Token take_token(std::string_view& text) {
    const auto take = [&text](Token::Kind kind, std::size_t length) {
        const Token token{kind, text.substr(0, length)};
        text.remove_prefix(token.text.size());
        return token;
    };
    if (const std::size_t length = leading_move(text)) {
        // "Paul" is a word, not a pass and then "ul".
        const std::string_view rest = text.substr(length);
        const bool is_word =
            is_letter(text[1]) && !rest.empty() && is_letter(rest[0]) && leading_move(rest) == 0;
        if (!is_word) return take(Token::Kind::move, length);
    }
    if (text.starts_with("1/2-1/2")) return take(Token::Kind::result, 7);
    if (text[0] == '!' || text[0] == '?') {
        return take(Token::Kind::mark, text.substr(0, 2).find_first_not_of("!?") == 1 ? 1 : 2);
    }
    if (const std::size_t digits = leading_digits(text)) {
        const std::size_t more =
            text.substr(digits).starts_with('-') ? leading_digits(text.substr(digits + 1)) : 0;
        return more > 0 ? take(Token::Kind::result, digits + 1 + more)
                        : take(Token::Kind::filler, digits);
    }
    if (const std::size_t length = leading_symbol(text)) return take(Token::Kind::filler, length);
    if (const std::size_t length = leading_caption(text)) return take(Token::Kind::filler, length);
    if (is_letter(text[0]) && leading_digits(text.substr(1)) > 0) {
        return take(Token::Kind::unknown, 1 + leading_digits(text.substr(1)));
    }
    return take(Token::Kind::unknown, text.find_first_of(" \t\n,;"));
}

}  // namespace

std::optional<Move> read_move(std::string_view word) {
    word = trimmed(word);
    if (word.empty() || leading_move(word) != word.size()) return std::nullopt;
    return starts_with_square(word) ? Move{*parse_square(word)} : Move::pass();
}

Result<void> play_moves(Parsed& parsed, std::string_view text) {
    std::optional<GameResult> result;
    BracketWatch brackets;
    for (bool is_after_move = false; !text.empty();) {
        const Token token = take_token(text);
        if (token.kind == Token::Kind::unknown) return parsed.refuse_word(token.text);
        if (token.kind == Token::Kind::result) {
            result = read_result(token.text, parsed.record.game.rules());
        } else if (token.kind == Token::Kind::move) {
            if (!brackets.allows_move()) {
                return parsed.refuse_move(tr("some moves are in brackets: if they are a variation, "
                                             "number the moves as PGN does"));
            }
            if (auto played = parsed.play(*read_move(token.text)); !played) return played;
            result.reset();
        } else if (token.kind == Token::Kind::mark && is_after_move) {
            mark_last_move(parsed.record.game, token.text);
        }
        brackets.pass_over(token.text);
        is_after_move = token.kind == Token::Kind::move || (is_after_move && token.text == " ");
    }
    if (result) parsed.record.recorded = result;
    return {};
}

bool has_other_words(std::string_view text) {
    while (!text.empty()) {
        if (take_token(text).kind == Token::Kind::unknown) return true;
    }
    return false;
}

bool looks_like_moves(std::string_view text) {
    // "i9" is a bad move rather than a title.
    std::string_view rest = text;
    while (rest.size() >= 2 && is_letter(rest[0]) && is_digit(rest[1])) rest.remove_prefix(2);
    if (rest.empty() && !text.empty()) return true;
    for (std::size_t at = 0; at + 4 <= text.size(); ++at) {
        if (starts_with_square(text.substr(at)) && starts_with_square(text.substr(at + 2)))
            return true;
    }
    while (!text.empty()) {
        const Token token = take_token(text);
        if (token.kind == Token::Kind::unknown) return false;
        if (starts_with_square(token.text)) return true;
    }
    return false;
}

bool is_bare_moves(std::string_view line) {
    if (!starts_with_square(line)) return false;
    while (starts_with_square(line) || line.starts_with(' '))
        line.remove_prefix(line[0] == ' ' ? 1 : 2);
    return line.empty();
}

std::size_t length_of_run(std::string_view word) {
    std::size_t moves = 0;
    for (; !word.empty(); ++moves) {
        const std::size_t length = leading_move(word);
        if (length == 0) return 0;
        word.remove_prefix(length);
    }
    return moves;
}

std::optional<std::string_view> run_among_words(std::string_view text) {
    std::optional<std::string_view> run;
    for (const std::string_view word : split(text, " \t,;:.\"'()[]|")) {
        if (!run && length_of_run(word) >= shortest_shared_run && starts_with_square(word)) {
            run = word;
        } else if (looks_like_moves(word)) {
            return std::nullopt;
        }
    }
    return run;
}

std::optional<std::string> mirror_advice(std::string_view text) {
    Parsed mirrored{{}, 0};
    mirrored.set_start(Position{});
    while (!text.empty()) {
        const Token token = take_token(text);
        if (token.kind == Token::Kind::unknown) return std::nullopt;
        if (token.kind != Token::Kind::move) continue;
        if (!mirrored.play(transformed(*read_move(token.text), Symmetry::mirror_columns)))
            return {};
    }
    if (mirrored.moves_played() < 2) return std::nullopt;
    return tr("the game may have been played with the centre's colours swapped, since it is legal "
              "when mirrored left to right: {moves}",
              {{"moves", transcript(mirrored.record.game.moves())}});
}

}  // namespace outflank::formats
