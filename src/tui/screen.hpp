// One thing to do in the terminal: a game, a review, a lesson. A screen knows nothing of curses or
// of reading lines. It gives a view, offers actions and says sentences, and so works both full
// screen and in plain mode.
#pragma once

#include "tui/view.hpp"

#include <atomic>
#include <chrono>
#include <memory>

namespace outflank::tui {

// A character stands for its own key. The frame keeps a to h and 1 to 8 for typing squares, and
// q (close), r (turn the board), m (legal moves), p (position) and ? (keys).
using Key = int;

namespace key {
inline constexpr Key enter = '\n';  // also Space, a click on the board, or an empty line
inline constexpr Key escape = 27;
// The arrows reach a screen only while the cursor is hidden.
inline constexpr Key left = 0x100, right = 0x101, up = 0x102, down = 0x103;
inline constexpr Key home = 0x104, end = 0x105, page_up = 0x106, page_down = 0x107;
}  // namespace key

struct Action {
    std::vector<Key> keys;
    // What plain mode takes, and what the last line shows beside the first key. The frame keeps
    // board, row, moves, score, look, help and quit.
    std::string word;
    // Such as "take back your last move".
    std::string help;
    std::function<void()> run;
    // Whether it has a place on the last line, if there is room.
    bool prominent = true;
};

// Marks an action's word for translators. Plain mode takes it as it is, and only the last line of
// the full screen shows it translated.
constexpr const char* action_word(const char* english) {
    return english;
}

class Stage;

class Screen {
public:
    virtual ~Screen() = default;

    // When it is first shown, and again when a screen that it opened has closed.
    virtual void enter() {}
    // When it closes, or the program ends. Its work has been stopped.
    virtual void leave() {}
    // Several times a second, and before each input.
    virtual void tick() {}

    virtual View view() = 0;
    // Those that make sense now.
    virtual std::vector<Action> actions() = 0;
    // Any square may be typed or clicked, legal or not. While an action has key::enter, that gets
    // Enter and clicks instead.
    virtual void choose(Square /*square*/) {}

protected:
    using Then = std::function<void()>;

    // Plain mode prints it. In full screen it stays beside the board until the next action.
    void say(std::string sentences, Tone tone = Tone::normal);
    // For when things go on with no action from the user.
    void clear_words();

    // Runs a job on another thread, and then what it returns on this one, though in full screen no
    // sooner than `at_least`. Plain mode reads no input meanwhile. There is one job at a time:
    // starting another, opening a screen or closing this one stops it and drops its result.
    void work(std::function<Then(const std::atomic<bool>& stop)> job,
              std::chrono::milliseconds at_least = {});
    // From within a job: runs this on the screen's thread, to show progress.
    void report(Then then);
    void stop_work();

    // These take effect once the action in hand has returned.
    void open(std::unique_ptr<Screen> screen);
    void close();

    bool is_plain() const;
    // The square under the cursor, or typed after the action's word ("why f5").
    std::optional<Square> pointed() const;

private:
    friend class Stage;
    Stage* stage_ = nullptr;
};

enum class Mode : std::uint8_t {
    full_screen,  // or plain, where there is no terminal that can do it
    plain,
    plain_on_stderr,  // so that standard output is free for JSON
};

// Returns when the screen has closed, the user has quit or the input has ended. Whatever the screen
// says as it leaves is printed, and so stays in sight.
void run_screen(Screen& screen, Mode mode);

}  // namespace outflank::tui
