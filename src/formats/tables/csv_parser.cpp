#include "formats/limits.hpp"
#include "formats/plain/record_line.hpp"
#include "formats/reading/facts.hpp"
#include "formats/reading/parsers.hpp"
#include "formats/tables/csv.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

using Row = std::vector<std::string>;

// Splits lines into cells, as RFC 4180 has it.
class RowSplitter {
public:
    explicit RowSplitter(char delimiter) : delimiter_{delimiter} {}

    // Says whether the row is whole, or a quoted cell goes on in the next line.
    bool add(std::string_view line) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (is_quoted_ && line.substr(at).starts_with("\"\"")) {
                row.back() += line[at++];
            } else if (line[at] == '"' && (is_quoted_ || is_blank_)) {
                is_quoted_ = !is_quoted_;
                is_blank_ = false;
            } else if (line[at] == delimiter_ && !is_quoted_) {
                row.emplace_back();
                is_blank_ = true;
            } else {
                row.back() += line[at];
                is_blank_ = is_blank_ && is_space(line[at]);
            }
        }
        if (is_quoted_) row.back() += '\n';
        return !is_quoted_;
    }

    Row row{""};

private:
    char delimiter_;
    bool is_quoted_ = false;
    bool is_blank_ = true;
};

struct CsvHeader {
    char delimiter;
    Row names;
    std::vector<Field> fields;

    // It names the moves, or else enough that a column of moves or boards can be expected.
    bool is_for_games() const {
        const auto has = [this](Field field) { return std::ranges::count(fields, field) > 0; };
        if (names.size() == 1)
            return has(Field::moves) && names[0].find_first_of(":0123456789") == nowhere;
        return has(Field::moves) || has(Field::start) ||
               (has(Field::black) && has(Field::white) && names.size() > 2);
    }
};

std::optional<CsvHeader> read_header(std::string_view line) {
    std::optional<CsvHeader> best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        RowSplitter splitter{delimiter};
        splitter.add(line);
        CsvHeader header{delimiter, std::move(splitter.row)};
        for (const std::string& name : header.names) header.fields.push_back(field_called(name));
        if (!header.is_for_games()) continue;
        if (!best || header.names.size() > best->names.size()) best = std::move(header);
    }
    return best;
}

std::string_view as_typed(std::string_view cell) {
    cell = trimmed(cell);
    return cell.starts_with('\'') && could_be_formula(cell) ? cell.substr(1) : cell;
}

class CsvParser final : public Parser {
public:
    CsvParser(LineSource& lines, const Assumptions& assumptions)
        : lines_{lines}, assumptions_{assumptions}, header_{*read_header(lines.take().text)} {}

    std::optional<Parsed> next() override {
        while (const Line* line = lines_.peek()) {
            Parsed parsed{assumptions_, line->number};
            if (!parsed.check(take_row())) return parsed;
            const bool is_blank =
                std::ranges::all_of(row_, [](auto& text) { return trimmed(text).empty(); });
            const bool is_comment = row_.size() == 1 && row_[0].starts_with('#');
            if (is_blank || is_comment || repeats_header()) continue;
            parsed.check(read_row(parsed));
            return parsed;
        }
        return std::nullopt;
    }

    std::vector<std::string> columns() const override {
        std::vector<std::string> names;
        for (std::size_t at = 0; at < header_.fields.size(); ++at) {
            const Field field = header_.fields[at];
            const auto place = static_cast<std::size_t>(field);
            if (place < Record::text_fields.size())
                names.emplace_back(Record::text_field_names[place]);
            if (field == Field::comment) names.emplace_back("comment");
            if (field == Field::dealt_moves) names.emplace_back("dealt_moves");
            if (field == Field::unknown) names.push_back(printable(as_typed(header_.names[at])));
        }
        std::erase(names, "");
        return names;
    }

private:
    // As where several files were joined.
    bool repeats_header() const {
        return std::ranges::equal(row_, header_.names, {}, ascii_lower, ascii_lower);
    }

    // A stray quote costs one row: the lines after it are taken only if they close it.
    Result<void> take_row() {
        constexpr std::size_t most_lines = 200;
        RowSplitter splitter{header_.delimiter};
        std::size_t bytes = 0;
        for (std::size_t ahead = 0; ahead < most_lines && bytes < limits::record_bytes; ++ahead) {
            const Line* line = lines_.peek(ahead);
            if (line == nullptr) break;
            bytes += line->text.size();
            if (!splitter.add(line->text)) continue;
            for (std::size_t taken = 0; taken <= ahead; ++taken) lines_.take();
            row_ = std::move(splitter.row);
            return {};
        }
        lines_.take();
        return refuse("a quotation mark is not closed");
    }

    Result<void> read_row(Parsed& parsed) {
        while (row_.size() > header_.names.size() && trimmed(row_.back()).empty()) row_.pop_back();
        if (row_.size() > header_.names.size()) {
            return refuse("the row has {count} cells and the header {expected}: put quotation "
                          "marks around a cell that holds the separator",
                          {{"count", row_.size()}, {"expected", header_.names.size()}});
        }
        Facts facts{"csv"};
        for (std::size_t at = 0; at < row_.size(); ++at) {
            facts.add(header_.fields[at], as_typed(header_.names[at]), as_typed(row_[at]));
        }
        return facts.read_game(parsed);
    }

    LineSource& lines_;
    Assumptions assumptions_;
    CsvHeader header_;
    Row row_;
};

}  // namespace

bool is_csv_header(std::string_view line) {
    // Prose may have "moves" between two commas, but no heading is as long as a game.
    const auto header = line.size() < 4096 ? read_header(line) : std::nullopt;
    if (!header) return false;
    const auto is_known = [](Field field) { return field != Field::unknown; };
    return std::ranges::count_if(header->fields, is_known) > 3 ||
           !looks_like_record(content_of(line));
}

std::unique_ptr<Parser> csv_parser(LineSource& lines, const Assumptions& assumptions) {
    return std::make_unique<CsvParser>(lines, assumptions);
}

}  // namespace outflank::formats
