// In an ending, the loss is a last move that changes hands, or a line of discs that does.
#include "coach/causes/mistake.hpp"
#include "coach/points/plans.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

// A test that puts the loss on these squares.
std::optional<Test> test_within(const Mistake& mistake, Bitboard squares) {
    const auto barred = mistake.reply_test();
    if (barred && (barred->squares & squares).any()) return barred;
    return mistake.only_move_test();
}

int last_moves_won(const Line& line) {
    int balance = 0;
    for (const Bitboard region : regions(line.before())) {
        if (const auto last = line.last_to_play(region)) balance += last == line.mover() ? 1 : -1;
    }
    return balance;
}

void loses_last_move(const Mistake& mistake, std::vector<Cause>& causes) {
    constexpr int largest_region = 7;
    const Line& played = mistake.played;
    const Line& best = mistake.best;
    if (last_moves_won(played) >= last_moves_won(best)) return;
    for (const Bitboard region : regions(mistake.position)) {
        if (region.count() > largest_region || played.last_to_play(region) != played.opponent() ||
            best.last_to_play(region) != best.mover()) {
            continue;
        }
        const auto test = test_within(mistake, region);
        if (!test) continue;
        const bool is_entered = region.contains(played.move());
        const bool is_even = region.count() % 2 == 0;
        const std::size_t count = played.moves_until(region);
        Reason reason = mistake.blame(
            Concept::parity,
            played.claim("loses-last-move", {{"squares", region}, {"best", best.move()}}), region,
            *test);
        if (is_entered && is_even) {
            reason.claims.insert(reason.claims.begin(),
                                 played.claim("enters-even-region", {{"count", region.count()}}));
        }
        reason.grade = mistake.search_grade();
        reason.line = played.moves();
        reason.shown = count;
        reason.steps = plan_of_region(played, region);
        const bool is_at_stake = is_entered || region.contains(best.move());
        const int telling = is_entered && is_even ? 70 : is_at_stake ? 60 : 44;
        causes.push_back(weighed(telling - (count > near_future ? 10 : 0), std::move(reason)));
    }
}

void ends_without_edge(const Mistake& mistake, std::vector<Cause>& causes) {
    if (!mistake.findings.judgement.exact()) return;
    const auto held = [](const Line& line, const Edge& edge) {
        return line.end().discs(line.mover()) & edge.squares();
    };
    const auto gain = [&](const Edge& edge) {
        return held(mistake.best, edge).count() - held(mistake.played, edge).count();
    };
    const Edge edge = std::ranges::max(edge_walks, {}, gain);
    const auto test = test_within(mistake, edge.squares());
    if (gain(edge) < 3 || !test) return;
    const Line& best = mistake.best;
    const Claim claim = best.claim("keeps-edge", {{"from", edge.squares().first()},
                                                  {"to", last_of(edge.squares())},
                                                  {"more", held(best, edge).count()},
                                                  {"other", mistake.played.move()},
                                                  {"fewer", held(mistake.played, edge).count()}});
    Reason reason{.idea = Concept::edge_count,
                  .grade = Grade::proved,
                  .claims = {claim},
                  .move = best.move(),
                  .squares = edge.squares(),
                  .line = best.moves(),
                  .shown = best.size(),
                  .test = test};
    causes.push_back(weighed(std::min(26 + 4 * gain(edge), 52), std::move(reason)));
}

// With a move or two left for each side, counting is the whole story.
void counts_fewer_discs(const Mistake& mistake, std::vector<Cause>& causes) {
    constexpr int most_empties = 6;
    const Line& played = mistake.played;
    const Line& best = mistake.best;
    if (!mistake.findings.judgement.exact() || !is_ending(mistake.position)) return;
    const int fewer = played.end().discs(played.mover()).count();
    const int more = best.end().discs(played.mover()).count();
    const bool is_short = mistake.position.empties().count() <= most_empties;
    if (!is_short || more <= fewer) return;
    Reason reason = mistake.blame(
        Concept::counting,
        played.claim_along("counts", played.size(),
                           {{"count", fewer}, {"better", best.moves()}, {"more", more}}),
        mistake.position.empties(),
        // Both counts hold against every defence.
        test_within(mistake, mistake.position.empties()).value_or(Test{Test::Kind::proof, {}, {}, 0.3}));
    reason.grade = Grade::proved;
    reason.line = played.moves();
    reason.shown = played.size();
    causes.push_back(weighed(42, std::move(reason)));
}

}  // namespace

void find_regions_lost(const Mistake& mistake, std::vector<Cause>& causes) {
    loses_last_move(mistake, causes);
    ends_without_edge(mistake, causes);
    counts_fewer_discs(mistake, causes);
}

}  // namespace outflank::coach
