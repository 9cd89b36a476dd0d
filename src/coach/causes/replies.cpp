// The loss lies in one reply, or two: how the move allows it, and what it does.
#include "coach/causes/contrast.hpp"

namespace outflank::coach {

namespace {

// What the mover did wrong, where the reply does this.
Concept fault_behind(const Point* point, bool is_new_edge_move) {
    if (point == nullptr) return is_new_edge_move ? Concept::opens_edge : Concept::opens_square;
    switch (point->idea) {
    case Concept::takes_corner:
    case Concept::wins_corner: return Concept::gives_corner;
    case Concept::stable_discs: return Concept::gives_stable_discs;
    case Concept::forces_pass: return Concept::runs_out_of_moves;
    case Concept::poisoned_flip:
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
    if (!comes_either_way(mistake, reply)) {
        // It is a threat only if the better move can be seen to meet it.
        if (was_legal && behind_best(mistake.findings.threats, reply) <= 1 &&
            answer_to(mistake, reply))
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
    const Bitboard fresh = mistake.played.new_replies() - mistake.best.replies();
    if (test->squares.count() == 2 && (test->squares - fresh).empty()) {
        const Bitboard opened = fresh & mistake.usable_replies();
        causes.push_back(weighed(
            44, mistake.blame(Concept::mobility,
                              mistake.played.claim("opens", {{"squares", opened | test->squares}}),
                              opened | test->squares, *test)));
    }
    for (int rank = 0; rank < test->squares.count(); ++rank) {
        const Line reply = mistake.reply(rank);
        const std::optional<Point> point = mistake.point_of(reply);
        const auto opening = how_allowed(mistake, reply.move(), point.has_value());
        if (!opening) continue;

        const Point* told = point ? &*point : nullptr;
        const bool is_decisive = told != nullptr && told->weight >= decisive_weight;
        const Concept idea = opening->idea == Concept::threat || (opening->idea && !is_decisive)
                                 ? *opening->idea
                                 : fault_behind(told, (fresh & edges).contains(reply.move()));
        Reason reason = mistake.blame(idea, opening->claim, opening->squares, *test);
        mistake.add_sequel(reason, reply, told);
        const auto answer = answer_to(mistake, reply.move());
        const bool is_spoilt = answer && mistake.best.replies().contains(reply.move());
        const bool is_told = told != nullptr && told->idea == Concept::poisoned_flip;
        if (is_spoilt && !is_told) {
            reason.claims.push_back(*answer);
        } else if (reply.move() != mistake.best.move() || told == nullptr) {
            mistake.add_remedy(reason);
        }
        const auto follow_up =
            told != nullptr || answer ? std::nullopt : follow_up_to(mistake, reply.move());
        if (follow_up) reason.claims.push_back(*follow_up);
        // "The opponent can answer" is no reason yet.
        if (reason.claims.size() == 1 && !answer && !opening->idea &&
            !mistake.stands_out(reply.move()))
            continue;
        const int telling = told != nullptr           ? told->weight
                            : is_spoilt               ? 44
                            : opening->idea || answer ? 38
                                                      : 26;
        const int shared_blame = test->squares.count() == 1 ? 0 : 8 + 8 * rank;
        const int doubt = !comes_either_way(mistake, reply.move()) ? 0 : is_decisive ? 14 : 34;
        causes.push_back(
            weighed(telling + (opening->idea ? 8 : 4) - shared_blame - doubt, std::move(reason)));
    }
}

}  // namespace outflank::coach
