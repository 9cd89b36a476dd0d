// A game in progress: who plays it, their clocks, and its place in the library.
#pragma once

#include "base/random.hpp"
#include "library/library.hpp"

namespace outflank::tui {

struct GameSetup {
    // It must have a start position.
    Variant variant;
    // Of this, only the players and the clocks.
    library::Play play;
    // Deal one of the balanced starts, where the rule options are the standard ones.
    bool balanced = false;
};

library::Entry new_game(const GameSetup& setup, Random& random);

// Notes that the moves up to the cursor were not chosen by the game's players.
void deal_moves_so_far(library::Entry& entry);

// "You" or the level's name, for each side of a game that has a `play`.
void name_players(library::Entry& entry);

// The line being played is always the record's main line, and ends it once the game is over.
class Sitting {
public:
    using Time = std::chrono::milliseconds;

    Sitting(library::Library library, library::Entry entry);

    const formats::Record& record() const { return entry_.record; }
    const Game& game() const { return entry_.record.game; }
    // Without the moves that were taken back.
    Game game_so_far() const;
    const Position& position() const { return game().position(); }
    const library::Play& players() const { return *entry_.play; }
    // Nothing, for a person.
    std::optional<int> level(Colour colour) const;
    // The colour of the person, where one plays the computer.
    std::optional<Colour> lone_person() const;
    bool has_person() const { return !level(Colour::black) || !level(Colour::white); }
    bool is_over() const { return record().recorded || position().is_over(); }

    // The computer is charged the time that it `thought`, and not the pause that shows its move.
    Result<void, IllegalMove> play(Move move, std::optional<Time> thought = std::nullopt);
    // To a person's last decision, or next one. These say whether there was one. A game that was
    // played to the end stays in the library as it is, and play goes on in a copy.
    bool undo();
    bool redo();
    void resign(Colour loser);
    void note_help() { entry_.play->helped = true; }

    // Nothing, in a game without clocks.
    std::optional<Time> time_left(Colour colour) const;
    void start_clock();
    void stop_clock();
    // Ends the game if a person's time is up, and says whether it did.
    bool enforce_clock();

    // A standard game in which nothing has happened yet is not worth keeping.
    bool is_worth_saving() const;
    Result<void> save();

private:
    void end_early(Colour loser, formats::Ending ending);
    Time& stored_time(Colour colour);

    library::Library library_;
    library::Entry entry_;
    std::optional<std::chrono::steady_clock::time_point> running_since_;
};

}  // namespace outflank::tui
