// A game in the terminal: a view of play::Match. Its course is in play_screen.cpp, and the coach's
// part in play_advice.cpp.
#pragma once

#include "coach/hint.hpp"
#include "library/played.hpp"
#include "play/step.hpp"
#include "tui/play/game_choices.hpp"
#include "tui/screen.hpp"

namespace outflank::tui {

struct PlayOptions {
    // For the games after the first.
    GameChoices choices;
    engine::Options engine;
    std::uint64_t seed = 0;
    // Say so when a person's move is a blunder, and offer to take it back.
    bool warn_of_blunders = false;
    // The computer plays the replies that the person has prepared for, while there are any.
    bool opens_from_repertoire = false;
    // Why the library is only a temporary one, if it is.
    std::optional<Error> unsaved_because;
};

// The time for a match: the system's when the program began, and steady from then on.
play::Instant now();

class PlayScreen final : public Screen {
public:
    // With the library's entry for the first game, if that is resumed.
    PlayScreen(const library::Library& library, play::Match first_game, library::Entry resumed,
               const PlayOptions& options);

    const play::Match& match() const { return match_; }

    void enter() override;
    void leave() override;
    void tick() override;
    View view() override;
    std::vector<Action> actions() override;
    void choose(Square square) override;

private:
    // All that is about one position, and is forgotten when the game moves on.
    struct Moment {
        // The earlier position that the player is looking back at.
        std::optional<Game::Node> viewed;
        Bitboard marked;
        std::map<Square, Label> scores;
        std::optional<coach::Hint> hint;
        std::size_t hint_steps = 0;
    };

    void introduce();
    void start(const GameChoices& choices);
    // These two take the match one step on. The first also says the news, and lets the game
    // proceed.
    play::Step act(const play::Event& event);
    play::Step note(const play::Event& event);
    void changed(const std::string& news);
    void proceed();
    std::optional<Move> move_from_repertoire();
    void think();
    void finish();
    void save();

    void undo();
    void redo();
    void resign();
    void stop(bool stopped);
    void ask_for_new_game();
    void look_at(Game::Node node);
    void look_along(int plies);
    void tell_last_move();

    void hint();
    void why();
    void show_replies();
    void switch_scores();
    void find_scores();
    void check_for_blunder(const Position& before, Move move);

    Game::Node shown_node() const { return moment_.viewed.value_or(match_.game.current()); }
    const Position& shown() const { return match_.game.position(shown_node()); }
    Rules rules() const { return match_.game.rules(); }
    bool is_persons_turn() const { return match_.turn() == play::Turn::person; }
    std::string whose_turn() const;
    std::string status() const;

    library::Library library_;
    PlayOptions options_;
    play::Match match_;
    library::MatchKeeper keeper_;
    engine::Engine engine_;
    Random random_;
    Moment moment_;
    bool introduced_ = false;
    bool stopped_ = false;
    bool showing_scores_ = false;
    bool saved_ = true;
};

}  // namespace outflank::tui
