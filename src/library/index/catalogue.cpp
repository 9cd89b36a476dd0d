#include "library/index/catalogue.hpp"

#include "library/bytes.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"

#include <algorithm>

namespace outflank::library {

std::optional<Catalogue> Catalogue::decode(std::string_view bytes) {
    ByteReader in{bytes};
    Catalogue catalogue;
    catalogue.names_.resize(in.number(bytes.size()));
    if (catalogue.names_.empty()) return std::nullopt;
    for (std::string& name : catalogue.names_) name = in.text();
    catalogue.cards_ = items_in<Card>(in.text()).value_or(std::vector<Card>{});
    if (catalogue.cards_.empty()) return std::nullopt;
    for (const Card& card : catalogue.cards_) {
        if (std::max({card.black, card.white, card.event}) >= catalogue.names_.size()) in.spoil();
    }
    if (!in.is_sound() || !in.at_end()) return std::nullopt;
    return catalogue;
}

std::string Catalogue::encode() const {
    ByteWriter out;
    out.number(names_.size());
    for (const std::string& name : names_) out.text(name);
    out.text(bytes_of<Card>(cards_));
    return out.bytes();
}

void Catalogue::add(const Entry& entry) {
    const formats::Record& record = entry.record;
    cards_.push_back({.id = entry.id,
                      .outcome = static_cast<GameId>(outcome_of(record)),
                      .origin = static_cast<GameId>(entry.origin()),
                      .black = place_of_name(record.black),
                      .white = place_of_name(record.white),
                      .event = place_of_name(record.event),
                      .year = static_cast<std::uint16_t>(record.year().value_or(0))});
}

std::uint16_t Catalogue::place_of_name(const std::string& name) {
    const auto [known, is_new] = name_places_.try_emplace(name, names_.size());
    assert(names_.size() <= UINT16_MAX);
    if (is_new) names_.push_back(search_key(name));
    return known->second;
}

std::vector<GameId> Catalogue::ids() const {
    std::vector<GameId> left;
    for (const Card& card : cards_) {
        if (card.id != 0) left.push_back(card.id);
    }
    return left;
}

bool Catalogue::are_alike(const Entry& one, const Entry& another) {
    const auto facts = [](const Entry& entry) {
        const formats::Record& record = entry.record;
        return std::tuple{record.black,
                          record.white,
                          record.event,
                          record.date,
                          outcome_of(record),
                          entry.origin(),
                          record.game.main_line(),
                          record.game.start()};
    };
    return facts(one) == facts(another);
}

Catalogue::Matches Catalogue::names_matching(std::string_view wanted) const {
    Matches matching(names_.size(), true);
    const std::string key = search_key(wanted);
    for (const std::string_view word : split(key, " \t\r\n,")) {
        for (std::size_t place = 0; place < names_.size(); ++place) {
            if (matching[place]) matching[place] = names_[place].find(word) != std::string::npos;
        }
    }
    return matching;
}

Catalogue::Matches Catalogue::matches(const Filter& filter) const {
    const Matches players = names_matching(filter.player);
    const Matches events = names_matching(filter.event);
    const auto is_wanted = [&filter](int year) {
        return filter.years.empty() || std::ranges::any_of(filter.years, [year](Years years) {
                   return year != 0 && year >= years.first && year <= years.last;
               });
    };
    Matches matching(cards_.size());
    for (std::size_t place = 0; place < cards_.size(); ++place) {
        const Card& card = cards_[place];
        const bool has_player = (filter.side != Colour::white && players[card.black]) ||
                                (filter.side != Colour::black && players[card.white]);
        matching[place] =
            card.id != 0 && has_player && events[card.event] && is_wanted(card.year) &&
            (!filter.outcome || card.outcome == static_cast<GameId>(*filter.outcome)) &&
            (!filter.origin || card.origin == static_cast<GameId>(*filter.origin));
    }
    return matching;
}

}  // namespace outflank::library
