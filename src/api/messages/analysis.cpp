// The computer's moves, and scores for positions and whole games.
#include "api/registry.hpp"
#include "api/seed.hpp"
#include "api/wire/engine_wire.hpp"
#include "base/words.hpp"
#include "engine/book/book.hpp"
#include "engine/levels/levels.hpp"
#include "rules/outcome.hpp"

namespace outflank::api {

namespace {

using Depth = Ranged<1, square_count>;
using Milliseconds = Ranged<0, std::numeric_limits<int>::max()>;

// A graph is wanted within a second or two, even on a phone.
constexpr Depth graph_depth{8};
// Solving takes about as long as a search in the middle game to this much less depth.
constexpr int solving_margin = 8;

struct Clock {
    Milliseconds remaining_ms;
    std::optional<Milliseconds> increment_ms;
};
OUTFLANK_RECORD(Clock, remaining_ms, increment_ms)

struct MoveRequest {
    Position position;
    std::optional<Rules> rules;
    Ranged<engine::lowest_level, engine::top_level> level;
    std::optional<Clock> clock;
    std::optional<std::uint64_t> seed;
};
OUTFLANK_RECORD(MoveRequest, position, rules, level, clock, seed)

struct ChosenMove {
    Move move;
};
OUTFLANK_RECORD(ChosenMove, move)

struct AnalysisRequest {
    Position position;
    std::optional<Rules> rules;
    std::optional<Depth> depth;
    std::optional<Milliseconds> time_ms;
    std::optional<bool> best_only;
    // Unless this is false, moves in the book take its scores.
    std::optional<bool> book;
    // Only these of the legal moves are scored. A forced pass is scored whatever they are.
    std::optional<Bitboard> among;
};
OUTFLANK_RECORD(AnalysisRequest, position, rules, depth, time_ms, best_only, book, among)

struct BookMoves {
    std::vector<engine::ScoredMove> moves;
};
OUTFLANK_RECORD(BookMoves, moves)

struct GraphRequest {
    Line line;
    std::optional<Depth> depth;
};
OUTFLANK_RECORD(GraphRequest, line, depth)

struct GraphPoint {
    // How many of the line's moves, passes included, have been played.
    int ply;
    // For Black.
    double score;
    engine::Basis basis;
};
OUTFLANK_RECORD(GraphPoint, ply, score, basis)

struct Graph {
    std::vector<GraphPoint> points;
};
OUTFLANK_RECORD(Graph, points)

Reply<ChosenMove> choose(const MoveRequest& request, Searcher& searcher) {
    if (request.position.is_over()) return bad_field("position", tr("the game is over"));
    engine::Turn turn{.position = request.position,
                      .rules = request.rules.value_or(Rules::othello),
                      .stop = searcher.stop()};
    if (const auto& clock = request.clock) {
        turn.clock = {
            std::chrono::milliseconds{clock->remaining_ms.value},
            std::chrono::milliseconds{clock->increment_ms.value_or(Milliseconds{}).value}};
    }
    Random random = random_from(request.seed);
    if (request.level <= engine::last_level_by_habit)
        return ChosenMove{engine::choose_by_habit(request.level, turn, random)};
    return ChosenMove{engine::choose_move(request.level, turn, searcher.engine(), random)};
}

Reply<engine::Analysis> analyse(const AnalysisRequest& request, Searcher& searcher,
                                const Stream<engine::Analysis>& stream) {
    engine::Request search{
        .position = request.position,
        .rules = request.rules.value_or(Rules::othello),
        .limits = {.depth = request.depth},
        .candidates = request.among.value_or(all_squares),
        .use_book = request.book.value_or(true),
        .on_progress = [&](const engine::Analysis& improved) { stream.send(improved); }};
    if (request.time_ms) search.limits.time = std::chrono::milliseconds{request.time_ms->value};
    if (request.best_only.value_or(false)) search.scope = engine::Scope::best_move;
    return searcher.analyse(search);
}

// It never searches, but in a browser only the workers that do are given the book.
Reply<BookMoves> look_up(const PositionRequest& request, Searcher&) {
    if (request.rules.value_or(Rules::othello) != Rules::othello) return BookMoves{};
    return BookMoves{engine::book_moves(request.position)};
}

GraphPoint point_at(const Game& game, int depth, Searcher& searcher) {
    const Position& position = game.position();
    const int ply = static_cast<int>(game.moves().size());
    const int sign = position.to_move() == Colour::black ? 1 : -1;
    if (position.is_over()) {
        return {ply, 1.0 * sign * final_score(position, game.rules()), engine::Basis::exact};
    }
    const int empties = position.empties().count();
    const engine::Analysis analysis =
        searcher.analyse({.position = position,
                          .rules = game.rules(),
                          .limits = {.depth = empties <= depth + solving_margin ? empties : depth},
                          .scope = engine::Scope::best_move});
    return {ply, sign * analysis.moves.front().score, analysis.moves.front().basis};
}

// From the end backwards, so that each search finds the next one's work in the hash table.
Reply<Graph> draw_graph(const GraphRequest& request, Searcher& searcher,
                        const Stream<Graph>& stream) {
    Graph graph;
    Game game = request.line.game();
    for (std::optional node = game.current(); node && !stream.cancelled();
         node = game.parent(*node)) {
        game.go_to(*node);
        graph.points.insert(graph.points.begin(),
                            point_at(game, request.depth.value_or(graph_depth), searcher));
        stream.send(graph);
    }
    return graph;
}

}  // namespace

void add_analysis_messages(Registry& registry) {
    registry.add("engine.move", "The move that a level plays.", choose);
    registry.add("analysis.run",
                 "Scores for the side to move, best first, until a limit is met or all are exact.",
                 analyse);
    registry.add("analysis.book", "The book's scores for a position, if it has any.", look_up);
    registry.add("analysis.graph",
                 "Black's score after each move of a line; a partial holds all the points so far.",
                 draw_graph);
}

}  // namespace outflank::api
