#include "cli/command.hpp"

#include "base/words.hpp"

#include <algorithm>

namespace outflank::cli {

namespace {

// Made on first use, since commands register while the program's statics are being made.
std::vector<CommandEntry>& registry() {
    static std::vector<CommandEntry> entries;
    return entries;
}

}  // namespace

std::string_view heading(Topic topic) {
    switch (topic) {
    case Topic::playing: return phrase("Play and learn");
    case Topic::analysing: return phrase("Analyse");
    case Topic::files: return phrase("Games and files");
    case Topic::programs: return phrase("For other programs");
    case Topic::measuring: return phrase("Measure");
    case Topic::making: break;
    }
    return phrase("Make what Outflank ships");
}

const std::vector<CommandEntry>& commands() {
    return registry();
}

void register_command(const CommandEntry& entry) {
    const auto place = [](const CommandEntry& of) { return std::pair{of.topic, of.name}; };
    auto& entries = registry();
    entries.insert(std::ranges::upper_bound(entries, place(entry), {}, place), entry);
}

}  // namespace outflank::cli
