// Two seats and their game. It adds to `play::Match` only what distance brings: who is speaking,
// what needs the other's consent, and lag.
#pragma once

#include "rooms/protocol.hpp"

namespace outflank::rooms {

using play::Instant;
using play::Time;

// The most that one move is forgiven, however slow a connection is or pretends to be.
inline constexpr Time most_lag{500};
// How long clocks wait after a restart, for the players to reconnect.
inline constexpr Time restart_grace = std::chrono::seconds{10};

class Room {
public:
    Room(const Terms& terms, std::string token, std::string name, std::string address, Instant now);

    // `alive` is the last moment at which the host that saved it is known to have run.
    static std::optional<Room> restored(std::string_view saved, Instant alive, Instant now);
    std::string saved() const;

    std::optional<Colour> seat_of(std::string_view token) const;
    bool is_waiting() const { return tokens_[0].empty() || tokens_[1].empty(); }
    void take_free_seat(std::string token, std::string name, Instant now);

    // A refusal changes nothing.
    Result<void, Cause> act(Colour player, const Request& request, Instant now, Time lag);
    bool is_out_of_time(Instant now) const;
    void call_time(Instant now);

    bool is_over() const { return match_.is_over() || match_.paused; }
    bool has_running_clock() const { return match_.running_since.has_value(); }
    Instant last_used() const { return touched_; }
    bool has_expired(Instant now) const;
    // Where it was made from.
    const std::string& address() const { return address_; }

    // Without who is there, which the room does not know.
    Scene scene(std::optional<Colour> viewer, Instant now) const;

private:
    Room() = default;

    Result<void, Cause> give_name(Colour player, std::string_view typed);
    Result<void, Cause> obey(Colour player, const Request& request, Instant now, Time lag);
    Result<void, Cause> move(Colour player, Square square, Instant now, Time lag);
    bool may_offer(Colour player, Offer offer) const;
    void carry_out(Proposal proposal, Instant now);
    void step(const play::Event& event, Instant now);
    void turn_page();

    play::Match match_;
    // By colour.
    std::array<std::string, 2> tokens_;
    std::string address_;
    std::int64_t stage_ = 0;
    std::optional<Proposal> proposal_;
    // Nobody can pester: what has been declined cannot be asked again at the same stage.
    std::vector<Proposal> declined_;
    Instant touched_;
};

}  // namespace outflank::rooms
