#include "sentence.hpp"

#include <charconv>

namespace claims {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool skip(std::string_view& text, std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    return true;
}

std::optional<Cell> take_move(std::string_view& text) {
    if (skip(text, "pass")) return pass;
    if (text.size() < 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return std::nullopt;
    const Cell cell = cell_named(text.substr(0, 2));
    text.remove_prefix(2);
    return cell;
}

// Tries each way to read the text in turn, and keeps the gaps of the first that fits.
struct Matcher {
    bool match(std::string_view text, std::string_view pattern) {
        const std::string_view plain = pattern.substr(0, pattern.find_first_of("[{"));
        if (!skip(text, plain)) return false;
        pattern.remove_prefix(plain.size());
        if (pattern.empty()) {
            if (!text.empty() && !skip(text, " ")) return false;
            reading.rest = text;
            return true;
        }
        const std::size_t close = pattern.find(pattern[0] == '[' ? ']' : '}');
        const std::string inside{pattern.substr(1, close - 1)};
        const std::string tail{pattern.substr(close + 1)};
        if (pattern[0] == '[') return choice(text, inside, tail);
        if (inside == "me" || inside == "my") return side(text, voice.me, inside == "my", tail);
        if (inside.starts_with("foe")) return side(text, rival(voice.me), inside != "foe", tail);
        if (inside == "name" || inside == "cause") return any_text(text, inside, tail);
        return number(text, inside, tail) || moves(text, inside, tail);
    }

    bool choice(std::string_view text, const std::string& options, const std::string& tail) {
        const std::size_t bar = options.find('|');
        return match(text, options.substr(0, bar) + tail) ||
               match(text, (bar == nowhere ? "" : options.substr(bar + 1)) + tail);
    }

    bool side(std::string_view text, char who, bool owns, const std::string& tail) {
        if (who == voice.listener) return match(text, (owns ? "[Y|y]our" : "[Y|y]ou") + tail);
        return match(text, player(who) + (owns ? "'s" : "") + tail);
    }

    bool any_text(std::string_view text, const std::string& gap, const std::string& tail) {
        for (std::size_t length = 1; length < text.size(); ++length) {
            if (match(text.substr(length), tail))
                return keep(gap, {.text = std::string{text.substr(0, length)}});
        }
        return false;
    }

    bool number(std::string_view text, const std::string& gap, const std::string& tail) {
        int value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        return error == std::errc{} && match(text.substr(end - text.data()), tail) &&
               keep(gap, {.number = value});
    }

    bool moves(std::string_view text, const std::string& gap, const std::string& tail) {
        Value list;
        while (const auto move = take_move(text)) {
            list.cells.push_back(*move);
            if (match(text, tail)) return keep(gap, list);
            if (!skip(text, ", ") && !skip(text, " and ") && !skip(text, " or ")) break;
        }
        return false;
    }

    bool keep(const std::string& gap, const Value& value) {
        return reading.said.emplace(gap, value).first->second == value;
    }

    Voice voice;
    Reading reading;
};

}  // namespace

std::optional<Reading> read(std::string_view text, std::string_view pattern, Voice voice) {
    Matcher matcher{voice};
    if (!matcher.match(text, pattern)) return std::nullopt;
    return std::move(matcher.reading);
}

std::string player(char side) {
    return side == 'X' ? "Black" : "White";
}

std::string colour(char side) {
    return side == 'X' ? "black" : "white";
}

}  // namespace claims
