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

// Negative, unless it is the best move of the list.
double lead_over_the_rest(const ScoredMoves& moves, Move move) {
    if (moves.front().move != move) return -behind_best(moves, move);
    return moves.size() < 2 ? 0 : moves[0].score - moves[1].score;
}

// The opponent's good reply that the better move would have stopped or spoilt.
std::optional<Line> punishment_of(const Mistake& mistake) {
    const ScoredMoves& replies = mistake.findings.replies;
    std::optional<Line> found;
    for (std::size_t rank = 0; rank < replies.size(); ++rank) {
        const Square reply = replies[rank].move.square();
        if (behind_best(replies, reply) > mistake.loss / 4) break;
        if (reply == mistake.best.move() || (!found && !comes_either_way(mistake, reply)))
            found = mistake.reply(rank);
    }
    return found;
}

bool splits_region(const Mistake& mistake) {
    const Bitboard region = region_of(mistake.position, mistake.played.move());
    const auto pieces = [&](const Line& line) {
        return std::ranges::count_if(regions(line.after()),
                                     [&](Bitboard piece) { return (piece & region).any(); });
    };
    return is_ending(mistake.position) && region.contains(mistake.best.move()) &&
           pieces(mistake.played) == 2 && pieces(mistake.best) == 1;
}

// The move lets the opponent into a region that was, and would have stayed, the mover's alone.
bool opens_own_region(const Mistake& mistake) {
    const Square move = mistake.played.move();
    const Bitboard region = region_of(mistake.position, move);
    const Bitboard theirs = mistake.position.after_pass().legal_moves() | mistake.best.replies();
    return (region & theirs).empty() && !region.contains(mistake.best.move()) &&
           ((region & mistake.usable_replies()) - corners).any() &&
           mistake.best.played_by(mistake.best.mover()).contains(move);
}

}  // namespace

std::optional<Claim> answer_to(const Mistake& mistake, Square reply) {
    const Line& best = mistake.best;
    if (reply == best.move()) return std::nullopt;
    const Argument named{"square", reply};
    if (comes_either_way(mistake, reply)) return std::nullopt;
    if (!best.replies().contains(reply)) return best.claim("keeps-closed", {named});
    const Position& played = mistake.played.after();
    const Bitboard poison = best.after().flips(reply) - played.flips(reply);
    // In an ending, to flip more is no harm.
    if (poison.empty() || is_ending(mistake.position)) {
        const bool is_contested = !best.before().is_legal(reply) &&
                                  best.after().after_pass().is_legal(reply) &&
                                  best.played_by(best.mover(), 5).contains(reply);
        return is_contested ? std::optional{best.claim("gains-access", {named})} : std::nullopt;
    }
    const Bitboard opened = new_replies_to(best.after(), reply) - replies_to(played, reply);
    const Bitboard prizes =
        (opened & corners).any() ? opened & corners : opened - x_squares(played);
    if (prizes.empty() || prizes.count() > 3)
        return best.claim("poisons-reply", {named, {"discs", poison}});
    return best.claim("poisons-and-opens", {named, {"discs", poison}, {"opened", prizes}});
}

std::optional<Claim> follow_up_to(const Mistake& mistake, Square reply) {
    const Line& best = mistake.best;
    if (mistake.refutation() != reply || !best.replies().contains(reply)) return std::nullopt;
    const Line met{best.after(), *find_move(mistake.findings.replies_to_best, reply)};
    const auto answer = met.square_at(1);
    if (!answer || *answer == mistake.played.move()) return std::nullopt;
    const Position unmet = mistake.played.after().after(reply);
    std::vector<Argument> arguments{
        {"square", reply}, {"answer", *answer}, {"other", mistake.played.move()}};
    if (!unmet.is_legal(*answer)) return best.claim("keeps-answer", arguments);
    if (exposed_flips(unmet, *answer).count() <= exposed_flips(met.after(), *answer).count())
        return std::nullopt;
    const Bitboard extra = unmet.flips(*answer) - met.after().flips(*answer);
    if (extra.empty()) return std::nullopt;
    arguments.emplace_back("discs", extra);
    return best.claim("keeps-clean-answer", arguments);
}

