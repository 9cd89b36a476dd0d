#include "api/wire/play_wire.hpp"

#include "base/words.hpp"
#include "formats/limits.hpp"

namespace outflank {

namespace {

// The end of the year 9999, in seconds since 1970.
constexpr std::int64_t last_second = 253'402'300'799;

struct SeatFields {
    std::optional<std::string> name;
    std::optional<LevelNumber> level;
};
OUTFLANK_RECORD_AS(SeatFields, "Seat", name, level)

struct MatchFields : play::Match {
    std::optional<Ranged<0, 1'000'000>> times_warned;
};
OUTFLANK_RECORD_AS(MatchFields, "Match", started, black, white, game, dealt_moves, ending, clocks,
                   running_since, black_owes, white_owes, helped, coached, warned, times_warned,
                   paused, revisiting, handed_over)

}  // namespace

play::Time Wire<play::Time>::read(const JsonReader& in) {
    return play::Time{in.integer(0, std::numeric_limits<int>::max())};
}

void Wire<play::Time>::write(JsonWriter out, const play::Time& value) {
    out.integer(std::min<std::int64_t>(value.count(), std::numeric_limits<int>::max()));
}

std::string Wire<play::Time>::typescript(TypeScript& /*types*/) {
    return "number";
}

play::Instant Wire<play::Instant>::read(const JsonReader& in) {
    return play::Instant{play::Time{in.integer(0, 1000 * last_second)}};
}

void Wire<play::Instant>::write(JsonWriter out, const play::Instant& value) {
    out.integer(value.time_since_epoch().count());
}

std::string Wire<play::Instant>::typescript(TypeScript& /*types*/) {
    return "number";
}

play::Seat Wire<play::Seat>::read(const JsonReader& in) {
    const SeatFields fields = Wire<SeatFields>::read(in);
    play::Seat seat{fields.name.value_or(""), fields.level};
    if (seat.name.size() > formats::limits::name_bytes)
        in.field("name").refuse(tr("it is too long"));
    return seat;
}

void Wire<play::Seat>::write(JsonWriter out, const play::Seat& value) {
    SeatFields fields{unless_empty(value.name)};
    if (value.level) fields.level = {*value.level};
    Wire<SeatFields>::write(out, fields);
}

std::string Wire<play::Seat>::typescript(TypeScript& types) {
    return Wire<SeatFields>::typescript(types);
}

play::Match Wire<play::Match>::read(const JsonReader& in) {
    MatchFields match = Wire<MatchFields>::read(in);
    in.field("started").integer(1, last_second);
    if (match.times_warned) match.warnings = *match.times_warned;
    in.field("dealt_moves").integer(0, match.discs_put_down());
    if (match.game.has_variations()) in.field("game").refuse(tr("expected one line of moves"));
    return match;
}

void Wire<play::Match>::write(JsonWriter out, const play::Match& value) {
    MatchFields fields{value};
    if (value.warnings > 0) fields.times_warned = {value.warnings};
    Wire<MatchFields>::write(out, fields);
}

std::string Wire<play::Match>::typescript(TypeScript& types) {
    return Wire<MatchFields>::typescript(types);
}

}  // namespace outflank
