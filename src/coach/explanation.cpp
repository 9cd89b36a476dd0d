#include "coach/explanation.hpp"

#include "coach/causes/mistake.hpp"
#include "coach/merits.hpp"

#include <cmath>

namespace outflank::coach {

namespace {

int whole_discs(double score) {
    return static_cast<int>(std::lround(std::abs(score)));
}

std::vector<Reason> reasons_in(const Findings& findings) {
    const Judgement& judgement = findings.judgement;
    if (judgement.played.move.is_pass() || judgement.position.is_filling_centre()) return {};
    const Line played{judgement.position, judgement.played};
    if (judgement.verdict() == Verdict::forced) return bare_facts(played);
    if (judgement.rules != Rules::anti) {
        if (findings.moves.empty()) return {};
        return judgement.loss_is_clear() ? reasons_against(findings) : reasons_for(findings);
    }

    std::vector<Reason> reasons = bare_facts(played);
    const auto& shown = judgement.loss_is_clear() ? judgement.best : judgement.played;
    if (reasons.size() < 2) reasons.push_back(best_line({judgement.position, shown}));
    return reasons;
}

Claim summary_of(const Judgement& judgement) {
    const Colour mover = judgement.position.to_move();
    if (judgement.played.move.is_pass()) return {"must-pass", mover};
    const Line played{judgement.position, judgement.played};
    if (judgement.verdict() == Verdict::forced) return played.claim("only-legal-move");

    const double score = judgement.played.score;
    const double best_score = judgement.best.score;
    const Argument by{"by", whole_discs(score)};
    const Argument best{"best", judgement.best.move.square()};
    const Argument best_by{"best_by", whole_discs(best_score)};
    if (judgement.verdict() == Verdict::best) {
        if (!judgement.exact()) return played.claim("looks-best");
        if (score == 0) return played.claim("best-draws");
        return played.claim(score > 0 ? "best-wins" : "best-loses", {by});
    }
    if (!judgement.loss_is_clear()) return played.claim("looks-as-good", {best});
    if (!judgement.exact())
        return played.claim("costs-against", {{"count", whole_discs(judgement.loss())}, best});
    if (score > 0) return played.claim("wins-by-less", {by, best, best_by});
    if (score == 0) return played.claim("draws-not-wins", {best, best_by});
    if (best_score == 0) return played.claim("loses-not-draws", {by, best});
    return played.claim(best_score > 0 ? "loses-not-wins" : "loses-by-more", {by, best, best_by});
}

Explanation refusal(const IllegalMove& illegal) {
    Bitboard squares = illegal.open_runs;
    Claim summary{"cannot-pass", illegal.mover};
    if (!illegal.move.is_pass()) {
        squares |= Bitboard::of(illegal.move.square());
        summary = {"cannot-play", illegal.mover, {{"move", illegal.move.square()}}};
    }
    const Claim cause{"illegal", illegal.mover, {{"cause", illegal}}};
    return {illegal.move,
            std::nullopt,
            summary,
            {{Concept::illegal_move, Grade::fact, {cause}, illegal.move, squares}}};
}

}  // namespace

Explanation explain(const Findings& findings) {
    const Judgement& judgement = findings.judgement;
    return {judgement.played.move, judgement, summary_of(judgement), reasons_in(findings)};
}

Explanation explain(const Position& position, Rules rules, Move move, const Effort& effort) {
    const Position played_from = move.is_pass() ? position : position.after_any_forced_pass();
    if (const auto illegal = why_illegal(played_from, move)) return refusal(*illegal);
    return explain(examine(played_from, rules, move, effort));
}

Claim cost_of(const Judgement& judgement) {
    const Line played{judgement.position, judgement.played};
    const double score = judgement.played.score;
    const Argument count{"count", whole_discs(judgement.loss())};
    if (!judgement.exact()) return played.claim("costs-about", {count});
    if (judgement.best.score < 0 || score > 0) return played.claim("costs", {count});
    return score == 0 ? played.claim("only-draws")
                      : played.claim("loses", {{"by", whole_discs(score)}});
}

}  // namespace outflank::coach
