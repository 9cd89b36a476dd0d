// The loss lies in missing the better move: any other would have lost much the same.
#include "coach/causes/mistake.hpp"

namespace outflank::coach {

namespace {

// Only this side can play there, and still can after the better move and its reply.
bool could_wait(const Mistake& mistake) {
    const Square move = mistake.played.move();
    const Line& best = mistake.best;
    const bool is_prized = corners.contains(move) || mistake.played.new_replies().empty();
    return is_prized && best.square_at(1) && !mistake.position.after_pass().is_legal(move) &&
           !best.replies().contains(move) && best.after(2).is_legal(move);
}

// What the played move does instead, where that is the other side of the better move's point.
std::optional<Claim> contrast_for(const Mistake& mistake, const Point& point) {
    const Line& played = mistake.played;
    const Square best = mistake.best.move();
    const ScoredMoves& replies = mistake.findings.replies;
    if (played.replies().contains(best) && behind_best(replies, best) <= mistake.loss / 5)
        return played.claim("yields-key-square", {{"square", best}});
    const Bitboard opened = played.new_replies();
    const bool is_about_moves = point.idea == Concept::tempo || point.idea == Concept::quiet_move ||
                                point.idea == Concept::mobility || point.idea == Concept::frontier ||
                                point.idea == Concept::safe_moves;
    const int more = opened.count() - mistake.best.new_replies().count();
    const bool opens_best_reply = opened.any() && opened.contains(replies.front().move.square());
    if (is_about_moves && more >= (opens_best_reply ? 1 : 2))
        return played.claim("opens", {{"squares", opened}});
    return std::nullopt;
}

}  // namespace

void find_missed_points(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto test = mistake.only_move_test();
    const Point* point = mistake.missed_point();
    const Line& best = mistake.best;
    if (point == nullptr) return;
    const bool is_proved = point->is_forced && point->weight >= decisive_weight;
    if (!test && !is_proved) return;

    Reason reason = reason_from(*point, best);
    reason.test = test.value_or(Test{Test::Kind::proof, point->squares, {}, 0.3});
    int telling = point->weight;
    const Square played = mistake.played.move();
    if (corners.contains(best.move()) && mistake.played.replies().contains(best.move())) {
        reason.claims.push_back(mistake.played.claim("loses-corner", {{"corner", best.move()}}));
        telling += 12;
    } else if (could_wait(mistake)) {
        reason.claims.insert(reason.claims.begin(),
                             mistake.played.claim(corners.contains(played) ? "corner-can-wait"
                                                                           : "move-can-wait"));
        reason.idea = Concept::spare_move;
        reason.squares |= Bitboard::of(played);
        telling += corners.contains(played) ? 14 : 4;
    } else if (corners.contains(best.move()) &&
               mistake.played.played_by(best.mover()).contains(best.move())) {
        telling -= 14;  // the corner comes anyway, so it is more the order that matters
    } else if (auto contrast = contrast_for(mistake, *point)) {
        reason.claims.push_back(*std::move(contrast));
    }
    causes.push_back(weighed(telling, std::move(reason)));
}

}  // namespace outflank::coach
