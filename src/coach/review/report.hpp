// Explanations and reviews as plain text, for the command line and the terminal.
#pragma once

#include "coach/review/review.hpp"
#include "coach/words/sentences.hpp"

namespace outflank::coach {

// "+4" where it is exact, and "+4~" where it is not: in front, the mark would read as a minus.
std::string score_text(double score, bool exact);
// "4" or "4~", and nothing for less than half a disc.
std::string loss_text(const Judgement& judgement);

// "23. g7??"
std::string move_label(const ReviewedMove& move);
// "Move 23, White's g7?? (the turning point)"
std::string moment_heading(const Review& review, int number);
// A side's accuracy, in all and by phase, and its marks.
std::string totals_text(const Review& review, Colour colour);
// What to look for next time, and the lesson that teaches it. Empty unless there is a fault.
std::string habit_text(const Explanation& explanation);

// The summary and each reason on a line of its own, then the lines of play. None ends in a break.
std::string report(const Explanation& explanation);
std::string report(const Review& review);

}  // namespace outflank::coach
