// The part of assets/words/outflank.pot that is not in the sources (see scripts/words).
#include "cli/command.hpp"
#include "formats/opening_names.hpp"
#include "school/lessons/glossary.hpp"
#include "school/lessons/lesson.hpp"

#include <set>

namespace outflank::cli {

namespace {

std::string po_string(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') literal += '\\';
        literal += letter == '\n' ? 'n' : letter;
    }
    return literal + '"';
}

class ListWords final : public Command {
    Status run(const Common& /*common*/) override {
        print("msgid \"\"\nmsgstr " + po_string("Content-Type: text/plain; charset=UTF-8\n"));
        for (const school::Lesson& lesson : school::lessons()) add_lesson(lesson);
        for (const school::GlossaryEntry& entry : school::glossary()) {
            add("The glossary.", entry.term);
            add("The glossary.", entry.meaning);
            add("The glossary.", school::word_forms(entry), school::word_forms_context);
        }
        for (const formats::NamedOpening& opening : formats::named_openings())
            add("An opening.", opening.name);
        return Status::done;
    }

    void add_lesson(const school::Lesson& lesson) {
        const std::string place = "The lesson " + lesson.id + '.';
        add("A chapter of the course.", lesson.chapter);
        add(place, lesson.title);
        add(place, lesson.summary);
        for (const school::LessonStep& step : lesson.steps) {
            add(place, step.text);
            add(place, step.praise);
            for (const auto& [square, wrong] : step.foreseen) add(place, wrong.text);
            add(place, step.nudge);
        }
    }

    void add(const std::string& place, const std::string& english, std::string_view context = "") {
        if (english.empty() || !listed_.emplace(context, english).second) return;
        print("\n#. " + place);
        if (!context.empty()) print("msgctxt " + po_string(context));
        print("msgid " + po_string(english) + "\nmsgstr \"\"");
    }

    std::set<std::pair<std::string, std::string>> listed_;
};

const Registration<ListWords> words_command{
    "words", Topic::making, "Print the lessons, glossary and openings for translators"};

}  // namespace

}  // namespace outflank::cli
