#include "storage/sqlite_file.hpp"

#include "base/words.hpp"
#include "storage/held_signals.hpp"
#include "storage/sqlite_transaction.hpp"
#include "text/printable.hpp"

#include <fmt/core.h>

namespace outflank::storage {

namespace {

namespace fs = std::filesystem;
using library::Table;
using Access = SqliteConnection::Access;

constexpr int application_id = 0x4f464c4b;  // "OFLK"
// Up to this size, checking every page at each start takes a few milliseconds. In a larger file,
// damage is found when the damaged page is read.
constexpr std::int64_t most_pages_to_check = 1024;

bool holds_anything(const fs::path& file) {
    std::error_code missing;
    return fs::file_size(file, missing) > 0 && !missing;
}

// Beside a new file SQLite would delete these, though they may hold the last moves of a library
// that was moved away without them.
Result<void> set_orphans_aside(const fs::path& file, const Warn& warn) {
    std::error_code problem;
    if (holds_anything(file)) return {};
    for (const std::string ending : {"-wal", "-journal"}) {
        const fs::path orphan = file.string() + ending;
        // An empty file with a journal is one that another copy is making at this moment.
        if (!holds_anything(orphan) || (ending == "-journal" && fs::exists(file, problem)))
            continue;
        fs::path aside;
        for (int number = 1; aside.empty() || fs::exists(aside, problem); ++number) {
            aside = fmt::format("{}.orphan-{}", orphan.string(), number);
        }
        fs::rename(orphan, aside, problem);
        if (problem == std::errc::no_such_file_or_directory) continue;
        if (problem)
            return refuse("{file} cannot be moved: {cause}",
                          {{"file", printable(orphan.string())}, {"cause", problem.message()}});
        if (!warn) continue;
        warn(tr("{file} belongs to a library that was moved away, and may hold its last changes. "
                "To read them, put it beside that library, named as that is with {ending} added",
                {{"file", printable(aside.string())}, {"ending", ending}}));
    }
    return {};
}

// Says whether the file is still blank.
Result<bool> check_owner(SqliteConnection& connection) {
    SqliteTransaction transaction{connection};
    bool is_new = false;
    const auto checked = transaction.within("BEGIN", [&] {
        const std::int64_t owner = transaction.number("PRAGMA application_id");
        const std::int64_t version = transaction.number("PRAGMA user_version");
        is_new = transaction.number("SELECT count(*) FROM sqlite_master") == 0 && version == 0;
        if (is_new || transaction.failure()) return;
        if (version > library::stored_version) {
            transaction.fail(connection.error(
                phrase("the library {file} was written by a newer Outflank: please update")));
        } else if (owner != application_id) {
            transaction.fail(
                connection.error(phrase("the library {file} is another program's database")));
        }
    });
    return checked.map([&] { return is_new; });
}

struct Opened {
    SqliteConnection connection;
    bool is_new;
};

// Version 1's file has a write-ahead log, and even to read that takes a new file beside it.
Result<Opened> connect(const fs::path& file, bool is_lenient) {
    const auto attempt = [&](Access sharing) {
        return SqliteConnection::open(file, sharing).and_then([&](SqliteConnection connection) {
            // SQLite then reads a file that is shorter than its header says.
            if (is_lenient) std::ignore = connection.run("PRAGMA writable_schema = ON");
            return check_owner(connection).map([&](bool is_new) {
                return Opened{std::move(connection), is_new};
            });
        });
    };
    auto shared = attempt(Access::shared);
    const bool stands_alone = holds_anything(file) && !holds_anything(file.string() + "-wal") &&
                              !holds_anything(file.string() + "-journal");
    if (shared || !stands_alone) return shared;
    auto alone = attempt(Access::alone);
    return alone ? std::move(alone) : std::move(shared);
}

// Of one table, or of the whole file.
bool is_sound(SqliteConnection& connection, std::optional<Table> table) {
    SqliteTransaction statement{connection};
    const std::string part = table ? fmt::format("'{}'", name_of(*table)) : "1";
    bool has_faults = false;
    statement.run(fmt::format("PRAGMA quick_check({})", part), {},
                  [&](const SqliteRow& row) { has_faults = has_faults || row.bytes(0) != "ok"; });
    return !has_faults && !statement.met_damaged_page();
}

// Another copy of the program may be doing the same at this moment.
Result<void> create(SqliteConnection& connection) {
    const HeldSignals held;
    SqliteTransaction transaction{connection};
    transaction.run("PRAGMA auto_vacuum = INCREMENTAL");
    return transaction.within("BEGIN IMMEDIATE", [&] {
        for (std::size_t table = 0; table < library::table_names.size(); ++table) {
            transaction.create_if_missing(static_cast<Table>(table));
        }
        transaction.run(fmt::format("PRAGMA application_id = {}", application_id));
        transaction.run(fmt::format("PRAGMA user_version = {}", library::stored_version));
    });
}

}  // namespace

Result<SqliteConnection> open_sound_file(const fs::path& file, const Warn& warn) {
    auto opened = set_orphans_aside(file, warn).and_then([&] { return connect(file, false); });
    if (!opened) return tl::unexpected{opened.error()};
    SqliteConnection& connection = opened->connection;
    // A saved move survives a power cut, and the cache holds a batch of an import.
    for (const char* setting : {"PRAGMA synchronous = EXTRA", "PRAGMA cache_size = -65536"}) {
        if (const auto done = connection.run(setting); !done) return tl::unexpected{done.error()};
    }
    if (opened->is_new) return create(connection).map([&] { return std::move(connection); });
    if (SqliteTransaction{connection}.number("PRAGMA page_count") <= most_pages_to_check &&
        !is_sound(connection, std::nullopt) && !drop_damaged_indexes(connection)) {
        return tl::unexpected{connection.damaged()};
    }
    // While a copy of version 1 is running this fails, and is left for the next start.
    const HeldSignals held;
    std::ignore = connection.run("PRAGMA journal_mode = DELETE");
    return std::move(connection);
}

Result<SqliteConnection> open_file_unchecked(const fs::path& file) {
    return connect(file, true).map([](Opened opened) { return std::move(opened.connection); });
}

// A damaged table cannot be dropped, as that walks its pages. So it is struck from the schema, and
// the rest are copied to new pages. The numbers in `meta` can be worked out again too.
bool drop_damaged_indexes(SqliteConnection& connection) {
    for (const Table table : {Table::games, Table::bin, Table::documents}) {
        if (!is_sound(connection, table)) return false;
    }
    std::vector<Table> doomed{library::index_tables.begin(), library::index_tables.end()};
    if (!is_sound(connection, Table::meta)) doomed.push_back(Table::meta);
    const HeldSignals held;
    SqliteTransaction transaction{connection};
    transaction.run("PRAGMA writable_schema = ON");
    const auto struck = transaction.within("BEGIN IMMEDIATE", [&] {
        for (const Table table : doomed) {
            transaction.run(
                fmt::format("DELETE FROM sqlite_master WHERE tbl_name = '{}'", name_of(table)));
        }
        // So that other running copies read the schema again.
        transaction.run(fmt::format("PRAGMA schema_version = {}",
                                    transaction.number("PRAGMA schema_version") + 1));
    });
    std::ignore = connection.run("PRAGMA writable_schema = RESET");
    return struck && connection.run("VACUUM") && create(connection);
}

bool shrink_file(SqliteConnection& connection) {
    const HeldSignals held;
    SqliteTransaction statements{connection};
    const std::int64_t free_pages = statements.number("PRAGMA freelist_count");
    if (statements.number("PRAGMA auto_vacuum") != 0) {
        constexpr int pages_at_a_time = 4096;
        statements.run(fmt::format("PRAGMA incremental_vacuum({})", pages_at_a_time));
        return free_pages > pages_at_a_time && !statements.failure();
    }
    // Version 1's file has to be copied once, which is quick when most of it is free.
    if (2 * free_pages > statements.number("PRAGMA page_count")) {
        statements.run("PRAGMA auto_vacuum = INCREMENTAL");
        statements.run("VACUUM");
    }
    return false;
}

}  // namespace outflank::storage
