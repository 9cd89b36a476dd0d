// The evaluation as docs/engine.md describes it, one square and one channel at a time.
#pragma once

#include "engine/evaluation/weights.hpp"
#include "rules/notation.hpp"
#include "rules/symmetry.hpp"
#include "support/plain_rules.hpp"

#include <vector>

namespace outflank::plain {

using engine::Network;

// The summaries' rows, then those of the octant's patterns.
inline std::vector<int> rows_of(const Position& position, Symmetry octant) {
    const Bitboard moves = legal_moves(position);
    const Bitboard replies = legal_moves(position.after_pass());
    const int mobility_rows = engine::first_row.back() + engine::stage_count;
    std::vector<int> rows{engine::first_row.back() + position.empties().count(),
                          mobility_rows + std::min(moves.count(), 23),
                          mobility_rows + engine::mobility_count + std::min(replies.count(), 23)};
    const auto add = [&](std::string_view squares, int base, Bitboard ones, Bitboard twos) {
        int index = 0;
        for (; !squares.empty(); squares.remove_suffix(2)) {
            const Square square =
                transformed(parse_square(squares.substr(squares.size() - 2)).value(), octant);
            index =
                base * index + (ones.contains(square) ? 1 : 0) + (twos.contains(square) ? 2 : 0);
        }
        rows.push_back(engine::first_row[rows.size() - engine::summary_count] + index);
    };
    for (const auto squares : engine::disc_patterns) {
        add(squares, 3, position.mover(), position.opponent());
    }
    for (const auto squares : engine::move_patterns) add(squares, 4, moves, replies);
    return rows;
}

inline int run_network(const Network& network, const Position& position) {
    const auto& weights = network.rows[position.empties().count() <= 26 ? 0 : 1];
    std::array<int, Network::channels> pooled{};
    for (const Symmetry octant : symmetries) {
        const std::vector<int> rows = rows_of(position, octant);
        for (int channel = 0; channel < Network::channels; ++channel) {
            int sum = 0;
            for (const int row : rows) {
                sum = std::clamp(sum + weights[row][Network::byte_of_channel(channel)], -128, 127);
            }
            if (sum > 0) pooled[channel] += (sum * sum) >> Network::square_shift;
        }
    }
    const Network::Head& head = network.heads[position.empties().count()];
    int output = head.output_bias;
    for (int unit = 0; unit < Network::hidden; ++unit) {
        int sum = head.biases[unit];
        for (int channel = 0; channel < Network::channels; ++channel) {
            sum += pooled[channel] * head.weights[channel / 2][2 * unit + channel % 2];
        }
        output += (std::max(sum, 0) >> Network::hidden_shift) * head.output_weights[unit];
    }
    return output >> Network::output_shift;
}

inline int sum_tables(const engine::Weights& weights, const Position& position) {
    const auto& table = weights.table(weights.table_of_stage(position.empties().count())).rows;
    int sum = 0;
    for (const Symmetry octant : symmetries) {
        const std::vector<int> rows = rows_of(position, octant);
        const std::size_t first = octant == Symmetry::identity ? 0 : engine::summary_count;
        for (std::size_t n = first; n < rows.size(); ++n) sum += table[rows[n]];
    }
    return sum >> engine::PatternTable::output_shift;
}

// The side to move must have a move.
inline int evaluate(const engine::Weights& weights, const Position& position) {
    const int score = weights.is_network() ? run_network(weights.network(), position)
                                           : sum_tables(weights, position);
    return std::clamp(score, 1 - engine::max_score, engine::max_score - 1);
}

}  // namespace outflank::plain
