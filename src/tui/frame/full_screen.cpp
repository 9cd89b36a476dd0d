#include "tui/frame/full_screen.hpp"

#include "base/words.hpp"
#include "tui/frame/layout.hpp"
#include "tui/narration.hpp"

#include <algorithm>

namespace outflank::tui {

namespace {

using namespace std::chrono_literals;

std::optional<Direction> direction_of(Key key) {
    if (key == key::left) return Direction{-1, 0};
    if (key == key::right) return Direction{1, 0};
    if (key == key::up) return Direction{0, -1};
    if (key == key::down) return Direction{0, 1};
    return std::nullopt;
}

class FullScreen {
public:
    FullScreen(Stage& stage, Terminal& terminal) : stage_{stage}, terminal_{terminal} {}

    // Draws, waits a moment for the user, and does what they ask.
    void turn() {
        view_ = stage_.screen().view();
        if (!view_.board.takes_squares) viewpoint_.cursor.reset();
        gather_actions();
        const Layout layout{terminal_, view_, stage_.said, actions_, viewpoint_};
        terminal_.show();

        const Event event = terminal_.wait_for_event(stage_.is_working() ? 25ms : 200ms);
        stage_.pointed = viewpoint_.cursor;
        if (std::holds_alternative<Interruption>(event)) return stage_.close_all();
        if (const auto* key = std::get_if<Key>(&event)) press(*key);
        if (const auto* point = std::get_if<Point>(&event)) click(layout, *point);
        stage_.poll();
    }

private:
    void gather_actions() {
        actions_ = stage_.screen().actions();
        const auto add = [this](Action action) {
            if (action_for(action.keys.front()) == nullptr) actions_.push_back(std::move(action));
        };
        const auto telling = [this](std::string (*tell)(const Position&)) {
            return [this, tell] { stage_.say({tell(view_.board.position)}); };
        };
        add({{'m'},
             action_word("moves"),
             tr("say the legal moves"),
             telling(tell_legal_moves),
             false});
        add({{'p'}, action_word("score"), tr("say the disc count"), telling(tell_position), false});
        add({{'r'},
             action_word("turn"),
             tr("turn the board"),
             keeping_words(viewpoint_.turned),
             false});
        add({{'?'},
             action_word("keys"),
             tr("list the keys"),
             keeping_words(viewpoint_.listing_keys)});
        add({{'q'}, action_word("quit"), "leave", [this] { stage_.close(); }});
    }

    // Flips a switch of the frame's own, which is no reason to forget what the screen said.
    std::function<void()> keeping_words(bool& setting) {
        return [this, &setting, said = stage_.said] {
            setting = !setting;
            stage_.said = said;
        };
    }

    const Action* action_for(Key key) const {
        const auto found = std::ranges::find_if(actions_, [key](const Action& action) {
            return std::ranges::count(action.keys, key) > 0;
        });
        return found == actions_.end() ? nullptr : &*found;
    }

    void press(Key key) {
        constexpr int page = 10;
        if (key == key::page_up || key == key::page_down) {
            viewpoint_.scrolled += key == key::page_up ? -page : page;
        } else if (std::exchange(viewpoint_.listing_keys, false)) {
            viewpoint_.scrolled = 0;
        } else if (view_.board.takes_squares && move_cursor(key)) {
            return;
        } else if (const Action* action = action_for(key)) {
            act(action->run);
        } else if (key == key::enter && viewpoint_.cursor) {
            choose(*viewpoint_.cursor);
        } else if (view_.board.takes_squares && (key == key::enter || direction_of(key))) {
            viewpoint_.cursor = resting_square();
        }
    }

    bool move_cursor(Key key) {
        auto& cursor = viewpoint_.cursor;
        const Square from = cursor.value_or(resting_square());
        const Key letter = key >= 'A' && key <= 'H' ? key - 'A' + 'a' : key;
        if (letter >= 'a' && letter <= 'h') {
            cursor = square_at(letter - 'a', row_of(from));
        } else if (key >= '1' && key <= '8') {
            cursor = square_at(column_of(from), key - '1');
        } else if (const auto direction = direction_of(key); direction && cursor) {
            cursor =
                step(from, viewpoint_.turned ? direction->reversed() : *direction).value_or(from);
        } else if (key == key::escape && cursor) {
            cursor.reset();
        } else {
            return false;
        }
        return true;
    }

    Square resting_square() const {
        return view_.board.legal.any() ? view_.board.legal.first() : Square::d4;
    }

    void click(const Layout& layout, Point point) {
        // The second click of a double click would answer what the first has only just brought up.
        const auto now = std::chrono::steady_clock::now();
        const auto last = std::exchange(last_click_, {point, now});
        if (last.point == point && now - last.time < 400ms) return;
        if (std::exchange(viewpoint_.listing_keys, false)) return;
        if (const auto action = layout.action_under(point)) return act(action);
        const auto square = layout.square_under(point);
        if (!square) return;
        viewpoint_.cursor.reset();
        if (const Action* action = action_for(key::enter)) return act(action->run);
        if (view_.board.takes_squares) choose(*square);
    }

    void choose(Square square) {
        act([this, square] { stage_.screen().choose(square); });
    }

    void act(const std::function<void()>& action) {
        viewpoint_.scrolled = 0;
        stage_.act(action);
    }

    Stage& stage_;
    Terminal& terminal_;
    Viewpoint viewpoint_;
    struct {
        Point point{};
        std::chrono::steady_clock::time_point time;
    } last_click_;
    // As last drawn, which is what the user is answering.
    View view_;
    std::vector<Action> actions_;
};

}  // namespace

void run_full_screen(Stage& stage, Terminal& terminal) {
    FullScreen full_screen{stage, terminal};
    while (stage.is_open()) full_screen.turn();
}

}  // namespace outflank::tui
