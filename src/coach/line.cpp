#include "coach/line.hpp"

namespace outflank::coach {

Line::Line(const Position& position, const engine::ScoredMove& scored, std::vector<Move> lead_in)
    : lead_in_{std::move(lead_in)}, moves_{scored.line}, positions_{position},
      exact_{scored.exact()} {
    for (const Move move : moves_) positions_.push_back(end().after(move));
}

std::vector<Move> Line::first(std::size_t count) const {
    return {moves_.begin(), moves_.begin() + std::min(count, size())};
}

std::vector<Move> Line::with_lead_in(std::size_t count) const {
    std::vector<Move> all = first(count);
    all.insert(all.begin(), lead_in_.begin(), lead_in_.end());
    return all;
}

Bitboard Line::lasting_flips() const {
    Bitboard kept = flips();
    for (std::size_t count = 2; count <= size(); ++count) kept &= after(count).discs(mover());
    return kept;
}

std::optional<Square> Line::square_at(std::size_t ply) const {
    if (ply >= size() || moves_[ply].is_pass()) return std::nullopt;
    return moves_[ply].square();
}

Line Line::from(std::size_t ply) const {
    const engine::ScoredMove rest{.move = moves_[ply],
                                  .basis = exact_ ? engine::Basis::exact : engine::Basis::estimate,
                                  .line = {moves_.begin() + ply, moves_.end()}};
    return {positions_[ply], rest, with_lead_in(ply)};
}

Bitboard Line::played_by(Colour colour, std::size_t within) const {
    Bitboard squares;
    for (std::size_t n = 0; n < std::min(size(), within); ++n) {
        if (positions_[n].to_move() == colour) {
            squares |= positions_[n + 1].occupied() - positions_[n].occupied();
        }
    }
    return squares;
}

std::size_t Line::moves_until(Bitboard squares) const {
    std::size_t count = 0;
    while (count < size() && (squares & positions_[count].empties()).any()) ++count;
    return count;
}

std::optional<Colour> Line::last_to_play(Bitboard squares) const {
    if ((squares & end().empties()).any()) return std::nullopt;
    return positions_[moves_until(squares) - 1].to_move();
}

Claim Line::claim(std::string_view id, std::vector<Argument> arguments) const {
    arguments.insert(arguments.begin(), {"move", move()});
    return {id, mover(), std::move(arguments), lead_in_};
}

Claim Line::claim_along(std::string_view id, std::size_t count,
                        std::vector<Argument> arguments) const {
    arguments.insert(arguments.begin(), {"line", first(count)});
    return {id, mover(), std::move(arguments), lead_in_};
}

}  // namespace outflank::coach
