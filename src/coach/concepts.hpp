// The ideas of which the coach can speak, and how sure it is of what it says.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace outflank::coach {

// docs/coach.md says when each is true.
enum class Concept : std::uint8_t {
    wipe_out,
    takes_corner,
    gives_corner,
    opens_corner,
    wins_corner,
    x_square,
    c_square,
    forces_pass,
    runs_out_of_moves,
    stable_discs,
    gives_stable_discs,
    stoner_trap,
    unbalanced_edge,
    wedge,
    unstable_edge,
    opens_edge,
    edge_count,
    swindle,
    parity,
    tempo,
    safe_moves,
    mobility,
    own_mobility,
    opens_square,
    key_square,
    wall,
    quiet_move,
    frontier,
    greedy_flip,
    missed_diagonal,
    threat,
    poisoned_flip,
    access,
    diagonal_control,
    spare_move,
    sacrifice,
    counting,
    exception,  // the best move breaks a rule of thumb
    best_line,  // no idea fits, so the line must speak for itself
    illegal_move,
};

std::span<const Concept> all_concepts();

std::string_view name_of(Concept idea);    // "gives-corner", as in JSON
std::string_view lesson_on(Concept idea);  // the id of the lesson that teaches it
std::optional<Concept> concept_named(std::string_view name);

enum class Grade : std::uint8_t {
    fact,      // by the rules alone
    proved,    // by a finished search to the end of the game
    estimate,  // by anything else
};

std::string_view name_of(Grade grade);

}  // namespace outflank::coach
