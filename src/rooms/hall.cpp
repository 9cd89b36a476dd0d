#include "rooms/hall.hpp"

namespace outflank::rooms {

namespace {

constexpr Time heartbeat = std::chrono::seconds{1};

using Tally = std::unordered_map<std::string, int>;

int count_in(const Tally& tally, const std::string& address) {
    const auto found = tally.find(address);
    return found == tally.end() ? 0 : found->second;
}

void add_to(Tally& tally, const std::string& address, int step) {
    tally[address] += step;
    if (tally[address] == 0) tally.erase(address);
}

}  // namespace

int Hall::restore(const SavedRooms& saved, Instant alive, Instant now) {
    int unreadable = 0;
    for (const auto& [name, json] : saved) {
        auto room = Room::restored(json.value_or(""), alive, now);
        if (!room) ++unreadable;
        if (room && room->has_running_clock()) restarted_.insert(name);
        put(name, std::move(room));
    }
    return unreadable;
}

Visitor Hall::arrive(std::string room, std::string address, Instant now) {
    const Visitor visitor{++arrivals_};
    guests_[visitor] = {std::move(room), std::move(address), now};
    return visitor;
}

void Hall::receive(Visitor visitor, std::string_view message, Instant now) {
    const auto found = guests_.find(visitor);
    if (found == guests_.end()) return;
    const Guest& guest = found->second;
    if (guest.has_entered && !charge(guest.account, message_interval, message_burst, now)) {
        return turn_away(visitor, Cause::too_fast);
    }

    const auto request =
        message.size() <= most_message_bytes ? decoded<Request>(message) : std::nullopt;
    if (!request || guest.has_entered == (request->type == Verb::enter)) {
        return turn_away(visitor, Cause::bad_message);
    }
    if (request->type == Verb::enter) {
        if (const auto done = enter(visitor, *request, now); !done)
            turn_away(visitor, done.error());
    } else if (request->type == Verb::ping) {
        outbox_.push_back({visitor, encoded(Notice{})});
    } else if (const auto done = act(guest, *request, now); !done) {
        outbox_.push_back({visitor, encoded(Notice{.refusal = done.error()})});
    }
}

Result<void, Cause> Hall::enter(Visitor visitor, const Request& request, Instant now) {
    Guest& guest = guests_.at(visitor);
    const std::string token = request.token.value_or("");
    const auto name = checked_name(request.name.value_or(""));
    if (!name || !is_key(guest.room) || (request.token && !is_key(token)) || token == guest.room) {
        return tl::unexpected{Cause::bad_message};
    }

    const auto found = rooms_.find(guest.room);
    const bool is_new = found == rooms_.end();
    if (is_new && !(request.terms && request.token)) return tl::unexpected{Cause::no_room};
    // A player who comes back is let in however full the host is.
    const bool is_back = !is_new && found->second.seat_of(token);
    const std::string seat_account = guest.room + token;
    if (!is_back) {
        if (const auto admitted = admit_newcomer(guest, now); !admitted) return admitted;
    } else if (!charge(seat_account, message_interval, message_burst, now)) {
        return tl::unexpected{Cause::too_fast};
    }

    if (is_new) {
        if (const auto space = make_space_for_a_room(guest.address); !space) return space;
        change(guest.room, Room{*request.terms, token, *name, guest.address, now});
    } else if (!is_back && request.token && found->second.is_waiting()) {
        Room room = found->second;
        room.take_free_seat(token, *name, now);
        change(guest.room, std::move(room));
    }

    const Room& room = rooms_.at(guest.room);
    const auto seat = room.seat_of(token);
    std::vector<Visitor> alike;
    std::ranges::copy_if(company_[guest.room], std::back_inserter(alike), [&](Visitor other) {
        return room.seat_of(guests_.at(other).token) == seat;
    });
    if (!seat && std::ssize(alike) >= most_watchers) return tl::unexpected{Cause::host_full};
    if (seat && std::ssize(alike) >= most_per_seat) {
        turn_away(alike.front(), Cause::too_many_connections);
    }

    guest.token = token;
    guest.account = seat ? seat_account : std::to_string(static_cast<std::uint64_t>(visitor));
    guest.has_entered = true;
    company_[guest.room].push_back(visitor);
    add_to(entered_from_, guest.address, 1);
    ++entered_;
    untold_.insert(guest.room);
    return {};
}

Result<void, Cause> Hall::admit_newcomer(const Guest& guest, Instant now) {
    if (entered_ >= limits_.connections) return tl::unexpected{Cause::host_full};
    if (count_in(entered_from_, guest.address) >= limits_.connections_per_address) {
        return tl::unexpected{Cause::too_many_connections};
    }
    const int most = limits_.connections_per_address;
    if (!charge(guest.address, newcomers_period / most, 2 * most, now)) {
        return tl::unexpected{Cause::too_fast};
    }
    return {};
}

// A club that plays all week must not be stopped by its own finished games. Nobody's new room ever
// takes the place of one from another address.
Result<void, Cause> Hall::make_space_for_a_room(const std::string& address) {
    if (count_in(rooms_from_, address) < limits_.rooms_per_address) {
        if (std::ssize(rooms_) < limits_.rooms) return {};
        return tl::unexpected{Cause::host_full};
    }
    std::optional<std::pair<Instant, std::string>> oldest;
    for (const auto& [name, room] : rooms_) {
        if (room.address() != address || !room.is_over() || company_.contains(name)) continue;
        if (!oldest || room.last_used() < oldest->first) oldest = {room.last_used(), name};
    }
    if (!oldest) return tl::unexpected{Cause::too_many_rooms};
    change(oldest->second, std::nullopt);
    return {};
}

bool Hall::charge(const std::string& account, Time cost, int burst, Instant now) {
    Instant& paid_until = paid_until_[account];
    const Instant after = std::max(paid_until, now) + cost;
    if (after - now > burst * cost) return false;
    paid_until = after;
    return true;
}

Result<void, Cause> Hall::act(const Guest& guest, const Request& request, Instant now) {
    const auto found = rooms_.find(guest.room);
    if (found == rooms_.end()) return tl::unexpected{Cause::no_room};
    const auto seat = found->second.seat_of(guest.token);
    if (!seat) return tl::unexpected{Cause::not_a_player};
    Room room = found->second;
    return room.act(*seat, request, now, guest.lag).map([&] {
        change(guest.room, std::move(room));
    });
}

void Hall::note_lag(Visitor visitor, Time lag) {
    if (const auto found = guests_.find(visitor); found != guests_.end()) found->second.lag = lag;
}

void Hall::leave(Visitor visitor) {
    const auto gone = guests_.extract(visitor);
    if (!gone || !gone.mapped().has_entered) return;
    const Guest& guest = gone.mapped();
    std::vector<Visitor>& company = company_.at(guest.room);
    std::erase(company, visitor);
    if (company.empty()) company_.erase(guest.room);
    add_to(entered_from_, guest.address, -1);
    --entered_;
    untold_.insert(guest.room);
}

void Hall::turn_away(Visitor visitor, std::optional<Cause> cause) {
    outbox_.push_back({visitor, cause ? encoded(Notice{.refusal = cause}) : "", true});
    leave(visitor);
}

void Hall::tick(Instant now) {
    std::vector<std::string> due;
    bool clocks_run = false;
    for (const auto& [name, room] : rooms_) {
        clocks_run = clocks_run || room.has_running_clock();
        if (room.is_out_of_time(now) || room.has_expired(now)) due.push_back(name);
    }
    owes_heartbeat_ = clocks_run && now - last_commit_ >= heartbeat;
    for (const std::string& name : due) {
        Room room = rooms_.at(name);
        if (room.is_out_of_time(now)) room.call_time(now);
        change(name, room.has_expired(now) ? std::nullopt : std::optional{room});
    }

    std::erase_if(paid_until_, [now](const auto& account) { return account.second <= now; });

    std::vector<Visitor> idlers;
    for (const auto& [visitor, guest] : guests_) {
        if (!guest.has_entered && now - guest.arrived > time_to_enter) idlers.push_back(visitor);
    }
    for (const Visitor visitor : idlers) turn_away(visitor, std::nullopt);
}

void Hall::change(const std::string& name, std::optional<Room> room) {
    const auto found = rooms_.find(name);
    unstored_.try_emplace(name,
                          found == rooms_.end() ? std::nullopt : std::optional{found->second});
    untold_.insert(name);
    put(name, std::move(room));
}

void Hall::put(const std::string& name, std::optional<Room> room) {
    if (const auto old = rooms_.extract(name)) add_to(rooms_from_, old.mapped().address(), -1);
    if (!room) return;
    add_to(rooms_from_, room->address(), 1);
    rooms_.emplace(name, std::move(*room));
}

void Hall::store(Instant now) {
    if (unstored_.empty() && !std::exchange(owes_heartbeat_, false)) return;
    SavedRooms changes;
    const auto include = [&](const std::string& name) {
        const auto found = rooms_.find(name);
        changes[name] = found == rooms_.end() ? std::nullopt : std::optional{found->second.saved()};
    };
    std::ranges::for_each(restarted_, include);
    for (const auto& [name, before] : unstored_) include(name);

    last_commit_ = now;
    if (commit_(changes, now)) {
        restarted_.clear();
    } else {
        for (auto& [name, before] : unstored_) {
            put(name, std::move(before));
            if (!company_.contains(name)) continue;
            for (const Visitor visitor : company_.at(name)) {
                outbox_.push_back({visitor, encoded(Notice{.refusal = Cause::not_saved})});
            }
        }
    }
    unstored_.clear();
}

void Hall::tell(const std::string& name, Instant now) {
    if (!company_.contains(name)) return;
    const std::vector<Visitor> company = company_.at(name);
    const auto found = rooms_.find(name);
    if (found == rooms_.end()) {
        for (const Visitor visitor : company) turn_away(visitor, Cause::no_room);
        return;
    }

    const Room& room = found->second;
    std::set<Colour> present;
    int watchers = 0;
    for (const Visitor visitor : company) {
        if (const auto seat = room.seat_of(guests_.at(visitor).token))
            present.insert(*seat);
        else
            ++watchers;
    }
    for (const Visitor visitor : company) {
        Scene scene = room.scene(room.seat_of(guests_.at(visitor).token), now);
        scene.present.assign(present.begin(), present.end());
        scene.watchers = watchers;
        outbox_.push_back({visitor, encoded(Notice{.scene = std::move(scene)})});
    }
}

std::vector<Delivery> Hall::flush(Instant now) {
    store(now);
    for (const std::string& name : std::exchange(untold_, {})) tell(name, now);
    return std::exchange(outbox_, {});
}

}  // namespace outflank::rooms
