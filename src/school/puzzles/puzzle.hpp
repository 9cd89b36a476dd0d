// The puzzles that `outflank-lab puzzles` mined into assets/puzzles, and which to set next.
#pragma once

#include "base/random.hpp"
#include "base/result.hpp"
#include "school/progress/progress.hpp"
#include "school/puzzles/puzzle_themes.hpp"

#include <string>
#include <vector>

namespace outflank::school {

enum class Goal : std::uint8_t {
    win,   // proved: exactly one first move wins
    draw,  // proved: exactly one first move does not lose
    best,  // an estimate: one move is well ahead of the rest
};

enum class Difficulty : std::uint8_t { easy, medium, hard };

std::string_view name_of(Goal goal);

// With this many empty squares or fewer, a puzzle is proved by solving every move.
inline constexpr int most_empties_proved = 16;
// Five moves each is as far as a good player counts at the board.
inline constexpr int most_empties_played_out = 10;

struct Puzzle {
    std::string id;  // from position_id, so that it outlasts a new mining
    Position position;
    Goal goal;
    const PuzzleTheme* theme;
    int rating;
    // Best play for both sides, passes included. Where the goal is proved, it ends the game.
    std::vector<Move> solution;

    Square first_move() const { return solution.front().square(); }
    // A short ending is played to its last move. Elsewhere the first move is all that is asked.
    bool is_played_out() const;
    bool meets_goal(double exact_score) const;
    Difficulty difficulty() const;
    // "Black to play and win."
    std::string task() const;
};

// For a puzzle that this level is the lowest to solve reliably. More choice makes it a little
// harder.
int puzzle_rating(int level, int legal_moves);

const std::vector<Puzzle>& puzzles();
const Puzzle* puzzle_called(std::string_view id);

std::string write_puzzles(std::span<const Puzzle> all);
Result<std::vector<Puzzle>> read_puzzles(std::string_view text);

struct PuzzleFilter {
    const PuzzleTheme* theme = nullptr;
    std::optional<Difficulty> difficulty;

    // Some themes are hardly ever easy, or hard. Those that come nearest then make up this many.
    static constexpr std::size_t fewest_on_offer = 10;
    std::vector<const Puzzle*> chosen() const;
};

// One near the player's rating: a new one while there are any, then one that was missed, then any.
// It is `last` again only if the filter lets no other through, and null if it lets none.
const Puzzle* next_puzzle(const PuzzleRecord& record, const PuzzleFilter& filter, Random& random,
                          const Puzzle* last = nullptr);

// Moves the player's rating, as in Elo's system, unless they have tried the puzzle before.
void record_puzzle(PuzzleRecord& record, const Puzzle& puzzle, bool solved_unaided, Day today);

}  // namespace outflank::school
