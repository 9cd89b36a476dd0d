// WebAssembly's 128-bit vectors.
#pragma once

#include "engine/kernels/patterns_by_table.hpp"
#include "engine/kernels/scalar_discs.hpp"
#include "engine/kernels/widest_vectors.hpp"

#include <wasm_simd128.h>

OUTFLANK_CPU_BEGIN

inline Bytes add_saturating(Bytes left, Bytes right) {
    return Bytes(wasm_i8x16_add_sat(v128_t(left), v128_t(right)));
}

inline Sums add_pair_products(Sums sums, Words left, Words right) {
    return sums + Sums(wasm_i32x4_dot_i16x8(v128_t(left), v128_t(right)));
}

OUTFLANK_CPU_END
