#include "cli/output.hpp"

#include "text/printable.hpp"

#include <cerrno>
#include <cstdio>
#include <mutex>
#include <system_error>

namespace outflank::cli {

namespace {

// The two streams, which a terminal shows as one, and the status line that stays below them.
class Console {
public:
    void write_line(std::FILE* stream, std::string_view text) {
        const std::scoped_lock lock{mutex_};
        if (!status_line_.empty()) put(stderr, erase_line);
        put(stream, std::string{text} + '\n');
        if (!status_line_.empty()) put(stderr, status_line_);
    }

    void show_status_line(std::string line) {
        const std::scoped_lock lock{mutex_};
        if (line == status_line_) return;
        status_line_ = std::move(line);
        put(stderr, std::string{erase_line} + status_line_);
    }

    int flush() {
        const std::scoped_lock lock{mutex_};
        put(stdout, "");
        return output_error_;
    }

    std::string program_name;

private:
    static constexpr std::string_view erase_line = "\r\x1b[K";

    // Flushed at once, so that a pipe sees each result as it comes and a kill loses none.
    void put(std::FILE* stream, std::string_view text) {
        const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
                             std::fflush(stream) == 0;
        if (!written && stream == stdout) output_error_ = errno;
    }

    std::mutex mutex_;
    std::string status_line_;
    int output_error_ = 0;
};

Console& console() {
    static Console instance;
    return instance;
}

}  // namespace

void print(std::string_view lines) {
    console().write_line(stdout, lines);
}

void warn(std::string_view message) {
    console().write_line(stderr, console().program_name + ": " + printable(message));
}

Status bad_input(const Error& error) {
    warn(error.message);
    return Status::bad_input;
}

Status bad_usage(const Error& error) {
    warn(error.message);
    return Status::bad_usage;
}

void set_program_name(std::string_view name) {
    console().program_name = name;
}

void show_status_line(std::string line) {
    console().show_status_line(std::move(line));
}

Result<void> flush_output() {
    const int error = console().flush();
    if (error == 0) return {};
    return refuse("cannot write the output: {cause}",
                  {{"cause", std::generic_category().message(error)}});
}

}  // namespace outflank::cli
