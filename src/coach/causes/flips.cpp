// The loss lies in a flipped disc or line. Turning a disc back helps after many good moves too, so
// a flip is blamed only where its harm can be shown.
#include "coach/causes/contrast.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

// The good moves that the mover would go on to play, had the discs not been flipped.
Bitboard planned_in(const Mistake& mistake, const TurnedBack& flip, const Position& without) {
    if (flip.line.empty()) return {};
    const Line plan{without, {.move = flip.line.front(), .line = flip.line}};
    const Colour mover = mistake.played.mover();
    Bitboard good;
    for (const Square move : plan.played_by(mover, 6) & mistake.position.legal_moves()) {
        if (behind_best(mistake.findings.moves, move) <= mistake.loss / 2)
            good |= Bitboard::of(move);
    }
    return good;
}

// The board after the move, beside the board without the flip.
class Flip {
public:
    Flip(const Mistake& mistake, const TurnedBack& flip, const Test& test,
         std::vector<Cause>& causes)
        : mistake_{mistake}, played_{mistake.played}, discs_{flip.discs}, test_{test},
          causes_{causes}, with_{played_.after()},
          without_{turned_back(mistake.position, played_.move(), discs_)},
          planned_{planned_in(mistake, flip, without_)} {}

    void find_harm() {
        opens_a_good_reply();
        if (is_ending(mistake_.position)) {
            hands_discs_over();
            takes_own_move_away();
            return;
        }
        takes_own_move_away();
        poisons_own_move();
        frees_a_reply();
        breaks_or_builds_a_wall();
        widens_the_frontier();
    }

private:
    Reason blame(Concept idea, std::string_view id, std::vector<Argument> more, Bitboard squares) {
        more.insert(more.begin(), {"discs", discs_});
        return mistake_.blame(idea, played_.claim(id, std::move(more)), squares | discs_, test_);
    }

    void offer(int telling, Reason reason) {
        // Where one reply does the damage, a harm that leaves it out is beside the point.
        const auto refutation = mistake_.refutation();
        if (refutation && !reason.squares.contains(*refutation) && reason.shown == 1) telling -= 14;
        mistake_.add_remedy(reason);
        // The fewer discs it takes, the sharper the lesson.
        causes_.push_back(weighed(telling - std::min(discs_.count(), 4), std::move(reason)));
    }

    Bitboard opened() const {
        return (with_.legal_moves() - without_.legal_moves()) & played_.new_replies();
    }

    // The best reply, and any that are nearly as good.
    std::vector<Line> good_replies() const {
        const ScoredMoves& replies = mistake_.findings.replies;
        std::vector<Line> good;
        for (std::size_t rank = 0; rank < replies.size(); ++rank) {
            if (behind_best(replies, replies[rank].move) > mistake_.loss / 5) break;
            good.push_back(mistake_.reply(rank));
        }
        return good;
    }

    // Two tests that point at the same thing are hardly both accidents.
    int agreement(const Line& reply) const {
        return mistake_.refutation() == reply.move() ? 10 : 0;
    }

    void opens_a_good_reply() {
        for (const Line& reply : good_replies()) {
            if (!opened().contains(reply.move()) || comes_either_way(mistake_, reply.move()))
                continue;
            const auto point = mistake_.point_of(reply);
            const Bitboard marked = Bitboard::of(reply.move());
            Reason reason = blame(corners.contains(reply.move()) ? Concept::gives_corner
                                                                 : Concept::poisoned_flip,
                                  "flip-opens", {{"opened", marked}}, marked);
            mistake_.add_sequel(reason, reply, point ? &*point : nullptr);
            offer(std::max(point ? point->weight + 8 : 0, 48) + agreement(reply),
                  std::move(reason));
        }
    }

    void takes_own_move_away() {
        const Bitboard own = without_.after_pass().legal_moves() & mistake_.position.legal_moves();
        const Bitboard lost = own - with_.after_pass().legal_moves() - x_squares(with_);
        if (const Bitboard needed = lost & planned_; needed.any()) {
            offer(60, blame(Concept::access, "flip-loses-access", {{"lost", needed}}, needed));
        } else if (lost.count() >= 2 && !is_ending(mistake_.position)) {
            // Moves that would not be played soon matter only to a side that has few.
            const bool is_short = safe_moves(with_.after_pass()).count() <= 4;
            offer(is_short ? 50 : 26,
                  blame(Concept::access, "flip-loses-access", {{"lost", lost}}, lost));
        }
    }

    // A good move of one's own would now flip outer discs too.
    void poisons_own_move() {
        for (const Square move : planned_& mistake_.position.legal_moves() & with_.empties()) {
            const Position clean = without_.after_pass();
            if (!clean.is_legal(move)) continue;
            const Bitboard extra = with_.after_pass().flips(move) - clean.flips(move);
            if ((extra & (with_.empties() - Bitboard::of(move)).neighbours()).empty()) continue;
            offer(move == mistake_.best.move() ? 58 : 48,
                  blame(Concept::poisoned_flip, "flip-poisons",
                        {{"square", move}, {"extra", extra}}, extra | Bitboard::of(move)));
        }
    }

