// Corners taken, won by force, guarded and sacrificed, and the diagonals that lead to them.
#include "coach/points/plans.hpp"
#include "coach/points/point.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

void takes_corner(Points& points, const Line& line) {
    if (!corners.contains(line.move())) return;
    const Bitboard safe =
        stable_discs(line.after(), line.mover()) - stable_discs(line.before(), line.mover());
    const Remark hint = points.hint("hint-corner");
    points
        .add(Concept::takes_corner, 78, line.claim("takes-corner"), Bitboard::of(line.move()), hint)
        .is_forced = true;
    if (safe.count() < 4) return;
    points
        .add(Concept::takes_corner, 76 + safe.count(),
             line.claim("takes-corner-and-more", {{"count", safe.count()}}), safe, hint)
        .is_forced = true;
}

// The corners that the mover has no way to yet, and that the line does not give to the opponent.
Bitboard corners_to_win(const Line& line) {
    return (corners & line.after().empties()) - line.before().legal_moves() -
           line.played_by(line.opponent());
}

void wins_corner_by_force(Points& points, const Line& line) {
    for (const int moves : {1, 2}) {
        for (const Square corner : corners_to_win(line)) {
            const Bitboard prize = Bitboard::of(corner);
            // In the last few moves every square is won by somebody.
            if (is_ending(line.before()) && (line.played_by(line.mover(), 5) & prize).empty())
                continue;
            if (line.exact() && (line.played_by(line.mover()) & prize).empty()) continue;
            if (!cannot_defend(line.after(), prize, moves)) continue;
            Point& point = points.add(
                Concept::wins_corner,
                (is_ending(line.before()) || corners.contains(line.move()) ? 70 : 84) - 4 * moves,
                line.claim(moves == 1 ? "wins-corner-next" : "wins-corner-soon",
                           {{"corner", corner}}),
                prize, points.hint("hint-win-corner", {{"corner", corner}}, prize));
            point.is_forced = true;
            if ((line.played_by(line.mover(), 5) & prize).any())
                point.steps = plan_of_corner(line, line.moves_until(prize));
            return;
        }
    }
}

void reaches_for_corner(Points& points, const Line& line) {
    const Position again = line.after().after_pass();
    for (const Square corner : corners_to_win(line) & again.legal_moves()) {
        const Bitboard prize = Bitboard::of(corner);
        const Bitboard diagonal = inner_diagonal(corner);
        // A way to a corner that is neither used nor blocked is not what the move is for.
        const bool is_blocked = line.size() > 1 && !line.after(2).is_legal(corner);
        if (!is_blocked && !line.played_by(line.mover()).contains(corner)) continue;
        if ((again.flips(corner) & diagonal).any()) {
            // It outweighs the corner that it wins, since it says how.
            const bool is_forced = cannot_defend(line.after(), prize, 1);
            points
                .add(Concept::diagonal_control, is_forced ? 82 : 62,
                     line.claim(is_forced ? "cuts-diagonal-and-wins" : "cuts-diagonal",
                                {{"corner", corner}}),
                     prize | (diagonal & line.after().occupied()),
                     points.hint("hint-cut", {{"corner", corner}}, prize | diagonal))
                .is_forced = is_forced;
        } else {
            points.add(Concept::wins_corner, 63, line.claim("attacks-edge", {{"corner", corner}}),
                       prize | again.flips(corner),
                       points.hint("hint-attack-edge", {{"corner", corner}}, prize));
        }
    }
}

void guards_corner(Points& points, const Line& line) {
    const Bitboard guarded = (line.before().after_pass().legal_moves() & corners) - line.replies() -
                             Bitboard::of(line.move()) - line.played_by(line.opponent(), 4);
    if (guarded.empty()) return;
    const Square corner = guarded.first();
    const Bitboard diagonal = inner_diagonal(corner);
    const bool on_diagonal = (line.before().after_pass().flips(corner) & diagonal).any() &&
                             (line.after().mover() & diagonal).empty();
    points.add(on_diagonal ? Concept::diagonal_control : Concept::threat, 76,
               line.claim(on_diagonal ? "clears-diagonal" : "guards-corner", {{"corner", corner}}),
               Bitboard::of(corner) | (on_diagonal ? diagonal : Bitboard{}),
               points.hint("hint-guard-corner", {{"corner", corner}}, Bitboard::of(corner)));
}

void holds_diagonal(Points& points, const Line& line) {
    const Square corner = nearest_corner(line.move());
    const Bitboard diagonal = inner_diagonal(corner);
    if (!x_squares(line.before()).contains(line.move()) || line.replies().contains(corner)) return;
    if ((line.after().mover() & diagonal).any()) return;
    points.add(Concept::diagonal_control, 66, line.claim("holds-diagonal", {{"corner", corner}}),
               diagonal & line.after().occupied(), points.hint("hint-hold-diagonal", {}, diagonal));
}

void takes_corner_later(Points& points, const Line& line) {
    const Bitboard won = line.played_by(line.mover(), near_future) & corners_to_win(line);
    if (won.empty()) return;
    const Square corner = std::ranges::min(
        won, {}, [&](Square square) { return line.moves_until(Bitboard::of(square)); });
    const Bitboard prize = Bitboard::of(corner);
    const std::size_t count = line.moves_until(prize);
    const Bitboard given = line.played_by(line.opponent(), count) & corners;
    const Bitboard offered = given & line.new_replies();
    if (count > 5) return;
    // Further down, a corner is the line's doing, unless the move starts an exchange.
    const bool is_nearby = nearest_corner(line.move()) == corner && !is_ending(line.before());
    if (offered.empty() && (given.any() || count > (is_nearby ? 5 : 3))) return;

    Point& point =
        offered.any()
            ? points.add(Concept::sacrifice, 72,
                         line.claim_along("trades-corners", count,
                                          {{"given", offered.first()}, {"corner", corner}}),
                         prize | offered, points.hint("hint-sacrifice"))
            : points.add(Concept::wins_corner,
                         (is_ending(line.before()) ? 50 : 64) - 2 * static_cast<int>(count),
                         line.claim_along("takes-corner-later", count, {{"corner", corner}}), prize,
                         is_nearby
                             ? points.hint("hint-work-for-corner", {{"corner", corner}}, prize)
                             : Remark{});
    point.shown = count;
    point.steps = plan_of_corner(line, count);
}

// The corner is given for the square beside it, or for the last move there.
void sacrifices_corner(Points& points, const Line& line) {
    const auto taken = line.square_at(1);
    const auto follow_up = line.square_at(2);
    if (!taken || !follow_up || !(line.new_replies() & corners).contains(*taken)) return;
    if (!wedged_between(line.after(2), *follow_up)) return;
    Point& point = points.add(
        Concept::sacrifice, 71,
        line.claim_along("gives-corner-for-wedge", 3, {{"corner", *taken}, {"square", *follow_up}}),
        Bitboard::of({*taken, *follow_up}), points.hint("hint-sacrifice"));
    point.shown = 3;
    point.steps = plan_of_corner(line, 3);
}

}  // namespace

void find_corner_points(Points& points) {
    for (const auto find : {takes_corner, wins_corner_by_force, reaches_for_corner, guards_corner,
                            holds_diagonal, takes_corner_later, sacrifices_corner}) {
        find(points, points.line());
    }
}

}  // namespace outflank::coach
