// The repertoires as kept in the library, and beside its games.
#pragma once

#include "library/library.hpp"
#include "school/exercise.hpp"
#include "school/trainer/repertoire.hpp"

namespace outflank::library {

// How much of a played game is its opening, in discs.
inline constexpr int usual_repertoire_depth = 12;

Result<school::Repertoire> load_repertoire(const Library& library, Colour colour);
// Nothing is saved if the change is refused. It must not use the library.
Result<void> update_repertoire(Library& library, Colour colour,
                               const std::function<Result<void>(school::Repertoire&)>& change);
// All or none. Returns how many moves are new.
Result<std::size_t> add_to_repertoire(Library& library, Colour colour, std::span<const Game> games,
                                      int depth = square_count);
// On the position at the line's cursor. The line is added too, unless the note is empty.
Result<void> note_in_repertoire(Library& library, Colour colour, const Game& line,
                                const std::string& note,
                                const std::optional<std::string>& seen = {});
// How many of its moves and notes cannot be read, and are left out.
Result<std::size_t> damage_in_repertoire(const Library& library, Colour colour);
// The user's games in that colour, each as far as another of them went the same way.
Result<std::vector<Game>> own_openings(const Library& library, Colour colour);

// Where a game left it, in words. Empty if it did not.
Result<std::string> departure_text(const Library& library, const Game& game, Colour player);

// A reply of the opponent's that the library's games often make, and that has no answer yet.
struct Uncovered {
    std::vector<Move> line;  // it ends with the reply
    std::int64_t games;
};

// The most played first. Nothing is asked about the ends of lines.
Result<std::vector<Uncovered>> uncovered_replies(const Library& library, Colour colour,
                                                 const school::Repertoire& repertoire);

std::size_t lines_due(const school::Repertoire& repertoire, Colour colour,
                      const school::Progress& progress, school::Day today);
// A line that is due, or with `any` whichever, with replies as often as in the library's games.
Result<std::optional<school::Subject>> deal_line(const Library& library, Colour colour,
                                                 school::Day today, bool any, Random& random);
// For a computer that opens from the repertoire kept for `colour`. Nothing, outside it.
Result<std::optional<Square>> repertoire_move(const Library& library, Colour colour,
                                              const Position& position, Random& random);

}  // namespace outflank::library
