// Picks the reasons to give, from all the causes that passed their tests.
#include "coach/causes/contrast.hpp"
#include "coach/merits.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

bool is_said_in(const Reason& reason, const Claim& claim) {
    return std::ranges::any_of(reason.claims, [&](const Claim& said) {
        return said.id == claim.id && said.side == claim.side && said.after == claim.after;
    });
}

// The second reason must blame something else, and is cut down to what is new in it.
std::optional<Reason> as_second(Reason second, const Reason& first) {
    const auto is_said = [&](const Claim& claim) { return is_said_in(first, claim); };
    const bool same_reply = first.shown > 1 && second.shown > 1 && first.move == second.move &&
                            first.line[1] == second.line[1];
    const bool is_named = std::ranges::any_of(first.claims, [&](const Claim& said) {
        const Test::Kind kind = second.test->kind;
        return (kind == Test::Kind::reply || kind == Test::Kind::proof) &&
               said.names(second.test->squares);
    });
    if (second.idea == first.idea || same_reply || is_named || is_said(second.claims.front()))
        return {};
    std::erase_if(second.claims, is_said);
    return second;
}

// What the better move gets for breaking a rule of thumb, unless that has been said.
void add_return(const Mistake& mistake, Reason& exception, const Reason& first) {
    const Point* point = mistake.best_points.first();
    if (point == nullptr || point->weight < 50 || point->idea == Concept::key_square) return;
    if (is_said_in(first, point->claim)) return;
    const Reason gain = reason_from(*point, mistake.best);
    exception.claims.push_back(point->claim);
    exception.line = gain.line;
    exception.shown = gain.shown;
    exception.steps = gain.steps;
}

// A move beside an empty corner is called by its name, if that corner then goes.
void name_the_square(const Mistake& mistake, Reason& reason) {
    const Line& played = mistake.played;
    const Square corner = nearest_corner(played.move());
    const bool is_x_square = x_squares(mistake.position).contains(played.move());
    if (!is_x_square && !c_squares(mistake.position).contains(played.move())) return;
    if (mistake.best.square_at(2) == played.move() || mistake.gives_a_corner_too()) return;
    const auto loses_it = [&](const Line& line) {
        return line.played_by(line.opponent()).contains(corner);
    };
    const bool is_needless =
        is_x_square && !x_squares(mistake.position).contains(mistake.best.move()) &&
        !is_ending(mistake.position) && !played.played_by(played.mover()).contains(corner);
    // So early, the corner is lost beyond the end of any line.
    const bool is_early = is_needless && mistake.position.empties().count() > 24;
    const bool is_named = reason.idea == Concept::x_square || reason.idea == Concept::c_square;
    // A C-square is to blame only if the trouble is along its edge.
    const bool is_elsewhere =
        !is_x_square && (reason.squares & edge_of(played.move()).squares()).empty();
    if (is_named || is_elsewhere || (!is_needless && (!loses_it(played) || loses_it(mistake.best))))
        return;
    reason.claims.insert(reason.claims.begin(),
                         played.claim(is_x_square ? "x-square" : "c-square", {{"corner", corner}}));
    if (reason.move == played.move() && (is_early || reason.squares.contains(corner)))
        reason.idea = is_x_square ? Concept::x_square : Concept::c_square;
}

}  // namespace

std::vector<Reason> reasons_against(const Findings& findings) {
    // A second reason that is much lighter than the first would only blur it.
    constexpr int least_second_weight = 84;
    constexpr int least_beside_a_bare_one = 66;
    const Mistake mistake{findings};
    std::vector<Cause> causes;
    for (const auto find : {find_corners_lost, find_replies_allowed, find_harmful_flips,
                            find_missed_points, find_worse_counts, find_regions_lost}) {
        find(mistake, causes);
    }
    std::ranges::stable_sort(causes, std::greater{}, &Cause::weight);

    std::vector<Reason> reasons{causes.empty() ? best_line(mistake.best) : causes.front().reason};
    round_off(mistake, reasons.front());
    if (auto exception = broken_rule(mistake.best, &mistake.played)) {
        exception->test = mistake.only_move_test();
        if (!exception->test && findings.judgement.exact())
            exception->test = {Test::Kind::proof, Bitboard::of(mistake.best.move())};
        const bool is_answered =
            says(reasons.front(), "corner-can-wait") || says(reasons.front(), "holds-diagonal");
        add_return(mistake, *exception, reasons.front());
        if (exception->test && !is_answered) reasons.push_back(*std::move(exception));
    }
    const int least =
        reasons.front().claims.size() > 1 ? least_second_weight : least_beside_a_bare_one;
    for (const Cause& cause : causes) {
        if (reasons.size() > 1 || cause.weight < least) break;
        if (auto second = as_second(cause.reason, reasons.front()))
            reasons.push_back(*std::move(second));
    }
    name_the_square(mistake, reasons.front());
    return reasons;
}

}  // namespace outflank::coach
