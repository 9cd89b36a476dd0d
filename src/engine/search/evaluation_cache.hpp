// One thread's latest evaluations. Deepening and transpositions ask for nearly half of them again.
#pragma once

#include "engine/board.hpp"

#include <array>

namespace outflank::engine {

class EvaluationCache {
public:
    void clear() { entries_.fill(0); }

    void prefetch(Board board) const { __builtin_prefetch(&entries_[board.hash() >> rest_bits]); }

    template <typename Evaluate>
    [[gnu::always_inline]] int find_or(Board board, const Evaluate& evaluate) {
        const std::uint64_t hash = board.hash();
        std::uint64_t& entry = entries_[hash >> rest_bits];
        const std::uint64_t check = hash << score_bits;
        if ((entry ^ check) >> score_bits == 0) return static_cast<int>(entry - check) - max_score;
        const int score = evaluate();
        entry = check | static_cast<std::uint64_t>(score + max_score);
        return score;
    }

private:
    // An entry's place and its check are the whole hash between them. A larger cache was slower.
    static constexpr int score_bits = 15;
    static constexpr int rest_bits = 64 - score_bits;
    static_assert(2 * max_score < 1 << score_bits);

    std::array<std::uint64_t, 1 << score_bits> entries_{};
};

}  // namespace outflank::engine
