#include "school/progress/practice.hpp"

#include "rules/illegal_move.hpp"
#include "rules/symmetry.hpp"
#include "school/progress/position_id.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

auto not_filed() {
    return refuse("that position is not in Practice");
}

}  // namespace

std::string Card::id() const {
    return position_id(mistake.position) + (mistake.rules == Rules::anti ? "-anti" : "");
}

Mistake Card::as_shown() const {
    // The identity is left out: the player has already seen the position that way round.
    const Symmetry symmetry = symmetries[1 + showings % (symmetries.size() - 1)];
    return {transformed(mistake.position, symmetry), transformed(mistake.played, symmetry),
            mistake.rules};
}

void LineSchedule::answer(bool right, Day today) {
    if (right && !is_due(today)) return;
    due = today + practice_intervals[right ? streak : 0];
    streak = std::min<int>(right ? streak + 1 : 1, practice_intervals.size() - 1);
}

std::vector<Card> Deck::due(Day today) const {
    std::vector<Card> found;
    std::ranges::copy_if(cards_, std::back_inserter(found),
                         [today](const Card& card) { return card.is_due(today); });
    return found;
}

std::optional<Day> Deck::next_due(Day today) const {
    const auto next = std::ranges::upper_bound(cards_, today, {}, &Card::due);
    return next == cards_.end() || next->is_due(today) ? std::nullopt : std::optional{next->due};
}

const Card* Deck::find(std::string_view id) const {
    const auto found = std::ranges::find(cards_, id, &Card::id);
    return found == cards_.end() ? nullptr : &*found;
}

Result<Card> Deck::file(const Mistake& mistake, Day today) {
    if (const auto illegal = why_illegal(mistake.position, mistake.played)) {
        return refuse(illegal->message());
    }
    if (mistake.position.legal_moves().count() == 1) {
        return refuse("an only move cannot be a mistake");
    }
    const Card card{mistake, today + practice_intervals.front()};
    if (const Card* filed = find(card.id())) return *filed;
    put(card);
    return card;
}

Result<std::optional<Day>> Deck::answer(std::string_view id, bool right, Day today) {
    const Card* filed = find(id);
    if (filed == nullptr) return not_filed();
    Card card = *filed;
    // Finding the move just after a miss, or in a second window, shows nothing about memory.
    if (right && !card.is_due(today)) return card.due;

    card.streak = right ? card.streak + 1 : 0;
    ++card.showings;
    if (card.streak >= std::ssize(practice_intervals)) {
        return remove(id).map([] { return std::optional<Day>{}; });
    }
    card.due = today + practice_intervals[card.streak];
    put(card);
    return card.due;
}

Result<void> Deck::remove(std::string_view id) {
    if (std::erase_if(cards_, [id](const Card& card) { return card.id() == id; }) == 0) {
        return not_filed();
    }
    return {};
}

void Deck::put(const Card& card) {
    std::erase_if(cards_, [id = card.id()](const Card& filed) { return filed.id() == id; });
    cards_.insert(std::ranges::upper_bound(cards_, card.due, {}, &Card::due), card);
}

Deck::Deck(const std::map<std::string, Card>& cards) {
    for (const auto& [id, card] : cards) cards_.push_back(card);
    std::ranges::stable_sort(cards_, {}, &Card::due);
}

}  // namespace outflank::school
