// How hard the coach looks. There is no time limit, and each question has a search of its own with
// one thread and a fresh table. So it gets the same answer every time, on every host.
#pragma once

#include <atomic>
#include <functional>

namespace outflank::coach {

struct Effort {
    int depth = 12;
    // With this many empty squares or fewer, the search goes to the end of the game.
    int exact_from = 20;
    // Once this is set, the answer comes at once and is not to be shown.
    const std::atomic<bool>* stop = nullptr;
    // As in engine::Options.
    std::function<void()> on_poll;

    bool stopped() const { return stop != nullptr && stop->load(); }

    // For a second look, which takes about ten times as long.
    Effort deeper() const { return {depth + 4, exact_from + 2, stop, on_poll}; }
};

}  // namespace outflank::coach
