// The public server: the site over HTTP, and rooms over WebSocket at /rooms/NAME.
#pragma once

#include "host/room_file.hpp"
#include "host/site.hpp"

namespace outflank::host {

struct Settings {
    rooms::Limits limits;
    // As `parse_address` spells them.
    std::vector<std::string> proxies;
    std::function<void(const std::string&)> warn = [](const std::string&) {};
};

class Server {
public:
    Server(Site site, RoomFile file, Settings settings);
    ~Server();

    // Takes up the stored games, and returns the port, which for 0 is any free one.
    Result<std::uint16_t> listen(const std::string& address, std::uint16_t port);
    // Serves on this thread until it is stopped. All is stored as it happens, so the program may as
    // well be killed.
    void run();
    // From any thread.
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace outflank::host
