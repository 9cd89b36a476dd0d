// The player's own mistakes, each of which comes back after 1, 3, 7 and 21 days until it has been
// put right every time. A miss starts its schedule again.
#pragma once

#include "rules/position.hpp"
#include "rules/variant.hpp"
#include "school/progress/day.hpp"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace outflank::school {

struct Mistake {
    Position position;  // before the move
    Square played;
    Rules rules = Rules::othello;

    bool operator==(const Mistake&) const = default;
};

inline constexpr std::array practice_intervals{1, 3, 7, 21};

struct Card {
    Mistake mistake;
    Day due;
    int streak = 0;    // right answers in a row
    int showings = 0;  // right or wrong

    // The same for every image of the position, in either colour.
    std::string id() const;
    // Turned or mirrored, and differently each time, so that the idea is learnt and not the square.
    Mistake as_shown() const;
    // One that is further off than any interval was filed by a wrong clock, and is due too.
    bool is_due(Day today) const {
        return due <= today || due - today > practice_intervals.back() + 1;
    }

    bool operator==(const Card&) const = default;
};

// A line of the repertoire is never learnt for good: it settles at the longest interval.
struct LineSchedule {
    Day due{};
    int streak = 0;

    bool is_due(Day today) const { return Card{.due = due}.is_due(today); }
    void answer(bool right, Day today);
    bool operator==(const LineSchedule&) const = default;
};

class Deck {
public:
    Deck() = default;
    // By their ids.
    explicit Deck(const std::map<std::string, Card>& cards);

    // Longest due first.
    const std::vector<Card>& cards() const { return cards_; }
    std::vector<Card> due(Day today) const;
    // The first day after today on which a card falls due.
    std::optional<Day> next_due(Day today) const;
    const Card* find(std::string_view id) const;

    // Due tomorrow. A position that is already filed keeps its schedule. Refuses an illegal or only
    // move.
    Result<Card> file(const Mistake& mistake, Day today);
    // Returns the day on which the card comes back: none once it is learnt, and leaves the deck.
    Result<std::optional<Day>> answer(std::string_view id, bool right, Day today);
    Result<void> remove(std::string_view id);
    // Puts a card in as it is, in place of any for the same position.
    void put(const Card& card);

private:
    std::vector<Card> cards_;
};

}  // namespace outflank::school
