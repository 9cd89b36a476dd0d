#include "rooms/room.hpp"

#include "play/setup.hpp"

namespace outflank::rooms {

namespace {

using EventKind = play::Event::Kind;

struct SavedClocks {
    std::int64_t initial;
    std::int64_t increment;
    std::int64_t black;
    std::int64_t white;
    std::int64_t black_owes;
    std::int64_t white_owes;
    std::optional<std::int64_t> running_since;
};
OUTFLANK_RECORD(SavedClocks, initial, increment, black, white, black_owes, white_owes,
                running_since)

struct SavedRoom {
    Sheet sheet;
    std::string black_token;
    std::string white_token;
    std::string address;
    std::int64_t stage;
    std::int64_t touched;
    bool helped;
    std::optional<Proposal> proposal;
    std::optional<SavedClocks> clocks;
};
OUTFLANK_RECORD(SavedRoom, sheet, black_token, white_token, address, stage, touched, helped,
                proposal, clocks)

// It takes as long wherever they differ.
bool is_same_token(std::string_view held, std::string_view shown) {
    if (held.empty() || held.size() != shown.size()) return false;
    int difference = 0;
    for (std::size_t at = 0; at < held.size(); ++at) difference |= held[at] ^ shown[at];
    return difference == 0;
}

bool has_put_down_a_disc(const Game& game, Colour player) {
    for (auto node = game.parent(game.current()); node; node = game.parent(*node)) {
        const Position& before = game.position(*node);
        if (before.to_move() == player && !before.must_pass()) return true;
    }
    return false;
}

}  // namespace

bool is_key(std::string_view text) {
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == text.npos;
}

Room::Room(const Terms& terms, std::string token, std::string name, std::string address,
           Instant now)
    : address_{std::move(address)}, touched_{now} {
    play::Setup setup{.opening = Game{start_position({.rules = terms.rules}).value(), terms.rules}};
    (terms.colour == Colour::black ? setup.black : setup.white).name = std::move(name);
    if (terms.seconds > 0) {
        setup.clocks = {std::chrono::seconds{terms.seconds.value},
                        std::chrono::seconds{terms.increment.value}};
    }
    match_ = play::begin(setup, now);
    tokens_[terms.colour == Colour::black ? 0 : 1] = std::move(token);
}

std::string Room::saved() const {
    SavedRoom saved{sheet_of(match_), tokens_[0], tokens_[1],
                    address_,         stage_,     touched_.time_since_epoch().count(),
                    match_.helped,    proposal_};
    if (const auto& clocks = match_.clocks) {
        saved.clocks = {clocks->initial.count(),    clocks->increment.count(),
                        clocks->black_left.count(), clocks->white_left.count(),
                        match_.black_owes.count(),  match_.white_owes.count()};
        if (const auto since = match_.running_since) {
            saved.clocks->running_since = since->time_since_epoch().count();
        }
    }
    return encoded(saved);
}

std::optional<Room> Room::restored(std::string_view saved, Instant alive, Instant now) {
    const auto found = decoded<SavedRoom>(saved);
    if (!found) return std::nullopt;
    auto match = match_of(found->sheet);
    if (!match) return std::nullopt;
    if (const auto& clocks = found->clocks) {
        match->clocks = {Time{clocks->initial}, Time{clocks->increment}, Time{clocks->black},
                         Time{clocks->white}};
        match->black_owes = Time{clocks->black_owes};
        match->white_owes = Time{clocks->white_owes};
        if (clocks->running_since) {
            const Colour mover = match->position().to_move();
            match->running_since = Instant{Time{*clocks->running_since}};
            match->clocks->left(mover) = match->time_left(mover, alive);
            match->running_since = now + restart_grace;
        }
    }
    match->helped = found->helped;
    Room room;
    room.match_ = std::move(*match);
    room.tokens_ = {found->black_token, found->white_token};
    room.address_ = found->address;
    room.stage_ = found->stage;
    room.proposal_ = found->proposal;
    room.touched_ = Instant{Time{found->touched}};
    return room;
}

std::optional<Colour> Room::seat_of(std::string_view token) const {
    if (is_same_token(tokens_[0], token)) return Colour::black;
    if (is_same_token(tokens_[1], token)) return Colour::white;
    return std::nullopt;
}

void Room::take_free_seat(std::string token, std::string name, Instant now) {
    const bool is_black = tokens_[0].empty();
    tokens_[is_black ? 0 : 1] = std::move(token);
    (is_black ? match_.black : match_.white).name = std::move(name);
    touched_ = now;
}

Result<void, Cause> Room::act(Colour player, const Request& request, Instant now, Time lag) {
    if (request.type == Verb::name) return give_name(player, request.name.value_or(""));
    if (is_waiting()) return tl::unexpected{Cause::not_now};
    if (request.stage != stage_) return tl::unexpected{Cause::late};
    return obey(player, request, now, lag).map([&] { touched_ = now; });
}

// Only once, or a name would be a way to chat.
Result<void, Cause> Room::give_name(Colour player, std::string_view typed) {
    const auto name = checked_name(typed);
    if (!name) return tl::unexpected{Cause::bad_message};
    std::string& held = (player == Colour::black ? match_.black : match_.white).name;
    if (!held.empty()) return tl::unexpected{Cause::not_now};
    held = *name;
    return {};
}

Result<void, Cause> Room::obey(Colour player, const Request& request, Instant now, Time lag) {
    const tl::unexpected not_now{Cause::not_now};
    const bool is_asked = proposal_ && proposal_->by != player && request.offer == proposal_->offer;
    switch (request.type) {
    case Verb::move:
        if (!request.square) break;
        return move(player, *request.square, now, lag);
    case Verb::resign:
        if (is_over()) return not_now;
        step({.kind = EventKind::resign, .by = player}, now);
        turn_page();
        return {};
    case Verb::offer:
        if (!request.offer) break;
        // Two offers that cross are an agreement, unless each wants a different move back.
        if (is_asked && request.offer != Offer::take_back) {
            carry_out(*proposal_, now);
            return {};
        }
        if (!may_offer(player, *request.offer)) return not_now;
        proposal_ = {*request.offer, player};
        return {};
    case Verb::accept:
        if (!is_asked) return not_now;
        carry_out(*proposal_, now);
        return {};
    case Verb::decline:
        if (!is_asked) return not_now;
        declined_.push_back(*proposal_);
        proposal_.reset();
        return {};
    case Verb::enter:
    case Verb::name:
    case Verb::ping: break;
    }
    return tl::unexpected{Cause::bad_message};
}

Result<void, Cause> Room::move(Colour player, Square square, Instant now, Time lag) {
    if (is_over() || match_.position().to_move() != player) return tl::unexpected{Cause::not_now};
    play::Step next = put_down(match_, Move{square}, now - std::clamp(lag, Time{0}, most_lag));
    if (next.illegal) return tl::unexpected{Cause::not_now};
    // The lag that one side is forgiven is not charged to the other, who may also still be on the
    // way back after a restart.
    const Instant resumed = std::max(match_.running_since.value_or(now), now);
    match_ = std::move(next.match);
    if (match_.running_since) match_.running_since = resumed;
    turn_page();
    return {};
}

bool Room::may_offer(Colour player, Offer offer) const {
    const auto is_this = [&](Proposal old) { return old.by == player && old.offer == offer; };
    if (is_waiting() || proposal_ || std::ranges::any_of(declined_, is_this)) return false;
    if (offer == Offer::rematch) return is_over();
    return !is_over() && has_put_down_a_disc(match_.game, player);
}

void Room::carry_out(Proposal proposal, Instant now) {
    switch (proposal.offer) {
    case Offer::draw: step({.kind = EventKind::pause}, now); break;
    case Offer::take_back:
        // Once more if the other has replied.
        step({.kind = EventKind::undo}, now);
        while (match_.can_undo() && match_.position().to_move() != proposal.by) {
            step({.kind = EventKind::undo}, now);
        }
        break;
    case Offer::rematch:
        match_ = play::begin({.opening = Game{match_.game.start(), match_.game.rules()},
                              .black = match_.white,
                              .white = match_.black,
                              .clocks = match_.clocks},
                             now, match_.started);
        std::swap(tokens_[0], tokens_[1]);
        break;
    }
    turn_page();
}

// It waits for a move that may still be on its way.
bool Room::is_out_of_time(Instant now) const {
    return match_.running_since && now - most_lag >= *match_.running_since &&
           match_.time_left(match_.position().to_move(), now - most_lag) == Time{0};
}

void Room::call_time(Instant now) {
    step({.kind = EventKind::tick}, now);
    turn_page();
    touched_ = now;
}

void Room::step(const play::Event& event, Instant now) {
    match_ = play::step(std::move(match_), event, now).match;
}

void Room::turn_page() {
    ++stage_;
    proposal_.reset();
    declined_.clear();
}

bool Room::has_expired(Instant now) const {
    return now - touched_ > std::chrono::days{is_waiting() ? 2 : 30};
}

Scene Room::scene(std::optional<Colour> viewer, Instant now) const {
    Scene scene{.sheet = sheet_of(match_),
                .stage = stage_,
                .you = viewer,
                .waiting = is_waiting(),
                .helped = match_.helped,
                .proposal = proposal_};
    if (match_.clocks) {
        scene.clocks = {match_.clocks->initial.count(),
                        match_.clocks->increment.count(),
                        match_.time_left(Colour::black, now).count(),
                        match_.time_left(Colour::white, now).count(),
                        match_.on_the_clock(),
                        std::max(match_.running_since.value_or(now) - now, Time{0}).count()};
    }
    for (const Offer offer : {Offer::draw, Offer::take_back, Offer::rematch}) {
        if (viewer && may_offer(*viewer, offer)) scene.may_offer.push_back(offer);
    }
    return scene;
}

}  // namespace outflank::rooms
