#include "host/room_file.hpp"

#include "base/files.hpp"
#include "text/ascii.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

namespace outflank::host {

void RoomFile::Close::operator()(sqlite3* database) const {
    sqlite3_close(database);
}

Result<RoomFile> RoomFile::open(const std::filesystem::path& file) {
    // SQLite gives its log the permissions of the file. Closing any descriptor would drop this
    // process's locks, so one that exists is left alone.
    const int made = ::open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
    if (made < 0 && errno != EEXIST) return refuse_with_errno(file);
    if (made >= 0) close(made);

    RoomFile opened;
    opened.file_ = file;
    sqlite3* database = nullptr;
    sqlite3_open_v2(file.c_str(), &database, SQLITE_OPEN_READWRITE, nullptr);
    opened.database_.reset(database);
    // A slip must not turn someone's library into a host's file.
    bool is_anothers = false;
    const auto looked = opened.run("PRAGMA locking_mode = EXCLUSIVE").and_then([&] {
        return opened.run(
            "SELECT name, type FROM sqlite_schema WHERE name NOT IN ('rooms', 'host')", {},
            [&](auto /*name*/, auto /*type*/) { is_anothers = true; });
    });
    if (!looked) return tl::unexpected{looked.error()};
    if (is_anothers) return refuse("{file} is not a host's file", {{"file", file.string()}});
    for (const char* sql :
         {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "BEGIN EXCLUSIVE",
          "CREATE TABLE IF NOT EXISTS rooms (name TEXT PRIMARY KEY, room TEXT) WITHOUT ROWID",
          "CREATE TABLE IF NOT EXISTS host (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
          "COMMIT"}) {
        if (const auto done = opened.run(sql); !done) return tl::unexpected{done.error()};
    }
    return opened;
}

Result<RoomFile::Contents> RoomFile::read() {
    Contents contents;
    const Row take_room = [&](auto name, auto room) { contents.rooms.emplace(name, room); };
    const Row take_time = [&](auto /*name*/, auto value) {
        contents.alive = rooms::Instant{rooms::Time{parse_integer(value).value_or(0)}};
    };
    return run("SELECT name, room FROM rooms", {}, take_room)
        .and_then([&] { return run("SELECT * FROM host WHERE name = 'alive'", {}, take_time); })
        .map([&] { return std::move(contents); });
}

Result<void> RoomFile::commit(const rooms::SavedRooms& changes, rooms::Instant alive) {
    Result<void> done = run("BEGIN");
    for (const auto& [name, room] : changes) {
        if (!done) break;
        done = room ? run("REPLACE INTO rooms VALUES (?, ?)", {name, *room})
                    : run("DELETE FROM rooms WHERE name = ?", {name});
    }
    const std::string time = std::to_string(alive.time_since_epoch().count());
    if (done) done = run("REPLACE INTO host VALUES ('alive', ?)", {time});
    if (done) done = run("COMMIT");
    if (sqlite3_get_autocommit(database_.get()) == 0) std::ignore = run("ROLLBACK");
    return done;
}

Result<void> RoomFile::run(const char* sql, std::initializer_list<std::string_view> values,
                           const Row& visit) {
    sqlite3_stmt* statement = nullptr;
    int code = sqlite3_prepare_v2(database_.get(), sql, -1, &statement, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner{statement, sqlite3_finalize};
    if (code == SQLITE_OK) {
        int place = 0;
        for (const std::string_view value : values) {
            sqlite3_bind_text(statement, ++place, value.data(), static_cast<int>(value.size()),
                              nullptr);
        }
        const auto column = [&](int index) {
            const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, index));
            return std::string_view{
                bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement, index))};
        };
        while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
            if (visit) visit(column(0), column(1));
        }
    }
    if (code == SQLITE_DONE) return {};
    if (code == SQLITE_BUSY) {
        return refuse("another host is using {file}", {{"file", file_.string()}});
    }
    return refuse("cannot keep games in {file}: {cause}",
                  {{"file", file_.string()}, {"cause", sqlite3_errmsg(database_.get())}});
}

}  // namespace outflank::host