    // The reply would have had to flip outer discs, and now need not.
    void frees_a_reply() {
        for (const Line& reply : good_replies()) {
            if (!without_.is_legal(reply.move())) continue;
            const Bitboard spared = without_.flips(reply.move()) - reply.flips();
            const auto point = mistake_.point_of(reply);
            // A flip that the reply never threatened would send the reader to a board that never
            // was.
            const bool was_there = (spared & mistake_.best.after().flips(reply.move())).any();
            if (!was_there || comes_either_way(mistake_, reply.move())) continue;
            Reason reason = blame(Concept::poisoned_flip, "flip-frees-reply",
                                  {{"square", reply.move()}, {"spared", spared}}, spared);
            mistake_.add_sequel(reason, reply, point ? &*point : nullptr);
            offer(std::max(point ? point->weight + 4 : 0, 46) + agreement(reply),
                  std::move(reason));
        }
    }

    void breaks_or_builds_a_wall() {
        const Bitboard fresh = played_.new_replies();
        for (const Wall& wall : walls(mistake_.position, played_.opponent())) {
            if ((wall.discs & discs_).empty() || (wall.discs & mistake_.best.flips()).any())
                continue;
            const bool opens_more =
                fresh.count() >= std::max(mistake_.best.new_replies().count() + 1, 2) &&
                (fresh & mistake_.usable_replies()).any();
            if (!opens_more) {
                offer(42, blame(Concept::wall, "flip-in-wall",
                                {{"from", wall.discs.first()}, {"to", last_of(wall.discs)}},
                                wall.discs));
                continue;
            }
            offer(64, blame(Concept::wall, "flip-breaks-wall",
                            {{"from", wall.discs.first()},
                             {"to", last_of(wall.discs)},
                             {"opened", fresh}},
                            wall.discs));
        }
        for (const Wall& wall : walls(with_, played_.mover())) {
            const Bitboard targets = wall.behind & mistake_.usable_replies();
            if ((wall.discs & discs_).empty() || targets.count() < 2) continue;
            offer(58, blame(Concept::wall, "flip-builds-wall",
                            {{"from", wall.discs.first()},
                             {"to", last_of(wall.discs)},
                             {"opened", Either{targets}}},
                            wall.discs));
        }
    }

    void widens_the_frontier() {
        if (const Bitboard risky = discs_ & x_squares(with_); risky == discs_) {
            const Square corner = nearest_corner(risky.first());
            offer(62, blame(Concept::x_square, "flip-x-square", {{"corner", corner}},
                            Bitboard::of(corner)));
        }
        const Bitboard fresh = (opened() & mistake_.usable_replies()) - mistake_.best.replies();
        const bool is_outer = (discs_ - frontier(with_, played_.mover())).empty();
        if (fresh.count() >= 2) {
            offer(std::min(44 + 4 * fresh.count(), 58),
                  blame(Concept::frontier, "flip-opens", {{"opened", fresh}}, fresh));
        } else if (is_outer && fresh.any()) {
            const bool is_good =
                behind_best(mistake_.findings.replies, fresh.first()) <= mistake_.loss / 3;
            offer(is_good ? 40 : 26,
                  blame(Concept::frontier, "flip-opens", {{"opened", fresh}}, fresh));
        } else if (is_outer && !mistake_.refutation() && mistake_.widens_frontier()) {
            offer(24, blame(Concept::frontier, "flip-exposes", {}, {}));
        } else if (const Bitboard outer = discs_ & frontier(with_, played_.mover());
                   outer.any() && mistake_.widens_frontier()) {
            offer(20,
                  mistake_.blame(Concept::frontier,
                                 played_.claim("flips-outer", {{"discs", outer}}), discs_, test_));
        }
    }

    void hands_discs_over() {
        for (const Line& reply : good_replies()) {
            const Bitboard extra = reply.flips() - without_.flips(reply.move());
            if (!without_.is_legal(reply.move()) || extra.count() < 2) continue;
            Reason reason = blame(Concept::counting, "flip-feeds-reply",
                                  {{"square", reply.move()}, {"extra", extra}}, extra);
            mistake_.add_sequel(reason, reply, nullptr);
            offer(std::min(42 + 3 * extra.count(), 62), std::move(reason));
        }
    }

    const Mistake& mistake_;
    const Line& played_;
    Bitboard discs_;
    const Test& test_;
    std::vector<Cause>& causes_;
    Position with_;
    Position without_;
    Bitboard planned_;
};

}  // namespace

void find_harmful_flips(const Mistake& mistake, std::vector<Cause>& causes) {
    for (const TurnedBack& flip : mistake.findings.turned_back) {
        if (const auto test = mistake.flip_test(flip))
            Flip{mistake, flip, *test, causes}.find_harm();
    }
}

}  // namespace outflank::coach
