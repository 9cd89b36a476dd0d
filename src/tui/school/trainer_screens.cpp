#include "tui/school/trainer_screens.hpp"

#include "library/trainer/repertoire_store.hpp"
#include "rules/in_words.hpp"

namespace outflank::tui {

void RepertoireScreen::enter() {
    load_progress();
    next();
}

void RepertoireScreen::next() {
    const auto line = library::deal_line(stored(), colour_, school::local_today(), any_, random_);
    if (!line) return finish(as_sentence(line.error().message));
    if (*line) return set(tr("Repertoire"), **line);
    finish(any_ ? tr("There is no line to drill. Add one with: outflank repertoire add")
                : tr("No line is due. To drill the others too, add --all."));
}

void EndingScreen::enter() {
    load_progress();
    next();
}

void EndingScreen::next() {
    if (waiting_.empty()) {
        return prepare([this](const std::atomic<bool>& stop) {
            return [this, dealt = school::deal_ending(drill_, empties_, engine_, random_, &stop)] {
                waiting_ = dealt;
                next();
            };
        });
    }
    const school::Subject subject = waiting_.front();
    waiting_.erase(waiting_.begin());
    set(drill_ == school::EndingDrill::count ? tr("Counting") : tr("Win the ending"), subject);
}

std::chrono::milliseconds RunScreen::elapsed() const {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() -
                                                         started_);
}

void RunScreen::enter() {
    load_progress();
    started_ = std::chrono::steady_clock::now();
    next();
}

void RunScreen::came_to(school::Outcome outcome) {
    if (std::exchange(is_counted_, true) || elapsed() >= school::TimedRun::length) return;
    ++(outcome == school::Outcome::solved ? run_.solved : run_.missed);
    save([this](school::Progress& stored) {
        stored.best_run = std::max(stored.best_run, run_.solved);
    });
}

void RunScreen::tick() {
    retitle(standing());
    if (elapsed() >= school::TimedRun::length) next();
}

std::string RunScreen::standing() const {
    const auto left = std::chrono::ceil<std::chrono::seconds>(school::TimedRun::length - elapsed());
    return tr("Timed run: {solved} solved, {missed} missed, {seconds} s left",
              {{"solved", run_.solved}, {"missed", run_.missed}, {"seconds", left.count()}});
}

void RunScreen::next() {
    const school::Puzzle* puzzle = run_.puzzle(elapsed());
    if (puzzle == nullptr) {
        return finish(tr("The run is over. Solved: {solved}. Your best: {best}.",
                         {{"solved", run_.solved}, {"best", progress().best_run}}));
    }
    is_counted_ = false;
    set(standing(), {school::Subject::Kind::sprint, puzzle->id});
}

}  // namespace outflank::tui
