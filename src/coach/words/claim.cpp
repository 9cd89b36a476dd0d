#include "coach/words/claim.hpp"

#include <algorithm>

namespace outflank::coach {

namespace {

struct SquaresNamed {
    Bitboard operator()(Square square) const { return Bitboard::of(square); }
    Bitboard operator()(Bitboard squares) const { return squares; }
    Bitboard operator()(Either either) const { return either.squares; }
    Bitboard operator()(const std::vector<Move>& line) const {
        Bitboard squares;
        for (const Move move : line) {
            if (!move.is_pass()) squares |= Bitboard::of(move.square());
        }
        return squares;
    }
    Bitboard operator()(const auto& /*other*/) const { return {}; }
};

}  // namespace

bool Claim::names(Bitboard squares) const {
    return std::ranges::any_of(arguments, [&](const Argument& argument) {
        return (std::visit(SquaresNamed{}, argument.value) & squares).any();
    });
}

}  // namespace outflank::coach
