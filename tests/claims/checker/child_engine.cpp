#include "child_engine.hpp"

#include <array>
#include <csignal>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace claims {

ChildEngine::ChildEngine(EngineChoice choice) : choice_{std::move(choice)} {
    // A child that has died is then reported, and does not take this process with it.
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    if (pipe(in.data()) != 0 || pipe(out.data()) != 0) throw OracleFailure{"cannot open a pipe"};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    for (const int end : {in[0], in[1], out[0], out[1]})
        posix_spawn_file_actions_addclose(&actions, end);
    std::string command = "api";
    const std::array<char*, 3> arguments{choice_.program.data(), command.data(), nullptr};
    const int error =
        posix_spawnp(&child_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(in[0]);
    close(out[1]);
    if (error != 0)
        throw OracleFailure{"cannot run " + choice_.program + "; name it with --outflank"};
    requests_ = fdopen(in[1], "w");
    responses_ = fdopen(out[0], "r");
}

ChildEngine::~ChildEngine() {
    std::fclose(requests_);
    std::fclose(responses_);
    waitpid(child_, nullptr, 0);
}

std::string ChildEngine::next_response() {
    std::string line;
    for (int next = std::fgetc(responses_); next != '\n'; next = std::fgetc(responses_)) {
        if (next == EOF) throw OracleFailure{choice_.program + " stopped answering"};
        line += static_cast<char>(next);
    }
    return line;
}

Scores ChildEngine::operator()(const Board& board, int sign) {
    const auto empties = static_cast<int>(board.holding('-').count());
    const nlohmann::json request{
        {"id", 1},
        {"type", "analysis.run"},
        {"params",
         {{"position", board.cells + ' ' + board.turn},
          {"rules", sign < 0 ? "anti" : "othello"},
          {"depth", empties <= choice_.exact_from ? empties : choice_.depth},
          {"book", false}}}};
    std::fputs((request.dump() + '\n').c_str(), requests_);
    std::fflush(requests_);
    std::string line;
    nlohmann::json response;
    do {
        line = next_response();
        response = nlohmann::json::parse(line, nullptr, false);
    } while (response.contains("partial"));
    if (!response.contains("result")) throw OracleFailure{choice_.program + " answered " + line};

    Scores scores{.exact = true};
    for (const nlohmann::json& move : response.at("result").at("moves")) {
        scores.of[cell_named(move.at("move").get<std::string>())] = move.at("score");
        scores.exact = scores.exact && move.at("basis") == "exact";
    }
    return scores;
}

}  // namespace claims
