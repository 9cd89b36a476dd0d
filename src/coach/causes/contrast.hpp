// A mistake has two halves: what the move does wrong, and what the better one does instead. A cause
// tells the half that passed its test, and these supply the other.
#pragma once

#include "coach/causes/mistake.hpp"

namespace outflank::coach {

// How the better move stops a reply to the mistake, or spoils it.
std::optional<Claim> answer_to(const Mistake& mistake, Square reply);

// The reply is about as good after the better move, and so does not show what was wrong.
bool comes_either_way(const Mistake& mistake, Square reply);

// The move is a spare one: only this side can play it, and the better line gets to it later.
bool could_wait(const Mistake& mistake);

// Adds whichever half the reason lacks, where the board shows one.
void round_off(const Mistake& mistake, Reason& reason);

}  // namespace outflank::coach
