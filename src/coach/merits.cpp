#include "coach/merits.hpp"

#include "coach/alternatives.hpp"
#include "coach/causes/mistake.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

Grade grade_of(const Line& line) {
    return line.exact() ? Grade::proved : Grade::estimate;
}

std::optional<Reason> leaves_fewest_replies(const Line& good) {
    const auto count = [&](Square move) { return replies_to(good.before(), move).count(); };
    const auto [fewest, most] = std::ranges::minmax(good.before().legal_moves(), {}, count);
    const int left = count(good.move());
    if (is_ending(good.before()) || left == 0 || left > count(fewest) || count(most) < left + 2)
        return std::nullopt;
    return Reason{.idea = Concept::mobility,
                  .claims = {good.claim("leaves-fewest", {{"count", left}})},
                  .move = good.move(),
                  .squares = good.replies()};
}

std::optional<Reason> leaves_discs_alone(const Findings& findings, const Line& good) {
    const Bitboard discs = discs_to_leave(findings);
    if (discs.empty()) return std::nullopt;
    return Reason{.idea = Concept::frontier,
                  .claims = {good.claim("leaves-alone", {{"discs", discs}})},
                  .move = good.move(),
                  .squares = discs};
}

}  // namespace

std::vector<Reason> reasons_for(const Findings& findings) {
    // With every other move this far behind, the move is the only one.
    constexpr double clear_lead = 4;
    const Line good{findings.judgement.position, findings.judgement.played};
    const Points points{good, threat_in(findings)};
    std::vector<Reason> reasons;
    if (const Point* first = points.first()) {
        reasons.push_back(reason_from(*first, good));
    } else {
        auto plain = leaves_fewest_replies(good);
        if (!plain) plain = leaves_discs_alone(findings, good);
        reasons.push_back(plain.value_or(best_line(good)));
    }
    if (lead_of(findings) >= clear_lead && reasons.front().idea != Concept::best_line)
        reasons.front().test = {Test::Kind::only_move, Bitboard::of(good.move())};

    // A broken rule of thumb is always owned up to, beside what the move gets in return.
    if (auto exception = broken_rule(good, nullptr)) {
        if (good.move() != findings.judgement.best.move.square())
            exception->claims.back() = good.claim("yet-looks-fine");
        reasons.push_back(*std::move(exception));
    }
    for (const Point& point : points.all()) {
        const Reason& first = reasons.front();
        const bool is_new = point.idea != first.idea && (point.squares & first.squares).empty();
        if (reasons.size() == 1 && is_new && point.weight >= 50)
            reasons.push_back(reason_from(point, good));
    }
    return reasons;
}

std::vector<Reason> bare_facts(const Line& played) {
    const Points points{played};
    std::vector<Reason> reasons;
    for (const Point& point : points.all()) {
        const std::string_view id = point.claim.id;
        if (id == "wipes-out" || id == "takes-corner" || id == "forces-pass")
            reasons.push_back(reason_from(point, played));
    }
    return reasons;
}

Reason best_line(const Line& line) {
    const std::size_t quoted = std::min<std::size_t>(line.size(), 5);
    return {.idea = Concept::best_line,
            .grade = grade_of(line),
            .claims = {line.claim_along(line.exact() ? "best-line" : "likely-line", quoted)},
            .move = line.move(),
            .squares = Bitboard::of(line.move()),
            .line = line.moves(),
            .shown = quoted};
}

std::optional<Reason> broken_rule(const Line& best, const Line* other_move) {
    const Position& position = best.before();
    const Square move = best.move();
    const auto exception = [&](std::string_view id, Square corner) {
        return Reason{.idea = Concept::exception,
                      .grade = grade_of(best),
                      .claims = {best.claim(id, {{"corner", corner}}),
                                 best.claim(best.exact() ? "yet-is-best" : "yet-looks-best")},
                      .move = move,
                      .squares = Bitboard::of({move, corner})};
    };
    Bitboard declined = corners.contains(move) ? Bitboard{} : position.legal_moves() & corners;
    if (other_move != nullptr) declined &= Bitboard::of(other_move->move());
    if (declined.any()) return exception("declines-corner", declined.first());

    const Bitboard opened = best.new_replies() & corners;
    if (opened.any() && (other_move == nullptr || (other_move->new_replies() & corners).empty()))
        return exception("offers-corner", opened.first());
    const Bitboard risky = x_squares(position);
    if (risky.contains(move) && (other_move == nullptr || !risky.contains(other_move->move())))
        return exception("risks-x-square", nearest_corner(move));
    return std::nullopt;
}

double lead_of(const Findings& findings) {
    const ScoredMoves& moves = findings.moves;
    if (moves.size() < 2 || moves.front().move != findings.judgement.played.move) return 0;
    return moves[0].score - moves[1].score;
}

}  // namespace outflank::coach
