#include "cli/progress_bar.hpp"

#include "base/words.hpp"
#include "cli/output.hpp"
#include "text/printable.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace outflank::cli {

namespace {

using std::chrono::seconds;

bool can_redraw_a_line() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && terminal != nullptr &&
           std::string_view{terminal} != "dumb";
}

std::size_t terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string clock_time(seconds time) {
    const auto count = time.count();
    if (count < 3600) return fmt::format("{}:{:02}", count / 60, count % 60);
    return fmt::format("{}:{:02}:{:02}", count / 3600, count / 60 % 60, count % 60);
}

}  // namespace

ProgressBar::ProgressBar(std::string label, std::optional<std::uint64_t> total)
    : label_{std::move(label)}, total_{total} {
    if (!can_redraw_a_line()) return;
    drawer_ = std::jthread{[this, language = Speaking::now()](const std::stop_token& stop) {
        const Speaking speaking{language};
        keep_drawing(stop);
    }};
}

void ProgressBar::advance(std::uint64_t steps) {
    const std::scoped_lock lock{mutex_};
    done_ += steps;
}

void ProgressBar::set(std::uint64_t done, std::optional<std::uint64_t> total) {
    const std::scoped_lock lock{mutex_};
    done_ = done;
    total_ = total;
}

void ProgressBar::set_total(std::uint64_t total) {
    const std::scoped_lock lock{mutex_};
    total_ = total;
}

void ProgressBar::note(std::string text) {
    const std::scoped_lock lock{mutex_};
    note_ = std::move(text);
}

std::string ProgressBar::line(seconds elapsed, std::size_t columns) const {
    constexpr int bar_width = 20;
    const std::scoped_lock lock{mutex_};
    std::string text = label_;
    if (total_ > 1U) {
        const double share = std::min(static_cast<double>(done_) / *total_, 1.0);
        const std::string filled(static_cast<std::size_t>(share * bar_width), '#');
        text += fmt::format(" [{:-<{}}] {}/{} {}", filled, bar_width, done_, *total_,
                            clock_time(elapsed));
        const double left = done_ > 0 ? elapsed.count() * (1 - share) / share : 0;
        if (left >= 1)
            text +=
                ", " + tr("{time} left", {{"time", clock_time(seconds{static_cast<long>(left)})}});
    } else {
        if (done_ > 0) text += ' ' + tr("{count} done,", {{"count", done_}});
        text += ' ' + clock_time(elapsed);
    }
    if (!note_.empty()) text += "  " + note_;
    // A line that wrapped could not be erased. The last column stays free, as do three for "...".
    return excerpt(text, std::max<std::size_t>(columns, 4) - 4);
}

void ProgressBar::keep_drawing(const std::stop_token& stop) const {
    constexpr std::chrono::milliseconds interval{250};
    const auto start = std::chrono::steady_clock::now();
    std::mutex sleeping;
    std::unique_lock lock{sleeping};
    std::condition_variable_any alarm;
    while (!alarm.wait_for(lock, stop, interval, [&stop] { return stop.stop_requested(); })) {
        const auto elapsed = duration_cast<seconds>(std::chrono::steady_clock::now() - start);
        show_status_line(line(elapsed, terminal_columns()));
    }
    show_status_line("");
}

}  // namespace outflank::cli
