// What `coach.review` takes and gives, which the browser's host also asks for in parts.
#pragma once

#include "api/searcher.hpp"
#include "api/wire/coach_wire.hpp"

namespace outflank::api {

struct ReviewRequest {
    Line line;
    // Whom to speak to, and whose key moments to pick.
    std::optional<Colour> player;
    // As in a saved game's details.
    std::optional<Ranged<0, square_count>> dealt_moves;
    // With these, the review comes with a page to share.
    std::optional<std::string> black_name;
    std::optional<std::string> white_name;
    // By resignation, or on time.
    std::optional<bool> ended_early;
    std::optional<bool> deeper;

    coach::ReviewOptions options(const Searcher& searcher) const;
    ReviewView view_of(const coach::Review& review) const;
};
OUTFLANK_RECORD(ReviewRequest, line, player, dealt_moves, black_name, white_name, ended_early,
                deeper)

}  // namespace outflank::api
