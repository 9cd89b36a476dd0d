#include "api/registry.hpp"

#include <stdexcept>

namespace outflank::api {

// Each topic's file, messages/TOPIC.cpp, defines one of these.
void add_analysis_messages(Registry& registry);
void add_coach_messages(Registry& registry);
void add_exercise_messages(Registry& registry);
void add_game_messages(Registry& registry);
void add_host_messages(Registry& registry);
void add_lesson_messages(Registry& registry);
void add_own_game_messages(Registry& registry);
void add_repertoire_messages(Registry& registry);
void add_routine_messages(Registry& registry);
void add_play_messages(Registry& registry);
void add_friend_messages(Registry& registry);
void add_practice_messages(Registry& registry);
void add_progress_messages(Registry& registry);
void add_puzzle_messages(Registry& registry);
void add_library_messages(Registry& registry);
void add_record_messages(Registry& registry);
void add_settings_messages(Registry& registry);
void add_transfer_messages(Registry& registry);

namespace {

// All the others are ordinary.
void set_paces(Registry& all) {
    for (const char* type : {"games.save", "games.discard", "games.annotate", "levels.suggest"}) {
        all.at(type).pace = Pace::prompt;
    }
    for (const char* type : {"analysis.run", "analysis.graph", "coach.review", "trainer.review",
                             "library.import", "library.delete", "library.undelete",
                             "library.empty_bin", "library.collect", "backup.restore"}) {
        all.at(type).pace = Pace::lengthy;
    }
    for (const char* type : {"library.export", "backup.export"}) {
        all.at(type).pace = Pace::lengthy;
        all.at(type).only_answers = true;
    }
}

}  // namespace

const Registry& registry() {
    static const Registry complete = [] {
        Registry all;
        add_analysis_messages(all);
        add_coach_messages(all);
        add_exercise_messages(all);
        add_game_messages(all);
        add_host_messages(all);
        add_lesson_messages(all);
        add_own_game_messages(all);
        add_repertoire_messages(all);
        add_routine_messages(all);
        add_play_messages(all);
        add_friend_messages(all);
        add_practice_messages(all);
        add_progress_messages(all);
        add_puzzle_messages(all);
        add_library_messages(all);
        add_record_messages(all);
        add_settings_messages(all);
        add_transfer_messages(all);
        set_paces(all);
        return all;
    }();
    return complete;
}

Message& Registry::at(std::string_view type) {
    const auto found = messages_.find(type);
    if (found == messages_.end())
        throw std::logic_error{"no message is called " + std::string{type}};
    return found->second;
}

void Registry::insert(std::string_view type, Message message) {
    if (!messages_.emplace(type, std::move(message)).second) {
        throw std::logic_error{"two messages are called " + std::string{type}};
    }
}

}  // namespace outflank::api
