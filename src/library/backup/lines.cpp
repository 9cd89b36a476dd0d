#include "library/backup/lines.hpp"

#include "base/words.hpp"
#include "formats/reader.hpp"
#include "formats/reading/source.hpp"
#include "formats/tree/sgf.hpp"
#include "formats/writer.hpp"
#include "library/entry_codec.hpp"
#include "library/sameness/joining.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"
#include "wire/board.hpp"
#include "wire/text.hpp"

#include <charconv>
#include <climits>
#include <fmt/core.h>

namespace outflank::library {

namespace {

constexpr int backup_version = 3;
constexpr std::string_view backup_kind = "outflank-backup";
// Six times the largest message, which is the most that escaping makes of the largest game.
constexpr std::size_t longest_line = 256 << 20;

struct HeaderLine {
    std::string kind;
    std::int64_t version = 0;
};
OUTFLANK_RECORD(HeaderLine, kind, version)

struct DocumentLine {
    std::string document;
    Ranged<0, INT_MAX> version;
    std::string text;
};
OUTFLANK_RECORD(DocumentLine, document, version, text)

struct LastLine {
    std::size_t games = 0;
};
OUTFLANK_RECORD(LastLine, games)

// By each hash in hexadecimal.
using Counts = std::map<std::string, std::uint32_t>;
using Discs = Ranged<0, square_count>;

struct GameLine {
    std::string game;
    std::optional<std::string> scores;
    // SGF has only the margin.
    std::optional<Discs> black_discs;
    std::optional<Discs> white_discs;
    std::optional<std::set<std::string>> collections;
    std::optional<Counts> edits;
    std::optional<Counts> lines;
};
OUTFLANK_RECORD(GameLine, game, scores, black_discs, white_discs, collections, edits, lines)

// The rest of the line of a game that was played here.
struct PlayFields {
    std::int64_t ply = 0;
    Ranged<0, INT_MAX> dealt_moves;
    std::optional<bool> helped;
    std::int64_t started = 0;
    std::int64_t updated = 0;
    std::optional<int> black_level;
    std::optional<int> white_level;
    std::optional<Colour> own_colour;
};
OUTFLANK_RECORD(PlayFields, ply, dealt_moves, helped, started, updated, black_level, white_level,
                own_colour)

struct ClockFields {
    std::int64_t initial_ms = 0;
    std::int64_t increment_ms = 0;
    std::int64_t black_ms = 0;
    std::int64_t white_ms = 0;
};
OUTFLANK_RECORD(ClockFields, initial_ms, increment_ms, black_ms, white_ms)

template <typename... Parts>
std::string as_line(Parts... parts) {
    return to_json(Object{std::move(parts)...}, Letters::ascii) + '\n';
}

bool has(const JsonDocument& line, std::string_view field) {
    JsonReading reading;
    return !line.reader(reading).field(field).is_null();
}

std::optional<Counts> counts_of(const Ledger& ledger) {
    Counts counts;
    for (const auto& [hash, count] : ledger.counts) counts[fmt::format("{:x}", hash)] = count;
    return unless_empty(std::move(counts));
}

std::optional<Ledger> ledger_of(const std::optional<Counts>& counts) {
    Ledger ledger;
    for (const auto& [digits, count] : counts.value_or(Counts{})) {
        Key hash = 0;
        const char* const end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, hash, 16).ptr != end) return std::nullopt;
        ledger.counts[hash] = count;
    }
    return ledger;
}

GameLine line_of(const Entry& entry) {
    const formats::Record& record = entry.record;
    GameLine line{.game = write_record(record, formats::Format::sgf),
                  .collections = unless_empty(entry.collections),
                  .edits = counts_of(entry.edits),
                  .lines = counts_of(entry.lines)};
    if (!record.scores.empty()) {
        line.scores = write_record({.game = Game{record.game.start()}, .scores = record.scores},
                                   formats::Format::obf);
    }
    if (record.recorded && record.recorded->score) {
        line.black_discs = {record.recorded->score->black};
        line.white_discs = {record.recorded->score->white};
    }
    return line;
}

// SGF has no cursor, and leaves out a pass that ends the line.
void put_cursor(Game& game, std::int64_t ply) {
    if (ply > std::ssize(game.moves()) && game.play(Move::pass())) {
        if (game.stop()) game.stop_at(game.current());
        return;
    }
    for (std::int64_t at = std::ssize(game.moves()); at > std::max<std::int64_t>(ply, 0); --at) {
        game.go_to(*game.parent(game.current()));
    }
}

