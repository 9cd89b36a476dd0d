// The player's own mistakes, and the drill for named openings.
#include "api/wire/school_wire.hpp"
#include "library/progress_store.hpp"
#include "school/drill.hpp"
#include "school/solving.hpp"

namespace outflank::api {

namespace {

struct FileRequest {
    Position position;
    std::optional<Rules> rules;
    Square played;
    std::optional<school::Day> today;

    school::Mistake mistake() const { return {position, played, rules.value_or(Rules::othello)}; }
};
OUTFLANK_RECORD(FileRequest, position, rules, played, today)

struct PracticeCard {
    std::string id;
    Position position;
    Rules rules;
    Square played;
    std::string task;
    bool is_repeat;
};
OUTFLANK_RECORD(PracticeCard, id, position, rules, played, task, is_repeat)

struct PracticeDeck {
    std::vector<PracticeCard> due;
    std::size_t waiting;
    std::optional<school::Day> next_due;
};
OUTFLANK_RECORD(PracticeDeck, due, waiting, next_due)

struct CardRequest {
    std::string card;
};
OUTFLANK_RECORD(CardRequest, card)

struct CardReturn {
    std::optional<int> in_days;
};
OUTFLANK_RECORD(CardReturn, in_days)

struct Drill {
    std::string opening;
    Position position;
    std::size_t length;
    std::string task;
    int clean_runs;
};
OUTFLANK_RECORD(Drill, opening, position, length, task, clean_runs)

struct Drills {
    std::vector<Drill> drills;
    int runs_to_know = school::runs_to_know_an_opening;
};
OUTFLANK_RECORD(Drills, drills, runs_to_know)

// Saves a change to the deck, whose own refusal is put down to `field`.
template <typename Value, typename Change>
Reply<Value> change_deck(library::Library& library, const char* field, Change change) {
    Result<Value> outcome;
    const auto saved = library::update_progress(
        library, [&](school::Progress& progress) { outcome = change(progress); });
    if (!saved) return failed(saved.error());
    if (!outcome) return bad_field(field, outcome.error().message);
    return *outcome;
}

Reply<PracticeDeck> list_cards(const DayRequest& request, library::Library& library) {
    const school::Day today = day_of(request.today);
    return as_reply(library::load_progress(library)).map([&](const school::Progress& progress) {
        PracticeDeck deck{.next_due = progress.practice.next_due(today)};
        for (const school::Card& card : progress.practice.due(today)) {
            const school::Mistake shown = card.as_shown();
            deck.due.push_back({card.id(), shown.position, shown.rules, shown.played,
                                school::practice_task(shown), card.showings > 0});
        }
        deck.waiting = progress.practice.cards().size() - deck.due.size();
        return deck;
    });
}

Reply<CardReturn> file_card(const FileRequest& request, library::Library& library) {
    const school::Day today = day_of(request.today);
    return change_deck<CardReturn>(library, "played", [&](school::Progress& progress) {
        return progress.practice.file(request.mistake(), today).map([&](const school::Card& card) {
            return CardReturn{card.due - today};
        });
    });
}

Reply<Nothing> remove_card(const CardRequest& request, library::Library& library) {
    return change_deck<Nothing>(library, "card", [&](school::Progress& progress) {
        return progress.practice.remove(request.card).map([] { return Nothing{}; });
    });
}

Drill drill_of(const formats::NamedOpening& opening, const school::Progress& progress) {
    return {opening.name, Position{}, opening.moves.size(), school::drill_task(opening),
            progress.clean_runs(opening.name)};
}

Reply<Drills> list_drills(const Nothing&, library::Library& library) {
    return as_reply(library::load_progress(library)).map([](const school::Progress& progress) {
        Drills all;
        for (const formats::NamedOpening& opening : formats::named_openings()) {
            all.drills.push_back(drill_of(opening, progress));
        }
        return all;
    });
}

}  // namespace

void add_practice_messages(Registry& registry) {
    registry.add("practice.list", "The mistakes that are due, turned or mirrored.", list_cards);
    registry.add("practice.file",
                 "Files a mistake, to come back tomorrow unless it is filed already.", file_card);
    registry.add("practice.remove", "Takes a mistake out of Practice.", remove_card);
    registry.add("drills.list", "The named openings, and how well each is known.", list_drills);
}

}  // namespace outflank::api
