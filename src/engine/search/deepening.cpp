#include "engine/search/deepening.hpp"

#include "engine/book/book.hpp"
#include "engine/clock.hpp"
#include "engine/evaluation/weights.hpp"
#include "engine/search/opinions.hpp"
#include "engine/search/root_search.hpp"
#include "rules/symmetry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace outflank::engine {

namespace {

// A position to search, in its canonical orientation, so that all its images get one score. It is
// one that a move leads to, or the requested position where one search can pick the best move.
struct Subject {
    struct Use {
        std::optional<Move> move;  // that leads to it
        Symmetry to_canonical;
    };

    Position position;
    std::vector<Use> uses;
    Verdict verdict{};
    Opinions opinions{};
    bool exact = false;
};

class Deepening {
public:
    Deepening(Team& team, const Request& request) : team_{team}, request_{request} {
        const Position& position = request.position;
        if (request.use_book && has_book(request.rules)) from_book_ = book_moves(position);
        const bool best_only = request.scope == Scope::best_move;
        if (best_only && !from_book_.empty()) return;
        if (position.must_pass() || (best_only && !weighs_opinions())) {
            add_subject(position, std::nullopt);
            return;
        }
        Bitboard moves = position.legal_moves() & (best_only ? all_squares : request.candidates);
        std::erase_if(from_book_,
                      [&](const auto& in) { return !moves.contains(in.move.square()); });
        for (const ScoredMove& known : from_book_) moves -= Bitboard::of(known.move.square());
        for (const Square square : moves) add_subject(position.after(square), square);
    }

    Analysis run() {
        if (subjects_.empty()) return analysis();
        for (const Pass pass : plan_passes(request_.position.empties().count(), request_.limits)) {
            if (!run_pass(pass)) break;
            finished_ = pass;
            if (request_.on_progress) request_.on_progress(analysis());
            team_.enforce_limits();
            team_.leader().report_nodes();
            team_.check_limits(team_.leader());
            if (team_.stopped() || has_thought_enough()) break;
        }
        return analysis();
    }

private:
    // A bare evaluation is no opinion, so the first two depths have nothing to weigh.
    bool weighs_opinions() const {
        const int empties = request_.position.empties().count();
        const int depth = request_.limits.depth.value_or(empties);
        return request_.limits.thorough && depth > 2 && depth < empties;
    }

    void add_subject(const Position& position, std::optional<Move> move) {
        const auto [image, symmetry] = canonical(position);
        auto subject = std::ranges::find(subjects_, image, &Subject::position);
        if (subject == subjects_.end()) subject = subjects_.insert(subject, {image});
        subject->uses.push_back({move, symmetry});
    }

    // Called once after each pass.
    bool has_thought_enough() {
        const auto usual = request_.limits.usual_time;
        if (!usual) return false;
        const Move best = analysis().moves.front().move;
        agreeing_passes_ = std::exchange(best_, best) == best ? agreeing_passes_ + 1 : 1;
        return team_.elapsed() >= patience(agreeing_passes_) * *usual;
    }

    // Scores from different passes do not compare, so an unfinished pass counts only where there
    // is one score: the best move's.
    bool run_pass(Pass pass) {
        // The best move first, and otherwise in an order that does not depend on the orientation.
        std::ranges::sort(subjects_, {}, [](const Subject& subject) {
            return std::tuple{subject.verdict.score, subject.position.mover(),
                              subject.position.opponent()};
        });
        const bool exact = pass.selectivity == Selectivity::none &&
                           pass.depth >= request_.position.empties().count();
        RootSearch search{team_, goal_of(request_.rules)};
        std::vector<Verdict> verdicts;
        int enough = beyond_any_score;
        for (Subject& subject : subjects_) {
            const bool after_a_move = subject.uses.front().move.has_value();
            const int depth = after_a_move ? pass.depth - 1 : pass.depth;
            if (after_a_move) ++moves_made_;
            auto verdict = search.judge(subject.position, {depth, pass.selectivity},
                                        subject.verdict.score, enough);
            if (!verdict || !verdict->finished) {
                if (verdict && !after_a_move) subject.verdict = std::move(*verdict);
                return false;
            }
            // No opinions can make a move the best that is this far behind another.
            if (request_.scope == Scope::best_move)
                enough = std::min(enough, verdict->score + 2 * Opinions::sway + 1);
            verdicts.push_back(std::move(*verdict));
        }
        for (std::size_t n = 0; n < subjects_.size(); ++n) {
            if (pass.depth > 1) subjects_[n].opinions.add(verdicts[n].score);
            subjects_[n].verdict = std::move(verdicts[n]);
            subjects_[n].exact = exact;
        }
        return true;
    }

    ScoredMove scored_move(const Subject& subject, const Subject::Use& use) const {
        std::vector<Move> line;
        if (use.move) line.push_back(*use.move);
        for (const Move move : subject.verdict.line) {
            line.push_back(transformed(move, inverse(use.to_canonical)));
        }
        const Move first = line.front();
        const bool weighed = weighs_opinions() && finished_.depth == request_.limits.depth;
        const int found = weighed ? subject.opinions.weighed() : subject.verdict.score;
        // The score of a line that ends the game hedges nothing.
        Position end = request_.position;
        for (const Move move : line) end = end.after(move);
        const int judged =
            end.is_over() ? found : team_.weights().emboldened(found, subject.verdict.guessed_at);
        const int score = use.move ? -judged : judged;
        // No search could find more than this.
        const bool wipes_out = score == max_score && request_.position.after(first).is_over();
        return {first, in_discs(score), subject.exact || wipes_out ? Basis::exact : Basis::estimate,
                std::move(line)};
    }

    Analysis analysis() {
        team_.leader().report_nodes();
        Analysis result{from_book_, finished_.depth, step_of(finished_.selectivity).confidence,
                        team_.nodes() + moves_made_, team_.elapsed().count()};
        for (const Subject& subject : subjects_) {
            for (const auto& use : subject.uses) result.moves.push_back(scored_move(subject, use));
        }
        std::ranges::sort(result.moves, {}, [](const ScoredMove& scored) {
            return std::pair{-scored.score, scored.move};
        });
        if (request_.scope == Scope::best_move && result.moves.size() > 1)
            result.moves.erase(result.moves.begin() + 1, result.moves.end());
        return result;
    }

    Team& team_;
    const Request& request_;
    std::vector<ScoredMove> from_book_;
    std::vector<Subject> subjects_;
    Pass finished_{0, Selectivity::none};
    std::uint64_t moves_made_ = 0;  // the nodes that no worker counts
    std::optional<Move> best_;
    int agreeing_passes_ = 0;
};

}  // namespace

Analysis deepen(Team& team, const Request& request) {
    return Deepening{team, request}.run();
}

double in_discs(int score) {
    // Through an integer, so that no score is -0.
    return static_cast<double>(std::lround(100.0 * score / one_disc)) / 100;
}

}  // namespace outflank::engine
