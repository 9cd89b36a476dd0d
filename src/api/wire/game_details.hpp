// What is known of a game besides its moves.
#pragma once

#include "api/wire/play_wire.hpp"
#include "library/entry.hpp"

namespace outflank::api {

struct PublishedScore {
    Move move = Move::pass();
    Ranged<-square_count, square_count> score;
};
OUTFLANK_RECORD(PublishedScore, move, score)

struct GameDetails {
    std::optional<std::string> black;
    std::optional<std::string> white;
    // For a side that the computer played.
    std::optional<LevelNumber> black_level;
    std::optional<LevelNumber> white_level;
    // Against a friend on another device, the player's side.
    std::optional<Colour> own_colour;
    std::optional<std::string> date;
    std::optional<std::string> event;
    std::optional<play::Ending> ending;
    std::optional<bool> helped;
    // How many of the first moves a chosen or random opening gave.
    std::optional<Ranged<0, square_count>> dealt_moves;
    std::optional<play::Clocks> clocks;
    std::optional<std::string> site;
    std::optional<std::string> round;
    std::optional<std::string> reference;
    std::optional<std::string> time;
    std::optional<std::string> black_rating;
    std::optional<std::string> white_rating;
    // Such as "44-20" or "1-0", for a game that stops short without an `ending`.
    std::optional<std::string> result;
    std::optional<std::vector<std::string>> collections;
    std::optional<std::vector<Property>> properties;
    std::optional<std::vector<PublishedScore>> scores;
};
OUTFLANK_RECORD(GameDetails, black, white, black_level, white_level, own_colour, date, event,
                ending, helped, dealt_moves, clocks, site, round, reference, time, black_rating,
                white_rating, result, collections, properties, scores)

GameDetails details_of(const library::Entry& entry);

// Without the levels and clocks. `field` is the path to the details, for an error.
Reply<library::Entry> entry_of(Game game, const GameDetails& details,
                               std::string_view field = "details");
library::Play play_of(const GameDetails& details);

// As Analysis opens it: moves played on from the end of a game that has a result, or is still being
// played, are a variation.
Game for_analysis(const library::Entry& entry);

}  // namespace outflank::api
