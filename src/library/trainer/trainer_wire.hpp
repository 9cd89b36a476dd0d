// The trainer's answers as JSON, for the messages and the command line alike.
#pragma once

#include "library/trainer/insights.hpp"
#include "library/trainer/player_page.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "school/trainer/digest_wire.hpp"
#include "wire/text.hpp"

namespace outflank {

OUTFLANK_RECORD_AS(library::Score, "PlayerScore", games, wins, draws, losses)
OUTFLANK_RECORD_AS(library::PlayerLine, "PlayerLine", moves, opening, score)
OUTFLANK_RECORD_AS(library::PlayerSide, "PlayerSide", score, main_lines, worst_lines, choices)
OUTFLANK_RECORD_AS(library::Doubt, "Doubt", line, loss, better)
OUTFLANK_RECORD_AS(library::PlayerPage, "PlayerPage", names, black, white)
OUTFLANK_RECORD_AS(library::OwnMoment, "OwnMoment", game, opponent, slip)
OUTFLANK_RECORD_AS(library::AccuracyPoint, "AccuracyPoint", date, games, accuracy)
OUTFLANK_RECORD_AS(library::OpeningScore, "OpeningScore", opening, colour, score)
OUTFLANK_RECORD_AS(library::Uncovered, "Uncovered", line, games)
OUTFLANK_RECORD_AS(school::Departure, "Departure", number, by, played, prepared)

}  // namespace outflank
