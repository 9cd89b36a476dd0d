// The commands learn, puzzles and practice.
#include "cli/command.hpp"
#include "coach/words/sentences.hpp"
#include "library/trainer/own_games.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "school/drill.hpp"
#include "school/lessons/glossary.hpp"
#include "school/progress/progress_trend.hpp"
#include "storage/data_folder.hpp"
#include "storage/memory_store.hpp"
#include "text/printable.hpp"
#include "tui/school/school_screens.hpp"
#include "tui/school/trainer_screens.hpp"

#include <cmath>
#include <fmt/core.h>

namespace outflank::cli {

namespace {

// A command that opens a screen, unless it is asked for a list.
class SchoolCommand : public Command {
protected:
    void describe_plain(Parameters& parameters) {
        parameters.flag("--plain", plain_, tr("Line by line, for pipes and screen readers"));
    }

    template <typename Screen, typename... Arguments>
    Status open(const Arguments&... arguments) const {
        auto library = storage::open_library();
        if (!library)
            warn(tr("{cause}; progress will not be saved", {{"cause", library.error().message}}));
        Screen screen{library ? *library : storage::temporary_library(), arguments...};
        tui::run_screen(screen, plain_ ? tui::Mode::plain : tui::Mode::full_screen);
        return Status::done;
    }

    template <typename Show>
    static Status with_progress(Show show) {
        const auto shown = storage::open_library().and_then(library::load_progress).map(show);
        return shown ? Status::done : bad_input(shown.error());
    }

    static void print_row(const Common& common, const std::string& json, const std::string& text) {
        print(common.json ? json : text);
    }

private:
    bool plain_ = false;
};

class Learn final : public SchoolCommand {
    void describe(Parameters& parameters) override {
        parameters.text("LESSON", lesson_, tr("Where to start (default: the first not finished)"));
        parameters.flag("--list", list_, tr("List the lessons"));
        parameters.flag("--glossary", glossary_, tr("Explain the words of the game"));
        describe_plain(parameters);
    }

    Status run(const Common& common) override {
        const school::Lesson* lesson = school::lesson_called(lesson_);
        if (lesson == nullptr && !lesson_.empty()) {
            return bad_input({tr("no lesson is called '{name}'; see learn --list",
                                 {{"name", excerpt(lesson_)}})});
        }
        if (glossary_) return list_glossary(common);
        if (list_ || common.json) return list_lessons(common);
        return open<tui::LessonScreen>(lesson);
    }

    static Status list_lessons(const Common& common) {
        return with_progress([&](const school::Progress& progress) {
            for (const school::Lesson& lesson : school::lessons()) {
                const bool finished = progress.place_in(lesson).finished;
                print_row(
                    common,
                    json_object(Named{"id", lesson.id}, Named{"title", lesson.title},
                                Named{"finished", finished}),
                    fmt::format("{:<20}{}", lesson.id,
                                finished ? tr("{lesson} (finished)", {{"lesson", tr(lesson.title)}})
                                         : tr(lesson.title)));
            }
        });
    }

    static Status list_glossary(const Common& common) {
        for (const school::GlossaryEntry& entry : school::glossary_in_words()) {
            print_row(
                common,
                json_object(Named{"term", entry.term}, Named{"meaning", entry.meaning},
                            Named{"lesson", entry.lesson}),
                tr("{term}: {meaning} (Lesson: {lesson})",
                   {{"term", entry.term}, {"meaning", entry.meaning}, {"lesson", entry.lesson}}));
        }
        return Status::done;
    }

    std::string lesson_;
    bool list_ = false;
    bool glossary_ = false;
};

class Puzzles final : public SchoolCommand {
    void describe(Parameters& parameters) override {
        std::vector<std::string> themes;
        for (const auto& theme : school::puzzle_themes()) themes.emplace_back(theme.name());
        parameters.text("PUZZLE", puzzle_, tr("The id of one to start with"));
        parameters.text("--theme THEME", theme_, tr("Only puzzles on this theme"))
            .one_of(std::move(themes));
        parameters.flag("--timed", timed_, tr("As many as you can in three minutes"));
        parameters.text("--difficulty GRADE", difficulty_, tr("Only puzzles this hard"))
            .one_of({difficulties.begin(), difficulties.end()});
        describe_plain(parameters);
    }

