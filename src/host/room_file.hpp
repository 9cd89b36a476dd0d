// A host's rooms in SQLite. Unlike the library it has a write-ahead log, since it commits many
// times a second and only one program may have it open.
#pragma once

#include "rooms/hall.hpp"

#include <filesystem>
#include <memory>

struct sqlite3;

namespace outflank::host {

class RoomFile {
public:
    struct Contents {
        rooms::SavedRooms rooms;
        rooms::Instant alive;
    };

    // Makes it if it is missing, for its owner's eyes only.
    static Result<RoomFile> open(const std::filesystem::path& file);

    Result<Contents> read();
    // On the disk when it returns.
    Result<void> commit(const rooms::SavedRooms& changes, rooms::Instant alive);

private:
    using Row = std::function<void(std::string_view first, std::string_view second)>;
    struct Close {
        void operator()(sqlite3* database) const;
    };

    Result<void> run(const char* sql, std::initializer_list<std::string_view> values = {},
                     const Row& visit = {});

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, Close> database_;
};

}  // namespace outflank::host
