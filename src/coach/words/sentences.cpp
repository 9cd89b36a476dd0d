#include "coach/words/sentences.hpp"

#include "base/assets.hpp"
#include "text/po.hpp"

#include <stdexcept>

namespace outflank::coach {

namespace {

// Null if there is none.
const PoEntry* english_for(const std::string& context) {
    static const auto by_context = [] {
        std::map<std::string, PoEntry> all;
        const std::vector<PoEntry> entries = read_po(asset("words/coach.pot")).value();
        for (const PoEntry& entry : entries) all.emplace(entry.context, entry);
        return all;
    }();
    const auto found = by_context.find(context);
    return found == by_context.end() ? nullptr : &found->second;
}

// A sentence that does not name the listener has no wording of its own for them.
std::string_view pattern_for(const std::string& id, const std::string& voice = "", int count = 1) {
    const PoEntry* entry = english_for(id + voice);
    if (entry == nullptr) entry = english_for(id);
    if (entry == nullptr) throw std::logic_error{"the coach has no sentence for " + id};
    if (entry->english_plural.empty()) return translated(entry->context, entry->english);
    return translated(entry->context, entry->english, entry->english_plural, count);
}

// The number that a sentence's plural follows: its {count}, or else how many {discs} or {squares}.
int count_in(const Claim& claim) {
    int count = 1;
    for (const auto& [name, value] : claim.arguments) {
        if (name == "count") return std::get<int>(value);
        if (name != "discs" && name != "squares") continue;
        const auto* either = std::get_if<Either>(&value);
        count = (either != nullptr ? either->squares : std::get<Bitboard>(value)).count();
    }
    return count;
}

struct InWords {
    std::string operator()(const OpeningName& name) const { return tr(name.english); }
    std::string operator()(const IllegalMove& illegal) const {
        return as_sentence(illegal.message());
    }
    std::string operator()(const auto& value) const { return in_words(value); }
};

}  // namespace

std::string words(const Claim& claim, Listener listener) {
    std::vector<Gap> gaps{{"me", claim.side}, {"foe", other(claim.side)}};
    for (const auto& [name, value] : claim.arguments) {
        gaps.emplace_back(name, std::visit(InWords{}, value));
    }
    const char* voice = !listener ? "" : listener == claim.side ? "/you" : "/at-you";
    return filled(pattern_for(std::string{claim.id}, voice, count_in(claim)), gaps);
}

std::string words(std::span<const Claim> claims, Listener listener) {
    std::vector<std::string> sentences;
    sentences.reserve(claims.size());
    for (const Claim& claim : claims) sentences.push_back(words(claim, listener));
    return in_a_row(sentences);
}

std::string title_of(Concept idea) {
    return std::string{pattern_for("title/" + std::string{name_of(idea)})};
}

std::string habit_for(Concept idea) {
    return std::string{pattern_for("habit/" + std::string{name_of(idea)})};
}

}  // namespace outflank::coach
