#include "coach/causes/mistake.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

// Every test passes when it accounts for this much of the loss.
constexpr double least_share = 0.5;

std::optional<Test> if_passed(Test test) {
    if (test.share < least_share) return std::nullopt;
    test.share = std::min(test.share, 1.0);
    return test;
}

int count_of(Test::Count of, const Position& position, Square move) {
    switch (of) {
    case Test::Count::replies: return replies_to(position, move).count();
    case Test::Count::frontier: return frontier(position.after(move), position.to_move()).count();
    case Test::Count::flips: break;
    }
    return position.flips(move).count();
}

// A test's searches see a loss of their own, and it is that which the test can account for.
double loss_in(const Findings& found) {
    const double judged = found.judgement.loss();
    const double seen = behind_best(found.moves, found.judgement.played.move);
    return std::clamp(seen, 0.7 * judged, judged);
}

// The opponent's best reply to the mistake, or the better move's square if that is nearly as good.
std::optional<Square> wanted_after(const Findings& found) {
    if (found.replies.empty()) return threat_in(found);
    const Move best = found.judgement.best.move;
    const bool is_shared = find_move(found.replies, best) != nullptr &&
                           behind_best(found.replies, best) <= found.judgement.loss() / 5;
    return is_shared ? best.square() : found.replies.front().move.square();
}

// The point lies in having a disc on that square, whenever it is played.
bool is_placed(const Point& point) {
    return point.idea == Concept::takes_corner || point.idea == Concept::wedge ||
           point.idea == Concept::stable_discs;
}

// Whether a side gets what the point is about in the other line too, so that it explains nothing.
bool comes_anyway(const Point& point, Colour side, const Line& otherwise) {
    switch (point.idea) {
    case Concept::parity:
        return otherwise.last_to_play(region_of(otherwise.before(), point.squares.first())) !=
               other(side);
    case Concept::wins_corner: return (point.squares & corners & otherwise.played_by(side)).any();
    case Concept::access:
        return point.claim.id == "gains-access" && otherwise.mover() == side &&
               (point.squares & otherwise.after().after_pass().legal_moves()).any();
    default: return false;
    }
}

}  // namespace

std::optional<Square> threat_in(const Findings& findings) {
    constexpr double clear_lead = 3;
    const ScoredMoves& threats = findings.threats;
    if (threats.empty()) return std::nullopt;
    const Line threat{findings.judgement.position.after_pass(), threats.front()};
    const bool stands_out = threats.size() > 1 && threats[0].score - threats[1].score >= clear_lead;
    if (stands_out) return threat.move();
    const Points points{threat};
    const bool has_point = points.first() != nullptr && points.first()->weight >= 55;
    return has_point ? std::optional{threat.move()} : std::nullopt;
}

Cause weighed(int telling, Reason reason) {
    return {telling + static_cast<int>(30 * reason.test.value().share), std::move(reason)};
}

Mistake::Mistake(const Findings& found)
    : findings{found}, position{found.judgement.position}, loss{loss_in(found)},
      played{position, found.judgement.played}, best{position, found.judgement.best},
      played_points{played, threat_in(found)}, best_points{best, wanted_after(found)} {}

Line Mistake::reply(std::size_t rank) const {
    return {played.after(), findings.replies.at(rank), {played.move()}};
}

std::optional<Point> Mistake::point_of(const Line& reply) const {
    std::optional<Points> otherwise;
    if (const auto* same = find_move(findings.replies_to_best, reply.move()))
        otherwise.emplace(Line{best.after(), *same});
    const Points points{reply, best.move()};
    for (const Point& point : points.all()) {
        // Parrying a threat that the mistake made is not what makes it a mistake.
        const bool only_parries =
            (point.claim.id == "guards-corner" || point.claim.id == "clears-diagonal") &&
            (point.squares & corners & position.legal_moves()).empty();
        // Nor is the loss of moves that the mover had no use for, or that it gives few new ones.
        const bool is_idle = point.claim.id == "opens-one" ||
                             (point.claim.id == "denies" &&
                              (!point.squares.contains(best.move()) ||
                               played.played_by(best.mover(), 3).contains(best.move())));
        // That it takes the square which the mover wanted is said of the mistake.
        const bool is_said = point.idea == Concept::key_square;
        if (point.weight < telling_weight || only_parries || is_idle || is_said) continue;
        if (otherwise && otherwise->shares(point)) continue;
        const bool is_the_same = best.replies().contains(reply.move()) &&
                                 best.after().flips(reply.move()) == reply.flips();
        if (is_the_same && (point.idea == Concept::quiet_move || point.idea == Concept::frontier))
            continue;
        const Bitboard prizes = point.squares & corners;
        if (prizes.any() && (gives_a_corner_too() || (prizes & best.replies()).any())) continue;
        if (is_placed(point) && concedes(reply.move())) continue;
        if (!comes_anyway(point, reply.mover(), best)) return point;
    }
    return std::nullopt;
}

