#include "figures.hpp"

#include <algorithm>
#include <cmath>

namespace claims {

namespace {

bool ends_in(const Playout& line, double score, int sign) {
    const Board end = line.end().with_turn(line.boards.front().turn);
    return end.finished() && sign * end.margin() == score;
}

std::string part_of_game(const Board& board) {
    const std::size_t empties = board.holding('-').count();
    if (empties > 40) return "opening";
    return empties > 20 ? "middle_game" : "ending";
}

}  // namespace

bool scores_hold(const MoveRecord& move, int sign) {
    return move.loss >= 0 && std::abs(move.best_score - move.score - move.loss) < 0.011 &&
           (move.loss == 0) == (move.played.first() == move.best.first()) &&
           move.colour == colour(move.before().turn) && (move.loss > 0 || !move.is_marked()) &&
           (!move.exact ||
            (ends_in(move.played, move.score, sign) && ends_in(move.best, move.best_score, sign)));
}

bool solver_agrees(const MoveRecord& move, Search& search) {
    const Scores& scores = search.scores(move.before());
    return scores.best() == move.best_score && scores.of.at(move.played.first()) == move.score;
}

bool follows_on(const MoveRecord& move, const MoveRecord& next) {
    const int same_side = move.before().turn == next.before().turn ? 1 : -1;
    return !move.exact || (next.exact && move.score == same_side * next.best_score);
}

bool accuracy_holds(const ReviewRecord& review, char side) {
    struct Mean {
        double total = 0;
        int count = 0;
    };
    std::map<std::string, Mean> means;
    for (const MoveRecord& move : review.moves) {
        if (move.dealt || move.before().turn != side || move.before().moves().count() < 2) continue;
        for (Mean* mean : {&means["game"], &means[part_of_game(move.before())]}) {
            mean->total += 100 * std::pow(0.5, move.loss / 6);
            ++mean->count;
        }
    }
    return std::ranges::equal(
        means, review.accuracy.at(side), [](const auto& own, const auto& given) {
            return own.first == given.first &&
                   std::abs(own.second.total / own.second.count - given.second) < 0.501;
        });
}

}  // namespace claims