    Status run(const Common& common) override {
        if (timed_ && (common.json || !(puzzle_ + theme_ + difficulty_).empty()))
            return bad_usage({tr("--timed chooses its own puzzles, and lists none")});
        if (timed_) return open<tui::RunScreen>(common.seed_or_random());
        tui::PuzzlePlan plan{{school::puzzle_theme(theme_)},
                             school::puzzle_called(puzzle_),
                             common.seed_or_random()};
        if (plan.first == nullptr && !puzzle_.empty()) {
            return bad_input({tr("no puzzle has the id '{id}'", {{"id", excerpt(puzzle_)}})});
        }
        if (const auto* at = std::ranges::find(difficulties, difficulty_);
            at != difficulties.end()) {
            plan.filter.difficulty = static_cast<school::Difficulty>(at - difficulties.begin());
        }
        if (!common.json) return open<tui::PuzzleScreen>(plan);
        for (const school::Puzzle* puzzle :
             plan.first != nullptr ? std::vector{plan.first} : plan.filter.chosen()) {
            print(json_of(*puzzle));
        }
        return Status::done;
    }

    static std::string json_of(const school::Puzzle& puzzle) {
        return json_object(Named{"id", puzzle.id}, Named{"position", puzzle.position},
                           Named{"solution", puzzle.solution}, Named{"theme", puzzle.theme->name()},
                           Named{"rating", puzzle.rating}, Named{"goal", name_of(puzzle.goal)});
    }

    // In the order of school::Difficulty.
    static constexpr std::array<std::string_view, 3> difficulties{"easy", "medium", "hard"};

    std::string puzzle_;
    std::string theme_;
    std::string difficulty_;
    bool timed_ = false;
};

class Practice final : public SchoolCommand {
    void describe(Parameters& parameters) override {
        parameters.text("--opening NAME", opening_, tr("Drill a named opening instead"));
        parameters.flag("--openings", openings_, tr("List the openings"));
        parameters.flag("--progress", progress_, tr("Say how you are getting on"));
        describe_plain(parameters);
    }

    Status run(const Common& common) override {
        if (openings_) return list_openings(common);
        // A library that fails is reported below.
        std::ignore = storage::open_library().and_then([](library::Library library) {
            return library::file_key_moments(library, school::local_today());
        });
        if (progress_ || common.json) return show_progress(common);
        if (opening_.empty()) {
            return open<tui::PracticeScreen>(school::local_today());
        }
        const formats::NamedOpening* opening = formats::opening_called(opening_);
        if (opening != nullptr) return open<tui::DrillScreen>(*opening);
        return bad_input({tr("no opening is called '{name}'; see practice --openings",
                             {{"name", excerpt(opening_)}})});
    }

    static Status list_openings(const Common& common) {
        return with_progress([&](const school::Progress& progress) {
            for (const auto& [name, moves] : formats::named_openings()) {
                const bool known = progress.clean_runs(name) >= school::runs_to_know_an_opening;
                print_row(common,
                          json_object(Named{"name", name}, Named{"transcript", transcript(moves)},
                                      Named{"known", known}),
                          fmt::format("{:<24}{}{}", tr(name), transcript(moves),
                                      known ? ' ' + tr("(known)") : ""));
            }
        });
    }

    static Status show_progress(const Common& common) {
        const auto report = storage::open_library().and_then([](const library::Library& library) {
            return library::progress_report(library, school::local_today());
        });
        if (!report) return bad_input(report.error());
        print_row(common, json_of(*report), text_of(*report));
        return Status::done;
    }

