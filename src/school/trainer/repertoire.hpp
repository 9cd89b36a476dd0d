// The player's openings for one colour. It is kept by position, so that transpositions and
// orientations meet. Every question is answered in the orientation in which it was asked, and is
// about the position after any forced pass.
#pragma once

#include "base/random.hpp"
#include "base/result.hpp"
#include "rules/game.hpp"

#include <functional>
#include <map>
#include <set>

namespace outflank::school {

inline constexpr std::size_t most_repertoire_moves = 50'000;
inline constexpr std::size_t longest_repertoire_note = 4'000;

// Where a game last left a repertoire, having perhaps come back into it before.
struct Departure {
    int number;  // in discs put down, from 1
    Colour by;
    Square played;
    Bitboard prepared;

    // For the repertoire of `owner`.
    std::string sentence(Colour owner) const;
};

class Repertoire {
public:
    // For each position, those to which its moves lead, all in the form that `image_of` gives.
    using Links = std::map<Position, std::set<Position>>;
    using Remarks = std::map<Position, std::set<std::string>>;
    using Route = std::vector<Move>;

    Repertoire() = default;
    Repertoire(Links links, Remarks notes);

    static Position image_of(const Position& position);
    const Links& links() const { return links_; }
    const Remarks& notes() const { return notes_; }

    // With all the squares that are the same move in a symmetrical position.
    Bitboard moves(const Position& position) const;
    // One square for each move.
    std::vector<Square> distinct_moves(const Position& position) const;
    std::string note(const Position& position) const;
    // The positions that its moves lead to.
    std::size_t size() const;

    // Takes every variation, and the comments, up to so many discs. Returns how many moves are new.
    Result<std::size_t> add(const Game& game, int depth = square_count);
    // Takes out the line's last move, and all that only it led to. Says whether it was there.
    bool remove(std::span<const Move> line);
    // Given the note as its writer last saw it, whatever has been written since is kept beside it.
    Result<void> set_note(const Position& position, const std::string& text,
                          const std::optional<std::string>& seen = {});

    // A position that is met again is not followed again, so each move is there once.
    Game tree() const;
    // The line and all that follows it, without the notes.
    Game branch(std::span<const Move> line) const;
    // A game that goes on from the end of a line has not left it.
    std::optional<Departure> departure(const Game& game) const;

    // The positions at which lines end.
    std::vector<Position> ends() const;
    using Wanted = std::function<bool(const Position& end)>;
    using Weights =
        std::function<std::vector<double>(const Position& position, std::span<const Square> moves)>;
    // A line from the start to a wanted end, each move as likely as its weight. Empty if none is.
    Route deal(const Wanted& is_wanted, const Weights& weights, Random& random) const;
    static Square draw(const Position& position, std::span<const Square> moves,
                       const Weights& weights, Random& random);

private:
    std::set<Position> reached() const;

    void count_moves();

    Links links_;
    std::size_t move_count_ = 0;
    Remarks notes_;
};

// A line has its place on the schedule under this name.
std::string line_id(Colour player, const Position& end);

}  // namespace outflank::school
