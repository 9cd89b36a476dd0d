// One sentence on its board: what it says, and all that can be known to test it.
#pragma once

#include "record.hpp"
#include "search.hpp"
#include "shapes.hpp"

namespace claims {

// What a passage is about.
struct Setting {
    Board board;
    Search* search;
    std::optional<char> listener;
    // The move that was played, tried or hinted at.
    std::optional<Cell> move;
    // These two are null outside a review.
    const MoveRecord* judged = nullptr;
    const ReviewRecord* review = nullptr;
    // The line that is shown with the passage.
    std::vector<Cell> line;
    // For a step of a plan, the moves that lead to the plan's first.
    std::vector<Cell> before_plan;
};

// Thrown for a sentence that rests on a line or an exact score that the checker does not have.
struct BeyondReach {};

// Whatever is asked of it throws where the sentence makes no sense, as with an illegal move.
struct Scene {
    const Setting& setting;
    // The moves from the setting's board to this sentence's.
    Playout lead_in;
    char me;
    Values said;

    const std::vector<Cell>& list(std::string_view gap) const;
    Cell cell(std::string_view gap) const;
    Cells cells(std::string_view gap) const { return set_of(list(gap)); }
    int number(const std::string& gap) const { return said.at(gap).number.value(); }
    // The move that the sentence names, or else the setting's.
    Cell move() const { return said.contains("move") ? cell("move") : setting.move.value(); }
    Cell corner() const;
    Cell square() const { return cell("square"); }
    Cells squares() const { return cells("squares"); }
    Cells discs() const { return cells("discs"); }
    int count() const { return number("count"); }
    Playout line(std::string_view gap = "line") const { return {board(), list(gap)}; }

    char foe() const { return rival(me); }
    const Board& board() const { return lead_in.end(); }
    // The same, where it must be my turn.
    const Board& before() const;
    Board after() const { return before().play(move()); }
    Board after(std::string_view gap) const { return before().play(cell(gap)); }
    Cells flips() const { return after().holding(me) & before().holding(foe()); }
    Cells region() const { return before().group_of(move()); }

    // The board if I could skip my turn, and if my opponent could skip the reply.
    Board if_skipped() const { return before().with_turn(foe()); }
    Board if_unanswered() const { return after().with_turn(me); }
    // After the move, had it not flipped {discs}.
    Board if_unflipped() const { return turned_back(before(), move(), discs()); }
    Cells threats() const { return if_skipped().moves(); }
    Cells replies() const { return after().moves(); }
    Cells opened() const { return replies() & ~threats(); }
    Cells wall(const Board& on, char side) const {
        return wall_between(on, cell("from"), cell("to"), side);
    }

    // The review's judgement, if it is of this sentence's board.
    const MoveRecord* judged() const { return lead_in.moves.empty() ? setting.judged : nullptr; }
    // The line that the coach shows for a move, from this sentence's board.
    Playout line_after(Cell first) const;
    // For the side to move, with best play.
    int exact_score(Cell first) const;
    int exact_best() const;
};

}  // namespace claims
