// Games as JSON objects: one alone, one a line, or in an array.
#include "base/words.hpp"
#include "formats/json/json_games.hpp"
#include "formats/limits.hpp"
#include "formats/reading/nested_text.hpp"
#include "formats/reading/parsers.hpp"
#include "text/ascii.hpp"

namespace outflank::formats {

namespace {

class JsonParser final : public Parser {
public:
    JsonParser(LineSource& lines, const Assumptions& assumptions)
        : cursor_{lines}, assumptions_{assumptions} {}

    std::optional<Parsed> next() override {
        if (waiting_.empty() && !take_object()) return std::nullopt;
        const Json game = std::move(waiting_.front());
        waiting_.pop_front();
        Parsed parsed{assumptions_, first_line_};
        parsed.check(game.is_object() ? read_json_game(parsed, game)
                                      : refuse("it is not valid JSON, or is cut short"));
        return parsed;
    }

private:
    bool take_object() {
        while (!contains(cursor_.rest(), "{")) {
            if (!cursor_.next_line()) return false;
        }
        cursor_.take(cursor_.rest().find('{'));
        first_line_ = cursor_.line_number();
        std::string text;
        for (Brackets braces{{"{[", "}]", '"', '"'}};; text += '\n') {
            text += cursor_.take(braces.follow(cursor_.rest()));
            if (braces.deepest() > limits::json_nesting) {
                cursor_.abandon(
                    tr("line {number}: its JSON is nested more than {most} deep",
                       {{"number", cursor_.line_number()}, {"most", limits::json_nesting}}));
                return false;
            }
            // No string of JSON runs over a line's end, so one that does was cut short.
            if (braces.are_closed() || braces.are_in_value() || !cursor_.next_line()) break;
        }
        Json object = Json::parse(text, nullptr, false);
        if (object.contains("kind") && object["kind"] == "outflank-backup") {
            cursor_.abandon(tr("it is a backup: open it with `outflank library restore`, or with "
                               "Restore in the page's Settings"));
            return false;
        }
        if (object.contains("games") && object["games"].is_array() && !object["games"].empty()) {
            for (Json& game : object["games"]) waiting_.push_back(std::move(game));
        } else {
            waiting_.push_back(std::move(object));
        }
        return true;
    }

    LineCursor cursor_;
    Assumptions assumptions_;
    std::size_t first_line_ = 0;
    std::deque<Json> waiting_;
};

}  // namespace

bool opens_json(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('[')) line = trimmed(line.substr(1));
    if (!line.starts_with('{')) return false;
    // PGN may open with a comment.
    line = trimmed(line.substr(1));
    return line.empty() || line.starts_with('"');
}

std::unique_ptr<Parser> json_parser(LineSource& lines, const Assumptions& assumptions) {
    return std::make_unique<JsonParser>(lines, assumptions);
}

}  // namespace outflank::formats
