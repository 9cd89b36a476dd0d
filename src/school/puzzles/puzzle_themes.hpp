// What a puzzle is about. A puzzle has a theme when its solution shows it and no other move does.
#pragma once

#include "coach/concepts.hpp"
#include "coach/words/claim.hpp"
#include "rules/position.hpp"

#include <span>

namespace outflank::school {

struct PuzzleTheme {
    coach::Concept idea;
    std::string_view title;
    // True of the solution, and it names no square.
    std::string_view hint;
    bool (*is_shown_by)(const Position& position, Square move);

    std::string_view name() const { return name_of(idea); }
    // How a move that shows the theme does so.
    coach::Remark remark(const Position& position, Square move) const;
    // The one legal move that shows the theme, if there is exactly one.
    std::optional<Square> only_move(const Position& position) const;
};

// The most particular first: a Stoner trap is also an X-square move, but is better called a trap.
std::span<const PuzzleTheme> puzzle_themes();
const PuzzleTheme* puzzle_theme(std::string_view name);

}  // namespace outflank::school
