#include "coach/concepts.hpp"

#include <algorithm>
#include <array>

namespace outflank::coach {

namespace {

struct Entry {
    Concept idea;
    std::string_view name;
    std::string_view lesson;
};

constexpr auto concept_table = std::to_array<Entry>({
    {Concept::wipe_out, "wipe-out", "the-end"},
    {Concept::takes_corner, "takes-corner", "corners"},
    {Concept::gives_corner, "gives-corner", "the-reply"},
    {Concept::opens_corner, "opens-corner", "the-reply"},
    {Concept::wins_corner, "wins-corner", "corners"},
    {Concept::x_square, "x-square", "beside-corners"},
    {Concept::c_square, "c-square", "beside-corners"},
    {Concept::forces_pass, "forces-pass", "passing"},
    {Concept::runs_out_of_moves, "runs-out-of-moves", "mobility"},
    {Concept::stable_discs, "stable-discs", "stable-discs"},
    {Concept::gives_stable_discs, "gives-stable-discs", "stable-discs"},
    {Concept::stoner_trap, "stoner-trap", "traps"},
    {Concept::unbalanced_edge, "unbalanced-edge", "edges"},
    {Concept::wedge, "wedge", "edges"},
    {Concept::unstable_edge, "unstable-edge", "edges"},
    {Concept::opens_edge, "opens-edge", "edges"},
    {Concept::edge_count, "edge-count", "endgame"},
    {Concept::swindle, "swindle", "traps"},
    {Concept::parity, "parity", "parity"},
    {Concept::tempo, "tempo", "middle-game"},
    {Concept::safe_moves, "safe-moves", "middle-game"},
    {Concept::mobility, "mobility", "mobility"},
    {Concept::own_mobility, "own-mobility", "mobility"},
    {Concept::opens_square, "opens-square", "the-reply"},
    {Concept::key_square, "key-square", "the-reply"},
    {Concept::wall, "wall", "frontier"},
    {Concept::quiet_move, "quiet-move", "frontier"},
    {Concept::frontier, "frontier", "frontier"},
    {Concept::greedy_flip, "greedy-flip", "fewer-discs"},
    {Concept::missed_diagonal, "missed-diagonal", "diagonals"},
    {Concept::threat, "threat", "threats"},
    {Concept::poisoned_flip, "poisoned-flip", "poisoned-flips"},
    {Concept::access, "access", "access"},
    {Concept::diagonal_control, "diagonal-control", "diagonal-control"},
    {Concept::spare_move, "spare-move", "spare-moves"},
    {Concept::sacrifice, "sacrifice", "traps"},
    {Concept::counting, "counting", "endgame"},
    {Concept::exception, "exception", "common-mistakes"},
    {Concept::best_line, "best-line", "the-reply"},
    {Concept::illegal_move, "illegal-move", "legal-moves"},
});

constexpr auto concepts = [] {
    std::array<Concept, concept_table.size()> ideas{};
    std::ranges::transform(concept_table, ideas.begin(), &Entry::idea);
    return ideas;
}();

static_assert(std::ranges::is_sorted(concepts) &&
                  concepts.size() == static_cast<std::size_t>(Concept::illegal_move) + 1,
              "a concept is its own place in the table");

}  // namespace

std::span<const Concept> all_concepts() {
    return concepts;
}

std::string_view name_of(Concept idea) {
    return concept_table[static_cast<std::size_t>(idea)].name;
}

std::string_view lesson_on(Concept idea) {
    return concept_table[static_cast<std::size_t>(idea)].lesson;
}

std::optional<Concept> concept_named(std::string_view name) {
    const auto* const found = std::ranges::find(concept_table, name, &Entry::name);
    if (found == concept_table.end()) return std::nullopt;
    return found->idea;
}

std::string_view name_of(Grade grade) {
    constexpr std::array names{"fact", "proved", "estimate"};
    return names[static_cast<std::size_t>(grade)];
}

}  // namespace outflank::coach
