#include "coach/findings.hpp"

#include "coach/board/shapes.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <ranges>

namespace outflank::coach {

namespace {

using engine::Scope;

class Inquiry {
public:
    Inquiry(const Position& position, Rules rules, const Effort& effort)
        : position_{position}, rules_{rules}, effort_{effort},
          engine_{{.hash_megabytes = effort.exact_from > Effort{}.exact_from ? 16U : 2U,
                   .on_poll = effort.on_poll}} {}

    Judgement judge_best() {
        const auto best = ask(position_, full_depth(), Scope::best_move).front();
        return {position_, rules_, best, best};
    }

    Judgement judge(Move move) {
        Judgement judgement = judge_best();
        if (judgement.best.move == move) return judgement;
        // Scoring the two side by side makes them comparable, and the first is still in the table.
        const ScoredMoves both = ask(position_, full_depth(), Scope::every_move,
                                     Bitboard::of({judgement.best.move.square(), move.square()}));
        judgement.played = *find_move(both, move);
        judgement.best = both.front();
        if (judgement.loss() <= 0) judgement.best = judgement.played;
        return judgement;
    }

    Findings follow_up(Judgement judgement) {
        Findings found{std::move(judgement)};
        const bool has_advice = rules_ != Rules::anti && !position_.is_filling_centre();
        if (!has_advice || position_.legal_moves().count() < 2) return found;

        const bool is_mistake = found.judgement.loss_is_clear();
        const int depth = is_mistake ? quick_depth(1, 2) : quick_depth(4, 4);
        found.moves = every_move(position_, depth);
        found.threats = every_move(position_.after_pass(), quick_depth(4, 4));
        if (!is_mistake) return found;

        const Square played = found.judgement.played.move.square();
        const Square best = found.judgement.best.move.square();
        found.replies = scored_replies(found.judgement.played, depth - 1);
        found.replies_to_best = every_move(position_.after(best), depth - 1);
        for (const Bitboard discs : suspect_flips(played, best)) {
            found.turned_back.push_back(without(discs, played, depth - 1));
        }
        return found;
    }

private:
    int full_depth() const { return quick_depth(0, 0); }

    // So much less deep, and solving only from so many empty squares fewer.
    int quick_depth(int less_deep, int fewer_empties) const {
        const int empties = position_.empties().count();
        if (empties <= effort_.exact_from - fewer_empties) return empties;
        return std::max(effort_.depth - less_deep, std::min(effort_.depth, 3));
    }

    ScoredMoves ask(const Position& position, int depth, Scope scope,
                    Bitboard candidates = all_squares) {
        return engine_
            .analyse({.position = position,
                      .rules = rules_,
                      .limits = {.depth = std::max(depth, 1)},
                      .scope = scope,
                      .candidates = candidates,
                      .stop = effort_.stop})
            .moves;
    }

    // None, where there is no move but a pass.
    ScoredMoves every_move(const Position& position, int depth) {
        if (position.legal_moves().empty()) return {};
        return ask(position, depth, Scope::every_move);
    }

    // To name a reply that the solved line refutes would mislead, so the likeliest are solved too.
    ScoredMoves scored_replies(const engine::ScoredMove& played, int depth) {
        constexpr std::size_t most_solved = 3;
        const Position after = position_.after(played.move);
        ScoredMoves replies = every_move(after, depth);
        if (effort_.stopped() || !played.exact() || replies.empty() || replies.front().exact())
            return replies;

        Bitboard likeliest = Bitboard::of(played.line.at(1).square());
        for (const engine::ScoredMove& reply : replies | std::views::take(most_solved))
            likeliest |= Bitboard::of(reply.move.square());
        ScoredMoves solved = ask(after, after.empties().count(), Scope::every_move, likeliest);
        if (effort_.stopped()) return replies;
        const double most = solved.front().score;
        for (engine::ScoredMove& reply : replies) {
            reply.score = std::min(reply.score, most);
            if (!likeliest.contains(reply.move.square())) solved.push_back(std::move(reply));
        }
        std::ranges::stable_sort(solved, std::greater{}, &engine::ScoredMove::score);
        return solved;
    }

    TurnedBack without(Bitboard discs, Square move, int depth) {
        const Position position = turned_back(position_, move, discs);
        if (position.is_over()) return {discs, 0.0 - final_score(position, rules_), {}};
        engine::ScoredMove reply = ask(position, depth, Scope::best_move).front();
        return {discs, -reply.score, std::move(reply.line)};
    }

    std::vector<Bitboard> suspect_flips(Square played, Square best) const {
        // Of a greedier move, the lines say enough.
        constexpr int most_single_discs = 6;
        const Bitboard avoidable = position_.flips(played) - position_.flips(best);
        std::vector<Bitboard> suspects;
        for (const Bitboard run : flipped_runs(position_, played)) {
            if ((run - avoidable).empty() && run.count() > 1) suspects.push_back(run);
            for (const Square disc : run& avoidable) {
                if (run.count() == 1 || avoidable.count() <= most_single_discs)
                    suspects.push_back(Bitboard::of(disc));
            }
        }
        return suspects;
    }

    Position position_;
    Rules rules_;
    const Effort& effort_;
    engine::Engine engine_;
};

}  // namespace

Judgement judge(const Position& position, Rules rules, Move move, const Effort& effort) {
    return Inquiry{position, rules, effort}.judge(move);
}

Findings examine(const Position& position, Rules rules, Move move, const Effort& effort) {
    Inquiry inquiry{position, rules, effort};
    return inquiry.follow_up(inquiry.judge(move));
}

Findings examine_mistake(const Position& position, Rules rules, Move move, const Effort& effort) {
    Inquiry inquiry{position, rules, effort};
    Judgement judgement = inquiry.judge(move);
    if (!judgement.loss_is_clear()) return {std::move(judgement)};
    return inquiry.follow_up(std::move(judgement));
}

Findings examine_best(const Position& position, Rules rules, const Effort& effort) {
    Inquiry inquiry{position, rules, effort};
    return inquiry.follow_up(inquiry.judge_best());
}

const engine::ScoredMove* find_move(const ScoredMoves& moves, Move move) {
    const auto found = std::ranges::find(moves, move, &engine::ScoredMove::move);
    return found == moves.end() ? nullptr : &*found;
}

double behind_best(const ScoredMoves& moves, Move move) {
    return moves.front().score - find_move(moves, move)->score;
}

Position turned_back(const Position& before, Square move, Bitboard discs) {
    const Position after = before.after(move);
    return {after.discs(Colour::black) ^ discs, after.discs(Colour::white) ^ discs,
            after.to_move()};
}

}  // namespace outflank::coach
