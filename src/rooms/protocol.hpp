// All that a page and a host say to each other. A connection belongs to one room, and whenever that
// changes it is told the whole of it, so there is nothing to catch up on after a break.
#pragma once

#include "rooms/sheet.hpp"

namespace outflank::rooms {

inline constexpr std::size_t most_message_bytes = 1024;

// A room's name or a seat's token: 128 random bits, as 32 hexadecimal digits. The page draws both.
// So a proxy can route a room before it exists, and a lost answer never loses a seat.
bool is_key(std::string_view text);

enum class Offer : std::uint8_t { draw, take_back, rematch };
OUTFLANK_ENUM_AS(Offer, "RoomOffer", draw, take_back, rematch)

struct Terms {
    // The maker's.
    Colour colour = Colour::black;
    Rules rules = Rules::othello;
    // With none, there is no clock.
    Ranged<0, 3 * 3600> seconds;
    Ranged<0, 180> increment;
};
OUTFLANK_RECORD_AS(Terms, "RoomTerms", colour, rules, seconds, increment)

enum class Verb : std::uint8_t { enter, name, move, resign, offer, accept, decline, ping };
OUTFLANK_ENUM_AS(Verb, "RoomVerb", enter, name, move, resign, offer, accept, decline, ping)

struct Request {
    Verb type = Verb::ping;
    // To enter. With `terms`, the room is made if it is not there. Without a token, one watches.
    std::optional<std::string> token;
    // Or for `name`, which a player who came without one can send once.
    std::optional<std::string> name;
    std::optional<Terms> terms;
    // To act: the `stage` that the player was looking at.
    std::optional<std::int64_t> stage;
    std::optional<Square> square;
    std::optional<Offer> offer;
};
OUTFLANK_RECORD_AS(Request, "RoomRequest", type, token, name, terms, stage, square, offer)

enum class Cause : std::uint8_t {
    bad_message,
    no_room,
    not_a_player,
    not_now,
    late,
    too_fast,
    too_many_rooms,
    too_many_connections,
    host_full,
    not_saved,
};
OUTFLANK_ENUM_AS(Cause, "RoomRefusal", bad_message, no_room, not_a_player, not_now, late, too_fast,
                 too_many_rooms, too_many_connections, host_full, not_saved)

struct Proposal {
    Offer offer = Offer::draw;
    Colour by = Colour::black;
};
OUTFLANK_RECORD_AS(Proposal, "RoomProposal", offer, by)

struct ClockFaces {
    std::int64_t initial_ms = 0;
    std::int64_t increment_ms = 0;
    std::int64_t black_ms = 0;
    std::int64_t white_ms = 0;
    std::optional<Colour> running;
    // After a restart, a clock waits for its player to come back.
    std::int64_t waits_ms = 0;
};
OUTFLANK_RECORD_AS(ClockFaces, "RoomClocks", initial_ms, increment_ms, black_ms, white_ms, running,
                   waits_ms)

struct Scene {
    Sheet sheet;
    // Rises with each change to the board or the result.
    std::int64_t stage = 0;
    // Nothing, for a watcher.
    std::optional<Colour> you;
    bool waiting = false;
    // A move has been taken back.
    bool helped = false;
    std::vector<Colour> present;
    int watchers = 0;
    std::optional<ClockFaces> clocks;
    std::optional<Proposal> proposal;
    std::vector<Offer> may_offer;
};
OUTFLANK_RECORD_AS(Scene, "RoomScene", sheet, stage, you, waiting, helped, present, watchers,
                   clocks, proposal, may_offer)

// With neither field, it answers a ping.
struct Notice {
    std::optional<Scene> scene;
    std::optional<Cause> refusal;
};
OUTFLANK_RECORD_AS(Notice, "RoomNotice", scene, refusal)

template <typename Message>
std::string encoded(const Message& message) {
    return json_text([&](JsonWriter out) { Wire<Message>::write(out, message); });
}

template <typename Message>
std::optional<Message> decoded(std::string_view json) {
    const auto document = JsonDocument::parse(json, {.nesting = 8});
    if (!document) return std::nullopt;
    JsonReading reading;
    Message message = Wire<Message>::read(document->reader(reading));
    if (reading.fault) return std::nullopt;
    return message;
}

}  // namespace outflank::rooms
