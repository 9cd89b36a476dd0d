// A command is one file in commands/ (for outflank) or lab_commands/ (for outflank-lab):
//
//     class Perft final : public Command {
//         void describe(Parameters& parameters) override {
//             parameters.number("DEPTH", depth_, {0, 60}, "How many plies").required();
//         }
//         Status run(const Common& common) override { ... }
//         int depth_ = 0;
//     };
//     const Registration<Perft> perft_command{"perft", Topic::measuring, "Count the lines"};
#pragma once

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/parameters.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace outflank::cli {

class Command {
public:
    virtual ~Command() = default;

    // Called for every command at every start, so it must do no work beyond this.
    virtual void describe(Parameters& /*parameters*/) {}
    virtual Status run(const Common& common) = 0;
};

// The headings of the help, in their order.
enum class Topic : std::uint8_t { playing, analysing, files, programs, measuring, making };

std::string_view heading(Topic topic);

struct CommandEntry {
    // Two words, such as "library import", put it below another command. The one whose name is
    // empty runs when no command is named.
    std::string_view name;
    Topic topic;
    std::string_view summary;
    // Null for a command that only holds others.
    std::unique_ptr<Command> (*make)();
};

// This program's commands, by topic and then by name.
const std::vector<CommandEntry>& commands();

void register_command(const CommandEntry& entry);

// Registration<void> is for a command that only holds others, such as "library".
template <typename Implementation>
struct Registration {
    Registration(std::string_view name, Topic topic, std::string_view summary) {
        CommandEntry entry{name, topic, summary, nullptr};
        if constexpr (!std::is_void_v<Implementation>) {
            entry.make = [] {
                return std::unique_ptr<Command>{std::make_unique<Implementation>()};
            };
        }
        register_command(entry);
    }
};

}  // namespace outflank::cli
