#include "coach/concepts.hpp"

#include <algorithm>
#include <array>

namespace outflank::coach {

namespace {

struct Entry {
    Concept idea;
    std::string_view name;
    std::string_view title;
};

constexpr auto concept_table = std::to_array<Entry>({
    {Concept::wipe_out, "wipe-out", "Wipe-out"},
    {Concept::takes_corner, "takes-corner", "Taking a corner"},
    {Concept::gives_corner, "gives-corner", "Giving up a corner"},
    {Concept::opens_corner, "opens-corner", "Opening a corner"},
    {Concept::wins_corner, "wins-corner", "Playing for a corner"},
    {Concept::x_square, "x-square", "X-square"},
    {Concept::c_square, "c-square", "C-square"},
    {Concept::forces_pass, "forces-pass", "Forcing a pass"},
    {Concept::runs_out_of_moves, "runs-out-of-moves", "Running out of moves"},
    {Concept::stable_discs, "stable-discs", "Stable discs"},
    {Concept::gives_stable_discs, "gives-stable-discs", "Giving up stable discs"},
    {Concept::stoner_trap, "stoner-trap", "Stoner trap"},
    {Concept::unbalanced_edge, "unbalanced-edge", "Unbalanced edge"},
    {Concept::wedge, "wedge", "Wedge"},
    {Concept::unstable_edge, "unstable-edge", "Unstable edge"},
    {Concept::opens_edge, "opens-edge", "Opening an edge"},
    {Concept::edge_count, "edge-count", "Who keeps the edge"},
    {Concept::swindle, "swindle", "Swindle"},
    {Concept::parity, "parity", "Parity"},
    {Concept::tempo, "tempo", "Tempo"},
    {Concept::safe_moves, "safe-moves", "No safe move"},
    {Concept::mobility, "mobility", "Mobility"},
    {Concept::own_mobility, "own-mobility", "Keeping moves in hand"},
    {Concept::opens_square, "opens-square", "Allowing a good reply"},
    {Concept::key_square, "key-square", "A square both sides want"},
    {Concept::wall, "wall", "Wall"},
    {Concept::quiet_move, "quiet-move", "Quiet move"},
    {Concept::frontier, "frontier", "Frontier"},
    {Concept::greedy_flip, "greedy-flip", "Greedy flip"},
    {Concept::missed_diagonal, "missed-diagonal", "A diagonal flip"},
    {Concept::exception, "exception", "An exception to the rule"},
    {Concept::best_line, "best-line", "The best line"},
    {Concept::illegal_move, "illegal-move", "Not a legal move"},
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

std::string_view title_of(Concept idea) {
    return concept_table[static_cast<std::size_t>(idea)].title;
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
