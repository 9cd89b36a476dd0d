#include "library/entry_codec.hpp"

#include "base/words.hpp"
#include "engine/levels/levels.hpp"
#include "library/bytes.hpp"

#include <algorithm>
#include <climits>
#include <ctime>

namespace outflank::library {

namespace {

using formats::GameResult;
using formats::Record;

constexpr std::int64_t latest_time = std::chrono::seconds{std::chrono::years{8000}}.count();

// The tree is a list of steps. Those below `pass` are squares.
enum Step : std::uint8_t {
    pass = square_count,
    remember,
    go_back,
    comment,
    cursor,
    end,
    more_notes,
    stop
};

// The fields that version 1 had.
constexpr std::size_t first_text_fields = 7;

int code_of(Move move) {
    return move.is_pass() ? int{pass} : index_of(move.square());
}

Move move_of(std::uint64_t code) {
    return code == pass ? Move::pass() : Move{static_cast<Square>(code)};
}

void write_properties(ByteWriter& out, const std::vector<Property>& properties) {
    out.number(properties.size());
    for (const auto& [name, value] : properties) {
        out.text(name);
        out.text(value);
    }
}

std::vector<Property> read_properties(ByteReader& in) {
    std::vector<Property> properties;
    for (auto left = in.number(); left > 0 && in.is_sound(); --left) {
        properties.push_back({std::string{in.text()}, std::string{in.text()}});
    }
    return properties;
}

void write_notes(ByteWriter& out, const Notes& notes) {
    if (!notes.comment.empty()) {
        out.number(comment);
        out.text(notes.comment);
    }
    if (notes.lead_in.empty() && notes.move_mark == MoveMark::none && notes.marks.empty() &&
        notes.properties.empty()) {
        return;
    }
    out.number(more_notes);
    out.text(notes.lead_in);
    out.choice(notes.move_mark);
    out.number(notes.marks.size());
    for (const auto& [square, shape, label] : notes.marks) {
        out.choice(square);
        out.choice(shape);
        out.text(label);
    }
    write_properties(out, notes.properties);
}

Notes with_more_notes(ByteReader& in, Notes notes) {
    notes.lead_in = in.text();
    notes.move_mark = in.choice(MoveMark::dubious);
    for (auto left = in.number(); left > 0 && in.is_sound(); --left) {
        notes.marks.push_back(
            {in.choice(Square::h8), in.choice(SquareMark::Shape::label), std::string{in.text()}});
    }
    notes.properties = read_properties(in);
    return notes;
}

void write_node(ByteWriter& out, const Game& game, Game::Node node) {
    if (game.has_notes()) write_notes(out, game.notes(node));
    if (node == game.current()) out.number(cursor);
    if (node == game.stop()) out.number(stop);
    const auto children = game.children(node);
    for (const Game::Node child : children) {
        if (child != children.back()) out.number(remember);
        out.number(code_of(game.move(child)));
        write_node(out, game, child);
        if (child != children.back()) out.number(go_back);
    }
}

void write_game(ByteWriter& out, const Game& game) {
    out.choice(game.rules());
    out.number(game.start().discs(Colour::black).bits());
    out.number(game.start().discs(Colour::white).bits());
    out.choice(game.start().to_move());
    write_node(out, game, Game::Node::root);
    out.number(end);
}

Game read_game(ByteReader& in) {
    const Rules rules = in.choice(Rules::anti);
    const Bitboard black{in.number()};
    const Bitboard white{in.number()};
    Game game{Position{black, white - black, in.choice(Colour::white)}, rules};
    std::vector<Game::Node> forks;
    Game::Node current = Game::Node::root;
    for (auto step = in.number(stop); step != end && in.is_sound(); step = in.number(stop)) {
        if (step == remember) {
            forks.push_back(game.current());
        } else if (step == go_back && !forks.empty()) {
            game.go_to(forks.back());
            forks.pop_back();
        } else if (step == comment) {
            game.set_comment(game.current(), std::string{in.text()});
        } else if (step == more_notes) {
            game.set_notes(game.current(), with_more_notes(in, game.notes(game.current())));
        } else if (step == stop) {
            game.stop_at(game.current());
        } else if (step == cursor) {
            current = game.current();
        } else if (step > pass || !game.play(move_of(step))) {
            in.spoil();
        }
    }
    game.go_to(current);
    return game;
}

void write_result(ByteWriter& out, const GameResult& result) {
    out.number(result.winner.has_value());
    if (result.winner) out.choice(*result.winner);
    out.choice(result.ending);
    out.number(result.score.has_value());
    if (!result.score) return;
    out.number(std::clamp(result.score->black, 0, square_count));
    out.number(std::clamp(result.score->white, 0, square_count));
}

GameResult read_result(ByteReader& in) {
    GameResult result;
    if (in.number(1) != 0) result.winner = in.choice(Colour::white);
    result.ending = in.choice(formats::Ending::time);
    if (in.number(1) != 0) {
        result.score = {static_cast<int>(in.number(square_count)),
                        static_cast<int>(in.number(square_count))};
    }
    return result;
}

void write_play(ByteWriter& out, const Play& play, int dealt_moves) {
    for (const auto& level : {play.black_level, play.white_level}) {
        out.number(level.has_value());
        if (level) out.number(*level);
    }
    out.number(play.clocks.has_value());
    if (play.clocks) {
        for (const auto& [name, field] : play::Clocks::fields)
            out.number(((*play.clocks).*field).count());
    }
    out.number(dealt_moves);
    out.number(play.helped ? 1 : 0);
    out.number(play.started);
    out.number(play.updated);
}

Play read_play(ByteReader& in, int& dealt_moves) {
    Play play;
    for (auto* level : {&play.black_level, &play.white_level}) {
        if (in.number(1) != 0) *level = static_cast<int>(in.number(INT_MAX));
    }
    if (in.number(1) != 0) {
        play.clocks = play::Clocks{};
        for (const auto& [name, field] : play::Clocks::fields) {
            (*play.clocks).*field = std::chrono::milliseconds(in.number());
        }
    }
    dealt_moves = std::min(static_cast<int>(in.number(2 * square_count)), square_count);
    play.helped = in.number(1) != 0;
    play.started = static_cast<std::int64_t>(in.number());
    play.updated = static_cast<std::int64_t>(in.number());
    if (!is_in_range(play)) in.spoil();
    return play;
}

void write_ledger(ByteWriter& out, const Ledger& ledger) {
    out.number(ledger.counts.size());
    for (const auto& [key, count] : ledger.counts) {
        out.number(key);
        out.number(count);
    }
}

Ledger read_ledger(ByteReader& in) {
    Ledger ledger;
    for (auto left = in.number(); left > 0 && in.is_sound(); --left) {
        const Key key = in.number();
        ledger.counts[key] = static_cast<std::uint32_t>(in.number(UINT32_MAX));
    }
    return ledger;
}

// Nothing, where the game has none of it.
std::string second_part(const Entry& entry) {
    ByteWriter out;
    const Record& record = entry.record;
    for (const auto field : std::span{Record::text_fields}.subspan(first_text_fields))
        out.text(record.*field);
    out.number(entry.play ? 0 : record.dealt_moves);
    write_properties(out, record.properties);
    out.number(entry.collections.size());
    for (const std::string& name : entry.collections) out.text(name);
    write_ledger(out, entry.edits);
    write_ledger(out, entry.lines);
    if (entry.is_against_a_friend()) {
        out.number(1);
        out.choice(*entry.play->own_colour);
    }
    return out.bytes().find_first_not_of('\0') == std::string::npos ? "" : out.bytes();
}

void read_second_part(ByteReader& in, Entry& entry) {
    Record& record = entry.record;
    for (const auto field : std::span{Record::text_fields}.subspan(first_text_fields))
        record.*field = in.text();
    record.dealt_moves = std::max(record.dealt_moves, static_cast<int>(in.number(square_count)));
    record.properties = read_properties(in);
    for (auto left = in.number(); left > 0 && in.is_sound(); --left)
        entry.collections.emplace(in.text());
    entry.edits = read_ledger(in);
    entry.lines = read_ledger(in);
    if (entry.play && !in.at_end() && in.number(1) != 0) {
        entry.play->own_colour = in.choice(Colour::white);
    }
}

}  // namespace

bool is_in_range(const Play& play) {
    using namespace std::chrono;
    const auto within = [](std::int64_t value, std::int64_t least, std::int64_t most) {
        return value >= least && value <= most;
    };
    const auto is_level = [&](std::optional<int> level) {
        return !level || within(*level, engine::lowest_level, engine::top_level);
    };
    const auto is_clock_time = [&](const auto& field) {
        return within(((*play.clocks).*field.second).count(), 0, milliseconds{years{1}}.count());
    };
    return is_level(play.black_level) && is_level(play.white_level) &&
           within(play.started, 0, latest_time) && within(play.updated, 0, latest_time) &&
           (!play.clocks || std::ranges::all_of(play::Clocks::fields, is_clock_time));
}

std::int64_t next_update(std::int64_t last) {
    return std::min(std::max<std::int64_t>(std::time(nullptr), last + 1), latest_time);
}

std::string encode(const Entry& entry) {
    ByteWriter out;
    const Record& record = entry.record;
    write_game(out, record.game);
    for (const auto field : std::span{Record::text_fields}.first(first_text_fields))
        out.text(record.*field);
    out.number(record.recorded.has_value());
    if (record.recorded) write_result(out, *record.recorded);
    out.number(record.scores.size());
    for (const auto& [move, score] : record.scores) {
        out.number(code_of(move));
        out.number(score + square_count);
    }
    out.number(entry.play.has_value());
    if (entry.play) write_play(out, *entry.play, record.dealt_moves);
    return out.bytes() + second_part(entry);
}

std::optional<Entry> decode_entry(GameId id, std::string_view bytes) {
    ByteReader in{bytes};
    Entry entry{.id = id, .record = {.game = read_game(in)}};
    Record& record = entry.record;
    for (const auto field : std::span{Record::text_fields}.first(first_text_fields))
        record.*field = in.text();
    if (in.number(1) != 0) record.recorded = read_result(in);
    for (auto left = in.number(square_count); left > 0; --left) {
        record.scores.push_back({move_of(in.number(pass)),
                                 static_cast<int>(in.number(2 * square_count)) - square_count});
    }
    if (in.number(1) != 0) entry.play = read_play(in, record.dealt_moves);
    if (!in.at_end()) read_second_part(in, entry);
    if (!in.is_sound() || !in.at_end()) return std::nullopt;
    return entry;
}

std::optional<Entry> fetch(Transaction& transaction, Table table, GameId id) {
    const auto bytes = transaction.get(table, key_of(id));
    if (!bytes) return std::nullopt;
    auto entry = decode_entry(id, *bytes);
    if (!entry)
        transaction.fail({tr("the library is damaged: game {id} cannot be read", {{"id", id}})});
    return entry;
}

std::optional<Entry> fetch_if_sound(Transaction& transaction, Table table, GameId id) {
    const auto bytes = transaction.get(table, key_of(id));
    return bytes ? decode_entry(id, *bytes) : std::nullopt;
}

std::vector<GameId> ids_in(Transaction& transaction, Table table, std::string_view prefix) {
    std::vector<GameId> ids;
    transaction.scan(table, prefix, [&](std::string_view key, std::string_view) {
        if (!key.empty()) ids.push_back(static_cast<GameId>(number_in(key)));
    });
    return ids;
}

}  // namespace outflank::library
