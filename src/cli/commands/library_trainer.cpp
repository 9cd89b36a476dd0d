// library me, review and player, and today.
#include "cli/progress_bar.hpp"
#include "coach/words/sentences.hpp"
#include "library/trainer/trainer_wire.hpp"
#include "library_command.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "text/printable.hpp"

#include <cmath>
#include <fmt/core.h>

namespace outflank::cli {
namespace {

class NameTheUser final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters.texts("NAME", names_,
                         tr("All the names under which you play, in place of any given before"));
        parameters.flag("--clear", clear_, tr("Forget your names"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (clear_ && !names_.empty()) return bad_usage({tr("--clear takes no names")});
        if (clear_ || !names_.empty()) {
            if (const auto saved = library::set_own_names(library, names_); !saved)
                return bad_input(saved.error());
        }
        const auto names = library::own_names(library);
        if (!names) return bad_input(names.error());
        if (common.json) {
            print(json_object(Named{"names", *names}));
            return Status::done;
        }
        for (const std::string& name : *names) {
            print(printable(name));
            const auto games = library.find({.player = name});
            if (games && games->empty())
                warn(tr("no game in the library has the name {name}", {{"name", printable(name)}}));
        }
        if (!names->empty()) return Status::done;
        print(tr("You have not said which names are yours."));
        return status_of(library::likely_own_name(library, SIZE_MAX).map([](const auto& likely) {
            if (likely)
                print(
                    tr("Most of the latest games are by {name}.", {{"name", printable(*likely)}}));
        }));
    }

    std::vector<std::string> names_;
    bool clear_ = false;
};

class ReviewOwnGames final : public LibraryCommand {
    Status run_on(library::Library& library, const Common& common) override {
        auto games = library::own_games(library);
        if (!games) return bad_input(games.error());
        if (games->empty()) warn(tr("none of the games is yours; give your names to 'library me'"));
        const auto waiting = library::waiting_for_review(*games);
        const auto done = review_all(library, waiting, common.threads).and_then([&] {
            return library::file_key_moments(library, school::local_today());
        });
        if (!done) return bad_input(done.error());
        print(common.json ? json_object(Named{"reviewed", waiting.size()})
                          : tr_count("Reviewed {count} game.", "Reviewed {count} games.",
                                     std::ssize(waiting)));
        return Status::done;
    }

    // Each is saved as it is done, so a stop loses only the one in hand.
    static Result<void> review_all(library::Library& library,
                                   std::span<const library::OwnGame* const> games, int threads) {
        ProgressBar bar{tr("Reviewing"), games.size()};
        for (const library::OwnGame* game : games) {
            const auto digest =
                library::review_own_game(game->game(), game->colour, game->dealt_moves,
                                         game->ended_early, school::local_today(), {}, threads);
            if (auto saved = library::store_review(library, game->key, digest.value()); !saved)
                return saved;
            bar.advance();
        }
        return {};
    }
};

class ShowPlayer final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters.text("NAME", name_, tr("The player; part of a name will do")).required();
        parameters.flag("--engine", judges_,
                        tr("Also list their usual moves that the engine dislikes"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        const auto page = library::player_page(library, name_);
        if (!page) return bad_input(page.error());
        if (page->names.empty())
            return bad_input(
                {tr("no game has a player called '{name}'", {{"name", excerpt(name_)}})});
        if (common.json) {
            const auto doubts = [this](const library::PlayerSide& side) {
                return judges_ ? std::optional{library::doubts_about(side.choices, {})}
                               : std::nullopt;
            };
            print(json_object(*page, Named{"black_doubts", doubts(page->black)},
                              Named{"white_doubts", doubts(page->white)}));
            return Status::done;
        }
        print(printable(page->names.front()));
        if (page->names.size() > 1) {
            warn(tr_count("{count} other name matches too, and is counted: {name}",
                          "{count} other names match too, and are counted, such as {name}",
                          std::ssize(page->names) - 1, {{"name", page->names[1]}}));
        }
        print('\n' + tr("As Black: {record}", {{"record", record_of(page->black.score)}}));
        print_lines(page->black);
        print('\n' + tr("As White: {record}", {{"record", record_of(page->white.score)}}));
        print_lines(page->white);
        return Status::done;
    }

    static std::string record_of(const library::Score& score) {
        return tr_count("{count} game, {wins} won, {draws} drawn, {losses} lost",
                        "{count} games, {wins} won, {draws} drawn, {losses} lost", score.games,
                        {{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}});
    }

    void print_lines(const library::PlayerSide& side) const {
        for (const auto& [title, lines] : {std::pair{tr("Main lines"), side.main_lines},
                                           {tr("Worst lines"), side.worst_lines}}) {
            if (!lines.empty()) print("  " + title);
            for (const auto& [moves, opening, score] : lines) {
                print(fmt::format("    {:<28}  {:<20}  {}", transcript(moves),
                                  opening ? tr(*opening) : "", record_of(score)));
            }
        }
        if (!judges_) return;
        const auto doubts = library::doubts_about(side.choices, {});
        if (!doubts.empty()) print("  " + tr("Moves that the engine dislikes"));
        for (const auto& [line, loss, better] : doubts) {
            print(fmt::format(
                "    {:<28}  {}", transcript(line.moves),
                tr_count("{move} is about {loss} discs worse than {better}; {count} game",
                         "{move} is about {loss} discs worse than {better}; {count} games",
                         line.score.games,
                         {{"move", line.moves.back()},
                          {"loss", std::lround(loss)},
                          {"better", better}})));
        }
    }

    std::string name_;
    bool judges_ = false;
};

class Today final : public LibraryCommand {
    Status run_on(library::Library& library, const Common& common) override {
        return status_of(
            library::plan_for(library, school::local_today()).map([&](const auto& plan) {
                common.json ? print(json_of(plan)) : tell(plan);
            }));
    }

