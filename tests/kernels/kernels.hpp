#pragma once

#include "engine/cpu.hpp"
#include "engine/evaluation/weights.hpp"

namespace outflank::engine {

// One CPU's kernels, as under_test.cpp finds them when it is compiled for that CPU.
struct Kernels {
    Cpu cpu;
    bool emulated;
    Bitboard (*legal_moves)(Board);
    Bitboard (*flips)(Board, Square);
    Played (*play)(Board, Square);
    int (*last_flip_count)(Bitboard, Square);
    int (*evaluate)(const Weights&, Board);
};

bool register_kernels(const Kernels& kernels);

}  // namespace outflank::engine
