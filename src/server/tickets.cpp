#include "server/tickets.hpp"

#include "server/locked_file.hpp"
#include "server/secret.hpp"

#include <sys/stat.h>

namespace outflank::server {

namespace fs = std::filesystem;

Tickets::Tickets(const std::optional<fs::path>& data_folder, std::chrono::seconds life)
    : life_{life} {
    if (data_folder) folder_ = *data_folder / "tickets";
}

Result<std::string> Tickets::issue() {
    auto ticket = new_secret();
    if (ticket) issued_.emplace(*ticket, Clock::now());
    return ticket;
}

Result<std::string> Tickets::leave() const {
    if (!folder_) return refuse("there is no data folder");
    // A ticket is the name of an empty file, so nobody else may list the folder.
    mkdir(folder_->c_str(), S_IRWXU);
    std::error_code failure;
    fs::permissions(*folder_, fs::perms::owner_all, failure);
    if (failure)
        return refuse("cannot write in the data folder: {cause}", {{"cause", failure.message()}});

    for (const fs::path& file : fs::directory_iterator{*folder_, failure}) {
        if (is_secret(file.filename().string()) && !has_fresh_file(file)) fs::remove(file, failure);
    }
    return new_secret().and_then([this](const std::string& ticket) {
        return LockedFile::open(*folder_ / ticket).map([&](const LockedFile&) { return ticket; });
    });
}

bool Tickets::redeem(std::string_view ticket) {
    // Anything else could name some other file.
    if (!is_secret(ticket)) return false;
    if (const auto own = issued_.extract(std::string{ticket})) return is_fresh(own.mapped());
    if (!folder_) return false;
    const bool fresh = has_fresh_file(*folder_ / ticket);
    std::error_code failure;
    return fs::remove(*folder_ / ticket, failure) && fresh;
}

// Either way, since a file server's clock may be ahead of ours.
bool Tickets::is_fresh(Clock::time_point issued) const {
    return std::chrono::abs(Clock::now() - issued) < life_;
}

bool Tickets::has_fresh_file(const fs::path& file) const {
    std::error_code failure;
    const auto written = fs::last_write_time(file, failure);
    return !failure && is_fresh(written);
}

}  // namespace outflank::server
