#include "lab/making/puzzle_miner.hpp"

#include "engine/levels/levels.hpp"
#include "lab/making/puzzle_trial.hpp"
#include "school/progress/position_id.hpp"

#include <algorithm>

namespace outflank::lab {
namespace {

// The levels that people meet most, and whose games are quick to play.
constexpr int highest_player = 9;
// Earlier than this, a position is an opening to remember rather than a puzzle.
constexpr int most_empties = 48;

// One puzzle in this many may have no tempting failure, lest players learn to shun the obvious.
constexpr int obvious_share = 5;

// Neighbouring levels give close games, in which one move can decide the result.
std::vector<Position> play_game(engine::Engine& engine, Random& random) {
    const int lower = engine::lowest_level + static_cast<int>(random.below(highest_player - 1));
    std::array levels{lower, lower + static_cast<int>(random.below(2))};
    random.shuffle(levels);
    std::vector<Position> positions;
    for (Position position; !position.is_over();) {
        positions.push_back(position);
        const int level = levels[static_cast<std::size_t>(position.to_move())];
        position = position.after(engine::choose_move(level, {position}, engine, random));
    }
    return positions;
}

}  // namespace

PuzzleMiner::PuzzleMiner(std::uint64_t seed, int quota) : seed_{seed}, quota_{quota} {}

PuzzleMiner::Stage PuzzleMiner::stage_of(const Position& position) {
    const int empties = position.empties().count();
    if (empties > school::most_empties_proved) return Stage::middle_game;
    return empties > school::most_empties_played_out ? Stage::long_ending : Stage::short_ending;
}

void PuzzleMiner::keep(std::span<const school::Puzzle> earlier) {
    for (const school::Puzzle& puzzle : earlier) {
        if (!ids_.insert(puzzle.id).second || !still_stands(engine_, puzzle)) continue;
        ++tallies_[{puzzle.theme->idea, stage_of(puzzle.position)}].kept;
        puzzles_.push_back(puzzle);
    }
}

void PuzzleMiner::mine_next_game() {
    Random random{seed_, games_++};
    std::vector<Position> positions = play_game(engine_, random);
    // A missed chance stays on the board for moves on end, so a stage of a game gives one puzzle.
    random.shuffle(positions);
    std::set<Stage> mined;
    for (const Position& position : positions) {
        const Stage stage = stage_of(position);
        if (!mined.contains(stage) && mine(position, random)) mined.insert(stage);
    }
}

bool PuzzleMiner::mine(const Position& position, Random& random) {
    if (position.empties().count() > most_empties || ids_.contains(school::position_id(position))) {
        return false;
    }
    // Looking for a theme costs far less than a search, so only a move that has one is tried. It is
    // tried under its most particular theme or not at all.
    Bitboard named;
    for (const school::PuzzleTheme& theme : school::puzzle_themes()) {
        const auto move = theme.only_move(position);
        if (!move || named.contains(*move)) continue;
        named |= Bitboard::of(*move);
        Tally& tally = tallies_[{theme.idea, stage_of(position)}];
        if (tally.kept >= quota_) continue;

        auto puzzle = prove_puzzle(engine_, position, *move, theme);
        if (!puzzle) continue;
        if (!has_tempting_failure(engine_, *puzzle, random)) {
            if (tally.obvious * obvious_share >= quota_) return false;
            ++tally.obvious;
        }
        ++tally.kept;
        puzzle->rating = school::puzzle_rating(lowest_solving_level(engine_, *puzzle, random),
                                               position.legal_moves().count());
        ids_.insert(puzzle->id);
        puzzles_.push_back(*std::move(puzzle));
        return true;
    }
    return false;
}

std::vector<school::Puzzle> PuzzleMiner::puzzles() const {
    std::vector<school::Puzzle> sorted = puzzles_;
    std::ranges::sort(sorted, {}, [](const school::Puzzle& puzzle) {
        return std::tie(puzzle.theme, puzzle.rating, puzzle.id);
    });
    return sorted;
}

}  // namespace outflank::lab
