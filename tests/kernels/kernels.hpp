#pragma once

#include "engine/cpu.hpp"
#include "engine/evaluation/weights.hpp"

#include <span>

namespace outflank::engine {

struct RankedMove {
    int rank;
    Square square;
    Played played;
};

// One CPU's kernels, as under_test.cpp finds them when it is compiled for that CPU.
struct Kernels {
    Cpu cpu;
    bool emulated;
    Bitboard (*legal_moves)(Board);
    Bitboard (*flips)(Board, Square);
    Played (*play)(Board, Square);
    int (*last_flip_count)(Bitboard, Square);
    int (*evaluate)(const Weights&, Board);
    // For each goal. Fills the span with a small ending's moves, in the order of their search.
    std::array<void (*)(Board, Bitboard odd, std::span<RankedMove>), 2> rank_moves;
};

bool register_kernels(const Kernels& kernels);

}  // namespace outflank::engine
