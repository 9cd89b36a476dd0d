// Who moves last, and who keeps the discs: wipe-outs, passes, swindles, parity and counting.
#include "coach/points/plans.hpp"
#include "coach/points/point.hpp"

namespace outflank::coach {

namespace {

// Nobody counts the squares of a larger region.
constexpr int largest_counted_region = 5;

void ends_the_game(Points& points, const Line& line) {
    if (!wipes_out(line.before(), line.move())) return;
    points
        .add(Concept::wipe_out, 100, line.claim("wipes-out"), line.before().opponent(),
             points.hint("hint-wipe-out"))
        .is_forced = true;
}

void makes_opponent_pass(Points& points, const Line& line) {
    if (!forces_pass(line.before(), line.move())) return;
    points
        .add(Concept::forces_pass, 77, line.claim("forces-pass"), Bitboard::of(line.move()),
             points.hint("hint-pass"))
        .is_forced = true;
}

void swindles(Points& points, const Line& line) {
    const auto second = swindled_square(line.before(), line.move());
    if (!second || !line.played_by(line.mover()).contains(*second)) return;
    const Bitboard pair = Bitboard::of({line.move(), *second});
    Point& point = points.add(Concept::swindle, 79, line.claim("swindles", {{"square", *second}}),
                              pair, points.hint("hint-swindle"));
    point.steps = plan_of_region(line, pair);
}

void moves_last_in_region(Points& points, const Line& line) {
    const Bitboard region = region_of(line.before(), line.move());
    if (region.count() > largest_counted_region || region == line.before().empties()) return;
    const int lateness = is_ending(line.before()) ? 12 : 0;
    if (region.count() == 1) {
        // One that the opponent cannot play is there to be had later.
        const bool is_contested = line.before().after_pass().is_legal(line.move());
        points.add(Concept::parity, (is_contested ? 52 : 34) + lateness,
                   line.claim(is_contested ? "takes-lone-square" : "fills-lone-square"), region,
                   points.hint("hint-lone-square"));
        return;
    }
    if (region.count() % 2 == 0 || line.last_to_play(region) != line.mover()) return;
    const std::size_t count = line.moves_until(region);
    Point& point = points.add(Concept::parity, 55 + lateness - region.count(),
                              line.claim("enters-odd-region", {{"count", region.count()}}), region,
                              points.hint("hint-odd-region", {{"count", region.count()}}));
    point.steps = plan_of_region(line, region);
    if (count <= near_future) point.shown = count;
}

void keeps_flipped_discs(Points& points, const Line& line) {
    if (!line.exact() || !is_ending(line.before())) return;
    const Bitboard kept = line.lasting_flips();
    if (kept.count() < 4) return;
    // The claim is about the line's last position, so it is the whole line that is shown.
    points
        .add(Concept::counting, std::min(32 + 3 * kept.count(), 68),
             line.claim("keeps-flips", {{"count", kept.count()}}), kept,
             points.hint("hint-keep", {{"discs", kept}}, kept))
        .shown = line.size();
}

}  // namespace

void find_ending_points(Points& points) {
    for (const auto find : {ends_the_game, makes_opponent_pass, swindles, moves_last_in_region,
                            keeps_flipped_discs}) {
        find(points, points.line());
    }
}

}  // namespace outflank::coach
