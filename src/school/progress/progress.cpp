#include "school/progress/progress.hpp"

#include "school/lessons/lesson.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

// Each kind of thing that is stamped, by name.
std::map<std::string, Card> cards_of(const Progress& progress) {
    std::map<std::string, Card> cards;
    for (const Card& card : progress.practice.cards()) cards.emplace(card.id(), card);
    return cards;
}

std::map<std::string, ReviewedGame> reviews_of(const Progress& progress) {
    std::map<std::string, ReviewedGame> reviews;
    for (const ReviewedGame& game : progress.games) reviews.emplace(game.game, game);
    return reviews;
}

class Merge {
public:
    Merge(Progress ours, const Progress& theirs) : ours_{std::move(ours)}, theirs_{theirs} {}

    Progress result() && {
        lessons();
        puzzles();
        cards();
        for (const auto& [id, schedule] : theirs_.lines) {
            if (theirs_stands("line/" + id, !ours_.lines.contains(id))) ours_.lines[id] = schedule;
        }
        ours_.filed.insert(theirs_.filed.begin(), theirs_.filed.end());
        ours_.days.insert(theirs_.days.begin(), theirs_.days.end());
        ours_.best_run = std::max(ours_.best_run, theirs_.best_run);
        for (const auto& [name, runs] : theirs_.openings) {
            if (theirs_stands("drill/" + name, !ours_.openings.contains(name)))
                ours_.openings[name] = runs;
        }
        for (const auto known = reviews_of(ours_); const ReviewedGame& game : theirs_.games) {
            if (theirs_stands("review/" + game.game, !known.contains(game.game)))
                ours_.record(game);
        }
        for (const auto& [name, time] : theirs_.changed) {
            ours_.changed[name] = std::max(ours_.changed[name], time);
        }
        return std::move(ours_);
    }

private:
    bool theirs_stands(const std::string& name, bool if_neither_is_newer) const {
        const auto time_in = [&name](const Progress& progress) {
            const auto found = progress.changed.find(name);
            return found == progress.changed.end() ? 0 : found->second;
        };
        return time_in(theirs_) == time_in(ours_) ? if_neither_is_newer
                                                  : time_in(theirs_) > time_in(ours_);
    }

    void lessons() {
        for (const auto& [id, theirs] : theirs_.lessons) {
            LessonProgress& lesson = ours_.lessons[id];
            const bool is_further =
                std::pair{theirs.finished, theirs.step} > std::pair{lesson.finished, lesson.step};
            if (theirs_stands("lesson/" + id, is_further)) {
                lesson.step = theirs.step;
                lesson.done = theirs.done;
            }
            lesson.finished = lesson.finished || theirs.finished;
        }
    }

    void puzzles() {
        PuzzleRecord& ours = ours_.puzzles;
        const PuzzleRecord& theirs = theirs_.puzzles;
        // One puzzle tried today on a new device says less than hundreds tried last week.
        const bool is_later = theirs_stands("rating", false);
        if (theirs.tried() == ours.tried() ? is_later : theirs.tried() > ours.tried()) {
            ours.rating = theirs.rating;
        }
        ours.solved.insert(theirs.solved.begin(), theirs.solved.end());
        ours.missed.insert(theirs.missed.begin(), theirs.missed.end());
        ours.missed_on.insert(theirs.missed_on.begin(), theirs.missed_on.end());
        for (const std::string& id : ours.solved) ours.missed.erase(id);
    }

    void cards() {
        std::map<std::string, Card> cards = cards_of(ours_);
        const std::map<std::string, Card> their_cards = cards_of(theirs_);
        std::erase_if(cards, [&](const auto& named) {
            const std::string& id = named.first;
            const bool was_learnt_there = theirs_.learnt.contains(id) && !ours_.learnt.contains(id);
            return !their_cards.contains(id) && theirs_stands("card/" + id, was_learnt_there);
        });
        for (const auto& [id, card] : their_cards) {
            const auto ours = cards.find(id);
            const bool is_news = ours == cards.end() ? !ours_.learnt.contains(id)
                                                     : card.showings > ours->second.showings;
            if (theirs_stands("card/" + id, is_news)) cards.insert_or_assign(id, card);
        }
        ours_.learnt.insert(theirs_.learnt.begin(), theirs_.learnt.end());
        ours_.practice = Deck{cards};
    }

