#include "server/browser.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

namespace outflank::server {

bool has_display() {
    const auto is_set = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    };
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

Result<void> open_in_browser(std::string address) {
    // Away from our terminal, so that Ctrl+C does not close the browser and its chatter stays out.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }

    std::string opener = "xdg-open";
    const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
    const int error =
        posix_spawnp(nullptr, opener.c_str(), &streams, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    posix_spawnattr_destroy(&attributes);
    if (error != 0)
        return refuse("cannot run xdg-open: {cause}",
                      {{"cause", std::string{std::strerror(error)}}});
    return {};
}

}  // namespace outflank::server
