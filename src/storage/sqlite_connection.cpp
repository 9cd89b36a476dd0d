#include "storage/sqlite_connection.hpp"

#include "base/words.hpp"
#include "storage/held_signals.hpp"
#include "text/printable.hpp"

#include <cerrno>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

namespace outflank::storage {

namespace {

constexpr int patience_ms = 60'000;
constexpr int retry_ms = 5;

// SQLite's own handler backs off to long sleeps, and so misses the gaps between an import's
// batches.
int wait_for_turn(void* /*unused*/, int tries) {
    sqlite3_sleep(retry_ms);
    return tries < patience_ms / retry_ms && !HeldSignals::are_pending() ? 1 : 0;
}

std::pair<std::uint64_t, std::uint64_t> identity_of(const std::filesystem::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0) return {};
    return {status.st_dev, status.st_ino};
}

std::string uri_of(const std::filesystem::path& file) {
    std::string uri = "file://";
    for (const char letter : file.string()) {
        const bool is_reserved = letter == '%' || letter == '?' || letter == '#';
        uri += is_reserved ? fmt::format("%{:02x}", int{letter}) : std::string{letter};
    }
    return uri;
}

}  // namespace

std::string_view SqliteRow::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

std::int64_t SqliteRow::number(int column) const {
    return sqlite3_column_int64(statement, column);
}

void SqliteConnection::Close::operator()(sqlite3* database) const {
    sqlite3_close_v2(database);
}

void SqliteConnection::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Result<SqliteConnection> SqliteConnection::open(const std::filesystem::path& file, Access sharing) {
    SqliteConnection connection;
    std::error_code unused;
    connection.file_ = std::filesystem::absolute(file, unused);
    // SQLite would take a file of one byte for a new one, and write over it.
    if (std::filesystem::file_size(file, unused) == 1) return tl::unexpected{connection.damaged()};
    sqlite3* database = nullptr;
    const std::string uri =
        uri_of(connection.file_) + (sharing == Access::alone ? "?immutable=1" : "");
    const int status = sqlite3_open_v2(uri.c_str(), &database,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE |
                                           SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                                       nullptr);
    connection.database_.reset(database);
    if (status != SQLITE_OK) return tl::unexpected{connection.last_error()};
    sqlite3_busy_handler(database, wait_for_turn, nullptr);
    if (sharing == Access::shared) connection.identity_ = identity_of(connection.file_);
    return connection;
}

bool SqliteConnection::is_stale() const {
    return identity_of(file_) != identity_;
}

Result<void> SqliteConnection::run(const std::string& sql,
                                   std::initializer_list<std::string_view> blobs,
                                   const RowVisitor& visit) {
    auto& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* prepared = nullptr;
        sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &prepared, nullptr);
        if (prepared == nullptr) return tl::unexpected{last_error()};
        kept.reset(prepared);
    }
    sqlite3_stmt* const statement = kept.get();
    for (int place = 0; const std::string_view blob : blobs) {
        // A null pointer would bind NULL rather than an empty blob.
        sqlite3_bind_blob64(statement, ++place, blob.empty() ? "" : blob.data(), blob.size(),
                            SQLITE_STATIC);
    }
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        if (visit) visit(SqliteRow{statement});
    }
    Result<void> result;
    if (status != SQLITE_DONE) result = tl::unexpected{last_error()};
    sqlite3_reset(statement);
    // Some pragmas do their work when they are prepared.
    if (sql.starts_with("PRAGMA")) statements_.erase(sql);
    return result;
}

void SqliteConnection::roll_back() {
    if (sqlite3_get_autocommit(database_.get()) == 0) {
        sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

Error SqliteConnection::error(std::string_view english, std::string_view cause) const {
    return {tr(english, {{"file", printable(file_.string())}, {"cause", cause}})};
}

Error SqliteConnection::damaged() const {
    return error(phrase("the library {file} is damaged, and has been left as it is: save what is "
                        "readable with `outflank "
                        "library backup`, move it aside, and restore"));
}

Error SqliteConnection::last_error() {
    const bool is_missing =
        std::string_view{sqlite3_errmsg(database_.get())}.starts_with("no such table");
    last_code_ = sqlite3_errcode(database_.get()) == SQLITE_CORRUPT ? damaged_page
                 : is_missing                                       ? missing_table
                                                                    : other;
    const int cause = sqlite3_system_errno(database_.get());
    const std::string reason =
        cause != 0 ? std::generic_category().message(cause) : sqlite3_errmsg(database_.get());
    switch (sqlite3_errcode(database_.get())) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return damaged();
    case SQLITE_FULL:
        return error(phrase("the library {file} cannot be written: the disk is full"));
    case SQLITE_READONLY:
        return error(phrase("the library {file} cannot be written: it or its folder is read-only"));
    case SQLITE_BUSY:
        return error(phrase("the library {file} is being kept busy by another program"));
    case SQLITE_CANTOPEN:
        if (access(file_.parent_path().c_str(), W_OK) != 0) {
            return error(phrase("the library {file} cannot be opened: its folder is read-only"));
        }
        return error(phrase("the library {file} cannot be opened: {cause}"), reason);
    case SQLITE_IOERR:
        if (cause == ENOSPC || cause == EDQUOT)
            return error(phrase("the library {file} cannot be written: the disk is full"));
        return error(phrase("the library {file} cannot be read or written: {cause}"), reason);
    default:
        return error(phrase("the library {file} cannot be used: {cause}"),
                     sqlite3_errmsg(database_.get()));
    }
}

}  // namespace outflank::storage
