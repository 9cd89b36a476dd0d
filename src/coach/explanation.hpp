// Why a move is good, bad or illegal, in claims that can all be checked on the board.
#pragma once

#include "coach/findings.hpp"
#include "coach/reason.hpp"

namespace outflank::coach {

struct Explanation {
    Move move;
    // Nothing, if the move is illegal.
    std::optional<Judgement> judgement;
    // What the move costs and what is better.
    Claim summary;
    // At most two, the weightiest first. In anti-Othello they are bare facts, since the usual
    // advice does not hold.
    std::vector<Reason> reasons;

    // Whether the reasons are against the move, and so come with a habit to learn.
    bool finds_fault() const {
        return judgement && judgement->loss_is_clear() && judgement->rules != Rules::anti;
    }
};

// Any move at all. A square is taken to be played after any forced pass.
Explanation explain(const Position& position, Rules rules, Move move, const Effort& effort = {});

// It does not search.
Explanation explain(const Findings& findings);

// What a move that clearly loses something costs, without naming a better one.
Claim cost_of(const Judgement& judgement);

}  // namespace outflank::coach
