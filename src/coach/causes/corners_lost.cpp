// The move gives a corner: at once, or by force.
#include "coach/causes/mistake.hpp"
#include "coach/points/plans.hpp"

namespace outflank::coach {

namespace {

// The better move keeps the corner from the opponent, or at least gets more for it.
bool is_avoidable(const Mistake& mistake, Square corner) {
    const Line& best = mistake.best;
    const std::size_t horizon = best.exact() && is_ending(best.before()) ? SIZE_MAX : near_future;
    // To lose it at once can be the cause even if it must go some time.
    const bool is_lost_at_once = mistake.refutation() == corner && !mistake.concedes(corner);
    return !best.replies().contains(corner) &&
           (is_lost_at_once || !best.played_by(best.opponent(), horizon).contains(corner)) &&
           !mistake.played.played_by(best.mover()).contains(corner);
}

struct Offer {
    Concept idea;
    Claim claim;
    Bitboard squares;
};

// How the move puts a corner within the opponent's reach.
Offer offer_of(const Line& played, Square corner) {
    const Bitboard prize = Bitboard::of(corner);
    const Argument named{"corner", corner};
    if (played.before().after_pass().is_legal(corner))
        return {Concept::threat, played.claim("leaves-corner", {named}), prize};
    const Bitboard path = played.after().flips(corner);
    if ((path & prize.neighbours()).contains(played.move())) {
        const bool is_edge = edges.contains(played.move());
        return {is_edge ? Concept::c_square : Concept::x_square,
                played.claim(is_edge ? "c-square-gives" : "x-square-gives", {named}), prize};
    }
    const Bitboard flipped = path & played.flips();
    if (!turned_back(played.before(), played.move(), flipped).is_legal(corner)) {
        return {Concept::gives_corner,
                played.claim("flip-gives-corner", {{"discs", flipped}, named}), prize | flipped};
    }
    return {Concept::gives_corner, played.claim("gives-corner", {named}), prize};
}

// A corner that cannot run away is often left for later, and then barring it saves nothing.
Test test_of(const Mistake& mistake, Square corner, Bitboard culprits) {
    const auto barred = mistake.reply_test();
    if (barred && barred->squares.contains(corner)) return *barred;
    for (const TurnedBack& flip : mistake.findings.turned_back) {
        const auto test = mistake.flip_test(flip);
        if (test && (flip.discs & culprits).any() &&
            !turned_back(mistake.position, mistake.played.move(), flip.discs).is_legal(corner)) {
            return *test;
        }
    }
    return {Test::Kind::proof, Bitboard::of(corner), {}, 0.6};
}

void gives_corner_at_once(const Mistake& mistake, Square corner, std::vector<Cause>& causes) {
    const Line& played = mistake.played;
    if (corner == mistake.best.move()) return;
    // An offer that the opponent does better to decline is a sacrifice, and not the mistake.
    const auto* taking = find_move(mistake.findings.replies, corner);
    const double declined_by = behind_best(mistake.findings.replies, corner);
    const bool is_taken = played.played_by(played.opponent(), 4).contains(corner);
    // Early on, the search often leaves a corner for later, since it cannot run away.
    const bool is_in_store = mistake.position.empties().count() > 30 &&
                             x_squares(mistake.position).contains(played.move());
    if (declined_by > mistake.loss / 2 && !is_taken && !is_in_store) return;

    const Offer offer = offer_of(played, corner);
    Reason reason = mistake.blame(offer.idea, offer.claim, offer.squares,
                                  test_of(mistake, corner, offer.squares));
    const Line reply{played.after(), *taking, {played.move()}};
    const Points points{reply};
    const bool says_more = points.first()->claim.id != "takes-corner";
    mistake.add_sequel(reason, reply, says_more ? points.first() : nullptr);
    mistake.add_remedy(reason);
    // A corner that is not worth taking yet may be the smaller part of the loss.
    const bool is_left = reason.test->kind == Test::Kind::proof && declined_by > mistake.loss / 4;
    if (is_left && !is_in_store) return;
    const int telling = is_left || is_ending(mistake.position) ? 74 : 90;
    causes.push_back(weighed(telling, std::move(reason)));
}

void gives_corner_by_force(const Mistake& mistake, std::vector<Cause>& causes) {
    const Line& played = mistake.played;
    const Square corner = nearest_corner(played.move());
    const bool is_x_square = x_squares(played.before()).contains(played.move());
    if (!is_x_square && !c_squares(played.before()).contains(played.move())) return;
    if (played.replies().contains(corner) || !is_avoidable(mistake, corner)) return;

    // In an ending, a corner that goes only several moves on is not what the move cost.
    if (!mistake.played.played_by(played.opponent(), 4).contains(corner) &&
        is_ending(mistake.played.after()))
        return;
    // If the better line goes there next, it is the order that is wrong and not the square.
    if (mistake.best.square_at(2) == played.move()) return;

    const Bitboard prize = Bitboard::of(corner);
    for (std::size_t rank = 0; rank < mistake.findings.replies.size(); ++rank) {
        const Line attack = mistake.reply(rank);
        if (behind_best(mistake.findings.replies, attack.move()) > mistake.loss / 3) break;
        const Points points{attack};
        for (const Point& point : points.all()) {
            if (!point.is_forced || !point.squares.contains(corner)) continue;
            const auto barred = mistake.reply_test();
            Reason reason = mistake.blame(
                is_x_square ? Concept::x_square : Concept::c_square,
                played.claim(is_x_square ? "x-square" : "c-square", {{"corner", corner}}),
                prize | Bitboard::of(played.move()),
                barred && barred->squares.contains(attack.move())
                    ? *barred
                    : Test{Test::Kind::proof, prize, {}, 0.6});
            const bool is_shared = attack.move() == mistake.best.move();
            reason.claims.push_back(played.claim(is_shared ? "yields-key-square" : "allows-answer",
                                                 {{"square", attack.move()}}));
            mistake.add_sequel(reason, attack, &point);
            if (!is_shared) mistake.add_remedy(reason);
            causes.push_back(weighed(is_ending(mistake.position) ? 72 : 86, std::move(reason)));
            return;
        }
    }
}

}  // namespace

void find_corners_lost(const Mistake& mistake, std::vector<Cause>& causes) {
    if (mistake.gives_a_corner_too()) return;
    for (const Square corner : mistake.played.replies() & corners) {
        if (is_avoidable(mistake, corner)) gives_corner_at_once(mistake, corner, causes);
    }
    gives_corner_by_force(mistake, causes);
}

}  // namespace outflank::coach
