// The player's progress, as kept in the library.
#pragma once

#include "engine/levels/levels.hpp"
#include "library/library.hpp"
#include "library/trainer/own_games.hpp"
#include "school/progress/progress_document.hpp"
#include "school/progress/progress_trend.hpp"

namespace outflank::library {

// Refuses progress that is damaged or from a later release.
Result<school::Progress> progress_in(const Documents& documents);
Documents documents_of(const school::Progress& progress,
                       const school::CardIsStored& is_stored = {});
Result<school::Progress> load_progress(const Library& library);

// Reads, changes and writes in one step, and returns the progress as changed. If what is stored
// cannot be read, it is left as it is. The change must not use the library.
Result<school::Progress> update_progress(Library& library,
                                         const std::function<void(school::Progress&)>& change);

// The player's finished games against the computer, oldest first, leaving out those played with
// help, by other rules, with a handicap, from a set-up position or from over eight dealt moves.
Result<std::vector<engine::LevelResult>> level_results(const Library& library);

struct ProgressReport {
    school::Progress progress;
    school::Trend trend;
    // The highest that they have beaten in such a game, or null.
    const engine::Level* level;
    std::size_t mistakes_due;
};

Result<ProgressReport> progress_report(const Library& library, school::Day today);
// For a caller that has read the user's games already.
Result<ProgressReport> progress_report(const Library& library, school::Day today,
                                       std::span<const OwnGame> games);

}  // namespace outflank::library
