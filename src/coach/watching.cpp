#include "coach/watching.hpp"

#include "coach/board/tactics.hpp"
#include "coach/line.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

// What a beginner can see on the board now: the game about to end, a corner given, or one missed.
std::optional<Remark> plain_danger(const Judgement& judgement) {
    const Line played{judgement.position, judgement.played};
    const Line best{judgement.position, judgement.best};
    if (judgement.rules == Rules::anti) return std::nullopt;
    for (const Square reply : played.replies()) {
        if (wipes_out(played.after(), reply))
            return Remark{{played.claim("warn-wipe-out", {{"square", reply}})},
                          Bitboard::of(reply)};
    }
    if (const Bitboard offered = (played.replies() & corners) - best.replies(); offered.any())
        return Remark{{played.claim("warn-corner", {{"corner", offered.first()}})}, offered};
    if (corners.contains(best.move())) return Remark{{played.claim("warn-missed-corner")}};
    return std::nullopt;
}

std::optional<Remark> warning_for_beginner(const Judgement& judgement, int warnings) {
    const bool still_wins = judgement.played.score > 0;
    if (warnings >= most_warnings_for_beginners || still_wins || !judgement.is_grave() ||
        corners.contains(judgement.played.move.square())) {
        return std::nullopt;
    }
    return plain_danger(judgement);
}

std::optional<Remark> warning_for_player(const Explanation& explanation) {
    const Judgement& judgement = *explanation.judgement;
    if (!judgement.is_grave()) return std::nullopt;
    Remark warning{{{"warn", judgement.position.to_move()}, cost_of(judgement)},
                   Bitboard::of(explanation.move.square())};
    const auto reason = reason_without(explanation, Bitboard::of(judgement.best.move.square()));
    if (reason && explanation.finds_fault()) {
        warning.claims.push_back(reason->claims.front());
        warning.squares = reason->squares;
    }
    return warning;
}

// Praise for every sound move would soon mean nothing.
std::optional<Remark> praise(const Explanation& explanation) {
    constexpr std::array praised{Concept::takes_corner, Concept::forces_pass,     Concept::wedge,
                                 Concept::stoner_trap,  Concept::unbalanced_edge, Concept::swindle,
                                 Concept::safe_moves,   Concept::wins_corner};
    if (explanation.reasons.empty() || explanation.judgement->rules == Rules::anti) return {};
    const Reason& merit = explanation.reasons.front();
    if (!merit.test && std::ranges::count(praised, merit.idea) == 0) return std::nullopt;
    return Remark{{{"praise", merit.claims.front().side}, merit.claims.front()}};
}

}  // namespace

Comment comment_on(const Explanation& explanation, const Audience& audience) {
    const Judgement& judgement = explanation.judgement.value();
    const Verdict verdict = judgement.verdict();
    if (verdict == Verdict::best) return {.aside = praise(explanation)};
    if (verdict < Verdict::mistake) return {};
    if (audience.level && *audience.level <= top_beginners_level)
        return {.warning = warning_for_beginner(judgement, audience.warnings)};
    if (auto warning = warning_for_player(explanation)) return {.warning = std::move(warning)};
    return {.aside = Remark{{cost_of(judgement)}}};
}

Replies replies(const Position& position, Square move) {
    const Line line{position, {.move = move, .line = {move}}};
    const Bitboard all = line.replies();
    std::vector<Claim> claims;
    if (all.empty()) {
        claims.push_back(line.claim(line.after().is_over() ? "replies-none" : "replies-pass"));
    } else {
        claims.push_back(line.claim("replies", {{"squares", Either{all}}}));
    }
    if ((all & corners).any())
        claims.push_back(line.claim("replies-corners", {{"squares", all & corners}}));
    return {all, line.new_replies(), std::move(claims)};
}

std::optional<Reason> reason_without(const Explanation& explanation, Bitboard secrets) {
    const auto tells = [&](const Claim& claim) { return claim.names(secrets); };
    for (Reason reason : explanation.reasons) {
        // Each sentence builds on those before it.
        reason.claims.erase(std::ranges::find_if(reason.claims, tells), reason.claims.end());
        reason.squares -= secrets;
        if (reason.move == explanation.move && !reason.claims.empty()) return reason;
    }
    return std::nullopt;
}

}  // namespace outflank::coach
