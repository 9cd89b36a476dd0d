#include "formats/plain/link.hpp"

#include "base/words.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/reading/facts.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <charconv>

namespace outflank::formats {

namespace {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned char byte = text[0] == '+' ? ' ' : text[0];
        if (byte == '%' && text.size() > 2 &&
            std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2) {
            text.remove_prefix(2);
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

struct LinkPart {
    std::string_view name;  // none, for a part of the path
    std::string value;
};

std::vector<LinkPart> link_parts(std::string_view link) {
    std::vector<LinkPart> parts;
    for (std::string_view part : split(link, "/?&#")) {
        // "color=#c4e3f6" is one parameter.
        const std::string_view before = link.substr(0, part.data() - link.data());
        if (before.ends_with("=#")) continue;
        if (part.starts_with("amp;")) part.remove_prefix(4);
        const std::size_t equals = part.find('=');
        parts.push_back({equals == nowhere ? "" : part.substr(0, equals),
                         percent_decoded(part.substr(equals + 1))});
    }
    return parts;
}

std::string without_gaps(std::string text) {
    std::erase_if(text, [](char sign) { return is_space(sign) || sign == ','; });
    return text;
}

// Takes the text up to the end of the next src or href, and gives that address. If it is left open,
// the text becomes empty and `closing` is the quotation mark that is due.
std::optional<std::string_view> take_address(std::string_view& text, char& closing) {
    for (std::size_t at = 0; (at = text.find('=', at)) != nowhere && at + 1 < text.size(); ++at) {
        const std::string_view before = text.substr(0, at);
        const char quote = text[at + 1];
        if (quote != '"' && quote != '\'') continue;
        if (!before.ends_with("src") && !before.ends_with("href")) continue;
        text.remove_prefix(at + 2);
        const std::string_view address = text.substr(0, text.find(quote));
        closing = address.size() == text.size() ? quote : '\0';
        text.remove_prefix(std::min(address.size() + 1, text.size()));
        return address;
    }
    return std::nullopt;
}

// One that is left open after the page's name goes on with its parameters.
bool may_hold_game(std::string_view address, bool is_open) {
    if (is_open && contains(address, "?")) return true;
    return std::ranges::any_of(link_parts(address), [](const LinkPart& part) {
        const Field field = field_called(part.name);
        return (field == Field::moves || field == Field::start) && !parse_integer(part.value);
    });
}

}  // namespace

std::optional<std::string_view> link_in(std::string_view text) {
    if (!contains(text, "://") && !contains(text, "www.")) return std::nullopt;
    for (const std::string_view word : split(text, " \t<>\"")) {
        if (word.find("://") != nowhere || word.starts_with("www.")) return word;
    }
    return std::nullopt;
}

Result<void> read_link(Parsed& parsed, std::string_view link) {
    Facts facts{"link"};
    // Under a name that we do not know, the longest run of moves is taken for the game.
    std::string guessed;
    for (const auto& [name, value] : link_parts(link)) {
        const Field field = field_called(name);
        const std::string run = without_gaps(value);
        const bool is_colour_code =
            contains(name, "color") || contains(name, "colour") || name == "bg";
        if (field != Field::unknown && utf8(code_points(value)) != value) {
            parsed.warn_once(tr("a name in the link is not UTF-8, and is left out"), "link");
        } else if (name == "forgat") {
            parsed.warnings.emplace_back(tr("the link says that the players forgot to flip some "
                                            "discs, but the game is replayed by the rules"));
        } else if (looks_like_board(value) && field != Field::moves) {
            facts.add(Field::start, name, value);
        } else if (field == Field::moves && !parse_integer(value)) {
            facts.add(field, name, run);
        } else if (field == Field::side || (field != Field::unknown && !is_colour_code &&
                                            length_of_run(run) == 0 && field != Field::start)) {
            facts.add(field, name, value);
        } else if (!is_colour_code && length_of_run(run) >= 2 && run.size() > guessed.size()) {
            guessed = run;
        }
    }
    if (!facts.has(Field::moves) && !facts.has(Field::start) && guessed.empty()) {
        return refuse("the link holds no moves: open it, and copy the moves from that page");
    }
    if (const auto first = facts.side()) parsed.set_first_mover(*first);
    auto played = facts.set_up(parsed).and_then([&] {
        return play_moves(parsed, facts.has(Field::moves) ? facts[Field::moves] : guessed);
    });
    facts.describe(parsed);
    return played;
}

bool opens_embedded_link(std::string_view line) {
    for (char closing = '\0'; const auto address = take_address(line, closing);) {
        if (may_hold_game(*address, closing != '\0')) return true;
    }
    return false;
}

std::deque<Line> take_embedded_links(LineSource& lines) {
    std::deque<Line> links;
    Line line = lines.take();
    std::string_view rest = line.text;
    for (char closing = '\0'; const auto address = take_address(rest, closing);) {
        if (!may_hold_game(*address, closing != '\0')) continue;
        links.push_back({std::string{*address}, line.number});
        while (closing != '\0' && lines.peek() != nullptr) {
            line = lines.take();
            const std::size_t end = std::min(line.text.find(closing), line.text.size());
            links.back().text += trimmed(std::string_view{line.text}.substr(0, end));
            rest = std::string_view{line.text}.substr(end);
            if (!rest.empty()) closing = '\0';
        }
    }
    return links;
}

}  // namespace outflank::formats
