// kernels/ and search/per_cpu/ are compiled once for each CPU, which OUTFLANK_CPU_<NAME> names.
// Their code stands between OUTFLANK_CPU_BEGIN and OUTFLANK_CPU_END, after all includes.
//
// Instructions are turned on by pragma for just that stretch, never by a compiler flag. With a
// flag, the shared inline functions that a file includes would be compiled for its CPU too, the
// linker might keep that copy for everyone, and an older CPU would die on an illegal instruction.
#pragma once

#if defined(OUTFLANK_CPU_AVX512)
#define OUTFLANK_CPU avx512
#define OUTFLANK_FEATURES                                                                          \
    "avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx512vbmi,"           \
    "avx512vbmi2,avx512vnni,avx512vpopcntdq"
#elif defined(OUTFLANK_CPU_AVX2)
#define OUTFLANK_CPU avx2
#define OUTFLANK_FEATURES "avx2,bmi,bmi2,lzcnt,popcnt"
#elif defined(OUTFLANK_CPU_NEON)
#define OUTFLANK_CPU neon
#elif defined(OUTFLANK_CPU_WASM_SIMD)
#define OUTFLANK_CPU wasm_simd
#else
#define OUTFLANK_CPU baseline
#endif

#define OUTFLANK_PRAGMA(text) _Pragma(#text)

// OUTFLANK_EMULATED is for the test that runs a kernel on a CPU which lacks its instructions.
#ifdef OUTFLANK_EMULATED
#define OUTFLANK_CPU_NAMESPACE emulated
#else
#define OUTFLANK_CPU_NAMESPACE OUTFLANK_CPU
#endif

#if !defined(OUTFLANK_FEATURES) || defined(OUTFLANK_EMULATED)
#define OUTFLANK_FEATURES_ON(features)
#define OUTFLANK_FEATURES_OFF
#elif defined(__clang__)
#define OUTFLANK_FEATURES_ON(features)                                                             \
    OUTFLANK_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define OUTFLANK_FEATURES_OFF OUTFLANK_PRAGMA(clang attribute pop)
#else
#define OUTFLANK_FEATURES_ON(features)                                                             \
    OUTFLANK_PRAGMA(GCC push_options) OUTFLANK_PRAGMA(GCC target(features))
#define OUTFLANK_FEATURES_OFF OUTFLANK_PRAGMA(GCC pop_options)
#endif

#define OUTFLANK_CPU_BEGIN                                                                         \
    OUTFLANK_FEATURES_ON(OUTFLANK_FEATURES) namespace outflank::engine::OUTFLANK_CPU_NAMESPACE {
#define OUTFLANK_CPU_END                                                                           \
    }                                                                                              \
    OUTFLANK_FEATURES_OFF
