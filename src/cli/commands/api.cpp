// `outflank api`: the page's messages, one a line, on standard input and output.
#include "api/limits.hpp"
#include "api_service.hpp"
#include "base/words.hpp"
#include "cli/command.hpp"

#include <cstdio>

namespace outflank::cli {

namespace {

// Of a line that is too long, only enough is kept for the API to refuse it.
std::optional<std::string> read_line() {
    std::string line;
    int letter = 0;
    while ((letter = getchar_unlocked()) != EOF && letter != '\n') {
        if (line.size() <= api::max_message_bytes) line += static_cast<char>(letter);
    }
    if (letter == EOF && line.empty()) return std::nullopt;
    return line;
}

class Api final : public Command {
    Status run(const Common& common) override {
        const auto service = api_service(common);
        api::Session session{*service, [](const std::string& response) { print(response); }};
        while (const auto line = read_line()) {
            if (line->find_first_not_of(" \t\r") != std::string::npos) session.receive(*line);
        }
        session.wait_for_answers();
        return Status::done;
    }
};

const Registration<Api> api_command{
    "api", Topic::programs, phrase("Answer the page's JSON messages on standard input and output")};

}  // namespace

}  // namespace outflank::cli
