// Runs the models of engine/weights.hpp. All arithmetic is on integers, in an order that does not
// depend on the width of a vector, so every CPU gives the same score.
#pragma once

#include "engine/evaluation/weights.hpp"
#include "engine/kernels/kernels.hpp"

OUTFLANK_CPU_BEGIN

class Evaluator {
public:
    void use(const Weights& weights) { weights_ = &weights; }

    // For the mover, in 128ths of a disc. `moves` are the mover's.
    [[gnu::noinline]] int evaluate(Board board, Bitboard moves) const {
        Bitboard replies = legal_moves(board.after_pass());
        int sign = 1;
        if (moves.empty()) [[unlikely]] {
            if (replies.empty()) return final_discs(board, weights_->goal()) * one_disc;
            board = board.after_pass();
            std::swap(moves, replies);
            sign = -1;
        }
        Features features;
        reader_.read(board, moves, replies, features);
        features.summarise(board, moves, replies);
        const int score = weights_->is_network() ? run_network(features) : sum_tables(features);
        // Only a finished game is worth the most, so that a sure wipe-out beats a likely one.
        return sign * std::clamp(score, 1 - max_score, max_score - 1);
    }

private:
    static constexpr std::size_t row_parts = Network::channels / vector_bytes;
    static constexpr std::size_t hidden_parts = Network::hidden * sizeof(int) / vector_bytes;

    int sum_tables(const Features& features) const {
        const auto& rows = weights_->table(weights_->table_of_stage(features.stage)).rows;
        int sum = 0;
        for (const int row : features.summary_rows) sum += rows[row];
#pragma GCC unroll 16
        for (int pattern = 0; pattern < pattern_count; ++pattern) {
#pragma GCC unroll 8
            for (int octant = 0; octant < octant_count; ++octant) {
                sum += rows[features.row(pattern, octant)];
            }
        }
        return sum >> PatternTable::output_shift;
    }

    int run_network(const Features& features) const {
        Words pooled[2 * row_parts];
        pool_octants(features, pooled);
        return run_head(weights_->network().heads[features.stage], pooled);
    }

    static void add_row(Bytes* sums, const Network::Row& row) {
#pragma GCC unroll 4
        for (std::size_t n = 0; n < row_parts; ++n) {
            sums[n] = add_saturating(sums[n], parts_of<Bytes>(row)[n]);
        }
    }

    void pool_octants(const Features& features, Words* pooled) const {
        using UnsignedWords = Vector<std::uint16_t, vector_bytes>;
        const auto& rows = weights_->network().rows[Network::phase_of(features.stage)];
        Bytes summary[row_parts]{};
#pragma GCC unroll 4
        for (const int row : features.summary_rows) add_row(summary, rows[row]);

        UnsignedWords even_totals[row_parts]{};
        UnsignedWords odd_totals[row_parts]{};
        for (int octant = 0; octant < octant_count; ++octant) {
            Bytes sums[row_parts];
#pragma GCC unroll 4
            for (std::size_t n = 0; n < row_parts; ++n) sums[n] = summary[n];
#pragma GCC unroll 16
            for (int pattern = 0; pattern < pattern_count; ++pattern) {
                const Network::Row* first = &rows[first_row[pattern]];
                add_row(sums, first[features.indices[pattern * octant_count + octant]]);
            }
#pragma GCC unroll 4
            for (std::size_t n = 0; n < row_parts; ++n) {
                const auto active = UnsignedWords(sums[n] > 0 ? sums[n] : 0);
                const UnsignedWords even = active & 0xff;
                const UnsignedWords odd = active >> 8;
                even_totals[n] += (even * even) >> Network::square_shift;
                odd_totals[n] += (odd * odd) >> Network::square_shift;
            }
        }
#pragma GCC unroll 4
        for (std::size_t n = 0; n < row_parts; ++n) {
            pooled[n] = Words(even_totals[n]);
            pooled[row_parts + n] = Words(odd_totals[n]);
        }
    }

    static int run_head(const Network::Head& head, const Words* pooled) {
        // Two chains of sums, so that a fused multiply-add need not wait for the one before.
        constexpr std::size_t chains = hidden_parts < 4 ? 4 / hidden_parts : 1;
        Sums hidden[chains][hidden_parts]{};
#pragma GCC unroll 4
        for (std::size_t first = 0; first < head.weights.size(); first += chains) {
#pragma GCC unroll 4
            for (std::size_t chain = 0; chain < chains; ++chain) {
                const std::size_t pair = first + chain;
                std::int32_t two_inputs = 0;
                std::memcpy(&two_inputs, reinterpret_cast<const char*>(pooled) + 4 * pair, 4);
                const auto inputs = Words(Sums{} + two_inputs);
                const auto* weights = parts_of<Words>(head.weights[pair]);
#pragma GCC unroll 8
                for (std::size_t n = 0; n < hidden_parts; ++n) {
                    hidden[chain][n] = add_pair_products(hidden[chain][n], inputs, weights[n]);
                }
            }
        }
        Sums output{};
#pragma GCC unroll 8
        for (std::size_t n = 0; n < hidden_parts; ++n) {
            Sums sums = parts_of<Sums>(head.biases)[n];
#pragma GCC unroll 4
            for (const auto& chain : hidden) sums += chain[n];
            output += ((sums > 0 ? sums : 0) >> Network::hidden_shift) *
                      parts_of<Sums>(head.output_weights)[n];
        }
        int score = head.output_bias;
        for (std::size_t n = 0; n < vector_bytes / sizeof(int); ++n) score += output[n];
        return score >> Network::output_shift;
    }

    PatternReader reader_;
    const Weights* weights_ = nullptr;
};

OUTFLANK_CPU_END
