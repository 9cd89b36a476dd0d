#include "api/wire/description.hpp"

#include "api/limits.hpp"
#include "engine/levels/levels.hpp"
#include "rooms/protocol.hpp"

#include <fmt/core.h>

namespace outflank::api {

std::string describe_in_typescript(const Registry& messages) {
    constexpr std::array lane_names{"rules", "library", "search"};
    TypeScript types;
    Wire<Failure>::typescript(types);
    std::string table;
    std::string lanes;
    for (const auto& [type, message] : messages.messages()) {
        table += fmt::format("  /** {} */\n  '{}': {{ params: {}; result: {}; partial: {} }};\n",
                             message.summary, type, message.params_type(types),
                             message.result_type(types),
                             message.partial_type ? message.partial_type(types) : "never");
        lanes +=
            fmt::format("  '{}': '{}',\n", type, lane_names.at(static_cast<int>(message.lane)));
    }
    // What the page and `outflank host` say to each other.
    Wire<rooms::Request>::typescript(types);
    Wire<rooms::Notice>::typescript(types);
    return fmt::format(
        "// Made from src/api, where the fields are explained, by the build target api_types.\n\n"
        "export const apiVersion = {};\nexport const maxMessageBytes = {};\n"
        "export const lastLevelByHabit = {};\n\n"
        "export interface Messages {{\n{}}}\n\nexport const lanes = {{\n{}}} as const;\n{}",
        api_version, max_message_bytes, engine::last_level_by_habit, table, lanes,
        types.declarations());
}

std::string describe_in_markdown(const Registry& messages) {
    std::string text =
        "<!-- Made from src/api by the build target api_types. -->\n"
        "# The API's messages\n\n"
        "[api.md](api.md) explains the envelope and the common values. The fields of each type are "
        "in\n[messages.ts](../web/src/api/messages.ts).\n\n"
        "| `type` | Does | `params` | `partial` | `result` |\n|---|---|---|---|---|\n";
    TypeScript types;
    for (const auto& [type, message] : messages.messages()) {
        text += fmt::format(
            "| `{}` | {} | {} | {} | {} |\n", type, message.summary, message.params_type(types),
            message.partial_type ? message.partial_type(types) : "", message.result_type(types));
    }
    return text;
}

}  // namespace outflank::api
