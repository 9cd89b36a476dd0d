// Choosing puzzles.
#include "school/puzzles/puzzle.hpp"
#include "api/seed.hpp"
#include "api/wire/school_wire.hpp"
#include "base/words.hpp"
#include "library/progress_store.hpp"

namespace outflank {

OUTFLANK_ENUM_AS(school::Difficulty, "Difficulty", easy, medium, hard)

}  // namespace outflank

namespace outflank::api {

namespace {

struct PuzzleTheme {
    std::string_view name;
    std::string title;
};
OUTFLANK_RECORD(PuzzleTheme, name, title)

struct PuzzleThemes {
    std::vector<PuzzleTheme> themes;
};
OUTFLANK_RECORD(PuzzleThemes, themes)

struct PuzzleWish {
    std::optional<std::string> puzzle;
    // The one just left, which is passed over.
    std::optional<std::string> last;
    std::optional<std::string> theme;
    std::optional<school::Difficulty> difficulty;
    std::optional<std::uint64_t> seed;
};
OUTFLANK_RECORD(PuzzleWish, puzzle, last, theme, difficulty, seed)

struct PuzzleView {
    std::string id;
    Position position;
    std::string task;
    PuzzleTheme theme;
    int rating;
};
OUTFLANK_RECORD(PuzzleView, id, position, task, theme, rating)

struct NextPuzzle {
    std::optional<PuzzleView> puzzle;
    PuzzleStanding standing;
};
OUTFLANK_RECORD(NextPuzzle, puzzle, standing)

auto no_such_puzzle() {
    return bad_field("puzzle", tr("there is no such puzzle"));
}

PuzzleTheme theme_view(const school::PuzzleTheme& theme) {
    return {theme.name(), tr(theme.title)};
}

Reply<PuzzleThemes> list_themes(const Nothing&) {
    PuzzleThemes all;
    for (const school::PuzzleTheme& theme : school::puzzle_themes()) {
        all.themes.push_back(theme_view(theme));
    }
    std::ranges::sort(all.themes, {}, &PuzzleTheme::title);
    return all;
}

Reply<NextPuzzle> next_puzzle(const PuzzleWish& wish, library::Library& library) {
    const school::PuzzleFilter filter{school::puzzle_theme(wish.theme.value_or("")),
                                      wish.difficulty};
    if (wish.theme && filter.theme == nullptr)
        return bad_field("theme", tr("there is no such theme"));
    const auto progress = library::load_progress(library);
    if (!progress) return failed(progress.error());

    Random random = random_from(wish.seed);
    const school::Puzzle* last = school::puzzle_called(wish.last.value_or(""));
    const school::Puzzle* puzzle =
        wish.puzzle ? school::puzzle_called(*wish.puzzle)
                    : school::next_puzzle(progress->puzzles, filter, random, last);
    if (wish.puzzle && puzzle == nullptr) return no_such_puzzle();
    NextPuzzle next{.standing = standing_of(progress->puzzles)};
    if (puzzle != nullptr) {
        next.puzzle = {puzzle->id, puzzle->position, puzzle->task(), theme_view(*puzzle->theme),
                       puzzle->rating};
    }
    return next;
}

}  // namespace

void add_puzzle_messages(Registry& registry) {
    registry.add("puzzles.themes", "The themes by which puzzles can be chosen.", list_themes);
    registry.add("puzzles.next",
                 "The puzzle named, or else one other than `last` that suits the player's rating.",
                 next_puzzle);
}

}  // namespace outflank::api
