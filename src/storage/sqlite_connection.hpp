// A connection to the library's file that keeps its statements, and whose errors say in plain
// words what went wrong.
#pragma once

#include "base/result.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace outflank::storage {

struct SqliteRow {
    sqlite3_stmt* statement;

    std::string_view bytes(int column) const;
    std::int64_t number(int column) const;
};

class SqliteConnection {
public:
    using RowVisitor = std::function<void(const SqliteRow&)>;

    enum class Access : std::uint8_t {
        shared,
        // Read-only, and with no locks or other files beside it, for where none can be made.
        alone,
    };

    static Result<SqliteConnection> open(const std::filesystem::path& file, Access sharing);

    // The file's name now leads elsewhere or nowhere, or else nothing would tell of a change to it.
    bool is_stale() const;

    // The blobs fill the statement's question marks.
    Result<void> run(const std::string& sql, std::initializer_list<std::string_view> blobs = {},
                     const RowVisitor& visit = {});
    // If a transaction is open: some failures have ended it already.
    void roll_back();
    // Whether the last failure was damage to a page, or a table that is not there.
    bool found_damage() const { return last_code_ == damaged_page; }
    bool missed_table() const { return last_code_ == missing_table; }

    // Translates a `phrase`, and fills its gaps {file} and {cause}.
    Error error(std::string_view english, std::string_view cause = {}) const;
    Error damaged() const;

private:
    struct Close {
        void operator()(sqlite3* database) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    enum Code : std::uint8_t { other, damaged_page, missing_table };

    Error last_error();

    std::filesystem::path file_;
    std::optional<std::pair<std::uint64_t, std::uint64_t>> identity_;  // its device and inode
    Code last_code_ = other;
    std::unique_ptr<sqlite3, Close> database_;
    std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace outflank::storage
