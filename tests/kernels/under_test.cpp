#ifdef OUTFLANK_EMULATED
#include "emulation.hpp"
#endif

#include "engine/search/per_cpu/evaluator.hpp"
#include "kernels.hpp"

OUTFLANK_CPU_BEGIN

namespace {

int evaluate(const Weights& weights, Board board) {
    Evaluator evaluator;
    evaluator.use(weights);
    return evaluator.evaluate(board, legal_moves(board));
}

}  // namespace

OUTFLANK_CPU_END

namespace outflank::engine {
namespace {

#ifdef OUTFLANK_EMULATED
constexpr bool is_emulated = true;
#else
constexpr bool is_emulated = false;
#endif

namespace here = OUTFLANK_CPU_NAMESPACE;
const bool registered =
    register_kernels({Cpu::OUTFLANK_CPU, is_emulated, here::legal_moves, here::flips, here::play,
                      here::last_flip_count, here::evaluate});

}  // namespace
}  // namespace outflank::engine
