#include "search.hpp"

#include <algorithm>
#include <stdexcept>

namespace claims {

double Scores::best() const {
    if (of.empty()) throw std::runtime_error{"there is no move to score"};
    return std::ranges::max_element(of, {}, [](const auto& move) { return move.second; })->second;
}

const Scores& Search::scores(const Board& board) {
    const std::string key = board.cells + board.turn;
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    if (board.holding('-').count() > solver_reach) return known_[key] = oracle_(board, sign_);
    Scores solved{.exact = true};
    for (const Cell move : each(board.moves())) solved.of[move] = -board.play(move).solve(sign_);
    return known_[key] = solved;
}

double Search::value(const Board& board) {
    if (board.finished()) return sign_ * board.margin();
    return board.allows(pass) ? -value(board.play(pass)) : scores(board).best();
}

}  // namespace claims
