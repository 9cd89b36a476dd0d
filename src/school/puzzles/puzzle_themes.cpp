#include "school/puzzles/puzzle_themes.hpp"

#include "coach/points/point.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

// Whether the move's figure is at least `margin` above that of every other legal move.
template <typename Measure>
bool leads_by(int margin, const Position& position, Square move, Measure measure) {
    const int own = measure(move);
    return std::ranges::all_of(position.legal_moves() - Bitboard::of(move),
                               [&](Square rival) { return own >= measure(rival) + margin; });
}

bool sets_stoner_trap(const Position& position, Square move) {
    return coach::stoner_trap(position, move).has_value();
}

bool attacks_unbalanced_edge(const Position& position, Square move) {
    return coach::attacked_edge(position, move).has_value();
}

bool swindles(const Position& position, Square move) {
    const auto second = coach::swindled_square(position, move);
    return second && position.after(move).after_pass().is_legal(*second);
}

bool wedges(const Position& position, Square move) {
    return coach::wedged_between(position, move).has_value();
}

bool takes_corner(const Position&, Square move) {
    return corners.contains(move);
}

bool guards_corners(const Position& position, Square move) {
    return (coach::replies_to(position, move) & corners).empty();
}

bool enters_odd_region(const Position& position, Square move) {
    // Earlier than this the regions are too large for their parity to be the point.
    constexpr int most_empties = 14;
    return position.empties().count() <= most_empties &&
           coach::region_of(position, move).count() % 2 == 1;
}

bool gains_most_stable_discs(const Position& position, Square move) {
    return leads_by(4, position, move, [&](Square square) {
        return coach::stable_discs(position.after(square), position.to_move()).count();
    });
}

bool leaves_fewest_replies(const Position& position, Square move) {
    return leads_by(2, position, move,
                    [&](Square square) { return -coach::replies_to(position, square).count(); });
}

bool resists_greed(const Position& position, Square move) {
    const auto tempts = [&](Square rival) { return coach::is_greedy(position, rival, move); };
    return std::ranges::any_of(position.legal_moves(), tempts) &&
           leads_by(1, position, move,
                    [&](Square square) { return -position.flips(square).count(); });
}

bool plays_x_square(const Position& position, Square move) {
    return coach::x_squares(position).contains(move);
}

constexpr PuzzleTheme themes[]{
    {coach::Concept::wipe_out, phrase("Wipe-out"), phrase("One move ends the game on the spot."),
     coach::wipes_out},
    {coach::Concept::stoner_trap, phrase("Stoner trap"),
     phrase("An X-square move wins a corner by force."), sets_stoner_trap},
    {coach::Concept::unbalanced_edge, phrase("Unbalanced edge"),
     phrase("Attack the unbalanced edge."), attacks_unbalanced_edge},
    {coach::Concept::swindle, phrase("Swindle"),
     phrase("Play in a region of two so that your opponent cannot follow."), swindles},
    {coach::Concept::forces_pass, phrase("Force a pass"),
     phrase("Leave your opponent without a move."), coach::forces_pass},
    {coach::Concept::wedge, phrase("Wedge"), phrase("Look for a wedge on an edge."), wedges},
    {coach::Concept::takes_corner, phrase("Take the corner"),
     phrase("There is a corner to be had."), takes_corner},
    {coach::Concept::gives_corner, phrase("Guard the corner"),
     phrase("Every move but one lets your opponent take a corner."), guards_corners},
    {coach::Concept::stable_discs, phrase("Stable discs"),
     phrase("Gain as many stable discs as you can."), gains_most_stable_discs},
    {coach::Concept::tempo, phrase("Tempo"),
     phrase("Find the move that gives your opponent nothing new."), coach::gains_tempo},
    {coach::Concept::parity, phrase("Parity"),
     phrase("Count the squares in each region, and play in an odd one."), enters_odd_region},
    {coach::Concept::exception, phrase("Break the rule"),
     phrase("For once, an X-square is the place to play."), plays_x_square},
    {coach::Concept::mobility, phrase("Mobility"),
     phrase("Leave your opponent as few moves as you can."), leaves_fewest_replies},
    {coach::Concept::quiet_move, phrase("Quiet move"), phrase("Look for the quiet move."),
     coach::is_quiet},
    {coach::Concept::greedy_flip, phrase("Less is more"), phrase("Flip as few discs as you can."),
     resists_greed},
    {coach::Concept::missed_diagonal, phrase("Hidden diagonal"),
     phrase("The move flips only along diagonals."), coach::flips_only_diagonally},
};

}  // namespace

coach::Remark PuzzleTheme::remark(const Position& position, Square move) const {
    using enum coach::Concept;
    const coach::Line line{position, {.move = move, .line = {move}}};
    const auto saying = [&](std::string_view id, Bitboard squares,
                            std::vector<coach::Argument> arguments = {}) {
        return coach::Remark{{line.claim(id, std::move(arguments))}, squares};
    };
    const auto about_run = [&](std::string_view id, Bitboard run,
                               std::vector<coach::Argument> arguments = {}) {
        arguments.insert(arguments.end(), {{"from", run.first()}, {"to", coach::last_of(run)}});
        return saying(id, run, std::move(arguments));
    };
    const Bitboard flips = line.flips();
    const Bitboard here = Bitboard::of(move);
    switch (idea) {
    case wipe_out: return saying("wipes-out", flips);
    case stoner_trap: {
        const auto trap = coach::stoner_trap(position, move).value();
        return about_run("stoner-trap", trap.run, {{"corners", Either{trap.corners}}});
    }
    case unbalanced_edge:
        return about_run("attacks-unbalanced", coach::attacked_edge(position, move).value().discs);
    case swindle: {
        const Square second = coach::swindled_square(position, move).value();
        return saying("swindles", Bitboard::of({move, second}), {{"square", second}});
    }
    case forces_pass: return saying("forces-pass", here);
    case wedge: {
        const Bitboard sides = coach::wedged_between(position, move).value();
        return saying("wedges", sides, {{"discs", sides}});
    }
    case takes_corner: return saying("takes-corner", here);
    case gives_corner: return saying("theme-guards", corners & position.empties());
    case stable_discs: {
        const Bitboard stable = coach::stable_discs(line.after(), line.mover());
        return saying("theme-stable", stable, {{"count", stable.count()}});
    }
    case tempo: return saying("tempo", line.replies());
    case parity: return saying("theme-odd-region", coach::region_of(position, move));
    case exception:
        return saying("theme-x-square", here, {{"corner", coach::nearest_corner(move)}});
    case mobility:
        if (line.replies().empty()) return saying("replies-pass", here);
        return saying("leaves-fewest", line.replies(), {{"count", line.replies().count()}});
    case quiet_move: return saying("quiet", flips, {{"discs", flips}});
    case greedy_flip: return saying("theme-fewest-flips", flips, {{"count", flips.count()}});
    default: return saying("theme-diagonal", flips, {{"discs", flips}});
    }
}

std::optional<Square> PuzzleTheme::only_move(const Position& position) const {
    std::optional<Square> found;
    for (const Square move : position.legal_moves()) {
        if (!is_shown_by(position, move)) continue;
        if (found) return std::nullopt;
        found = move;
    }
    return found;
}

std::span<const PuzzleTheme> puzzle_themes() {
    return themes;
}

const PuzzleTheme* puzzle_theme(std::string_view name) {
    const auto* found = std::ranges::find(themes, name, &PuzzleTheme::name);
    return found == std::end(themes) ? nullptr : found;
}

}  // namespace outflank::school
