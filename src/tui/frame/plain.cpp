#include "tui/frame/plain.hpp"

#include "base/words.hpp"
#include "formats/pictures/diagram.hpp"
#include "protocols/lines.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"
#include "tui/frame/stage.hpp"
#include "tui/narration.hpp"

#include <algorithm>
#include <ostream>

namespace outflank::tui {

namespace {

class PlainMode {
public:
    explicit PlainMode(Stage& stage) : stage_{stage} {}

    void obey(std::string_view line) {
        const auto words = protocols::split_words(ascii_lower(plain_typing(line)));
        const std::string word = words.empty() ? "" : words[0];
        argument_ = words.size() > 1 ? words[1] : "";
        const auto pointed = parse_square(argument_);
        stage_.pointed = pointed ? std::optional{*pointed} : std::nullopt;

        for (const Action& action : actions()) {
            const bool takes_enter = std::ranges::count(action.keys, key::enter) > 0;
            if (word.empty() ? takes_enter : word == action.word) return action.run();
        }
        if (const auto square = parse_square(word); square && words.size() == 1) {
            return stage_.screen().choose(*square);
        }
        if (word.empty()) return;
        say(tr("'{text}' is neither a square from a1 to h8 nor a command. Type help for those.",
               {{"text", excerpt(line)}}));
    }

private:
    std::vector<Action> actions() {
        std::vector<Action> all = stage_.screen().actions();
        const auto add = [&](std::string word, std::string help, std::function<void()> run) {
            if (std::ranges::count(all, word, &Action::word) > 0) return;
            all.push_back({{}, std::move(word), std::move(help), std::move(run)});
        };
        add("moves", tr("say the legal moves"), [this] { say(tell_legal_moves(position())); });
        add("score", tr("say the disc count"), [this] { say(tell_position(position())); });
        add("board", tr("draw the board"), [this] { board(); });
        add("row", tr("say the discs in a row, as in 'row 4'"), [this] { row(); });
        add("look", tr("say what full screen shows beside the board"), [this] { look(); });
        add("help", tr("list these commands"), [this] { help(); });
        add("quit", tr("leave"), [this] { stage_.close(); });
        return all;
    }

    void board() {
        const BoardView view = stage_.screen().view().board;
        const std::string diagram = formats::text_diagram(view.position, view.legal);
        for (const std::string_view line : split(diagram, "\n")) say(std::string{line});
        say(in_a_row({view.legal.any() ? tr("X is Black, O is White, * is a legal move.")
                                       : tr("X is Black, O is White."),
                      tell_position(view.position)}));
    }

    void row() {
        const auto square = parse_square('a' + argument_);
        say(square ? tell_row(position(), row_of(*square))
                   : tr("Give a row from 1 to 8, as in 'row 4'."));
    }

    void look() {
        const View view = stage_.screen().view();
        say(view.title);
        for (const Paragraph& paragraph : view.panel) {
            std::string text;
            for (const Span& span : paragraph) text += span.text;
            if (!text.empty()) say(text);
        }
        say(view.status);
    }

    void help() {
        say(tr("Type a square, such as f5, or one of these:"));
        for (const Action& action : actions()) {
            if (!action.word.empty()) say(action.word + ": " + action.help);
        }
    }

    Position position() { return stage_.screen().view().board.position; }
    void say(std::string text) { stage_.say({std::move(text)}); }

    Stage& stage_;
    std::string argument_;
};

}  // namespace

void speak(Stage& stage, std::ostream& output) {
    for (const Span& sentences : stage.said) output << printable(sentences.text) << '\n';
    output.flush();
    stage.said.clear();
}

void run_plain(Screen& screen, std::istream& input, std::ostream& output) {
    Stage stage{screen, true};
    PlainMode mode{stage};
    for (speak(stage, output); stage.is_open(); speak(stage, output)) {
        if (stage.is_working()) {
            stage.poll(true);
        } else if (const auto line = protocols::read_line(input)) {
            stage.poll();
            speak(stage, output);
            if (stage.is_open()) stage.act([&] { mode.obey(line->text); });
        } else {
            stage.close_all();
        }
    }
}

}  // namespace outflank::tui
