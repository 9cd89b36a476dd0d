// Which of the library's games a message is about.
#pragma once

#include "api/wire/rules_wire.hpp"
#include "library/library.hpp"

namespace outflank {

OUTFLANK_ENUM_AS(library::Origin, "Origin", played, imported)

}  // namespace outflank

namespace outflank::api {

using Ids = std::vector<library::GameId>;

// In the order of library::Outcome, under the command line's names.
enum class Winner : std::uint8_t { unknown, black, white, draw };
OUTFLANK_ENUM(Winner, unknown, black, white, draw)

struct GameFilter {
    std::optional<std::string> player;
    std::optional<std::string> tournament;
    std::optional<int> first_year;
    std::optional<int> last_year;
    std::optional<Winner> result;
    std::optional<library::Origin> origin;
    // A name from openings.list, or else a position.
    std::optional<std::string> opening;
    std::optional<Position> position;
    std::optional<Rules> rules;
    // As a person types them, such as "1990-1999" or "1980s", in place of the two years.
    std::optional<std::string> years;
    std::optional<std::string> collection;
    // The colour that `player` had.
    std::optional<Colour> side;
};
OUTFLANK_RECORD(GameFilter, player, tournament, first_year, last_year, result, origin, opening,
                position, rules, years, collection, side)

Reply<library::Filter> filter_of(const GameFilter& given);
Reply<Ids> games_meeting(const std::optional<GameFilter>& given, const library::Library& library);

// For a change to the games with `ids`, or to those that meet `filter`. A name without a word in it
// is refused, as it would match them all.
Reply<Ids> games_to_change(const std::optional<Ids>& ids, const std::optional<GameFilter>& filter,
                           const library::Library& library);

}  // namespace outflank::api
