// A game's review in the terminal: step through it, see each reason on the board, and try a
// mistake again.
#pragma once

#include "coach/review/review.hpp"
#include "library/library.hpp"
#include "play/match.hpp"
#include "tui/screen.hpp"

#include <set>

namespace outflank::tui {

struct ReviewSetup {
    Game game{Position{}};
    int threads = 1;
    coach::Effort effort;
    // The side of the one person who played. Their mistakes are the key moments, and go into their
    // progress if the game is over.
    std::optional<Colour> player;
    int dealt_moves = 0;
    // By resignation, or on time.
    bool ended_early = false;

    // Takes all that a match knows, except a player where one is named already.
    void take_game(const play::Match& match);
};

class ReviewScreen final : public Screen {
public:
    ReviewScreen(library::Library library, ReviewSetup setup);

    void enter() override;
    View view() override;
    std::vector<Action> actions() override;
    void choose(Square square) override;

private:
    // What the board shows of the selected move.
    struct Focus {
        std::size_t reason = 0;
        // Until the player asks why, the board stays with the game, whichever move the reason is
        // about.
        bool on_reason = false;
        // So many moves into the reason's line.
        std::optional<std::size_t> step;
        // The answer to "what if?": another move in place of the selected one, or a reply to it.
        std::optional<coach::Explanation> question;
    };

    void conclude(coach::Review review);
    void select(int number);
    void select_slip(int direction);
    void next_reason();
    void step_along_line();
    void retry();
    void ask(const Position& position);
    void look_deeper();
    void tell(const coach::Explanation& explanation);
    void add_to_progress();

    const coach::ReviewedMove& selected() const { return review_->move(number_); }
    const coach::Explanation& explanation() const {
        return focus_.question ? *focus_.question : selected().explanation;
    }
    // A key moment keeps its better move back, until the player asks why.
    bool is_teasing() const;
    const coach::Reason* reason() const;
    const std::vector<Move>& line() const;
    BoardView board() const;
    std::vector<Paragraph> panel();
    std::vector<GraphPoint> graph();
    Then going_to(int number);

    library::Library library_;
    ReviewSetup setup_;
    std::optional<coach::Review> review_;
    bool is_deeper_ = false;
    // The player is pointing at a move to ask about, in this position.
    std::optional<Position> asking_in_;
    int judged_ = 0;
    int number_ = 1;
    Focus focus_;
    std::set<int> revealed_;
};

}  // namespace outflank::tui
