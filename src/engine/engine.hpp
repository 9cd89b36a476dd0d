// The engine as the rest of the program sees it: scores and lines for the moves of a position.
//
// A score is the final disc difference for the side to move, negated in anti-Othello so that higher
// is always better. Positions that are images of each other get equal scores. With one thread, no
// time limit and a fresh (or forgetful) engine, results and node counts repeat exactly on any CPU.
#pragma once

#include "engine/cpu.hpp"
#include "rules/position.hpp"
#include "rules/variant.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace outflank::engine {

class Weights;

// The search ends at the first limit it meets. With none, it goes on until the scores are exact.
struct Limits {
    // Discs put down along a line. A pass costs none, nor does a move that leaves few replies, and
    // poor lines end sooner. A depth that reaches the end of the game gives exact scores.
    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> nodes;
    // For a clock, on which time saved is of use later: about what an ordinary move should take.
    std::optional<std::chrono::milliseconds> usual_time;
    // Skips far fewer lines at the last depth, and weighs each move's last three scores: a truer
    // answer for that depth, at several times the cost. The same time is better spent on more
    // depth, where there is the choice.
    bool thorough = false;
};

enum class Scope : std::uint8_t { best_move, every_move };

// What a score rests on.
enum class Basis : std::uint8_t {
    estimate,  // a limited depth, or a search to the end that skipped unlikely lines
    book,
    exact,  // a finished search to the end of the game with no probabilistic cut
};

struct ScoredMove {
    Move move;
    // In discs: whole and even when exact, otherwise rounded to hundredths.
    double score;
    Basis basis;
    // The best play found, starting with `move`, passes included. An exact line ends the game.
    std::vector<Move> line;

    bool exact() const { return basis == Basis::exact; }
};

struct Analysis {
    // Best first. It holds the pass alone where that is forced, and nothing if the game is over.
    // However soon a search is stopped, it has finished its first pass.
    std::vector<ScoredMove> moves;
    // The last depth finished: the number of empty squares once the search reaches the end.
    int depth = 0;
    // How sure the search was, in percent, of each line that it skipped: 100 if it skipped none.
    int confidence = 100;
    // Every position made, leaves and those made only to order moves included.
    std::uint64_t nodes = 0;
    double seconds = 0;
};

struct Request {
    Position position;
    Rules rules = Rules::othello;
    Limits limits;
    Scope scope = Scope::every_move;
    // With Scope::every_move, only the legal moves among these are scored.
    Bitboard candidates = all_squares;
    // Moves in the opening book take its scores, and Scope::best_move answers from it at once.
    bool use_book = false;
    // Any thread may set this to end the search within a few milliseconds.
    const std::atomic<bool>* stop = nullptr;
    // Called on the caller's thread each time the analysis has improved.
    std::function<void(const Analysis&)> on_progress;
};

struct Options {
    int threads = 1;
    // Memory is taken from the system only as the search touches it.
    std::size_t hash_megabytes = 64;
    // In place of the built-in weights, for the rules that they were trained on.
    std::shared_ptr<const Weights> weights;
    Cpu cpu = cpu_in_use();
    // Called on the caller's thread every few thousand nodes, for a host with one thread that must
    // look for a stop itself.
    std::function<void()> on_poll;
};

// Keeps what it has learned from one search to the next, and runs one search at a time.
class Engine {
public:
    explicit Engine(Options options = {});
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    Analysis analyse(const Request& request);

    // The evaluation alone, in discs, with no look ahead.
    double evaluate(const Position& position, Rules rules);

    // Makes the engine as good as new, in constant time.
    void forget();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace outflank::engine
