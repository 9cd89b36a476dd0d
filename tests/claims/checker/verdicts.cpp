#include "verdicts.hpp"

#include "sentence.hpp"

#include <algorithm>
#include <cmath>

namespace claims {

namespace {

std::string result(double score) {
    const std::string margin = std::to_string(std::lround(std::abs(score)));
    if (score == 0) return "draws";
    return (score > 0 ? "wins by " : "loses by ") + margin;
}

Known known_of(const MoveRecord& move) {
    return {{"move", name_of(move.played.first())},
            {"better", name_of(move.best.first())},
            {"Me", player(move.before().turn)},
            {"result", result(move.score)},
            {"better result", result(move.best_score)},
            {"loss", std::to_string(std::lround(move.loss))},
            {"n", std::to_string(move.number)}};
}

bool ends_in(const Playout& line, double score, int sign) {
    const Board end = line.end().with_turn(line.boards.front().turn);
    return end.finished() && sign * end.margin() == score;
}

// The side that lost, or stood to lose when the game stopped.
std::optional<char> loser(const ReviewRecord& review) {
    const MoveRecord& last = review.moves.back();
    if (last.score == 0) return std::nullopt;
    return last.score < 0 ? last.before().turn : rival(last.before().turn);
}

std::string outcome(const ReviewRecord& review) {
    const Board& end = review.moves.back().played.after();
    if (!end.finished()) return "The game was not played to the end";
    const char victor = review.sign * end.margin() > 0 ? end.turn : rival(end.turn);
    const std::string count = std::to_string(end.holding(victor).count()) + '-' +
                              std::to_string(end.holding(rival(victor)).count());
    return (end.margin() == 0 ? "The game was drawn " : player(victor) + " won ") + count;
}

// Estimates within two discs of each other are too close to call.
bool turns(const MoveRecord& move, std::optional<char> side) {
    return move.before().turn == side && move.best_score >= 0 && move.score < 0 &&
           (move.exact || move.loss >= 2);
}

}  // namespace

bool scores_hold(const MoveRecord& move, int sign) {
    return move.loss >= 0 && std::abs(move.best_score - move.score - move.loss) < 0.011 &&
           (move.loss == 0) == (move.played.first() == move.best.first()) &&
           move.colour == colour(move.before().turn) &&
           (!move.exact ||
            (ends_in(move.played, move.score, sign) && ends_in(move.best, move.best_score, sign)));
}

bool solver_agrees(const MoveRecord& move, int sign) {
    return move.before().solve(sign) == move.best_score &&
           (move.loss == 0 || -move.played.after().solve(sign) == move.score);
}

bool follows_on(const MoveRecord& move, const MoveRecord& next) {
    const int same_side = move.before().turn == next.before().turn ? 1 : -1;
    return !move.exact || (next.exact && move.score == same_side * next.best_score);
}

bool summary_holds(const MoveRecord& move) {
    const Known known = known_of(move);
    const auto says = [&](std::string_view pattern) {
        return read(move.summary, pattern, known).has_value();
    };
    if (says("{move} is {Me}'s only move.")) return move.before().moves().count() == 1;
    if (says("No move is better than {move}: with best play it {result}.")) {
        return move.exact && move.loss == 0;
    }
    if (says("{move} still {result} with best play, but {better} {better result}.") ||
        says("{move} {only |}{result} against best play; {better} {better result}.")) {
        return move.exact && move.loss > 0;
    }
    if (says("{move} looks like the best move.")) return move.loss == 0;
    if (says("{move} looks about as good as {better}.")) return move.loss < 2;
    return says("{move} probably costs about {loss} discs; {better} looks better.");
}

bool summary_holds(const ReviewRecord& review) {
    if (review.moves.empty()) return review.summary == "No move has been played yet.";
    const std::string opening = outcome(review) + ", and ";
    if (!review.summary.starts_with(opening)) return false;
    const std::string rest = review.summary.substr(opening.size());
    if (!review.turning_point) {
        return rest == "no single move stands out as a mistake." &&
               std::ranges::none_of(review.moves, [](const MoveRecord& move) {
                   return move.exact && (move.score <=> 0) != (move.best_score <=> 0);
               });
    }

    const MoveRecord& move = review.moves.at(*review.turning_point - 1);
    const auto says = [&](const std::string& start, const std::string& end) {
        return read(rest, start + "move {n}, when {Me} played {move}" + end, known_of(move));
    };
    const auto last_turn =
        std::find_if(review.moves.rbegin(), review.moves.rend(),
                     [&](const MoveRecord& one) { return turns(one, loser(review)); });
    if (last_turn == review.moves.rend()) {
        return move.loss > 0 &&
               read(rest, "{Me}'s chances probably suffered most from {move}, at move {n}.",
                    known_of(move));
    }
    return last_turn->number == move.number &&
           (move.exact
                ? says("the turning point was ",
                       move.best_score > 0 ? " and let a win slip." : " and let a draw slip.")
                : says("the turning point was probably ", "."));
}

bool disc_lead_holds(const ReviewRecord& review) {
    if (review.disc_lead.empty()) return true;
    const char side = loser(review).value();
    const auto said = read(review.disc_lead,
                           "{Loser} led by {number} discs to {number} after move {number} and "
                           "still lost: the count during play says little.",
                           {{"Loser", player(side)}});
    if (!said) return false;
    const Board& board = review.moves.at(said->number(2) - 1).played.after();
    return review.moves.back().played.after().finished() && said->number(0) > said->number(1) &&
           board.holding(side).count() == said->number(0) &&
           board.holding(rival(side)).count() == said->number(1);
}

}  // namespace claims
