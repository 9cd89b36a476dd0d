// The fight for the edges: traps, wedges, discs that last, and the last move on an edge.
#include "coach/points/plans.hpp"
#include "coach/points/point.hpp"

namespace outflank::coach {

namespace {

std::vector<Argument> ends_of(Bitboard run) {
    return {{"from", run.first()}, {"to", last_of(run)}};
}

void sets_stoner_trap(Points& points, const Line& line) {
    const auto trap = stoner_trap(line.before(), line.move());
    if (!trap) return;
    std::vector<Argument> arguments = ends_of(trap->run);
    arguments.push_back({"corners", Either{trap->corners}});
    Point& point = points.add(Concept::stoner_trap, 92, line.claim("stoner-trap", arguments),
                              trap->run | trap->corners,
                              points.hint("hint-stoner", ends_of(trap->run), trap->run));
    point.is_forced = true;
    const Bitboard won = line.played_by(line.mover(), near_future) & trap->corners;
    if (won.any()) point.steps = plan_of_corner(line, line.moves_until(Bitboard::of(won.first())));
}

void attacks_unbalanced_edge(Points& points, const Line& line) {
    const auto target = attacked_edge(line.before(), line.move());
    if (!target) return;
    const Square corner = target->edge.corner;
    const Square gap = target->edge.at(1);
    std::vector<Argument> arguments = ends_of(target->discs);
    const bool offers_corner = line.replies().contains(corner);
    if (offers_corner) {
        const Position taken = line.after().after(corner);
        if (!taken.is_legal(gap) || !wedged_between(taken, gap)) return;
        arguments.insert(arguments.end(), {{"corner", corner}, {"square", gap}});
    }
    Point& point = points.add(
        Concept::unbalanced_edge, 83,
        line.claim(offers_corner ? "attacks-unbalanced-and-wedges" : "attacks-unbalanced",
                   arguments),
        target->discs, points.hint("hint-unbalanced", ends_of(target->discs), target->discs));
    if (!offers_corner) return;
    const Line accepted{line.before(),
                        {.move = line.move(), .line = {line.move(), corner, gap}},
                        line.with_lead_in(0)};
    point.steps = plan_of_corner(accepted, 3);
}

void wedges(Points& points, const Line& line) {
    const auto sides = wedged_between(line.before(), line.move());
    if (!sides) return;
    // A wedge matters most for the corner that it may lead to.
    const bool has_a_goal =
        (edge_of(line.move()).squares() & corners & line.after().empties()).any();
    points.add(Concept::wedge, has_a_goal ? 73 : 52, line.claim("wedges", {{"discs", *sides}}),
               *sides | Bitboard::of(line.move()), points.hint("hint-wedge"));
}

void takes_edge_discs(Points& points, const Line& line) {
    const Bitboard taken = line.flips() & edges;
    const Position& later = line.after(std::min(line.size(), near_future));
    if (taken.empty() || (taken - later.discs(line.mover())).any()) return;
    points.add(Concept::unstable_edge, std::min(55 + 3 * taken.count(), 72),
               line.claim("flips-edge", {{"discs", taken}}), taken,
               points.hint("hint-edge-discs", {{"discs", taken}}, taken));
}

void secures_discs(Points& points, const Line& line) {
    const Bitboard safe =
        stable_discs(line.after(), line.mover()) - stable_discs(line.before(), line.mover());
    const Bitboard won = safe & line.flips();
    if (safe.count() < 3 || won.empty() || corners.contains(line.move())) return;
    points.add(Concept::stable_discs, std::min(44 + 3 * safe.count(), 75),
               line.claim("secures", {{"count", safe.count()}}), safe,
               points.hint("hint-stable", {{"discs", won}}, won));
}

// Whoever has the last move on an edge makes the other side open something elsewhere.
void wins_tempo_on_edge(Points& points, const Line& line) {
    if (is_ending(line.before()) || !(edges - corners).contains(line.move())) return;
    const Bitboard edge = edge_of(line.move()).squares();
    std::size_t count = 1;
    while (line.square_at(count) && (edge - corners).contains(*line.square_at(count))) ++count;
    if (count % 2 == 0 || count > 3 || count == line.size()) return;
    const Bitboard opened =
        line.after(count).legal_moves() - line.before().after_pass().legal_moves() - edge;
    const Bitboard answers = line.after(count).legal_moves() & edge;
    if (opened.count() > 1 || answers.any() || line.after(count).legal_moves().empty()) return;

    const Remark hint = points.hint("hint-edge-tempo", ends_of(edge), edge);
    if (count == 1) {
        points.add(Concept::tempo, opened.empty() ? 61 : 50, line.claim("edge-tempo"), edge, hint)
            .steps = plan_of_edge(line, count);
        return;
    }
    Point& point =
        points.add(Concept::tempo, 57, line.claim_along("edge-fight", count), edge, hint);
    point.shown = count;
    point.steps = plan_of_edge(line, count);
}

}  // namespace

void find_edge_points(Points& points) {
    for (const auto find : {sets_stoner_trap, attacks_unbalanced_edge, wedges, takes_edge_discs,
                            secures_discs, wins_tempo_on_edge}) {
        find(points, points.line());
    }
}

}  // namespace outflank::coach
