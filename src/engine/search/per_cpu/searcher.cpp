#include "engine/search/per_cpu/searcher.hpp"

#include "engine/dispatch.hpp"

OUTFLANK_CPU_BEGIN

namespace {

// Smaller nodes are over before another thread could be of use.
bool worth_sharing(const Node& node) {
    return node.depth >= (node.kind == Node::Kind::endgame ? 13 : 5);
}

}  // namespace

Searcher::Searcher(Team& team)
    : Worker{team}, middle_game_table_{team.middle_game_table()},
      endgame_table_{team.endgame_table()} {}

void Searcher::prepare(bool forget) {
    const Weights& weights = team().weights();
    goal_ = weights.goal();
    margins_.use(weights.errors());
    luck_ = weights.luck();
    evaluator_.use(weights);
    if (std::exchange(weights_, &weights) != &weights) cache_.clear();
    if (!forget) return;
    precedents_.forget();
    if (goal_ == Goal::most_discs) {
        small_solver_.forget();
    } else {
        small_anti_solver_.forget();
    }
}

int Searcher::evaluate(Board board) {
    return evaluator_.evaluate(board, legal_moves(board));
}

int Searcher::evaluation_of(Child& position) {
    if (position.evaluation == not_evaluated) {
        position.evaluation = cache_.find_or(
            position.board, [&] { return evaluator_.evaluate(position.board, position.moves); });
    }
    return position.evaluation;
}

int Searcher::search_child(const Node& node, const Child& child) {
    if (node.kind == Node::Kind::middle_game) return search_middle_game_child(node, child);
    return -solve(child, node.empties - 1, -(node.beta - 1), node.selectivity);
}

// Searches the moves of a position that no cut could settle, and stores what it finds.
Finding Searcher::search_moves(Node node, Board board, Bitboard moves, const Knowledge& known) {
    const bool endgame = node.kind == Node::Kind::endgame;
    Table& table = endgame ? endgame_table_ : middle_game_table_;
    const int alpha = node.alpha;
    const auto cuts_off = [&](const Child& child) {
        const int score = search_child(node, child);
        ++node.moves_started;
        return abandoned() || node.record(child.square, score);
    };

    // The move that was best before often settles the node, and then no other need be made.
    bool settled = false;
    if (!known.move.is_pass() && moves.contains(known.move.square())) {
        moves ^= Bitboard::of(known.move.square());
        settled = cuts_off(make_child(board, known.move.square()));
    }

    if (!settled && moves.any()) {
        Children children;
        const bool in_table = node.depth - 1 > (endgame ? largest_small_ending : 1);
        for (const Square square : moves) children.add(make_child(board, square));
        for (const Child& child : children) {
            if (in_table) table.prefetch(child.board);
            cache_.prefetch(child.board);
        }
        // This needs neither table, so it fills the wait for them.
        if (endgame && children.size() > 1) rank_by_shape(children);
        if (const auto cut = endgame && in_table ? known_cut(node, children) : std::nullopt) {
            node.best = *cut;
        } else {
            if (children.size() > 1) {
                endgame ? rank_endgame_moves(node, children)
                        : rank_middle_game_moves(node, children);
            }
            const bool shared = team().has_helpers() && worth_sharing(node);
            for (int n = 0; n < children.size(); ++n) {
                if (shared && node.moves_started > 0 && n + 1 < children.size()) {
                    share(node, children, n);
                    break;
                }
                if (cuts_off(children.select(n))) break;
            }
        }
    }

    if (abandoned()) return node.best;
    table.store(board, Knowledge::from(node.best, alpha, node.beta, node.depth, node.selectivity));
    return node.best;
}

// Predicts on which side of `bound` a deep search would end: 1 at or above it, -1 below it.
std::optional<int> Searcher::probcut(Child& position, int empties, int shallow, int deep, int bound,
                                     Selectivity selectivity) {
    const int lead = evaluation_of(position) - bound;
    const int side = lead >= 0 ? 1 : -1;
    const ErrorModel::Margins margins = margins_.margins(selectivity, empties, shallow, deep);
    if (side * lead >= margins.for_evaluation - side * margins.lean) return side;
    if (shallow == 0 || side * lead < margins.to_try_probe) return std::nullopt;

    const int margin = margins.for_probe - side * margins.lean;
    const int far_bound = bound + side * margin;
    if (std::abs(far_bound) >= max_score) return std::nullopt;
    const bool above =
        search(position, shallow, far_bound - 1, far_bound, selectivity) >= far_bound;
    return above == (side > 0) ? std::optional{side} : std::nullopt;
}

OUTFLANK_CPU_END

namespace outflank::engine {

template <>
std::unique_ptr<Worker> make_worker_for<Cpu::OUTFLANK_CPU>(Team& team) {
    return std::make_unique<OUTFLANK_CPU::Searcher>(team);
}

}  // namespace outflank::engine
