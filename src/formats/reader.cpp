#include "formats/reader.hpp"

#include "base/words.hpp"
#include "formats/limits.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/reading/parsers.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"

#include <algorithm>
#include <cerrno>
#include <fmt/core.h>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

namespace outflank::formats {

namespace {

namespace fs = std::filesystem;

using MakeParser = std::unique_ptr<Parser> (*)(LineSource&, const Assumptions&);

MakeParser parser_opening_at(LineSource& lines, std::size_t ahead) {
    const std::string& line = lines.peek(ahead)->text;
    if (opens_json(line)) return json_parser;
    if (opens_pgn(line)) return pgn_parser;
    if (opens_tree(line)) return tree_parser;
    if (is_csv_header(line)) return csv_parser;
    return at_plain_record(lines, ahead) ? plain_parser : nullptr;
}

// Tabs may be the empty cells at the top of a grid.
bool is_blank_or_comment(std::string_view line) {
    const std::string_view text = trimmed(line);
    if (text.empty()) return std::ranges::count(line, '\t') < 7;
    return (text[0] == '#' || text[0] == '%') && !is_csv_header(text);
}

// By the first line that shows a format.
MakeParser find_parser(LineSource& lines) {
    while (lines.peek() != nullptr && is_blank_or_comment(lines.peek()->text)) lines.take();
    for (std::size_t ahead = 0; ahead < limits::title_lines && lines.peek(ahead) != nullptr;
         ++ahead) {
        const MakeParser make = parser_opening_at(lines, ahead);
        if (make == nullptr) continue;
        if (make != tree_parser) lines.settle_encoding();
        // Plain text has a use for what stands above a record.
        for (; make != plain_parser && ahead > 0; --ahead) lines.take();
        return lines.record_is_too_long() ? nullptr : make;
    }
    return nullptr;
}

bool shows_a_format(const std::string& text) {
    std::istringstream stream{text};
    ByteSource bytes{stream};
    LineSource lines{bytes};
    return find_parser(lines) != nullptr;
}

WthorNames names_beside(const fs::path& games) {
    constexpr std::size_t most_bytes = 2 << 20;  // 65,536 names
    WthorNames names;
    for (const char* name :
         {"wth.jou", "wth.trn", "WTH.JOU", "WTH.TRN", "wthor.jou", "wthor.trn", "WTHOR.jou",
          "WTHOR.trn", "Wthor.jou", "Wthor.trn", "WTHOR.JOU", "WTHOR.TRN"}) {
        std::ifstream file{games.parent_path() / name, std::ios::binary};
        if (file) names.take(name, ByteSource{file}.take(most_bytes));
    }
    return names;
}

// Such as "games.pgn" or "club/2024".
bool looks_like_path(const std::string& text) {
    if (text.find_first_of("\n[({") != nowhere || contains(text, "://")) return false;
    const std::string extension = fs::path{text}.extension().string();
    const bool has_extension = (extension.size() == 4 || extension == ".json") &&
                               std::ranges::all_of(extension.substr(1), is_letter);
    const bool has_folder =
        text.starts_with('/') || text.starts_with("./") || text.starts_with("../");
    return ((has_extension || has_folder) && !looks_like_board(text)) ||
           (!trimmed(text).empty() && !shows_a_format(text));
}

}  // namespace

struct Reader::State {
    State(std::istream& stream, std::string input_name)
        : name{std::move(input_name)}, bytes{stream} {}

    void choose_parser() {
        if (is_wthor_header(bytes.peek(16))) {
            parser = wthor_parser(bytes, path.empty() ? std::move(names) : names_beside(path));
            return;
        }
        lines.emplace(bytes, encoding);
        if (const MakeParser make = find_parser(*lines)) parser = make(*lines, assumptions);
    }

    std::string named(std::string_view message) const {
        return name.empty() ? std::string{message}
                            : fmt::format("{}: {}", printable(name), message);
    }

    Reading reading_of(Parsed parsed) {
        parsed.finish();
        Reading reading{std::move(parsed.record), ++count};
        const auto placed = [&](const std::string& message) {
            if (is_one_line && count == 1) return message;
            if (parsed.line == 0)
                return named(tr("game {number}: {cause}", {{"number", count}, {"cause", message}}));
            return named(tr("game {number} (line {line}): {cause}",
                            {{"number", count}, {"line", parsed.line}, {"cause", message}}));
        };
        for (auto& [kind, warning] : parsed.warnings_by_kind) {
            if (kinds_warned_of.insert(kind).second) parsed.warnings.push_back(std::move(warning));
        }
        for (const std::string& warning : parsed.warnings)
            reading.warnings.push_back(placed(warning));
        if (parsed.error) reading.error = {placed(parsed.error->message)};
        bad_in_a_row = parsed.error ? bad_in_a_row + 1 : 0;
        if (bad_in_a_row == limits::bad_records_in_a_row) {
            bytes.abandon(
                tr("reading stops after {count} bad records in a row", {{"count", bad_in_a_row}}));
            parser.reset();
        }
        return reading;
    }

