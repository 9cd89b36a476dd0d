#include "coach/causes/contrast.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

bool speaks_of(const Reason& reason, const Line& line) {
    return std::ranges::any_of(reason.claims, [&](const Claim& claim) {
        return claim.side == line.mover() && claim.after.empty() &&
               claim.id != "yields-key-square" && claim.names(Bitboard::of(line.move()));
    });
}

bool says(const Reason& reason, std::string_view id) {
    return std::ranges::count(reason.claims, id, &Claim::id) > 0;
}

// The opponent's good reply that the better move would have stopped or spoilt.
std::optional<Line> punishment_of(const Mistake& mistake) {
    const ScoredMoves& replies = mistake.findings.replies;
    for (std::size_t rank = 0; rank < replies.size(); ++rank) {
        const Square reply = replies[rank].move.square();
        if (behind_best(replies, reply) > mistake.loss / 5) break;
        if (!comes_either_way(mistake, reply)) return mistake.reply(rank);
    }
    return std::nullopt;
}

// What is wrong with the move, beside a reason that praises the better one.
void add_fault(const Mistake& mistake, Reason& reason) {
    const Line& played = mistake.played;
    const Square best = mistake.best.move();
    std::vector<Claim>& claims = reason.claims;
    const auto reply = punishment_of(mistake);
    const auto point = reply ? mistake.point_of(*reply) : std::nullopt;
    const bool tells = point && point->shown == 1;
    const Bitboard opened = played.new_replies();
    const Bitboard outer = exposed_flips(mistake.position, played.move()) - mistake.best.flips();
    const bool is_late = is_ending(mistake.position);

    if (reply && reply->move() == best) {
        claims.push_back(played.claim("yields-key-square", {{"square", best}}));
    } else if (reply && opened.contains(reply->move())) {
        claims.push_back(played.claim("opens", {{"squares", tells ? Bitboard::of(reply->move()) : opened}}));
    } else if (reply && tells) {
        claims.push_back(played.claim("allows-answer", {{"square", reply->move()}}));
    } else {
        if (!played.after().after_pass().is_legal(best))
            claims.push_back(played.claim("spoils-own-move", {{"square", best}}));
        else if (opened.count() > mistake.best.new_replies().count())
            claims.push_back(played.claim("opens", {{"squares", opened}}));
        else if (!is_late && outer.count() > exposed_flips(mistake.position, best).count())
            claims.push_back(played.claim("flips-outer", {{"discs", outer}}));
        return;
    }
    if (tells) claims.push_back(point->claim);
}

// What the better move does, beside a reason that blames the move.
void add_merit(const Mistake& mistake, Reason& reason) {
    const Line& best = mistake.best;
    const Point* point = mistake.missed_point(Concept::key_square);
    const int fewer = best.new_replies().count();
    const int more = mistake.played.new_replies().count();
    const bool is_reply_shown = reason.shown > 1 && !reason.line[1].is_pass();
    const auto answer = is_reply_shown ? answer_to(mistake, reason.line[1].square()) : std::nullopt;
    if (answer) {
        reason.claims.push_back(*answer);
    } else if (fewer > 0 && more >= fewer + 2 && !is_ending(mistake.position)) {
        reason.claims.push_back(best.claim(
            "opens-fewer", {{"count", fewer}, {"other", mistake.played.move()}, {"more", more}}));
    } else if (point != nullptr && point->shown == 1) {
        reason.claims.push_back(point->claim);
    }
}

}  // namespace

std::optional<Claim> answer_to(const Mistake& mistake, Square reply) {
    const Line& best = mistake.best;
    if (reply == best.move()) return std::nullopt;
    const Argument named{"square", reply};
    if (!best.replies().contains(reply)) return best.claim("keeps-closed", {named});

    const Position& played = mistake.played.after();
    const Bitboard poison = best.after().flips(reply) - played.flips(reply);
    if ((poison & exposed_flips(best.after(), reply)).empty() || comes_either_way(mistake, reply))
        return std::nullopt;
    const Bitboard opened = new_replies_to(best.after(), reply) - replies_to(played, reply);
    const Bitboard prizes = (opened & corners).any() ? opened & corners : opened - x_squares(played);
    if (prizes.empty() || prizes.count() > 3)
        return best.claim("poisons-reply", {named, {"discs", poison}});
    return best.claim("poisons-and-opens", {named, {"discs", poison}, {"opened", prizes}});
}

bool comes_either_way(const Mistake& mistake, Square reply) {
    return mistake.best.replies().contains(reply) &&
           behind_best(mistake.findings.replies_to_best, reply) < mistake.loss / 4;
}

bool could_wait(const Mistake& mistake) {
    const Square move = mistake.played.move();
    const Line& best = mistake.best;
    const bool is_prized = corners.contains(move) || mistake.played.new_replies().empty();
    const bool is_urgent = mistake.played.replies().contains(best.move());
    const std::size_t horizon = corners.contains(move) ? SIZE_MAX : is_prized ? near_future : 3;
    return (is_prized || is_urgent) && best.square_at(1) &&
           best.played_by(best.mover(), horizon).contains(move) &&
           !mistake.position.after_pass().is_legal(move) && !best.replies().contains(move) &&
           best.after(2).is_legal(move);
}

void round_off(const Mistake& mistake, Reason& reason) {
    if (reason.idea == Concept::best_line) return;
    const Line& played = mistake.played;
    const bool has_fault = says(reason, "yields-key-square") ||
                           (speaks_of(reason, played) && reason.idea != Concept::spare_move);
    if (!has_fault) add_fault(mistake, reason);
    if (!speaks_of(reason, mistake.best)) add_merit(mistake, reason);
    if (corners.contains(played.move()) && could_wait(mistake) && !says(reason, "corner-can-wait"))
        reason.claims.insert(reason.claims.begin(), played.claim("corner-can-wait"));
}

}  // namespace outflank::coach
