// The engine as a request sees it.
#pragma once

#include "coach/effort.hpp"
#include "engine/engine.hpp"

#include <atomic>
#include <mutex>
#include <optional>

namespace outflank::api {

// The threads and memory that each search may use: one setting for all the requests of a host.
class EngineSetup {
public:
    struct Size {
        int threads = 1;
        int memory_mb = 64;

        bool operator==(const Size&) const = default;
    };

    explicit EngineSetup(Size most) : most_{most} { resize({.threads = most.threads}); }

    // What each search may take, if all that can run at once are to fit in this many megabytes.
    static int share_of(int memory_mb);

    Size most() const { return most_; }
    Size size() const;
    // Returns the size as reduced to fit.
    Size resize(Size wanted);

private:
    const Size most_;
    mutable std::mutex mutex_;
    Size size_;
};

// Serves one request at a time, and keeps its engine, with all that it has learned, between them.
class Searcher {
public:
    explicit Searcher(engine::Options options = {}) : options_{std::move(options)} {}

    // For quick searches while all the others are taken. Its table is a small part of theirs.
    static Searcher spare();

    void begin(EngineSetup::Size size, const std::atomic<bool>& stop);

    // Ends as soon as the request is cancelled.
    engine::Analysis analyse(engine::Request request);

    // For a handler that runs searches itself.
    engine::Engine& engine();
    const std::atomic<bool>* stop() const { return stop_; }
    // The coach makes its own small engines, and may use this many side by side.
    coach::Effort effort() const { return {.stop = stop_, .on_poll = options_.on_poll}; }
    int threads() const { return options_.threads; }

private:
    engine::Options options_;
    bool is_spare_ = false;
    std::optional<engine::Engine> engine_;
    const std::atomic<bool>* stop_ = nullptr;
};

}  // namespace outflank::api
