#include "school/puzzles/puzzle.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace outflank::school {
namespace {

constexpr int rating_per_level = 125;

// Puzzles are set this far below the player's rating, where about two in three are solved.
constexpr int comfort = 100;
// The next puzzle is any of this many nearest to that rating, so that the themes vary.
constexpr std::size_t shortlist = 40;

// The lowest rating of each difficulty, and one beyond them all.
const std::array grade_starts{0, puzzle_rating(4, 0), puzzle_rating(9, 0), INT_MAX};

int staleness(const Puzzle& puzzle, const PuzzleRecord& record) {
    if (record.solved.contains(puzzle.id)) return 2;
    return record.missed.contains(puzzle.id) ? 1 : 0;
}

}  // namespace

std::string_view name_of(Goal goal) {
    constexpr std::array names{"win", "draw", "best"};
    return names[static_cast<std::size_t>(goal)];
}

bool Puzzle::is_played_out() const {
    return goal != Goal::best && position.empties().count() <= most_empties_played_out;
}

bool Puzzle::meets_goal(double exact_score) const {
    return goal == Goal::draw ? exact_score >= 0 : exact_score > 0;
}

Difficulty Puzzle::difficulty() const {
    if (rating < grade_starts[1]) return Difficulty::easy;
    return rating < grade_starts[2] ? Difficulty::medium : Difficulty::hard;
}

std::string Puzzle::task() const {
    const Gaps gaps{{"player", position.to_move()}};
    if (goal == Goal::best) return tr("{player} to play. Find the best move.", gaps);
    if (is_played_out()) {
        return goal == Goal::win ? tr("{player} to play and win.", gaps)
                                 : tr("{player} to play and draw.", gaps);
    }
    return goal == Goal::win ? tr("{player} to play. Find the only move that wins.", gaps)
                             : tr("{player} to play. Find the only move that draws.", gaps);
}

int puzzle_rating(int level, int legal_moves) {
    return 275 + rating_per_level * level + std::min(10 * legal_moves, rating_per_level - 5);
}

std::vector<const Puzzle*> PuzzleFilter::chosen() const {
    std::vector<const Puzzle*> found;
    for (const Puzzle& puzzle : puzzles()) {
        if (theme == nullptr || puzzle.theme == theme) found.push_back(&puzzle);
    }
    if (!difficulty) return found;
    const auto distance = [this](const Puzzle* puzzle) {
        const auto grade = static_cast<std::size_t>(*difficulty);
        return std::max({0, grade_starts[grade] - puzzle->rating,
                         puzzle->rating + 1 - grade_starts[grade + 1]});
    };
    std::ranges::stable_sort(found, {}, distance);
    const auto of_that_grade = static_cast<std::size_t>(std::ranges::count(found, 0, distance));
    // No more than a third, so that the easy ones of a rare theme are never its hard ones too.
    found.resize(std::max(of_that_grade, std::min(fewest_on_offer, found.size() / 3)));
    return found;
}

const Puzzle* puzzle_called(std::string_view id) {
    const auto found = std::ranges::find(puzzles(), id, &Puzzle::id);
    return found == puzzles().end() ? nullptr : &*found;
}

const Puzzle* next_puzzle(const PuzzleRecord& record, const PuzzleFilter& filter, Random& random,
                          const Puzzle* last) {
    // Many puzzles share a rating, and the random fraction breaks those ties.
    using Candidate = std::pair<double, const Puzzle*>;
    std::array<std::vector<Candidate>, 3> by_staleness;
    const std::vector<const Puzzle*> chosen = filter.chosen();
    for (const Puzzle* puzzle : chosen) {
        if (puzzle == last) continue;
        const double distance = std::abs(puzzle->rating - (record.rating - comfort));
        by_staleness[staleness(*puzzle, record)].emplace_back(distance + random.fraction(), puzzle);
    }
    for (std::vector<Candidate>& pool : by_staleness) {
        if (pool.empty()) continue;
        const std::size_t rank =
            random.below(std::clamp(pool.size() / 8, std::size_t{1}, shortlist));
        std::ranges::nth_element(pool, pool.begin() + rank);
        return pool[rank].second;
    }
    return chosen.empty() ? nullptr : last;
}

void record_puzzle(PuzzleRecord& record, const Puzzle& puzzle, bool solved_unaided, Day today) {
    if (!record.has_tried(puzzle.id)) {
        const double expected = 1 / (1 + std::pow(10, (puzzle.rating - record.rating) / 400));
        // Large steps at first bring a club player to their level within a dozen puzzles or so.
        const double step = std::max(32.0, 240 / (1 + static_cast<double>(record.tried()) / 12));
        // They do not go down, where one early hint would cost a whole level.
        constexpr double largest_fall = 32;
        const double change = std::max(-largest_fall, step * ((solved_unaided ? 1 : 0) - expected));
        record.rating = std::max(100.0, std::round(record.rating + change));
    }
    std::erase_if(record.missed_on, [today](const auto& miss) { return miss.second != today; });
    // Playing the answer that has just been shown is not solving it.
    if (solved_unaided && !record.missed_on.contains(puzzle.id)) {
        record.missed.erase(puzzle.id);
        record.solved.insert(puzzle.id);
    } else if (!record.solved.contains(puzzle.id)) {
        record.missed.insert(puzzle.id);
        record.missed_on[puzzle.id] = today;
    }
}

}  // namespace outflank::school
