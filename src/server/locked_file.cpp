#include "server/locked_file.hpp"

#include "text/printable.hpp"

#include <algorithm>
#include <cstring>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace outflank::server {

namespace {

constexpr mode_t owner_only = S_IRUSR | S_IWUSR;

auto cannot_write(const std::filesystem::path& path) {
    const std::string cause = std::strerror(errno);
    return refuse("cannot write {file}: {cause}",
                  {{"file", printable(path.string())}, {"cause", cause}});
}

}  // namespace

Result<LockedFile> LockedFile::open(const std::filesystem::path& path) {
    const int descriptor =
        ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, owner_only);
    if (descriptor < 0) return cannot_write(path);
    return LockedFile{descriptor, path};
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : descriptor_{std::exchange(other.descriptor_, -1)}, path_{std::move(other.path_)} {}

LockedFile::~LockedFile() {
    if (descriptor_ >= 0) close(descriptor_);
}

void LockedFile::hold() const {
    flock(descriptor_, LOCK_EX);
}

bool LockedFile::try_to_hold() const {
    // On a file system that has no locks, nobody else holds one either.
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool LockedFile::is_private() const {
    struct stat status{};
    return fstat(descriptor_, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

std::string LockedFile::read() const {
    std::string text(256, '\0');
    text.resize(std::max<ssize_t>(0, pread(descriptor_, text.data(), text.size(), 0)));
    return text;
}

Result<void> LockedFile::write(std::string_view text) const {
    const bool written = fchmod(descriptor_, owner_only) == 0 && ftruncate(descriptor_, 0) == 0 &&
                         pwrite(descriptor_, text.data(), text.size(), 0) == std::ssize(text);
    if (!written) return cannot_write(path_);
    return {};
}

}  // namespace outflank::server
