#include "school/lessons/glossary.hpp"

#include "base/assets.hpp"
#include "base/words.hpp"
#include "school/lessons/paragraphs.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

constexpr std::string_view glossary_file = "lessons/glossary.txt";

GlossaryEntry read_entry(const Paragraph& paragraph) {
    GlossaryEntry entry;
    for (const Field& field : paragraph) {
        if (field.name == "id") {
            entry.id = field.value;
        } else if (field.name == "term") {
            entry.term = field.value;
        } else if (field.name == "meaning") {
            entry.meaning = field.value;
        } else if (field.name == "words") {
            entry.words = split(field.value, ',');
        } else if (field.name == "concepts") {
            entry.concepts = split(field.value);
        } else if (field.name == "lesson") {
            entry.lesson = field.value;
        } else {
            reject_asset(glossary_file, field.refuse("an entry has no such field").value());
        }
    }
    return entry;
}

std::vector<GlossaryEntry> load_glossary() {
    const auto paragraphs = read_paragraphs(asset(glossary_file));
    if (!paragraphs) reject_asset(glossary_file, paragraphs.error());
    std::vector<GlossaryEntry> entries;
    for (const Paragraph& paragraph : *paragraphs) entries.push_back(read_entry(paragraph));
    return entries;
}

}  // namespace

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries = load_glossary();
    return entries;
}

std::string word_forms(const GlossaryEntry& entry) {
    std::string forms;
    for (const std::string& word : entry.words) forms += (forms.empty() ? "" : ", ") + word;
    return forms;
}

std::vector<GlossaryEntry> glossary_in_words() {
    std::vector<GlossaryEntry> entries = glossary();
    for (GlossaryEntry& entry : entries) {
        entry.term = tr(entry.term);
        entry.meaning = tr(entry.meaning);
        if (!entry.words.empty())
            entry.words = split(tr_in(word_forms_context, word_forms(entry)), ',');
    }
    return entries;
}

const GlossaryEntry* glossary_entry(std::string_view name) {
    const auto found = std::ranges::find_if(glossary(), [name](const GlossaryEntry& entry) {
        return entry.id == name || std::ranges::count(entry.words, name) > 0 ||
               std::ranges::count(entry.concepts, name) > 0;
    });
    return found == glossary().end() ? nullptr : &*found;
}

}  // namespace outflank::school
