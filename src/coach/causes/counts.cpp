// The loss goes with a count: of the replies left, of the frontier, or of the discs flipped.
#include "coach/causes/contrast.hpp"

#include <span>

namespace outflank::coach {

namespace {

// Three against five is a story, and eleven against thirteen is not.
int telling_of_gap(int more, int fewer) {
    return std::min(24 + 4 * (more - fewer) + 30 * (more - fewer) / more, 64);
}

void leaves_more_replies(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto test = mistake.count_test(Test::Count::replies);
    const Line& played = mistake.played;
    const Line& best = mistake.best;
    if (!test || best.replies().empty()) return;
    const int more = played.replies().count();
    const int fewer = best.replies().count();
    if (more < fewer + 2) return;
    const Bitboard fresh = played.new_replies();
    const bool opens_more =
        fresh.count() >= best.new_replies().count() + 2 && (fresh & mistake.usable_replies()).any();

    Reason reason =
        mistake.blame(Concept::mobility,
                      played.claim("leaves-more-replies",
                                   {{"count", more}, {"best", best.move()}, {"fewer", fewer}}),
                      opens_more ? fresh : played.replies(), *test);
    if (opens_more)
        reason.claims.insert(reason.claims.begin(), played.claim("opens", {{"squares", fresh}}));
    int telling = telling_of_gap(more, fewer);
    for (const Wall& wall : walls(mistake.position, played.opponent())) {
        if (!opens_more || (wall.discs & played.flips()).empty() ||
            (wall.discs & best.flips()).any())
            continue;
        reason.idea = Concept::wall;
        reason.squares = wall.discs;
        reason.claims.front() = played.claim(
            "breaks-wall",
            {{"from", wall.discs.first()}, {"to", last_of(wall.discs)}, {"squares", fresh}});
        telling = std::max(telling, 60);
    }
    if (!opens_more) mistake.add_remedy(reason);
    causes.push_back(weighed(telling, std::move(reason)));
}

void grows_frontier(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto test = mistake.count_test(Test::Count::frontier);
    if (!test) return;
    const Bitboard exposed = frontier(mistake.played.after(), mistake.played.mover());
    const int fewer = frontier(mistake.best.after(), mistake.played.mover()).count();
    if (exposed.count() < fewer + 2) return;
    Reason reason =
        mistake.blame(Concept::frontier,
                      mistake.played.claim("grows-frontier", {{"count", exposed.count()},
                                                              {"best", mistake.best.move()},
                                                              {"fewer", fewer}}),
                      exposed, *test);
    mistake.add_remedy(reason);
    causes.push_back(weighed(telling_of_gap(exposed.count(), fewer) - 2, std::move(reason)));
}

void flips_too_many(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto test = mistake.count_test(Test::Count::flips);
    const Line& played = mistake.played;
    const int fewer = mistake.best.flips().count();
    const Bitboard outer = exposed_flips(mistake.position, played.move());
    if (!test || played.flips().count() < fewer + 3 || outer.count() < 2) return;
    Reason reason = mistake.blame(Concept::greedy_flip,
                                  played.claim("flips-many", {{"count", played.flips().count()},
                                                              {"outer", outer.count()},
                                                              {"best", mistake.best.move()},
                                                              {"fewer", fewer}}),
                                  played.flips(), *test);
    mistake.add_remedy(reason);
    causes.push_back(weighed(std::min(38 + 4 * outer.count(), 60), std::move(reason)));
}

// A disc or two more than the better move flips matter if they are outer ones.
void flips_outer_discs(const Mistake& mistake, std::vector<Cause>& causes) {
    const Line& played = mistake.played;
    const Bitboard outer = exposed_flips(mistake.position, played.move());
    if (!mistake.widens_frontier()) return;
    auto test = mistake.count_test(Test::Count::flips);
    if (!test) test = mistake.count_test(Test::Count::frontier);
    if (!test) return;
    const Bitboard avoidable = outer - mistake.best.flips();
    if (avoidable.empty()) return;
    Reason reason = mistake.blame(
        Concept::frontier, played.claim("flips-outer", {{"discs", avoidable}}), avoidable, *test);
    mistake.add_remedy(reason);
    causes.push_back(weighed(30, std::move(reason)));
}

// Too small a gap to quote, which the shape of the two moves explains.
void spreads_out(const Mistake& mistake, std::vector<Cause>& causes) {
    const auto shape = looser_shape(mistake);
    if (!shape) return;
    for (const auto test : {mistake.count_test(Test::Count::frontier),
                            mistake.count_test(Test::Count::replies), mistake.only_move_test()}) {
        if (!test) continue;
        Reason reason =
            mistake.blame(Concept::frontier, *shape, Bitboard::of(mistake.played.move()), *test);
        mistake.add_remedy(reason);
        causes.push_back(weighed(40, std::move(reason)));
        return;
    }
}

}  // namespace

void find_worse_counts(const Mistake& mistake, std::vector<Cause>& causes) {
    if (is_ending(mistake.position)) return;
    const std::size_t earlier = causes.size();
    leaves_more_replies(mistake, causes);
    grows_frontier(mistake, causes);
    flips_too_many(mistake, causes);
    flips_outer_discs(mistake, causes);
    spreads_out(mistake, causes);
    // Where one reply does the damage, the number of the others is beside the point.
    if (!mistake.refutation()) return;
    for (Cause& cause : std::span{causes}.subspan(earlier)) cause.weight -= 18;
}

}  // namespace outflank::coach
