// The words of the game, from assets/lessons/glossary.txt. Every concept that the coach names has
// an entry, which leads to the lesson that teaches it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outflank::school {

struct GlossaryEntry {
    std::string id;
    std::string term;
    std::string meaning;
    // The forms that it takes in a sentence, in lower case, so that they can be made links.
    std::vector<std::string> words;
    // The coach's concepts that it covers, by name.
    std::vector<std::string> concepts;
    std::string lesson;
};

// In alphabetical order.
const std::vector<GlossaryEntry>& glossary();

// In the language being spoken.
std::vector<GlossaryEntry> glossary_in_words();

// An entry's `words` are one message, so that a language may have more of them or fewer.
inline constexpr std::string_view word_forms_context = "forms in a sentence, with commas between";
std::string word_forms(const GlossaryEntry& entry);

// By its id, one of its words, or the name of a concept that it covers.
const GlossaryEntry* glossary_entry(std::string_view name);

}  // namespace outflank::school
