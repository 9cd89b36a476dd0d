// The loss lies in one reply, or two: how the move allows it, and what it does.
#include "coach/causes/contrast.hpp"

namespace outflank::coach {

namespace {

// What the mover did wrong, where the reply does this.
Concept fault_behind(const Point* point, Square reply) {
    if (point == nullptr) return edges.contains(reply) ? Concept::opens_edge : Concept::opens_square;
    switch (point->idea) {
    case Concept::takes_corner:
    case Concept::wins_corner: return Concept::gives_corner;
    case Concept::stable_discs: return Concept::gives_stable_discs;
    case Concept::forces_pass: return Concept::runs_out_of_moves;
    case Concept::quiet_move:
    case Concept::frontier:
    case Concept::key_square:
    case Concept::mobility: return Concept::opens_square;
    default: return point->idea;
    }
}

struct Opening {
    std::optional<Concept> idea;
    Claim claim;
    Bitboard squares;
};

// Nothing, if the reply would be as good after the better move.
std::optional<Opening> how_allowed(const Mistake& mistake, Square reply, bool has_point) {
    const Line& played = mistake.played;
    const Argument named{"square", reply};
    const Bitboard marked = Bitboard::of(reply);
    const bool was_legal = !played.new_replies().contains(reply);
    if (reply == mistake.best.move())
        return Opening{Concept::key_square, played.claim("yields-key-square", {named}), marked};
    if (!mistake.best.replies().contains(reply) ||
        behind_best(mistake.findings.replies_to_best, reply) >= mistake.loss / 2) {
        const ScoredMoves& threats = mistake.findings.threats;
        if (was_legal && behind_best(threats, reply) <= 1)
            return Opening{Concept::threat, played.claim("ignores-threat", {named}), marked};
    } else if (!has_point) {
        return std::nullopt;
    }
    if (was_legal || mistake.best.replies().contains(reply))
        return Opening{{}, played.claim("allows-answer", {named}), marked};

    const Bitboard path = played.after().flips(reply);
    const Bitboard flipped = path & played.flips();
    if (flipped.empty() || path.contains(played.move()))
        return Opening{{}, played.claim("opens", {{"squares", marked}}), marked};
    return Opening{
        {}, played.claim("flip-opens", {{"discs", flipped}, {"opened", marked}}), marked | flipped};
}

}  // namespace

void find_replies_allowed(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto test = mistake.reply_test();
    if (!test) return;
    for (int rank = 0; rank < test->squares.count(); ++rank) {
        const Line reply = mistake.reply(rank);
        const std::optional<Point> point = mistake.point_of(reply);
        const auto opening = how_allowed(mistake, reply.move(), point.has_value());
        if (!opening) continue;

        const Point* told = point ? &*point : nullptr;
        const bool is_decisive = told != nullptr && told->weight >= decisive_weight;
        const Concept idea = opening->idea == Concept::threat || (opening->idea && !is_decisive)
                                 ? *opening->idea
                                 : fault_behind(told, reply.move());
        Reason reason = mistake.blame(idea, opening->claim, opening->squares, *test);
        mistake.add_sequel(reason, reply, told);
        const auto answer = answer_to(mistake, reply.move());
        const bool is_spoilt = answer && mistake.best.replies().contains(reply.move());
        if (is_spoilt) {
            reason.claims.push_back(*answer);
        } else if (reply.move() != mistake.best.move() || told == nullptr) {
            mistake.add_remedy(reason);
        }
        const int telling = told != nullptr ? told->weight : opening->idea || is_spoilt ? 44 : 26;
        const int shared_blame = test->squares.count() == 1 ? 0 : 10 + 4 * rank;
        const int doubt = !comes_either_way(mistake, reply.move()) ? 0 : is_decisive ? 14 : 34;
        causes.push_back(
            weighed(telling + (opening->idea ? 8 : 4) - shared_blame - doubt, std::move(reason)));
    }
}

}  // namespace outflank::coach
