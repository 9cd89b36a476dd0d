// Playing by links. There is no referee, so each side checks what it is sent against what it knows.
#pragma once

#include "rooms/sheet.hpp"

namespace outflank::rooms {

enum class Letter : std::uint8_t {
    news,           // the friend has moved or resigned
    same,           // it has been opened before, or is the reader's own
    old,            // the game has gone on since
    moves_for_you,  // it goes on from the known game, but with something that the reader must do
    contradiction,
};
OUTFLANK_ENUM_AS(Letter, "FriendLetter", news, same, old, moves_for_you, contradiction)

Result<Letter> judge_letter(const Sheet& known, const Sheet& received, Colour reader);

}  // namespace outflank::rooms