bool take_play(Entry& entry, const JsonDocument& line) {
    const auto fields = from_json<PlayFields>(line);
    if (!fields) return false;
    entry.play = {fields->black_level,    fields->white_level, std::nullopt,
                  fields->helped == true, fields->started,     fields->updated,
                  fields->own_colour};
    if (has(line, "initial_ms")) {
        using play::Time;
        const auto clocks = from_json<ClockFields>(line);
        if (!clocks) return false;
        entry.play->clocks = {Time{clocks->initial_ms}, Time{clocks->increment_ms},
                              Time{clocks->black_ms}, Time{clocks->white_ms}};
    }
    entry.record.dealt_moves = std::min<int>(fields->dealt_moves, square_count);
    put_cursor(entry.record.game, fields->ply);
    return is_in_range(*entry.play);
}

std::optional<Entry> entry_in(const JsonDocument& line) {
    const auto fields = from_json<GameLine>(line);
    if (!fields) return std::nullopt;
    auto record = formats::read_own_sgf(fields->game);
    auto edits = ledger_of(fields->edits);
    auto lines = ledger_of(fields->lines);
    if (!record || !edits || !lines) return std::nullopt;
    Entry entry{
        .record = std::move(*record), .edits = std::move(*edits), .lines = std::move(*lines)};
    for (const std::string& name : fields->collections.value_or(std::set<std::string>{}))
        entry.collections.insert(printable(name));
    if (fields->scores) {
        const auto scored = formats::read_record(*fields->scores);
        if (!scored) return std::nullopt;
        entry.record.scores = scored->scores;
    }
    if (const auto black = fields->black_discs) {
        const auto white = fields->white_discs;
        if (!white || *black + *white > square_count) return std::nullopt;
        if (entry.record.recorded) entry.record.recorded->score = {*black, *white};
    }
    if (has(line, "started") && !take_play(entry, line)) return std::nullopt;
    return entry;
}

// Before any line is gathered, so that an endless one is refused at once.
bool has_backup_header(formats::ByteSource& bytes) {
    std::string head{bytes.peek(1024)};
    std::erase(head, '\0');  // as in UTF-16
    return contains(head, backup_kind);
}

}  // namespace

std::string header_line() {
    return as_line(HeaderLine{std::string{backup_kind}, backup_version});
}

std::string document_line(std::string_view name, const Document& document) {
    return as_line(DocumentLine{std::string{name}, {document.version}, document.text});
}

std::string game_line(const Entry& entry) {
    if (!entry.play) return as_line(line_of(entry));
    const auto& [black_level, white_level, clocks, helped, started, updated, own_colour] =
        *entry.play;
    const PlayFields fields{std::ssize(entry.record.game.moves()),
                            {entry.record.dealt_moves},
                            helped,
                            started,
                            updated,
                            black_level,
                            white_level,
                            own_colour};
    if (!clocks) return as_line(line_of(entry), fields);
    return as_line(line_of(entry), fields,
                   ClockFields{clocks->initial.count(), clocks->increment.count(),
                               clocks->black_left.count(), clocks->white_left.count()});
}

std::string last_line(std::size_t games) {
    return as_line(LastLine{games});
}

Result<void> read_lines(std::istream& in, Documents& documents,
                        const std::function<bool(const Entry&)>& take_game) {
    const auto no_backup = refuse("this is not an Outflank backup");
    formats::ByteSource bytes{in};
    if (!has_backup_header(bytes)) return no_backup;
    formats::LineSource lines{bytes, {}, longest_line};
    const auto take_object = [&] {
        const formats::Line line = lines.take();
        lines.start_record();
        return JsonDocument::parse(line.text);
    };

    while (lines.peek() != nullptr && trimmed(lines.peek()->text).empty()) lines.take();
    if (lines.peek() == nullptr) return no_backup;
    const auto first = take_object();
    const auto header = first ? from_json<HeaderLine>(*first) : no_backup;
    if (!header || header->kind != backup_kind) return no_backup;
    if (header->version > backup_version) return refuse(tr(newer_backup));
    for (std::size_t games = 0; const formats::Line* line = lines.peek();) {
        const auto damaged =
            refuse("the backup is damaged at line {number}", {{"number", line->number}});
        const bool is_blank = trimmed(line->text).empty();
        const auto object = take_object();
        if (is_blank) continue;
        if (!object) return damaged;
        if (has(*object, "document")) {
            auto fields = from_json<DocumentLine>(*object);
            if (!fields) return damaged;
            documents[fields->document] = {fields->version, std::move(fields->text)};
        } else if (has(*object, "games")) {
            const auto last = from_json<LastLine>(*object);
            if (!last || last->games != games) return damaged;
            return {};
        } else {
            auto entry = entry_in(*object);
            if (!entry) return damaged;
            settle(*entry);
            if (!take_game(*entry)) return {};
            ++games;
        }
    }
    return refuse(lines.is_undecoded() ? tr("the backup is damaged: it is not all text")
                                       : bytes.fault().value_or(tr("the backup is cut short")));
}

}  // namespace outflank::library
