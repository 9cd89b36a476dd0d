// Ending drills, the timed run, a mistake's theme, and diagrams.
#include "school/trainer/routine.hpp"

#include "api/seed.hpp"
#include "api/wire/school_wire.hpp"
#include "formats/writer.hpp"
#include "library/progress_store.hpp"
#include "school/trainer/exercises.hpp"

namespace outflank {
OUTFLANK_ENUM_AS(school::EndingDrill, "EndingDrill", count, win)
}  // namespace outflank

namespace outflank::api {
namespace {

struct EndingRequest {
    school::EndingDrill drill{};
    Ranged<school::fewest_drill_empties, school::most_drill_empties> empties;
    std::optional<std::uint64_t> seed;
};
OUTFLANK_RECORD(EndingRequest, drill, empties, seed)

struct DealtEnding {
    std::vector<school::Subject> subjects;
};
OUTFLANK_RECORD(DealtEnding, subjects)

struct RunRequest {
    std::uint64_t seed = 0;
    Ranged<0, 1000> solved;
    Ranged<0, 1000> missed;
    std::uint64_t elapsed_ms = 0;
};
OUTFLANK_RECORD(RunRequest, seed, solved, missed, elapsed_ms)

struct RunStep {
    // None, once the run is over.
    std::optional<std::string> puzzle;
    int best;
    std::int64_t seconds = school::TimedRun::length.count();
    int misses_allowed = school::TimedRun::misses_allowed;
};
OUTFLANK_RECORD(RunStep, puzzle, best, seconds, misses_allowed)

struct MistakeTheme {
    std::optional<std::string_view> theme;
};
OUTFLANK_RECORD(MistakeTheme, theme)

struct DiagramRequest {
    Line line;
    std::optional<std::string> black;
    std::optional<std::string> white;
    bool numbers = false;
    // As a person types them, such as "21-40".
    std::optional<std::string> moves;
    bool monochrome = false;
};
OUTFLANK_RECORD(DiagramRequest, line, black, white, numbers, moves, monochrome)

struct Diagram {
    std::string svg;
};
OUTFLANK_RECORD(Diagram, svg)

Reply<DealtEnding> deal_an_ending(const EndingRequest& request, Searcher& searcher) {
    Random random = random_from(request.seed);
    DealtEnding dealt{school::deal_ending(request.drill, request.empties, searcher.engine(), random,
                                          searcher.stop())};
    if (dealt.subjects.empty()) return tl::unexpected{cancellation()};
    return dealt;
}

Reply<RunStep> step_run(const RunRequest& request, library::Library& library) {
    const school::TimedRun run{request.seed, request.solved, request.missed};
    const school::Puzzle* puzzle = run.puzzle(std::chrono::milliseconds{request.elapsed_ms});
    auto progress = library::load_progress(library);
    if (progress && run.solved > progress->best_run) {
        progress = library::update_progress(library, [&](school::Progress& stored) {
            stored.best_run = std::max(stored.best_run, run.solved);
        });
    }
    if (!progress) return failed(progress.error());
    return RunStep{puzzle != nullptr ? std::optional{puzzle->id} : std::nullopt,
                   progress->best_run};
}

Reply<MistakeTheme> find_theme(const school::Mistake& mistake, Searcher& searcher) {
    if (!mistake.position.is_legal(mistake.played))
        return bad_field("played", tr("expected a legal move"));
    const school::PuzzleTheme* theme = school::theme_of(mistake, searcher.effort());
    return MistakeTheme{theme != nullptr ? std::optional{theme->name()} : std::nullopt};
}

Reply<Diagram> draw_diagram(const DiagramRequest& request) {
    formats::WriteOptions options{.move_numbers = request.numbers,
                                  .monochrome = request.monochrome};
    if (request.moves) {
        const auto range = formats::parse_move_range(*request.moves);
        if (!range) return bad_field("moves", range.error().message);
        options.moves = *range;
    }
    const formats::Record record{request.line.game(), request.black.value_or(""),
                                 request.white.value_or("")};
    return Diagram{formats::write_record(record, formats::Format::svg, options)};
}

}  // namespace

void add_routine_messages(Registry& registry) {
    registry.add("endings.deal", "An ending to count or to win, as exercises to take in turn.",
                 deal_an_ending);
    registry.add("puzzles.run", "The next puzzle of a timed run. It saves the best score.",
                 step_run);
    registry.add("practice.theme", "The theme of the puzzles that train what a mistake missed.",
                 find_theme);
    registry.add("game.diagram", "A line as an SVG picture.", draw_diagram);
}

}  // namespace outflank::api
