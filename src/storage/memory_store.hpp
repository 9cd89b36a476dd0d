// A store in memory, which can hand over its changes for keeping elsewhere.
#pragma once

#include "library/library.hpp"

#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace outflank::storage {

class MemoryStore final : public library::Store {
public:
    // Keys and values are bytes, not text. A key starts with the number of its table.
    struct Change {
        std::string key;
        std::optional<std::string> value;  // nothing, if the row was erased
    };

    // Takes in what was kept earlier, or what another tab has changed. It is not handed back.
    void apply(Change change);
    // What has been committed since the last call, to be kept in one transaction.
    std::vector<Change> take_changes();

    Result<void> read(const Work& work) override;
    Result<void> write(const Work& work) override;

private:
    class Access;

    void set(Change change);

    std::mutex mutex_;
    std::map<std::string, std::string> rows_;
    std::set<std::string> changed_;
};

// A library that lasts as long as the program.
library::Library temporary_library();

}  // namespace outflank::storage