    std::unique_ptr<std::istream> owned_stream;
    std::string name;
    fs::path path;
    WthorNames names;
    std::string encoding;
    std::set<std::string_view> kinds_warned_of;
    std::optional<std::uint64_t> size;
    bool is_one_line = false;  // typed or pasted, so that a message need not say where
    Assumptions assumptions;

    ByteSource bytes;
    std::optional<LineSource> lines;
    std::unique_ptr<Parser> parser;
    bool has_started = false;
    bool has_ended = false;
    bool is_blank = false;
    std::size_t count = 0;
    std::size_t bad_in_a_row = 0;
};

Reader::Reader(std::unique_ptr<State> state) : state_{std::move(state)} {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

Result<Reader> Reader::open(const std::string& input) {
    if (input == "-") return from_stream(std::cin, tr("standard input"));
    std::error_code problem;
    if (fs::exists(input, problem) || problem == std::errc::permission_denied)
        return from_file(input);
    if (looks_like_path(input)) {
        return refuse("{input}: there is no such file, and it is not a game or a position",
                      {{"input", excerpt(input, 200)}});
    }
    return from_text(input);
}

Result<Reader> Reader::from_file(const fs::path& path) {
    const auto unreadable = [&](const std::string& cause) {
        return refuse("{file}: {cause}", {{"file", printable(path.string())}, {"cause", cause}});
    };
    std::error_code problem;
    if (fs::is_directory(path, problem)) return unreadable(tr("it is a folder, not a file"));
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file)
        return unreadable(tr("it cannot be opened: {cause}",
                             {{"cause", std::generic_category().message(errno)}}));
    Reader reader = from_stream(*file, path.string());
    reader.state_->owned_stream = std::move(file);
    reader.state_->path = path;
    if (const auto size = fs::file_size(path, problem); !problem) reader.state_->size = size;
    return reader;
}

Reader Reader::from_text(std::string bytes, std::string name, WthorNames names) {
    const std::size_t size = bytes.size();
    const bool is_one_line =
        name.empty() && trimmed(bytes).find_first_of("\r\n") == std::string::npos;
    const bool is_blank = name.empty() && trimmed(bytes).empty();
    auto stream = std::make_unique<std::istringstream>(std::move(bytes));
    Reader reader = from_stream(*stream, std::move(name));
    State& state = *reader.state_;
    state.owned_stream = std::move(stream);
    state.names = std::move(names);
    state.size = size;
    state.is_one_line = is_one_line;
    state.is_blank = is_blank;
    return reader;
}

Reader Reader::from_stream(std::istream& stream, std::string name) {
    return Reader{std::make_unique<State>(stream, std::move(name))};
}

void Reader::assume(const Position& start, Rules rules) {
    state_->assumptions = {start, rules};
}

void Reader::use_encoding(std::string encoding) {
    state_->encoding = std::move(encoding);
}

std::optional<Reading> Reader::next() {
    State& state = *state_;
    if (state.has_ended) return std::nullopt;
    if (!std::exchange(state.has_started, true)) state.choose_parser();
    auto parsed = state.parser ? state.parser->next() : std::nullopt;
    // The record in hand may go on in the line that could not be read.
    const bool is_undecoded = state.lines && state.lines->is_undecoded();
    if (parsed && !is_undecoded && !(state.lines && state.lines->record_is_too_long())) {
        if (state.lines) state.lines->start_record();
        return state.reading_of(std::move(*parsed));
    }
    state.has_ended = true;
    if (state.is_blank) return state.reading_of({state.assumptions, 0});
    if (!state.bytes.fault() && state.count > 0) return std::nullopt;
    const std::string cause =
        state.bytes.fault().value_or(tr("it holds no game or position: expected moves such as "
                                        "f5d6c3, a board, PGN, SGF, GGF, CSV, JSON or WTHOR"));
    return Reading{.number = state.count + 1,
                   .error = Error{state.named(cause)},
                   .needs_encoding = is_undecoded,
                   .found_no_games = !state.bytes.fault()};
}

const std::string& Reader::name() const {
    return state_->name;
}

std::vector<std::string> Reader::columns() const {
    return state_->parser ? state_->parser->columns() : std::vector<std::string>{};
}

std::optional<double> Reader::progress() const {
    if (state_->size.value_or(0) == 0) return std::nullopt;
    return std::min(1.0, static_cast<double>(state_->bytes.taken()) /
                             static_cast<double>(*state_->size));
}

bool may_hold_games(std::string_view file_name) {
    constexpr std::array endings{".wtb", ".pgn", ".sgf", ".sof",  ".ggf",  ".txt",
                                 ".csv", ".tsv", ".obf", ".json", ".jsonl"};
    const std::string lower = ascii_lower(file_name);
    return std::ranges::any_of(endings, [&](const char* end) { return lower.ends_with(end); });
}

Result<Record> read_record(std::string text) {
    Reading reading = *Reader::from_text(std::move(text)).next();
    if (reading.error) return tl::unexpected{*reading.error};
    return std::move(reading.record);
}

}  // namespace outflank::formats
