#include "storage/data_folder.hpp"

#include "storage/sqlite_store.hpp"
#include "text/printable.hpp"

#include <cstdlib>
#include <iostream>

namespace outflank::storage {

namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Result<fs::path> made(const fs::path& folder) {
    std::error_code problem;
    if (fs::create_directories(folder, problem)) {
        fs::permissions(folder, fs::perms::owner_all, problem);
    } else if (problem) {
        return refuse("the data folder {folder} cannot be made: {cause}",
                      {{"folder", printable(folder.string())}, {"cause", problem.message()}});
    }
    return folder;
}

std::shared_ptr<library::Store> store_in(const fs::path& folder) {
    return sqlite_store(folder / "library.sqlite", [](const std::string& warning) {
        std::cerr << "outflank: " << warning << '\n';
    });
}

}  // namespace

Result<fs::path> data_folder() {
    if (const fs::path chosen = from_environment("OUTFLANK_HOME"); !chosen.empty()) {
        return made(chosen);
    }
    // The XDG specification says to ignore a relative path.
    if (const fs::path shared = from_environment("XDG_DATA_HOME"); shared.is_absolute()) {
        return made(shared / "outflank");
    }
    if (const fs::path home = from_environment("HOME"); !home.empty()) {
        return made(home / ".local/share/outflank");
    }
    return refuse("there is no data folder: set OUTFLANK_HOME or HOME");
}

Result<library::Library> open_library() {
    return data_folder().and_then([](const fs::path& folder) { return open_library(folder); });
}

Result<library::Library> open_library(const fs::path& folder) {
    return made(folder).map(store_in).and_then(library::Library::open);
}

Result<library::Library> unchecked_library() {
    return data_folder().map(
        [](const fs::path& folder) { return library::Library{store_in(folder)}; });
}

}  // namespace outflank::storage
