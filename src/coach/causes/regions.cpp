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
        causes.push_back(weighed(telling - (count > near_future ? 10 : 0) -
                                     (is_ending(mistake.position) ? 0 : 12),
                                 std::move(reason)));
    }
}

// The move of a solved line that takes most of the discs which the other line gives to the other
// side.
struct Haul {
    std::size_t count = 0;
    Bitboard discs;

    int worth() const { return 3 * std::min(discs.count(), 7) - static_cast<int>(count); }
};

Haul haul_in(const Line& line, Colour side, const Line& otherwise) {
    const Bitboard at_stake = otherwise.end().discs(other(side));
    Haul most;
    for (std::size_t ply = 0; ply < std::min<std::size_t>(line.size(), 6); ++ply) {
        if (!line.square_at(ply) || line.after(ply).to_move() != side) continue;
        const Haul haul{ply + 1, line.from(ply).lasting_flips() & at_stake};
        if (haul.discs.count() >= 2 && (most.count == 0 || haul.worth() > most.worth()))
            most = haul;
    }
    return most;
}

void gives_discs_away(const Mistake& mistake, std::vector<Cause>& causes) {
    if (!mistake.findings.judgement.exact()) return;
    for (const bool is_lost : {false, true}) {
        const Line& line = is_lost ? mistake.played : mistake.best;
        const Line& otherwise = is_lost ? mistake.best : mistake.played;
        const Haul haul = haul_in(line, is_lost ? line.opponent() : line.mover(), otherwise);
        // A disc that changes hands counts twice.
        if (haul.count == 0 || 2 * haul.discs.count() < std::min(mistake.loss / 2, 8.0)) continue;
        const auto test = test_within(mistake, mistake.position.empties());
        if (!test) continue;
        const bool is_edge = 2 * (haul.discs & edges).count() > haul.discs.count();
        const Claim claim = line.claim_along(
            is_lost ? "loses-discs" : "wins-discs", haul.count,
            {{"discs", haul.discs}, {is_lost ? "best" : "other", otherwise.move()}});
        const int telling = (is_ending(mistake.position) ? 42 : 28) + haul.worth();
        causes.push_back(
            weighed(telling, {.idea = is_edge ? Concept::edge_count : Concept::counting,
                              .grade = Grade::proved,
                              .claims = {claim},
                              .move = line.move(),
                              .squares = haul.discs,
                              .line = line.moves(),
                              .shown = haul.count,
                              .test = test}));
    }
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
        test_within(mistake, mistake.position.empties())
            .value_or(Test{Test::Kind::proof, {}, {}, 0.3}));
    reason.grade = Grade::proved;
    reason.line = played.moves();
    reason.shown = played.size();
    const int telling = mistake.position.empties().count() <= 3 ? 58 : 42;
    causes.push_back(weighed(telling, std::move(reason)));
}

}  // namespace

void find_regions_lost(const Mistake& mistake, std::vector<Cause>& causes) {
    loses_last_move(mistake, causes);
    gives_discs_away(mistake, causes);
    counts_fewer_discs(mistake, causes);
}

}  // namespace outflank::coach
