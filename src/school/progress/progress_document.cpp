#include "school/progress/progress_document.hpp"

#include "school/progress/day_wire.hpp"
#include "wire/board.hpp"
#include "wire/text.hpp"

namespace outflank::school {

OUTFLANK_RECORD(ReviewedGame, game, day, loss, mistakes)

namespace {

// Version 1 had the cards in the main document.
constexpr int version = 2;

constexpr std::string_view card_stamp = "card/";
const std::string card_prefix = std::string{progress_name} + '/' + std::string{card_stamp};

using Count = Ranged<0, 1'000'000>;

struct Versioned {
    Count version;
};
OUTFLANK_RECORD(Versioned, version)

struct StoredCard {
    Position position;
    Square played{};
    Rules rules{};
    Day due{};
    Ranged<0, practice_intervals.size() - 1> streak;
    Count showings;
};
OUTFLANK_RECORD(StoredCard, position, played, rules, due, streak, showings)

// It outlives its card, so that an older backup does not bring that back.
struct CardDocument {
    std::optional<StoredCard> card;
    std::optional<bool> learnt;
    std::optional<double> changed;
};
OUTFLANK_RECORD(CardDocument, card, learnt, changed)

struct StoredLesson {
    Count step;
    bool finished = false;
    std::optional<std::set<int>> done;
};
OUTFLANK_RECORD(StoredLesson, step, finished, done)

struct StoredPuzzles {
    double rating = 0;
    std::set<std::string> solved;
    std::set<std::string> missed;
    std::optional<std::map<std::string, Day>> missed_on;
};
OUTFLANK_RECORD(StoredPuzzles, rating, solved, missed, missed_on)

struct StoredLine {
    Day due{};
    Ranged<0, practice_intervals.size() - 1> streak;
};
OUTFLANK_RECORD(StoredLine, due, streak)

// Apart from the main document, which a release that does not know of it writes afresh.
struct RoutineDocument {
    std::optional<std::map<std::string, StoredLine>> lines;
    std::optional<std::map<std::string, Day>> filed;
    std::optional<std::set<Day>> days;
    std::optional<Count> best_run;
};
OUTFLANK_RECORD(RoutineDocument, lines, filed, days, best_run)
const std::string routine_name = std::string{progress_name} + "/routine";

struct MainDocument : Versioned {
    std::map<std::string, StoredLesson> lessons;
    StoredPuzzles puzzles;
    std::map<std::string, Count> openings;
    std::vector<ReviewedGame> games;
    std::optional<std::map<std::string, double>> changed;
    // Only in version 1.
    std::optional<std::vector<StoredCard>> practice;
    std::optional<std::set<std::string>> learnt;
};
OUTFLANK_RECORD(MainDocument, version, lessons, puzzles, openings, games, changed, practice, learnt)

std::int64_t time_of(double stored) {
    return static_cast<std::int64_t>(std::clamp(stored, 0.0, 0x1p52));
}

std::optional<Card> card_of(const StoredCard& stored) {
    const auto& [position, played, rules, due, streak, showings] = stored;
    if (!position.is_legal(played)) return std::nullopt;
    return Card{{position, played, rules}, due, streak, showings};
}

LessonProgress lesson_of(const StoredLesson& stored) {
    LessonProgress lesson{stored.step, stored.finished, stored.done.value_or(std::set<int>{})};
    // Version 1 knew only how far the player had got.
    constexpr int longest_lesson = 100;
    for (int step = 0; !stored.done && step < std::min(lesson.step, longest_lesson); ++step)
        lesson.done.insert(step);
    return lesson;
}

Result<void> read_main(const MainDocument& main, Progress& progress,
                       std::map<std::string, Card>& cards) {
    const auto is_sound = [](double figure) { return figure >= 0 && figure <= 1'000'000; };
    if (!is_sound(main.puzzles.rating) ||
        !std::ranges::all_of(main.games, is_sound, &ReviewedGame::loss)) {
        return refuse("a figure is out of range");
    }
    for (const auto& [id, lesson] : main.lessons) progress.lessons[id] = lesson_of(lesson);
    const auto& [rating, solved, missed, missed_on] = main.puzzles;
    progress.puzzles = {rating, solved, missed, missed_on.value_or(std::map<std::string, Day>{})};
    progress.openings = {main.openings.begin(), main.openings.end()};
    progress.games = main.games;
    for (const auto& [name, time] : main.changed.value_or(std::map<std::string, double>{}))
        progress.changed[name] = time_of(time);
    progress.learnt = main.learnt.value_or(progress.learnt);
    for (const StoredCard& stored : main.practice.value_or(std::vector<StoredCard>{})) {
        const auto card = card_of(stored);
        if (!card) return refuse("a practice move is illegal");
        cards.emplace(card->id(), *card);
    }
    return {};
}

bool is_sound_card(const std::string& id, const CardDocument& stored) {
    if (!stored.card) return true;
    const auto card = card_of(*stored.card);
    return card && card->id() == id;
}

void read_card(const std::string& id, const CardDocument& stored, Progress& progress,
               std::map<std::string, Card>& cards) {
    if (!is_sound_card(id, stored)) return;
    const auto card = stored.card ? card_of(*stored.card) : std::nullopt;
    cards.erase(id);
    if (card) cards.emplace(id, *card);
    if (stored.learnt == true) progress.learnt.insert(id);
    if (stored.changed) progress.changed[std::string{card_stamp} + id] = time_of(*stored.changed);
}

void read_routine(const RoutineDocument& routine, Progress& progress) {
    for (const auto& [id, line] : routine.lines.value_or(std::map<std::string, StoredLine>{}))
        progress.lines[id] = {line.due, line.streak};
    progress.filed = routine.filed.value_or(progress.filed);
    progress.days = routine.days.value_or(progress.days);
    progress.best_run = routine.best_run.value_or(Count{});
}

RoutineDocument routine_of(const Progress& progress) {
    RoutineDocument routine{std::map<std::string, StoredLine>{}, progress.filed, progress.days,
                            Count{progress.best_run}};
    for (const auto& [id, line] : progress.lines) (*routine.lines)[id] = {line.due, {line.streak}};
    return routine;
}

auto damaged_progress(const Error& error) {
    return refuse("the saved progress is damaged: {cause}", {{"cause", error.message}});
}

}  // namespace

ProgressTexts write_progress(const Progress& progress, const CardIsStored& is_stored) {
    const auto& [rating, solved, missed, missed_on] = progress.puzzles;
    MainDocument main{{{version}}, {}, {rating, solved, missed, unless_empty(missed_on)}};
    for (const auto& [id, lesson] : progress.lessons)
        main.lessons[id] = {{lesson.step}, lesson.finished, lesson.done};
    for (const auto& [name, runs] : progress.openings) main.openings[name] = {runs};
    main.games = progress.games;

    std::map<std::string, CardDocument> cards;
    for (const Card& card : progress.practice.cards()) {
        const auto& [position, played, rules] = card.mistake;
        cards[card.id()].card = {position, played, rules, card.due, {card.streak}, {card.showings}};
    }
    for (const std::string& id : progress.learnt) cards[id].learnt = true;
    main.changed.emplace();
    for (const auto& [name, time] : progress.changed) {
        if (name.starts_with(card_stamp)) {
            cards[name.substr(card_stamp.size())].changed = static_cast<double>(time);
        } else {
            (*main.changed)[name] = static_cast<double>(time);
        }
    }

    ProgressTexts texts{{std::string{progress_name}, to_json(main)}};
    for (const auto& [id, card] : cards) {
        if (!is_stored || !is_stored(card_prefix + id, std::string{card_stamp} + id))
            texts[card_prefix + id] = to_json(card);
    }
    const std::string routine = to_json(routine_of(progress));
    if (routine != to_json(routine_of({}))) texts[routine_name] = routine;
    return texts;
}

bool is_damaged_card(const std::string& name, const std::string& text) {
    if (!name.starts_with(card_prefix)) return false;
    const auto stored = from_json<CardDocument>(text);
    return !stored || !is_sound_card(name.substr(card_prefix.size()), *stored);
}

bool is_later_progress(std::string_view main_document) {
    return from_json<Versioned>(main_document).value_or(Versioned{}).version > version;
}

Result<Progress> read_progress(const ProgressTexts& texts) {
    Progress progress;
    std::map<std::string, Card> cards;
    for (const auto& [name, text] : texts) {
        if (name == progress_name) {
            if (is_later_progress(text))
                return refuse("the saved progress is from a later release of Outflank");
            const auto read = from_json<MainDocument>(text).and_then(
                [&](const MainDocument& main) { return read_main(main, progress, cards); });
            if (!read) return damaged_progress(read.error());
        } else if (name == routine_name) {
            const auto routine = from_json<RoutineDocument>(text);
            if (!routine) return damaged_progress(routine.error());
            read_routine(*routine, progress);
        } else if (name.starts_with(card_prefix)) {
            if (const auto card = from_json<CardDocument>(text))
                read_card(name.substr(card_prefix.size()), *card, progress, cards);
        }
    }
    progress.practice = Deck{cards};
    return progress;
}

}  // namespace outflank::school
