// Cuts a file of GGF or SGF into its games.
#include "base/words.hpp"
#include "formats/limits.hpp"
#include "formats/reading/nested_text.hpp"
#include "formats/reading/parsers.hpp"
#include "formats/tree/ggf.hpp"
#include "formats/tree/sgf.hpp"
#include "text/ascii.hpp"

namespace outflank::formats {

namespace {

// Server archives open each line with the number of games on it.
std::string_view after_count(std::string_view line) {
    return line.substr(std::min(line.size(), line.find_first_not_of("0123456789 \t")));
}

// Variations open with "(;" too, but never with these keys.
bool opens_game(std::string_view line) {
    return after_count(line).starts_with("(;GM[") || after_count(line).starts_with("(;FF[");
}

class TreeParser final : public Parser {
public:
    TreeParser(LineSource& lines, const Assumptions& assumptions)
        : cursor_{lines}, assumptions_{assumptions} {}

    std::optional<Parsed> next() override {
        const bool has_stray_properties = skip_to_game();
        Parsed parsed{assumptions_, cursor_.line_number()};
        if (has_stray_properties) {
            parsed.check(refuse("there are properties outside any game: expected (; before them"));
            return parsed;
        }
        if (cursor_.rest().empty()) return std::nullopt;
        std::string text;
        Brackets brackets{{"(", ")", '[', ']'}};
        for (;; text += '\n') {
            text += cursor_.take(brackets.follow(cursor_.rest()));
            if (brackets.deepest() > limits::nesting) {
                cursor_.abandon(
                    tr("line {number}: {cause}",
                       {{"number", cursor_.line_number()}, {"cause", too_deep().value().message}}));
                return std::nullopt;
            }
            if (brackets.are_closed() || !cursor_.next_line() || opens_game(cursor_.rest())) break;
        }
        parsed.check(is_ggf(text) ? read_ggf(parsed, text) : read_sgf(parsed, text));
        if (!brackets.are_closed()) parsed.check(refuse("the record is cut short"));
        return parsed;
    }

private:
    // Words between games are passed over. Says whether a game that has lost its start was too.
    bool skip_to_game() {
        for (bool has_stray = false; !cursor_.rest().empty() || cursor_.next_line() || has_stray;) {
            const std::string_view line = cursor_.rest();
            std::size_t start = line.find('(');
            while (start != nowhere && !opens_tree(line.substr(start)))
                start = line.find('(', start + 1);
            has_stray = contains(cursor_.take(start), "B[") || has_stray;
            if (start != nowhere || cursor_.is_on_last_line()) return has_stray;
        }
        return false;
    }

    LineCursor cursor_;
    Assumptions assumptions_;
};

}  // namespace

bool opens_tree(std::string_view line) {
    line = after_count(line);
    if (!line.starts_with('(')) return false;
    const std::size_t next = line.find_first_not_of(" \t", 1);
    return next == nowhere || line[next] == ';';
}

std::unique_ptr<Parser> tree_parser(LineSource& lines, const Assumptions& assumptions) {
    return std::make_unique<TreeParser>(lines, assumptions);
}

}  // namespace outflank::formats
