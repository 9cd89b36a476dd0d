// The loss lies in missing the better move: any other would have lost much the same.
#include "coach/causes/contrast.hpp"

namespace outflank::coach {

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
    }
    // To get in first says nothing of why the square is worth having.
    if (point->idea == Concept::key_square) {
        const Point* worth = mistake.missed_point(Concept::key_square);
        if (worth != nullptr && worth->shown == 1) reason.claims.back() = worth->claim;
        else telling -= 10;
    }
    causes.push_back(weighed(telling, std::move(reason)));
}

}  // namespace outflank::coach
