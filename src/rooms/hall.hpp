// All of a host's rooms, and the people connected to them. There is no networking here, and no
// clock.
//
// Nothing is said until it is stored: calls gather changes, and `flush` commits them all at once
// before it hands over what to send. So one write to the disk serves however many moves came in
// during the last.
#pragma once

#include "rooms/room.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace outflank::rooms {

struct Limits {
    int rooms = 20'000;
    // A club or a school shares one address.
    int rooms_per_address = 200;
    int connections = 12'000;
    int connections_per_address = 200;
};

inline constexpr int most_watchers = 50;
// A seat may be held in a few tabs. One more takes the place of the oldest.
inline constexpr int most_per_seat = 4;
// For a seat, through all its connections, or for a watcher.
inline constexpr int message_burst = 30;
inline constexpr Time message_interval{200};
// From one address, as many newcomers in this time as it may have connections, or twice that at
// once.
inline constexpr Time newcomers_period = std::chrono::minutes{1};
inline constexpr Time time_to_enter = std::chrono::seconds{10};

// By name. Nothing stands for a room that has gone.
using SavedRooms = std::map<std::string, std::optional<std::string>>;
// All or nothing, together with the time.
using Commit = std::function<Result<void>(const SavedRooms&, Instant alive)>;

enum class Visitor : std::uint64_t {};

struct Delivery {
    Visitor to;
    // It may be empty, if the connection is only to be closed.
    std::string text;
    bool then_close = false;
};

class Hall {
public:
    Hall(Limits limits, Commit commit) : limits_{limits}, commit_{std::move(commit)} {}

    // Returns how many could not be read. Those stay in the store.
    int restore(const SavedRooms& saved, Instant alive, Instant now);

    Visitor arrive(std::string room, std::string address, Instant now);
    void receive(Visitor visitor, std::string_view message, Instant now);
    // A round trip to the visitor, as the host measured it.
    void note_lag(Visitor visitor, Time lag);
    void leave(Visitor visitor);
    // Calls time and clears out old rooms. It is wanted several times a second.
    void tick(Instant now);

    [[nodiscard]] std::vector<Delivery> flush(Instant now);

private:
    struct Guest {
        std::string room;
        std::string address;
        Instant arrived;
        std::string token;
        // Whose allowance its messages come out of.
        std::string account;
        Time lag{0};
        bool has_entered = false;
    };

    Result<void, Cause> enter(Visitor visitor, const Request& request, Instant now);
    Result<void, Cause> admit_newcomer(const Guest& guest, Instant now);
    Result<void, Cause> make_space_for_a_room(const std::string& address);
    bool charge(const std::string& account, Time cost, int burst, Instant now);
    Result<void, Cause> act(const Guest& guest, const Request& request, Instant now);
    void turn_away(Visitor visitor, std::optional<Cause> cause);
    // Every change to `rooms_` goes through `change`. `put` only keeps the counts.
    void change(const std::string& name, std::optional<Room> room);
    void put(const std::string& name, std::optional<Room> room);
    void store(Instant now);
    void tell(const std::string& name, Instant now);

    Limits limits_;
    Commit commit_;
    std::unordered_map<std::string, Room> rooms_;
    std::unordered_map<Visitor, Guest> guests_;
    // Those who have entered each room, the earliest first.
    std::unordered_map<std::string, std::vector<Visitor>> company_;
    std::unordered_map<std::string, int> rooms_from_;
    std::unordered_map<std::string, int> entered_from_;
    // Each charge moves an account's time on. It may run ahead of now by one burst.
    std::unordered_map<std::string, Instant> paid_until_;
    int entered_ = 0;
    std::uint64_t arrivals_ = 0;

    // Rooms that have changed since the last commit, as they were then.
    std::map<std::string, std::optional<Room>> unstored_;
    std::set<std::string> untold_;
    std::vector<Delivery> outbox_;
    Instant last_commit_;
    bool owes_heartbeat_ = false;
    // Restored clocks must be stored with the next heartbeat, or a second crash would charge for
    // the first. There is nothing to go back to if that fails.
    std::set<std::string> restarted_;
};

}  // namespace outflank::rooms