    Progress ours_;
    const Progress& theirs_;
};

}  // namespace

int LessonProgress::first_not_done() const {
    int first = 0;
    while (done.contains(first)) ++first;
    return first;
}

void Progress::record(ReviewedGame game) {
    const auto known = std::ranges::find(games, game.game, &ReviewedGame::game);
    if (known != games.end()) {
        game.day = known->day;
        *known = std::move(game);
    } else {
        const auto place = std::ranges::upper_bound(games, game.day, {}, &ReviewedGame::day);
        games.insert(place, std::move(game));
    }
}

void Progress::leave_step(const Lesson& lesson, int step, bool is_done) {
    LessonProgress& place = lessons[lesson.id];
    if (is_done) place.done.insert(step);
    const int first_missing = place.first_not_done();
    const int steps = static_cast<int>(lesson.steps.size());
    place.finished = place.finished || first_missing >= steps;
    place.step = step + 1 < steps ? step + 1 : place.finished ? 0 : first_missing;
}

void Progress::record_drill(const std::string& opening, bool without_a_slip) {
    int& runs = openings[opening];
    runs = without_a_slip ? runs + 1 : 0;
}

LessonProgress Progress::place_in(const Lesson& lesson) const {
    const auto found = lessons.find(lesson.id);
    LessonProgress place = found == lessons.end() ? LessonProgress{} : found->second;
    // A later release may have shortened the lesson.
    if (place.step >= std::ssize(lesson.steps)) place.step = 0;
    return place;
}

std::size_t Progress::lessons_finished() const {
    return std::ranges::count_if(school::lessons(),
                                 [&](const Lesson& lesson) { return place_in(lesson).finished; });
}

int Progress::clean_runs(const std::string& opening) const {
    const auto found = openings.find(opening);
    return found == openings.end() ? 0 : found->second;
}

Result<std::optional<Day>> Progress::answer_card(std::string_view id, bool right, Day today) {
    auto next = practice.answer(id, right, today);
    if (next && !*next) learnt.emplace(id);
    return next;
}

void Progress::stamp_changes(const Progress& before, std::int64_t now) {
    // Later than the last change even if the clock has gone back.
    const auto stamp = [&](const std::string& name) {
        changed[name] = std::max(now, changed[name] + 1);
    };
    const auto compare = [&](const std::string& kind, const auto& old_ones, const auto& new_ones) {
        for (const auto& [name, value] : new_ones) {
            const auto old = old_ones.find(name);
            if (old == old_ones.end() || old->second != value) stamp(kind + name);
        }
        for (const auto& [name, value] : old_ones) {
            if (!new_ones.contains(name)) stamp(kind + name);
        }
    };
    compare("lesson/", before.lessons, lessons);
    // A card that was filed unasked is nothing that the player did, and must not win a merge
    // against the same card practised, learnt or removed on another device.
    std::map<std::string, Card> cards = cards_of(*this);
    std::erase_if(cards, [&](const auto& named) {
        return filed.contains(named.first) && !before.filed.contains(named.first);
    });
    compare("card/", cards_of(before), cards);
    compare("line/", before.lines, lines);
    compare("drill/", before.openings, openings);
    compare("review/", reviews_of(before), reviews_of(*this));
    if (puzzles.rating != before.puzzles.rating) stamp("rating");
}

Progress merged(Progress ours, const Progress& theirs) {
    return Merge{std::move(ours), theirs}.result();
}

}  // namespace outflank::school
