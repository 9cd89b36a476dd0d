// A mistake has two halves: what the move does wrong, and what the better one does instead. A cause
// tells the half that passed its test, and these supply the other.
#pragma once

#include "coach/causes/mistake.hpp"

namespace outflank::coach {

// How the better move stops a reply to the mistake, or spoils it.
std::optional<Claim> answer_to(const Mistake& mistake, Square reply);

// For a refutation that both moves allow: the answer to it that only the better move leaves.
std::optional<Claim> follow_up_to(const Mistake& mistake, Square reply);

bool says(const Reason& reason, std::string_view id);

// The reply is about as good after the better move, and so does not show what was wrong.
bool comes_either_way(const Mistake& mistake, Square reply);

// The move is a spare one: only this side can play it, and the better line gets to it later.
bool could_wait(const Mistake& mistake);

// The move is further out than the better one.
std::optional<Claim> looser_shape(const Mistake& mistake);

// These add what is wrong with the move, and what the better one does, where the board shows it.
void add_fault(const Mistake& mistake, Reason& reason);
void add_merit(const Mistake& mistake, Reason& reason);

// Adds whichever half the reason lacks, where the board shows one.
void round_off(const Mistake& mistake, Reason& reason);

}  // namespace outflank::coach