    static std::string json_of(const library::ProgressReport& report) {
        const auto& [progress, trend, level, due] = report;
        std::vector<double> losses;
        losses.reserve(progress.games.size());
        for (const school::ReviewedGame& game : progress.games) losses.push_back(game.loss);
        std::optional<std::string_view> frequent;
        if (!trend.weaknesses.empty()) frequent = name_of(trend.weaknesses.front().idea);
        return json_object(
            Named{"level", level != nullptr ? std::optional{level->number} : std::nullopt},
            Named{"lessons_finished", progress.lessons_finished()},
            Named{"puzzle_rating", std::lround(progress.puzzles.rating)},
            Named{"puzzles_solved", progress.puzzles.solved.size()}, Named{"mistakes_due", due},
            Named{"mistakes_filed", progress.practice.cards().size()},
            Named{"mistakes_learnt", progress.learnt.size()}, Named{"losses", losses},
            Named{"frequent_mistake", frequent});
    }

    static std::string text_of(const library::ProgressReport& report) {
        const auto& [progress, trend, level, due] = report;
        std::string text =
            tr("Highest level beaten: {level}\nLessons finished: {finished} of {lessons}\nPuzzle "
               "rating: {rating}, with {solved} solved\nYour mistakes: {due} due, {learnt} learnt",
               {{"level", level != nullptr ? fmt::format("{} ({})", level->number, tr(level->name))
                                           : tr("none yet")},
                {"finished", progress.lessons_finished()},
                {"lessons", school::lessons().size()},
                {"rating", fmt::format("{:.0f}", progress.puzzles.rating)},
                {"solved", progress.puzzles.solved.size()},
                {"due", due},
                {"learnt", progress.learnt.size()}});
        if (trend.recent_loss && trend.earlier_loss) {
            text += '\n' + tr("Discs given away a game: {recent} lately, and {earlier} before",
                              {{"recent", fmt::format("{:.0f}", *trend.recent_loss)},
                               {"earlier", fmt::format("{:.0f}", *trend.earlier_loss)}});
        } else if (trend.recent_loss) {
            text += '\n' + tr("Discs given away a game: {recent}",
                              {{"recent", fmt::format("{:.0f}", *trend.recent_loss)}});
        }
        if (!trend.weaknesses.empty()) {
            const auto& [idea, count, lesson] = trend.weaknesses.front();
            text += '\n' + tr_count("Your mistakes are most often about: {idea}, {count} time. "
                                    "See: outflank learn {lesson}",
                                    "Your mistakes are most often about: {idea}, {count} times. "
                                    "See: outflank learn {lesson}",
                                    count, {{"idea", title_of(idea)}, {"lesson", lesson->id}});
        }
        return text;
    }

    std::string opening_;
    bool openings_ = false;
    bool progress_ = false;
};

class Endings final : public SchoolCommand {
    void describe(Parameters& parameters) override {
        parameters.flag("--count", count_,
                        tr("Count the score after a line, then find the best line"));
        parameters.number("--empties N", empties_,
                          {school::fewest_drill_empties, school::most_drill_empties},
                          tr("How many squares are empty"));
        describe_plain(parameters);
    }

    Status run(const Common& common) override {
        return open<tui::EndingScreen>(count_ ? school::EndingDrill::count
                                              : school::EndingDrill::win,
                                       empties_, common.seed_or_random());
    }

    bool count_ = false;
    int empties_ = 6;
};

const Registration<Endings> endings{"endings", Topic::playing,
                                    phrase("Win endings against the computer, or count them")};
const Registration<Learn> learn{"learn", Topic::playing, phrase("Take lessons on the board")};
const Registration<Puzzles> puzzles{"puzzles", Topic::playing,
                                    phrase("Solve puzzles; with --json, list them")};
const Registration<Practice> practice{"practice", Topic::playing,
                                      phrase("Put your own mistakes right, or drill an opening")};

}  // namespace

}  // namespace outflank::cli