const Point* Mistake::missed_point(std::optional<Concept> other_than) const {
    for (const Point& point : best_points.all()) {
        if (point.idea == other_than) continue;
        if (point.weight < telling_weight || played_points.shares(point)) continue;
        if (!comes_anyway(point, best.mover(), played)) return &point;
    }
    return nullptr;
}

std::optional<Test> Mistake::reply_test() const {
    const ScoredMoves& replies = findings.replies;
    Bitboard barred;
    for (std::size_t count = 1; count <= 2 && count < replies.size(); ++count) {
        barred |= Bitboard::of(replies[count - 1].move.square());
        const double saved = replies.front().score - replies[count].score;
        if (auto test = if_passed({Test::Kind::reply, barred, {}, saved / loss})) return test;
    }
    return std::nullopt;
}

bool Mistake::widens_frontier() const {
    return count_of(Test::Count::frontier, position, played.move()) >
           count_of(Test::Count::frontier, position, best.move());
}

bool Mistake::gives_a_corner_too() const {
    return (best.new_replies() & corners & best.played_by(best.opponent())).any();
}

bool Mistake::stands_out(Square reply) const {
    const double far = findings.judgement.exact() ? 6 : 8;
    const ScoredMoves& replies = findings.replies;
    return replies.size() > 1 && replies[0].move == reply &&
           replies[0].score - replies[1].score >= far;
}

bool Mistake::concedes(Square square) const {
    return best.played_by(best.opponent(), 4).contains(square);
}

Bitboard Mistake::usable_replies() const {
    Bitboard usable;
    for (const Square reply : played.replies()) {
        if (behind_best(findings.replies, reply) <= 2 * loss / 3) usable |= Bitboard::of(reply);
    }
    return usable;
}

std::optional<Square> Mistake::refutation() const {
    const auto barred = reply_test();
    if (!barred || barred->squares.count() > 1) return std::nullopt;
    return barred->squares.first();
}

std::optional<Test> Mistake::flip_test(const TurnedBack& flip) const {
    const double saved = flip.score - find_move(findings.moves, played.move())->score;
    return if_passed({Test::Kind::flip, flip.discs, {}, saved / loss});
}

std::optional<Test> Mistake::only_move_test() const {
    const ScoredMoves& moves = findings.moves;
    if (moves.front().move != best.move()) return std::nullopt;
    const double gap = moves[0].score - moves[1].score;
    return if_passed({Test::Kind::only_move, Bitboard::of(best.move()), {}, gap / loss});
}

std::optional<Test> Mistake::count_test(Test::Count of) const {
    const int as_bad = count_of(of, position, played.move());
    const int as_good = count_of(of, position, best.move());
    if (as_bad <= as_good) return std::nullopt;
    const double most_lost_by_a_good_move = std::clamp(loss / 3, 2.0, 4.0);
    double total = 0;
    int moves = 0;
    for (const engine::ScoredMove& scored : findings.moves) {
        const double lost = behind_best(findings.moves, scored.move);
        const int count = count_of(of, position, scored.move.square());
        if (count >= as_bad && lost <= most_lost_by_a_good_move) return std::nullopt;
        if (count > as_good) continue;
        total += lost;
        ++moves;
    }
    return if_passed({Test::Kind::count, {}, of, 1 - total / moves / loss});
}

Reason Mistake::blame(Concept idea, Claim claim, Bitboard squares, const Test& test) const {
    return {.idea = idea,
            .claims = {std::move(claim)},
            .move = played.move(),
            .squares = squares,
            .test = test};
}

void Mistake::add_sequel(Reason& reason, const Line& reply, const Point* point) const {
    reason.line = reply.with_lead_in();
    reason.shown = 2;
    if (point == nullptr || point->weight < least_telling) {
        // Of a larger board it could only be said as a guess.
        constexpr int most_empties = 16;
        const bool is_solved = played.after().empties().count() <= most_empties &&
                               std::ranges::all_of(findings.replies, &engine::ScoredMove::exact);
        if (is_solved && stands_out(reply.move())) {
            reason.claims.push_back(reply.claim("best-reply-by-far"));
            reason.grade = Grade::proved;
        }
        if (point == nullptr) return;
    }
    const Reason sequel = reason_from(*point, reply);
    reason.claims.push_back(point->claim);
    reason.grade = std::max(reason.grade, sequel.grade);
    reason.shown = sequel.shown;
    reason.steps = sequel.steps;
}

void Mistake::add_remedy(Reason& reason) const {
    // A point that needs its own line has no place in a reason that shows the other move.
    const Point* point = missed_point(Concept::key_square);
    const bool comes_later = corners.contains(best.move()) &&
                             played.played_by(best.mover()).contains(best.move()) &&
                             !played.replies().contains(best.move());
    const bool is_repeated = point != nullptr && point->idea == Concept::poisoned_flip &&
                             reason.claims.front().id == "flip-frees-reply";
    if (point != nullptr && point->shown == 1 && point->weight >= least_telling && !comes_later &&
        !is_repeated)
        reason.claims.push_back(point->claim);
}

Grade Mistake::search_grade() const {
    return findings.judgement.exact() && findings.moves.front().exact() ? Grade::proved
                                                                        : Grade::estimate;
}

}  // namespace outflank::coach
