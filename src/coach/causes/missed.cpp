// The loss lies in missing the better move: any other would have lost much the same.
#include "coach/causes/contrast.hpp"

namespace outflank::coach {

namespace {

// The better move has no point of its own, so what the played one gives away must tell.
void offer_plain_contrast(const Mistake& mistake, const Test& test, std::vector<Cause>& causes) {
    Reason reason{.idea = Concept::opens_square,
                  .move = mistake.played.move(),
                  .squares = Bitboard::of(mistake.best.move()),
                  .test = test};
    add_fault(mistake, reason);
    if (reason.claims.empty()) add_merit(mistake, reason);
    if (reason.claims.empty()) return;
    const std::string_view id = reason.claims.front().id;
    if (id == "yields-key-square") reason.idea = Concept::key_square;
    if (id == "spoils-own-move") reason.idea = Concept::access;
    if (id == "flips-outer") reason.idea = Concept::frontier;
    if (id == "gives-corner") reason.idea = Concept::gives_corner;
    causes.push_back(weighed(18, std::move(reason)));
}

// The corner or the wedge comes anyway, so it is more the order that matters.
bool comes_later(const Mistake& mistake, const Point& point) {
    const Line& played = mistake.played;
    const Square best = mistake.best.move();
    if (corners.contains(best)) return played.played_by(played.mover()).contains(best);
    return point.idea == Concept::wedge &&
           played.played_by(played.mover(), near_future).contains(best);
}

}  // namespace

void find_missed_points(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto test = mistake.only_move_test();
    const Point* point = mistake.missed_point();
    const Line& best = mistake.best;
    if (point == nullptr) {
        if (test) offer_plain_contrast(mistake, *test, causes);
        return;
    }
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
        reason.claims.insert(
            reason.claims.begin(),
            mistake.played.claim(corners.contains(played) ? "corner-can-wait" : "move-can-wait"));
        reason.idea = Concept::spare_move;
        reason.squares |= Bitboard::of(played);
        telling += corners.contains(played) ? 14 : 4;
    } else if (comes_later(mistake, *point)) {
        telling -= 24;
    }
    // Edge discs are worth taking mostly for the move that they gain.
    if (point->idea == Concept::unstable_edge) {
        const Point* gain = mistake.missed_point(Concept::unstable_edge);
        if (gain != nullptr && gain->idea == Concept::tempo && gain->shown == 1)
            reason.claims.push_back(gain->claim);
    }
    // To get in first says nothing of why the square is worth having.
    if (point->idea == Concept::key_square) {
        const Point* worth = mistake.missed_point(Concept::key_square);
        if (worth != nullptr && worth->shown == 1)
            reason.claims.back() = worth->claim;
        else
            telling -= 10;
    }
    causes.push_back(weighed(telling, std::move(reason)));
}

}  // namespace outflank::coach
