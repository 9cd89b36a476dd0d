// The user's own games, and their reviews.
#pragma once

#include "library/library.hpp"
#include "school/progress/progress.hpp"
#include "school/trainer/digest.hpp"

namespace outflank::library {

inline constexpr std::size_t most_own_names = 20;
inline constexpr std::size_t key_moments_a_day = 3;
// Habits change, so mistakes are looked for only in so many of the latest reviewed games.
inline constexpr std::size_t games_for_habits = 100;

// The same for "Tamenori, Hideshi" and "hideshi tamenori", but not for "Ann" and "Joanna".
std::string whole_name_key(std::string_view name);

Result<std::vector<std::string>> own_names(const Library& library);
Result<void> set_own_names(Library& library, std::span<const std::string> names);
// Nothing, unless just one of the two is the user.
Result<std::optional<Colour>> own_side(const Library& library, const std::string& black,
                                       const std::string& white);
// The player of over half of the games imported last, unless that is one of the user's names.
Result<std::optional<std::string>> likely_own_name(const Library& library, std::size_t last_games);

struct OwnGame {
    GameId id;
    // The same in every orientation and in every library. Its review is stored under it.
    std::string key;
    Colour colour;
    std::string opponent;
    std::string date;
    Outcome outcome;
    Position start;
    std::vector<Move> moves;
    int dealt_moves;
    bool ended_early;
    // Only the latest `games_for_habits` have their lapses and key moments.
    std::optional<school::Digest> digest;

    Game game() const;
    // When it was played, where that is known, and otherwise when it was reviewed.
    school::Day day() const;
};

// Games of Othello in which one side has one of the user's names, whole, and finished ones against
// the computer. Newest first.
Result<std::vector<OwnGame>> own_games(const Library& library);
// Games with the same moves share a review.
std::vector<const OwnGame*> waiting_for_review(std::span<const OwnGame> games);

// Nothing, if it was stopped.
std::optional<school::Digest> review_own_game(const Game& game, Colour colour, int dealt_moves,
                                              bool ended_early, school::Day today,
                                              const coach::Effort& effort, int threads);
bool is_review_key(std::string_view key);
Result<void> store_review(Library& library, const std::string& key, const school::Digest& digest);

// Puts the day's few key moments in Practice, from the newest games, each only ever once.
Result<void> file_key_moments(Library& library, school::Day today);
Result<school::Progress> progress_with_key_moments(Library& library, school::Day today,
                                                   std::span<const OwnGame> games);
// Adds the stored reviews to the games that were reviewed by hand. It is for showing, not saving.
void include_reviews(school::Progress& progress, std::span<const OwnGame> games);

}  // namespace outflank::library