bool says(const Reason& reason, std::string_view id) {
    return std::ranges::count(reason.claims, id, &Claim::id) > 0;
}

bool comes_either_way(const Mistake& mistake, Square reply) {
    if (corners.contains(reply) && mistake.concedes(reply)) return true;
    if (!mistake.best.replies().contains(reply)) return false;
    const double gain = lead_over_the_rest(mistake.findings.replies, reply) -
                        lead_over_the_rest(mistake.findings.replies_to_best, reply);
    return gain < mistake.loss / 3;
}

bool could_wait(const Mistake& mistake) {
    const Square move = mistake.played.move();
    const Line& best = mistake.best;
    const bool is_free = mistake.played.new_replies().empty() && !is_ending(mistake.position);
    const bool is_urgent = mistake.played.replies().contains(best.move());
    // By now the few moves that only one side has are what the game turns on.
    const bool is_late = mistake.position.empties().count() <= 20 && edges.contains(move) &&
                         (mistake.played.new_replies() & mistake.usable_replies()).empty();
    const std::size_t horizon = corners.contains(move) || is_late ? SIZE_MAX
                                : is_free                         ? near_future
                                                                  : 3;
    return (corners.contains(move) || is_free || is_urgent || is_late) && best.square_at(1) &&
           best.played_by(best.mover(), horizon).contains(move) &&
           !mistake.position.after_pass().is_legal(move) && !best.replies().contains(move) &&
           best.after(2).is_legal(move);
}

std::optional<Claim> looser_shape(const Mistake& mistake) {
    constexpr Bitboard centre{0x00003c3c3c3c0000};
    const Bitboard empties = mistake.position.empties();
    const Square move = mistake.played.move();
    const Square best = mistake.best.move();
    const bool is_further_out = (centre.contains(best) && !centre.contains(move)) ||
                                (edges.contains(move) && !edges.contains(best) &&
                                 !x_squares(mistake.position).contains(best));
    // An X-square has a better name.
    if (x_squares(mistake.position).contains(move)) return std::nullopt;
    if (empties.count() >= 44 && is_further_out)
        return mistake.played.claim("leaves-centre", {{"best", best}});
    const int more = (Bitboard::of(move).neighbours() & empties).count();
    const int fewer = (Bitboard::of(best).neighbours() & empties).count();
    // An edge square has few neighbours, however far out it is.
    if (empties.count() <= 24 || edges.contains(best) || more < fewer + 2) return std::nullopt;
    return mistake.played.claim("sticks-out", {{"count", more}, {"best", best}, {"fewer", fewer}});
}

void add_fault(const Mistake& mistake, Reason& reason) {
    const Line& played = mistake.played;
    const Square best = mistake.best.move();
    std::vector<Claim>& claims = reason.claims;
    const auto reply = punishment_of(mistake);
    const auto point = reply ? mistake.point_of(*reply) : std::nullopt;
    const bool tells = point && point->shown == 1 && point->weight >= least_telling &&
                       !says(reason, point->claim.id);
    const Bitboard opened = played.new_replies() & mistake.usable_replies();
    const Bitboard all_opened = played.new_replies() - x_squares(played.after());
    const Bitboard outer = exposed_flips(mistake.position, played.move()) - mistake.best.flips();
    const bool is_late = is_ending(mistake.position);

    if (reply && reply->move() == best) {
        std::erase_if(claims, [](const Claim& said) { return said.id == "takes-key-square"; });
        claims.push_back(played.claim("yields-key-square", {{"square", best}}));
    } else if (reply && (opened & corners).contains(reply->move())) {
        if (mistake.gives_a_corner_too()) return;
        claims.push_back(played.claim("gives-corner", {{"corner", reply->move()}}));
        return;
    } else if (reply && opened.contains(reply->move())) {
        claims.push_back(
            played.claim("opens", {{"squares", tells ? Bitboard::of(reply->move()) : opened}}));
    } else if (reply && tells) {
        claims.push_back(played.claim("allows-answer", {{"square", reply->move()}}));
    } else {
        if (!played.after().after_pass().is_legal(best))
            claims.push_back(played.claim("spoils-own-move", {{"square", best}}));
        else if (opened.count() > mistake.best.new_replies().count())
            claims.push_back(played.claim("opens", {{"squares", opened}}));
        else if (!is_late && all_opened.count() >= mistake.best.new_replies().count() + 2)
            claims.push_back(played.claim("opens", {{"squares", all_opened}}));
        else if (const auto shape = looser_shape(mistake))
            claims.push_back(*shape);
        else if (!is_late && outer.any() && mistake.widens_frontier())
            claims.push_back(played.claim("flips-outer", {{"discs", outer}}));
        return;
    }
    if (tells) claims.push_back(point->claim);
}

