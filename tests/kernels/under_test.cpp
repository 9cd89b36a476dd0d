#ifdef OUTFLANK_EMULATED
#include "emulation.hpp"
#endif

#include "engine/search/per_cpu/evaluator.hpp"
#include "engine/search/per_cpu/ranked_moves.hpp"
#include "kernels.hpp"

OUTFLANK_CPU_BEGIN

namespace {

int evaluate(const Weights& weights, Board board) {
    Evaluator evaluator;
    evaluator.use(weights);
    return evaluator.evaluate(board, legal_moves(board));
}

template <Goal goal>
void rank_moves(Board board, Bitboard odd, std::span<RankedMove> out) {
    RankedMoves<goal> ranked{board, legal_moves(board), odd};
    const Bitboard lone = ~board.empties().neighbours();
    for (RankedMove& move : out) {
        const auto [square, flipped, replies] = ranked.take();
        move = {
            rank_of<goal>(Bitboard::of(square), replies, odd, lone), square, {flipped, replies}};
    }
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
    register_kernels({Cpu::OUTFLANK_CPU,
                      is_emulated,
                      here::legal_moves,
                      here::flips,
                      here::play,
                      here::last_flip_count,
                      here::evaluate,
                      {here::rank_moves<Goal::most_discs>, here::rank_moves<Goal::fewest_discs>}});

}  // namespace
}  // namespace outflank::engine
