#include "tui/school/exercise_screen.hpp"

#include "rules/in_words.hpp"
#include "tui/narration.hpp"

namespace outflank::tui {

namespace {

using namespace std::chrono_literals;
using school::Phase;
using school::TryResult;
using ActKind = school::Act::Kind;

constexpr auto time_to_see_a_move = 600ms;

bool is_accepted(const school::Feedback& feedback) {
    return feedback.result == TryResult::right || feedback.result == TryResult::solved;
}

}  // namespace

void ExerciseScreen::set(std::string title, const school::Subject& subject) {
    stop_work();
    title_ = std::move(title);
    exercise_ = school::exercise_for(subject).value();
    scene_ = exercise_->scene();
    attempt_ = begin_attempt(scene_);
    show_attempt();
    if (!is_plain()) return;

    say(title_);
    for (const Colour colour : {Colour::black, Colour::white}) {
        const Bitboard discs = board_.position.discs(colour);
        if (discs.any()) say(tr("{player} has {discs}.", {{"player", colour}, {"discs", discs}}));
    }
    if (scene_.marked.any()) say(tr("Marked: {squares}.", {{"squares", scene_.marked}}));
    say(scene_.task);
    if (!scene_.has_task) return say(tr("Type next to go on."));
    if (!scene_.counts.empty()) {
        return say(tr("Type a number from {least} to {most}, or hint, skip or help.",
                      {{"least", scene_.counts.front()}, {"most", scene_.counts.back()}}));
    }
    if (!has_chosen_a_square_) say(tr("Type a square, or hint, skip or help."));
}

void ExerciseScreen::prepare(std::function<Then(const std::atomic<bool>& stop)> job) {
    exercise_.reset();
    is_waiting_ = true;
    work(std::move(job));
}

void ExerciseScreen::finish(std::string words) {
    last_words_ = std::move(words);
    close();
}

void ExerciseScreen::leave() {
    if (!last_words_.empty()) say(last_words_);
}

View ExerciseScreen::view() {
    View view{title_, board_, details(), tell_count(board_.position)};
    const bool is_done = is_in(Phase::solved) && scene_.has_task;
    view.panel.push_back({{scene_.task, is_done ? Tone::faint : Tone::normal}});
    if (is_in(Phase::trying) && !has_chosen_a_square_ && !is_plain() && scene_.counts.empty()) {
        view.panel.push_back(
            {{tr("Click a square, or type its name and press Enter."), Tone::faint}});
    }
    if (is_in(Phase::trying) && scene_.shows_legal_moves) {
        view.board.legal = board_.position.legal_moves();
        view.status = tell_position(board_.position);
    }
    return view;
}

std::vector<Action> ExerciseScreen::actions() {
    const auto doing = [this](ActKind kind) { return [this, kind] { act({kind}); }; };
    std::vector<Action> all;
    if (!exercise_) return all;
    if (is_in(Phase::solved)) {
        all.push_back({{key::enter, 'n'}, action_word("next"), tr("go on"), doing(ActKind::leave)});
    } else if (is_in(Phase::refuted)) {
        all.push_back(
            {{key::enter, 't'}, action_word("again"), tr("try again"), doing(ActKind::again)});
    } else if (is_in(Phase::trying)) {
        // A digit would begin a square, so the numbers have the last letters for keys.
        constexpr std::array<char, 5> count_keys{'v', 'w', 'x', 'y', 'z'};
        for (std::size_t index = 0; index < scene_.counts.size(); ++index) {
            const int count = scene_.counts[index];
            all.push_back({{static_cast<Key>(count_keys.at(index))},
                           std::to_string(count),
                           tr("answer {number}", {{"number", count}}),
                           [this, count] { act({.kind = ActKind::count, .count = count}); }});
        }
        all.push_back({{'i'},
                       action_word("hint"),
                       tr("give the idea, and then the answer"),
                       doing(ActKind::hint)});
        all.push_back(
            {{'s'}, action_word("answer"), tr("give the answer"), doing(ActKind::answer), false});
    }
    if (!is_in(Phase::solved))
        all.push_back(
            {{'n'}, action_word("skip"), tr("go on without solving this"), doing(ActKind::leave)});
    for (Action& action : own_actions()) all.push_back(std::move(action));
    return all;
}

void ExerciseScreen::choose(Square square) {
    if (is_in(Phase::solved)) return say(tr("There is nothing to play here. Type next to go on."));
    if (!is_in(Phase::trying)) return;
    has_chosen_a_square_ = true;
    act({ActKind::choose, square});
}

void ExerciseScreen::act(const school::Act& act) {
    stop_work();
    if (!searches(scene_, act.kind)) return take(respond(*exercise_, attempt_, act).value());
    is_waiting_ = true;
    work([this, act, attempt = attempt_](const std::atomic<bool>& stop) {
        coach::Effort effort = effort_;
        effort.stop = &stop;
        return [this, response = respond(*exercise_, attempt, act, effort).value()] {
            take(response);
        };
    });
}

void ExerciseScreen::take(const school::Response& response) {
    const Phase before = std::exchange(attempt_, response.attempt).phase;
    std::string news;
    if (const auto outcome = response.outcome) {
        save([&](school::Progress& progress) {
            news = school::file_outcome(*exercise_, *outcome, progress, school::local_today());
        });
        came_to(*outcome);
    }
    if (attempt_.phase == Phase::left) return next();
    if (!response.feedback) {
        show_attempt();
        if (before == Phase::refuted && is_plain()) say(tr("That is taken back. Try again."));
        if (const auto& hint = response.hint) {
            say(in_a_row(
                {hint->text, hint->square || hint->count ? "" : tr("Ask again for the answer.")}));
            if (hint->square) board_.marked = attempt_.found | Bitboard::of(*hint->square);
        }
        if (!news.empty()) say(news, Tone::faint);
        return;
    }
    const school::Feedback& feedback = *response.feedback;
    is_waiting_ = true;
    if (!feedback.line.empty()) board_.marked = {};
    // A refutation may be long, so it plays on beside its words until the player has seen enough.
    if (feedback.result == TryResult::wrong && !is_plain()) {
        tell(feedback, news);
        return play_out(feedback.line, [] {});
    }
    play_out(feedback.line, [this, feedback, news] { tell(feedback, news); });
}

void ExerciseScreen::tell(const school::Feedback& feedback, const std::string& news) {
    is_waiting_ = false;
    board_.marked = feedback.squares | attempt_.found;
    if (feedback.line.empty()) board_.marked |= scene_.marked;
    say(feedback.text, is_accepted(feedback) ? Tone::good : Tone::bad);
    if (!news.empty()) say(news, Tone::faint);
    if (attempt_.phase == Phase::solved) solved();
    if (is_plain() && attempt_.phase == Phase::solved) say(tr("Type next to go on."));
    if (is_plain() && attempt_.phase == Phase::refuted) act({ActKind::again});
}

void ExerciseScreen::play_out(std::vector<Move> line, Then afterwards) {
    if (line.empty()) return afterwards();
    const Move move = line.front();
    if (is_plain() || (move.is_pass() && is_waiting_)) say(tell_move(board_.position, move));
    board_.position = board_.position.after(move);
    if (!move.is_pass()) board_.last_move = move.square();
    line.erase(line.begin());
    if (line.empty()) return afterwards();

    Then go_on = [this, line = std::move(line), afterwards = std::move(afterwards)] {
        if (is_waiting_) clear_words();
        play_out(line, afterwards);
    };
    work([go_on = std::move(go_on)](const std::atomic<bool>&) { return go_on; },
         time_to_see_a_move);
}

void ExerciseScreen::show_attempt() {
    is_waiting_ = false;
    board_ = {.position = scene_.start, .marked = scene_.marked | attempt_.found};
    for (const auto* line : {&scene_.lead_in, &attempt_.moves}) {
        for (const Move move : *line) {
            board_.position = board_.position.after(move);
            if (!move.is_pass()) board_.last_move = move.square();
        }
    }
}

void ExerciseScreen::load_progress() {
    const auto loaded = library::load_progress(library_);
    if (!loaded) return say(as_sentence(loaded.error().message), Tone::bad);
    progress_ = *loaded;
}

void ExerciseScreen::save(const std::function<void(school::Progress&)>& change) {
    if (auto saved = library::update_progress(library_, change)) {
        progress_ = *std::move(saved);
    } else {
        say(tr("This is not saved: {cause}.", {{"cause", saved.error().message}}), Tone::bad);
        change(progress_);
    }
}

}  // namespace outflank::tui
