// The workers of one engine, and all that they share: tables, weights and limits.
#pragma once

#include "engine/engine.hpp"
#include "engine/search/table.hpp"
#include "engine/search/worker.hpp"

#include <condition_variable>
#include <span>
#include <thread>

namespace outflank::engine {

class Team {
public:
    explicit Team(Options options);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    // Readies the workers for a goal. Nothing learned for the other goal is kept.
    void aim_at(Goal goal);
    void forget();

    // One search, from which the other threads are woken to help and after which they sleep again.
    class Shift {
    public:
        Shift(Team& team, const Limits& limits, const std::atomic<bool>* stop);
        Shift(const Shift&) = delete;
        Shift& operator=(const Shift&) = delete;
        ~Shift();

    private:
        Team& team_;
    };

    // The worker that runs on the caller's thread.
    Worker& leader() { return *workers_.front(); }
    std::span<const std::unique_ptr<Worker>> workers() const { return workers_; }
    bool has_helpers() const { return workers_.size() > 1; }

    const Weights& weights() const { return *weights_; }
    Table& middle_game_table() { return middle_game_table_; }
    Table& endgame_table() { return endgame_table_; }

    // No line is extended to end with fewer empty squares. The leader sets it before it shares
    // work.
    int extension_floor() const { return extension_floor_; }
    void set_extension_floor(int empties) { extension_floor_ = empties; }

    void add_nodes(std::uint64_t made) { nodes_.fetch_add(made, std::memory_order_relaxed); }
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    std::chrono::duration<double> elapsed() const;

    // Limits count only from this call on, so that a search always has something to show.
    void enforce_limits() { limits_enforced_ = true; }
    void check_limits(const Worker& caller);
    bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

private:
    enum class State : std::uint8_t { resting, searching, leaving };

    void set_state(State state);
    void run_helper(Worker& worker);

    std::shared_ptr<const Weights> chosen_weights_;
    const Weights* weights_ = nullptr;
    bool must_forget_ = false;
    int extension_floor_ = 0;
    Table middle_game_table_;
    Table endgame_table_;

    std::function<void()> on_poll_;
    Limits limits_;
    const std::atomic<bool>* stop_ = nullptr;
    std::chrono::steady_clock::time_point started_;
    bool limits_enforced_ = false;
    std::atomic<bool> stopped_{false};

    std::vector<std::unique_ptr<Worker>> workers_;
    std::vector<std::thread> threads_;
    std::mutex state_mutex_;
    std::condition_variable state_changed_;
    std::atomic<State> state_{State::resting};

    alignas(64) std::atomic<std::uint64_t> nodes_{0};
};

}  // namespace outflank::engine
