// Any bytes, as what four visitors say in one room. In each line the first byte picks the visitor,
// and the second how much time passes.
#include "fuzz.hpp"
#include "rooms/hall.hpp"

#include <sstream>

namespace outflank {

void fuzz(std::string_view input) {
    using namespace rooms;
    const std::string name(32, 'a');
    Instant now{std::chrono::days{20'000}};
    std::optional<std::string> stored;
    Hall hall{{}, [&](const SavedRooms& changes, Instant) {
                  if (changes.contains(name)) stored = changes.at(name);
                  return Result<void>{};
              }};
    std::array<Visitor, 4> visitors{};
    for (Visitor& visitor : visitors) visitor = hall.arrive(name, "home", now);
    std::set<Visitor> seated;

    const auto hear = [&] {
        for (const Delivery& delivery : hall.flush(now)) {
            if (delivery.text.empty()) continue;
            const auto notice = decoded<Notice>(delivery.text);
            require(notice.has_value(), "all that is sent is a notice");
            if (!notice->scene) continue;
            if (notice->scene->you) seated.insert(delivery.to);
            const auto room = Room::restored(stored.value_or(""), now, now);
            require(room && room->scene({}, now).sheet == notice->scene->sheet,
                    "what is shown has been stored");
        }
    };

    std::istringstream lines{std::string{input}};
    for (std::string line; std::getline(lines, line);) {
        if (line.size() < 2) continue;
        const Visitor visitor = visitors[static_cast<unsigned char>(line[0]) % visitors.size()];
        now += std::chrono::seconds{static_cast<unsigned char>(line[1]) % 16};
        hall.tick(now);
        hear();
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a commit changes `stored`
        const auto before = stored;
        hall.receive(visitor, std::string_view{line}.substr(2), now);
        hear();
        require(stored == before || seated.contains(visitor), "only a player changes a room");
    }
}

}  // namespace outflank
