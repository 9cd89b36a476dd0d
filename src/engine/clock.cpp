#include "engine/clock.hpp"

#include <algorithm>

namespace outflank::engine {

Limits within_clock(Limits limits, const Clock& clock, const Position& position) {
    using std::chrono::milliseconds;
    // The last moves are solved in no time, so the clock is shared among those before them, with
    // two shares held back.
    constexpr int solved_at_once = 16;
    const int shares = std::max(position.empties().count() - solved_at_once, 0) / 2 + 2;
    // The move has yet to reach whoever keeps the clock.
    constexpr milliseconds transit{50};
    const milliseconds usable = std::max(clock.remaining - transit, milliseconds{0});
    const milliseconds most = std::max(usable / 2, milliseconds{1});
    limits.usual_time = std::clamp(usable / shares + clock.increment, milliseconds{1}, most);
    limits.time = std::min(3 * *limits.usual_time, most);
    return limits;
}

// A pass takes about as long as all before it, and seldom overturns a move that has long stood.
double patience(int agreeing_passes) {
    if (agreeing_passes <= 1) return 1.6;
    return agreeing_passes <= 4 ? 0.9 : 0.45;
}

}  // namespace outflank::engine
