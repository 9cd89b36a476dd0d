// The fight for moves: giving none, taking some away, and getting a way to a good one.
#include "coach/points/point.hpp"

namespace outflank::coach {

namespace {

void leaves_no_safe_move(Points& points, const Line& line) {
    if (!is_squeezed(line.after())) return;
    points
        .add(Concept::safe_moves, is_ending(line.before()) ? 72 : 81,
             line.claim("squeezes", {{"squares", Either{line.replies()}}}), line.replies(),
             points.hint("hint-squeeze"))
        .is_forced = true;
}

void leaves_few_moves(Points& points, const Line& line) {
    const Bitboard replies = line.replies();
    if (is_ending(line.before()) || replies.empty()) return;
    if (replies.count() <= 3) {
        points.add(Concept::mobility, 58 - 3 * replies.count(),
                   line.claim("leaves-few", {{"squares", replies}}), replies,
                   points.hint("hint-few-moves"));
    }
    const Bitboard safe = safe_moves(line.after());
    const bool has_corner = ((replies | line.after().after_pass().legal_moves()) & corners).any();
    if (safe.any() && safe.count() <= 2 && replies.count() > safe.count() && !has_corner) {
        points.add(Concept::safe_moves, 58 - 5 * safe.count(),
                   line.claim("leaves-few-safe", {{"squares", safe}}), safe,
                   points.hint("hint-few-moves"));
    }
}

void gives_little(Points& points, const Line& line) {
    if (line.replies().empty() || line.before().empties().count() <= 10) return;
    const Bitboard flips = line.flips();
    const Bitboard opened = line.new_replies();
    const bool is_late = is_ending(line.before());
    const bool is_inner = !is_late && (flips & edges).empty();
    const int beside = (flips.neighbours() & line.after().empties()).count();
    if (is_inner && beside == 0 && flips.count() <= 4) {
        points.add(Concept::quiet_move, 62 - 5 * opened.count(),
                   line.claim(opened.empty() ? "quiet-and-closed" : "quiet", {{"discs", flips}}),
                   flips, points.hint("hint-quiet", {{"discs", flips}}, flips));
        return;
    }
    if (is_inner && beside > 0 && beside <= 2 && flips.count() <= 4 - beside) {
        points.add(Concept::quiet_move, 55 - 5 * beside - 2 * opened.count(),
                   line.claim("nearly-quiet", {{"count", beside}}), flips,
                   points.hint("hint-inner", {{"discs", flips}}, flips));
    }
    if (opened.empty()) {
        points.add(Concept::tempo, is_late ? 46 : 58, line.claim("tempo"),
                   Bitboard::of(line.move()), points.hint("hint-tempo"));
    } else if (!is_late && opened.count() == 1 && (opened & corners).empty()) {
        points.add(Concept::mobility, 44, line.claim("opens-one", {{"square", opened.first()}}),
                   opened, points.hint("hint-opens-one"));
    }
    if (!is_late && flips.count() == 1) {
        points.add(Concept::frontier, 36, line.claim("flips-one", {{"disc", flips.first()}}), flips,
                   points.hint("hint-flips-one", {{"disc", flips.first()}}, flips));
    }
}

void takes_moves_away(Points& points, const Line& line) {
    const Bitboard had = line.before().after_pass().legal_moves();
    const auto wanted = points.wanted();
    // Nobody misses a move beside an empty corner, unless it was the one that they wanted.
    const Bitboard unwanted = (x_squares(line.before()) | c_squares(line.before())) -
                              (wanted ? Bitboard::of(*wanted) : Bitboard{});
    const Bitboard lost = had - line.replies() - Bitboard::of(line.move()) - unwanted;
    if (wanted == line.move() && had.contains(line.move())) {
        points.add(Concept::key_square, 53, line.claim("takes-key-square"),
                   Bitboard::of(line.move()), points.hint("hint-key-square"));
    } else if (wanted && lost.contains(*wanted)) {
        const Bitboard marked = Bitboard::of(*wanted);
        points.add(Concept::access, 59, line.claim("denies", {{"squares", marked}}), marked,
                   points.hint("hint-deny", {{"square", *wanted}}, marked));
    } else if (lost.count() >= 2 && lost.count() > line.new_replies().count() &&
               !is_ending(line.before())) {
        points.add(Concept::access, std::min(32 + 4 * lost.count(), 48),
                   line.claim("denies", {{"squares", lost}}), lost, {});
    }
}

void poisons_a_move(Points& points, const Line& line) {
    const auto wanted = points.wanted();
    const Position skipped = line.before().after_pass();
    if (!wanted || is_ending(line.before()) || !skipped.is_legal(*wanted) ||
        !line.replies().contains(*wanted)) {
        return;
    }
    const Bitboard extra = line.after().flips(*wanted) - skipped.flips(*wanted);
    const int harm =
        exposed_flips(line.after(), *wanted).count() - exposed_flips(skipped, *wanted).count();
    if (harm <= 0 || (extra - Bitboard::of(line.move())).empty()) return;
    const Argument named{"square", *wanted};
    points.add(Concept::poisoned_flip, std::min(43 + 2 * harm, 49),
               line.claim("poisons", {named, {"discs", extra}}), extra | Bitboard::of(*wanted),
               points.hint("hint-poison", {named}, Bitboard::of(*wanted)));
}

// The line's next move for this side is one that only this move makes possible, and a good one.
void gains_access(Points& points, const Line& line) {
    const auto next = line.square_at(2);
    if (!next || corners.contains(*next) || line.before().is_legal(*next)) return;
    const Position again = line.after().after_pass();
    if (is_ending(line.before()) || !again.is_legal(*next)) return;
    if (!is_quiet(again, *next) && new_replies_to(again, *next).any()) return;
    const Bitboard marked = Bitboard::of(*next);
    points.add(Concept::access, 44, line.claim("gains-access", {{"square", *next}}), marked,
               points.hint("hint-access", {{"square", *next}}, marked));
}

void runs_opponent_out(Points& points, const Line& line) {
    if (line.replies().count() > 4) return;
    for (std::size_t ply = 3; ply < std::min(line.size(), near_future + 1); ++ply) {
        if (line.square_at(ply) || line.after(ply).to_move() != line.opponent()) continue;
        if (line.after(ply).empties().count() <= 2) return;
        points
            .add(Concept::runs_out_of_moves, 60 - 3 * static_cast<int>(ply),
                 line.claim_along("runs-out", ply), Bitboard::of(line.move()),
                 points.hint("hint-run-out"))
            .shown = ply;
        return;
    }
}

}  // namespace

void find_mobility_points(Points& points) {
    for (const auto find : {leaves_no_safe_move, leaves_few_moves, gives_little, takes_moves_away,
                            poisons_a_move, gains_access, runs_opponent_out}) {
        find(points, points.line());
    }
}

}  // namespace outflank::coach
