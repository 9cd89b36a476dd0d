#include "coach/hint.hpp"

#include "coach/alternatives.hpp"
#include "coach/causes/mistake.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

class Clues {
public:
    explicit Clues(const Findings& findings)
        : findings_{findings}, position_{findings.judgement.position},
          best_{position_, findings.judgement.played}, points_{best_, threat_in(findings)} {}

    Remark idea() const {
        Remark found = main_idea();
        // Whoever sees a corner looks no further, unless told why.
        if (const Bitboard waiting = spare_moves() & corners; waiting.any() &&
                                                              !corners.contains(best_.move()) &&
                                                              is_bad(findings_, waiting.first())) {
            found.claims.insert(found.claims.begin(),
                                {"hint-can-wait", best_.mover(), {{"square", waiting.first()}}});
        }
        return found;
    }

private:
    Remark main_idea() const {
        const auto [point, worth] = point_that_leads();
        if (worth >= 60) return point->hint;
        // Any lesser idea would steer the player away from such a move.
        if (const Bitboard offered = best_.new_replies() & corners;
            (offered & best_.played_by(best_.opponent())).any()) {
            return points_.hint("hint-sacrifice");
        }
        if (worth >= 40) return point->hint;
        if (auto wall = wall_to_leave()) return *std::move(wall);
        if (worth >= telling_weight) return point->hint;
        const Bitboard discs = discs_to_leave(findings_);
        if (narrows(discs)) return points_.hint("hint-leave-alone", {{"discs", discs}}, discs);
        if (auto trap = corners_to_keep()) return *std::move(trap);
        if (worth >= 30) return point->hint;
        if (is_ending(position_)) return way_to_count();
        if (discs.any()) return points_.hint("hint-leave-alone", {{"discs", discs}}, discs);
        return point != nullptr ? point->hint : points_.hint("hint-compare");
    }

    Bitboard spare_moves() const {
        return position_.legal_moves() - position_.after_pass().legal_moves();
    }

    // A hint that fits a bad move as well would lead the player astray.
    std::pair<const Point*, std::ptrdiff_t> point_that_leads() const {
        std::vector<Points> of_bad_moves;
        for (const engine::ScoredMove& scored : findings_.moves) {
            if (is_bad(findings_, scored.move.square()))
                of_bad_moves.emplace_back(Line{position_, scored}, points_.wanted());
        }
        const auto misleads = [&](const Point& point) {
            const Claim& said = point.hint.claims.front();
            return std::ranges::count_if(of_bad_moves, [&](const Points& bad) {
                return std::ranges::any_of(bad.all(), [&](const Point& theirs) {
                    return !theirs.hint.claims.empty() &&
                           theirs.hint.claims.front().id == said.id &&
                           theirs.hint.squares == point.hint.squares &&
                           (theirs.idea != Concept::parity ||
                            theirs.squares.count() == point.squares.count());
                });
            });
        };
        const Point* found = nullptr;
        std::ptrdiff_t most = 0;
        for (const Point& point : points_.all()) {
            if (point.hint.claims.empty()) continue;
            const std::ptrdiff_t worth =
                point.weight - (point.idea == Concept::parity ? 20 : 12) * misleads(point);
            const bool tells = point.hint.claims.front().names(Bitboard::of(best_.move()));
            if (tells || point.weight < telling_weight || worth <= most) continue;
            found = &point;
            most = worth;
        }
        return {found, most};
    }

    // Whether leaving these discs alone rules out nearly all the bad moves.
    bool narrows(Bitboard discs) const {
        const auto bad = std::ranges::count_if(
            position_.legal_moves(), [&](Square move) { return is_bad(findings_, move); });
        const int ruled_out = bad_moves_through(findings_, discs);
        return ruled_out >= 2 && bad - ruled_out <= std::max(1, ruled_out / 3);
    }

    std::optional<Remark> wall_to_leave() const {
        for (const Wall& wall : walls(position_, best_.opponent())) {
            if (!narrows(wall.discs)) continue;
            return points_.hint("hint-wall",
                                {{"from", wall.discs.first()}, {"to", last_of(wall.discs)}},
                                wall.discs);
        }
        return std::nullopt;
    }

    Remark way_to_count() const {
        const Bitboard contested = position_.legal_moves() - spare_moves();
        const auto is_wrong = [&](Square move) { return is_bad(findings_, move); };
        if (contested.contains(best_.move()) && spare_moves().any() &&
            std::ranges::none_of(contested, is_wrong)) {
            return points_.hint("hint-contested");
        }
        const Bitboard kept = best_.lasting_flips();
        if (kept.empty() || !best_.exact()) return points_.hint("hint-count");
        return points_.hint("hint-keep", {{"discs", kept}}, kept);
    }

    std::optional<Remark> corners_to_keep() const {
        const Bitboard legal = position_.legal_moves();
        const auto opens_corner = [&](Square move) {
            return (new_replies_to(position_, move) & corners).any();
        };
        const auto count = static_cast<int>(std::ranges::count_if(legal, opens_corner));
        const auto is_harmless = [&](Square move) {
            return opens_corner(move) && !is_bad(findings_, move);
        };
        if (2 * count < legal.count() || opens_corner(best_.move()) ||
            std::ranges::any_of(legal, is_harmless))
            return std::nullopt;
        return points_.hint("hint-safe", {{"count", count}});
    }

    const Findings& findings_;
    const Position& position_;
    Line best_;
    Points points_;
};

Remark idea_step(const Findings& findings) {
    const Position& position = findings.judgement.position;
    const auto plainly = [&](std::string_view id) { return Remark{{{id, position.to_move()}}}; };
    if (position.legal_moves().count() == 1) return plainly("hint-only-move");
    if (position.is_filling_centre()) return plainly("hint-centre");
    return findings.judgement.rules == Rules::anti ? plainly("hint-anti") : Clues{findings}.idea();
}

Remark area_step(Colour mover, Square move) {
    constexpr std::uint64_t top_left_quarter = 0x0f0f0f0f;
    const Bitboard quarter{top_left_quarter
                           << ((row_of(move) < 4 ? 0 : 32) + (column_of(move) < 4 ? 0 : 4))};
    // By its squares, since "top left" would be wrong on a board that has been turned.
    return {{{"hint-area", mover, {{"from", quarter.first()}, {"to", last_of(quarter)}}}}, quarter};
}

Remark move_step(Colour mover, const Explanation& best) {
    Remark step{{{"hint-move", mover, {{"move", best.move.square()}}}},
                Bitboard::of(best.move.square())};
    for (const Reason& reason : best.reasons) {
        step.claims.insert(step.claims.end(), reason.claims.begin(), reason.claims.end());
    }
    return step;
}

}  // namespace

Hint hint_for(const Findings& findings) {
    const Explanation best = explain(findings);
    const Colour mover = findings.judgement.position.to_move();
    if (best.move.is_pass()) return {best.move, std::vector(3, Remark{{best.summary}})};
    return {best.move,
            {idea_step(findings), area_step(mover, best.move.square()), move_step(mover, best)}};
}

Hint hint(const Position& position, Rules rules, const Effort& effort) {
    return hint_for(examine_best(position, rules, effort));
}

}  // namespace outflank::coach