    static std::string json_of(const library::Plan& plan) {
        return json_object(
            Named{"mistakes_due", plan.cards_due}, Named{"black_lines_due", plan.black_lines_due},
            Named{"white_lines_due", plan.white_lines_due}, Named{"puzzle", plan.puzzle->id},
            Named{"lesson", plan.lesson != nullptr ? std::optional{plan.lesson->id} : std::nullopt},
            Named{"level", plan.level}, Named{"run_of_days", plan.run_of_days});
    }

    static void tell(const library::Plan& plan) {
        const auto item = [](const std::string& task, const std::string& command) {
            print(task + "\n    outflank " + command);
        };
        if (plan.cards_due > 0) {
            item(tr_count("Put {count} mistake right.", "Put {count} mistakes right.",
                          static_cast<std::int64_t>(plan.cards_due)),
                 "practice");
        }
        for (const auto& [colour, due] : {std::pair{Colour::black, plan.black_lines_due},
                                          {Colour::white, plan.white_lines_due}}) {
            if (due == 0) continue;
            item(tr_count("Drill {count} line as {player}.", "Drill {count} lines as {player}.",
                          static_cast<std::int64_t>(due), {{"player", colour}}),
                 "repertoire drill --as " + to_string(colour));
        }
        if (!plan.puzzle_done)
            item(tr("Solve the puzzle of the day."), "puzzles " + plan.puzzle->id);
        if (plan.lesson != nullptr) {
            item(tr("Take the lesson \"{title}\".", {{"title", tr(plan.lesson->title)}}),
                 "learn " + plan.lesson->id);
        }
        item(tr("Play level {level}.", {{"level", plan.level}}),
             fmt::format("play --level {}", plan.level));
        if (plan.run_of_days > 1) {
            print(tr_count("You have trained for {count} day in a row.",
                           "You have trained for {count} days in a row.", plan.run_of_days));
        }
    }
};

const Registration<NameTheUser> me_command{"library me", Topic::files,
                                           phrase("Set or list the names under which you play")};
const Registration<ReviewOwnGames> review_own_command{
    "library review", Topic::files, phrase("Review your games, for Progress and Practice")};
const Registration<ShowPlayer> player_command{
    "library player", Topic::files, phrase("Show a player's results, main lines and worst lines")};
const Registration<Today> today_command{"today", Topic::playing,
                                        phrase("Show your plan for the day")};

}  // namespace
}  // namespace outflank::cli