void add_merit(const Mistake& mistake, Reason& reason) {
    const Line& best = mistake.best;
    const Point* point = mistake.missed_point(Concept::key_square);
    const int fewer = best.new_replies().count();
    const int more = mistake.played.new_replies().count();
    const bool is_reply_shown = reason.shown > 1 && !reason.line[1].is_pass();
    const auto answer = is_reply_shown ? answer_to(mistake, reason.line[1].square()) : std::nullopt;
    if (answer && !(answer->id == "poisons-reply" && says(reason, "flip-frees-reply"))) {
        reason.claims.push_back(*answer);
        // To close one square is rarely all that the move does.
        if (answer->id == "keeps-closed" && point != nullptr && point->idea == Concept::quiet_move)
            reason.claims.push_back(point->claim);
    } else if (fewer > 0 && more >= fewer + 2 && !is_ending(mistake.position)) {
        reason.claims.push_back(best.claim(
            "opens-fewer", {{"count", fewer}, {"other", mistake.played.move()}, {"more", more}}));
    } else if (point != nullptr && point->shown == 1) {
        reason.claims.push_back(point->claim);
    }
}

void round_off(const Mistake& mistake, Reason& reason) {
    if (reason.idea == Concept::best_line) return;
    const Line& played = mistake.played;
    if (reason.idea == Concept::parity && splits_region(mistake)) {
        reason.claims.insert(reason.claims.begin(),
                             played.claim("splits-region", {{"best", mistake.best.move()}}));
    }
    const bool has_fault = says(reason, "yields-key-square") ||
                           (speaks_of(reason, played) && reason.idea != Concept::spare_move);
    if (!has_fault) add_fault(mistake, reason);
    if (reason.claims.size() < 4 && !speaks_of(reason, mistake.best)) add_merit(mistake, reason);
    if (reason.idea == Concept::spare_move) return;
    // So early, one reply is rarely the whole story, and a teacher starts from the shape.
    if (const auto shape = looser_shape(mistake);
        shape && mistake.position.empties().count() >= 44 && !says(reason, shape->id)) {
        reason.claims.insert(reason.claims.begin(), *shape);
    }
    const bool is_corner = corners.contains(played.move());
    const bool is_spare =
        could_wait(mistake) && (is_corner || mistake.position.empties().count() <= 20);
    const bool is_private = !is_corner && opens_own_region(mistake);
    // A move that gives a corner away is more than a matter of timing.
    const bool gives_corner = (played.new_replies() & corners).any() || says(reason, "x-square") ||
                              says(reason, "c-square");
    if ((is_spare || is_private) && !gives_corner) {
        const char* id = is_corner    ? "corner-can-wait"
                         : is_private ? "region-can-wait"
                                      : "move-can-wait";
        reason.claims.insert(reason.claims.begin(), played.claim(id));
        if (reason.idea != Concept::gives_corner) reason.idea = Concept::spare_move;
    }
}

}  // namespace outflank::coach
