// A move and what the search expects to follow, played out so that one can ask what happens.
#pragma once

#include "coach/words/claim.hpp"
#include "engine/engine.hpp"

namespace outflank::coach {

class Line {
public:
    // The first move is not a pass. `lead_in` leads to `position` from the one in question.
    Line(const Position& position, const engine::ScoredMove& scored,
         std::vector<Move> lead_in = {});

    Square move() const { return moves_.front().square(); }
    Colour mover() const { return before().to_move(); }
    Colour opponent() const { return other(mover()); }
    bool exact() const { return exact_; }
    const std::vector<Move>& moves() const { return moves_; }
    std::size_t size() const { return moves_.size(); }
    std::vector<Move> first(std::size_t count) const;
    // The same from the position in question.
    std::vector<Move> with_lead_in(std::size_t count = SIZE_MAX) const;
    std::size_t lead_in_size() const { return lead_in_.size(); }

    const Position& before() const { return positions_.front(); }
    const Position& after(std::size_t count = 1) const { return positions_[count]; }
    const Position& end() const { return positions_.back(); }
    Bitboard flips() const { return before().flips(move()); }
    // Those of them that are never flipped back along the line.
    Bitboard lasting_flips() const;
    Bitboard replies() const { return after().legal_moves(); }
    // The replies that the opponent does not have already.
    Bitboard new_replies() const { return replies() - before().after_pass().legal_moves(); }

    // The square of a move, counting from 0, unless it is a pass or the line stops short.
    std::optional<Square> square_at(std::size_t ply) const;
    // The rest of the line, from a move that has a square.
    Line from(std::size_t ply) const;

    // The squares on which a colour plays within so many moves.
    Bitboard played_by(Colour colour, std::size_t within = SIZE_MAX) const;
    // How many moves it takes until all these squares are played.
    std::size_t moves_until(Bitboard squares) const;
    // Who plays the last of some empty squares, if the line fills them all.
    std::optional<Colour> last_to_play(Bitboard squares) const;

    // About the mover, with the first move as its {move}.
    Claim claim(std::string_view id, std::vector<Argument> arguments = {}) const;
    // About the mover, with so many moves as its {line}.
    Claim claim_along(std::string_view id, std::size_t count,
                      std::vector<Argument> arguments = {}) const;

private:
    std::vector<Move> lead_in_;
    std::vector<Move> moves_;
    // Before each move, and after the last.
    std::vector<Position> positions_;
    bool exact_;
};

// What happens further down a line than this is more the line's doing than the move's.
inline constexpr std::size_t near_future = 7;

// From here on a player counts regions, last moves and discs, and no longer moves and frontiers.
inline bool is_ending(const Position& position) {
    return position.empties().count() <= 14;
}

}  // namespace outflank::coach
