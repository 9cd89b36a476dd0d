#include "base/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <fstream>
#include <memory>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace outflank {

tl::unexpected<Error> refuse_with_errno(const std::filesystem::path& file) {
    const std::string cause = std::generic_category().message(errno);
    return refuse("{file}: {cause}", {{"file", file.string()}, {"cause", cause}});
}

Result<std::string> read_file(const std::filesystem::path& file, std::size_t most_bytes) {
    std::ifstream in{file, std::ios::binary};
    std::string bytes;
    for (std::array<char, 1 << 16> block; in;) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), in.gcount());
        if (bytes.size() > most_bytes)
            return refuse("{file}: the file is too large", {{"file", file.string()}});
    }
    if (!in.eof()) return refuse_with_errno(file);
    return bytes;
}

Result<void> replace_file(const std::filesystem::path& file, std::string_view bytes) {
    return replace_file(file, std::filesystem::perms{0666},
                        [bytes](const WritePiece& write) { return write(bytes); });
}

Result<void> replace_file(const std::filesystem::path& file, std::filesystem::perms permissions,
                          const std::function<Result<void>(const WritePiece&)>& fill) {
    // A link stays a link. A device or a pipe cannot be replaced, only written to.
    std::error_code failure;
    const std::filesystem::path target = std::filesystem::weakly_canonical(file, failure);
    const bool in_place = failure || std::filesystem::is_other(file, failure);
    const std::filesystem::path draft = in_place ? file.string() : target.string() + ".part";
    struct stat old{};
    const bool replaces = !in_place && stat(target.c_str(), &old) == 0;
    if (!in_place) std::filesystem::remove(draft, failure);

    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                                replaces ? 0600 : static_cast<mode_t>(permissions));
    const std::unique_ptr<std::FILE, void (*)(std::FILE*)> out{
        descriptor < 0 ? nullptr : fdopen(descriptor, "wb"),
        [](std::FILE* open) { std::fclose(open); }};
    if (!out) return refuse_with_errno(file);
    // Some file systems have no permissions to keep.
    if (replaces) std::ignore = fchmod(descriptor, old.st_mode & 0777);
    auto done = fill([&](std::string_view piece) -> Result<void> {
        if (std::fwrite(piece.data(), 1, piece.size(), out.get()) == piece.size()) return {};
        return refuse_with_errno(file);
    });
    if (done && std::fflush(out.get()) == 0 &&
        (in_place || (fsync(descriptor) == 0 && std::rename(draft.c_str(), target.c_str()) == 0))) {
        return {};
    }
    if (done) done = refuse_with_errno(file);
    if (!in_place) std::filesystem::remove(draft, failure);
    return done;
}

}  // namespace outflank
