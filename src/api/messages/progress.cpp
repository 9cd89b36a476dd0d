// How the player is getting on.
#include "api/wire/insights_wire.hpp"
#include "base/words.hpp"
#include "coach/words/sentences.hpp"
#include "library/progress_store.hpp"
#include "school/lessons/lesson.hpp"

namespace outflank::api {

namespace {

// No game has more moves than this, nor a move that loses more than twice as many discs.
constexpr std::size_t most_moves = square_count;
constexpr double most_loss = 2.0 * square_count * most_moves;
constexpr std::size_t longest_game_key = 256;

struct GameLoss {
    school::Day day;
    double loss;
};
OUTFLANK_RECORD(GameLoss, day, loss)

struct Weakness {
    std::string name;
    std::string title;
    int count;
    std::string lesson;
    std::string lesson_title;
};
OUTFLANK_RECORD(Weakness, name, title, count, lesson, lesson_title)

struct LevelReached {
    int level;
    std::string name;
};
OUTFLANK_RECORD(LevelReached, level, name)

struct ProgressView {
    std::vector<GameLoss> games;
    std::size_t recent_games;
    std::optional<double> recent_loss;
    std::optional<double> earlier_loss;
    std::vector<Weakness> weaknesses;
    std::optional<LevelReached> level;
    std::size_t lessons;
    std::size_t lessons_finished;
    PuzzleStanding puzzles;
    std::size_t mistakes_due;
    std::size_t mistakes_learnt;
    // From the stored reviews of the user's own games.
    InsightsView own;
};
OUTFLANK_RECORD(ProgressView, games, recent_games, recent_loss, earlier_loss, weaknesses, level,
                lessons, lessons_finished, puzzles, mistakes_due, mistakes_learnt, own)

struct ReviewRecord {
    std::string game;
    double loss;
    std::vector<std::string> mistakes;
    std::optional<school::Day> today;
};
OUTFLANK_RECORD(ReviewRecord, game, loss, mistakes, today)

ProgressView progress_view(const library::ProgressReport& report) {
    const auto& [progress, trend, level, due] = report;
    ProgressView view{.recent_games = std::min(progress.games.size(), school::recent_game_count),
                      .recent_loss = trend.recent_loss,
                      .earlier_loss = trend.earlier_loss,
                      .lessons = school::lessons().size(),
                      .lessons_finished = progress.lessons_finished(),
                      .puzzles = standing_of(progress.puzzles),
                      .mistakes_due = due,
                      .mistakes_learnt = progress.learnt.size()};
    if (level != nullptr) view.level = {level->number, tr(level->name)};
    for (const school::ReviewedGame& game : progress.games) {
        view.games.push_back({game.day, game.loss});
    }
    for (const auto& [idea, count, lesson] : trend.weaknesses) {
        view.weaknesses.push_back(
            {std::string{name_of(idea)}, title_of(idea), count, lesson->id, tr(lesson->title)});
    }
    return view;
}

Reply<ProgressView> get_progress(const DayRequest& request, library::Library& library) {
    const auto games = library::own_games(library);
    if (!games) return failed(games.error());
    auto view = library::progress_report(library, day_of(request.today), *games).map(progress_view);
    if (view) view->own = insights_view(library::insights_of(*games));
    return as_reply(std::move(view));
}

Reply<Nothing> record_game(const ReviewRecord& record, library::Library& library) {
    if (record.game.size() > longest_game_key) return bad_field("game", tr("it is too long"));
    if (record.loss < 0 || record.loss > most_loss)
        return bad_field("loss", tr("no game loses that"));
    if (record.mistakes.size() > most_moves ||
        !std::ranges::all_of(record.mistakes, [](const std::string& name) {
            return coach::concept_named(name).has_value();
        })) {
        return bad_field("mistakes", tr("expected the name of a concept for each mistake"));
    }
    const auto saved = library::update_progress(library, [&](school::Progress& progress) {
        progress.record({record.game, day_of(record.today), record.loss, record.mistakes});
    });
    if (!saved) return failed(saved.error());
    return Nothing{};
}

}  // namespace

void add_progress_messages(Registry& registry) {
    registry.add("progress.get", "Loss per game, frequent mistakes, level reached and more.",
                 get_progress);
    registry.add("progress.record_game",
                 "Saves the player's loss in a reviewed game, once for each value of `game`.",
                 record_game);
}

}  // namespace outflank::api
