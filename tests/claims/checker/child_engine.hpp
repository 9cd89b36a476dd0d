// An oracle that asks `outflank api`, run as a child process.
#pragma once

#include "search.hpp"

#include <cstdio>
#include <sys/types.h>

namespace claims {

struct EngineChoice {
    std::string program = "outflank";
    // Not the coach's depth, so that a reason must hold for more than one search.
    int depth = 9;
    int exact_from = 16;
};

// Throws OracleFailure if the program cannot be run, or does not answer.
class ChildEngine {
public:
    explicit ChildEngine(EngineChoice choice);
    ChildEngine(const ChildEngine&) = delete;
    ChildEngine& operator=(const ChildEngine&) = delete;
    ~ChildEngine();

    Scores operator()(const Board& board, int sign);

private:
    std::string next_response();

    EngineChoice choice_;
    pid_t child_ = 0;
    std::FILE* requests_ = nullptr;
    std::FILE* responses_ = nullptr;
};

}  // namespace claims
