// WTHOR, the French federation's tournament base: a file of games a year, and two of names.
#include "base/words.hpp"
#include "formats/reading/parsers.hpp"
#include "text/ascii.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

namespace outflank::formats {

namespace {

constexpr std::size_t header_bytes = 16;
constexpr std::size_t game_bytes = 68;
constexpr std::size_t player_bytes = 20;
constexpr std::size_t tournament_bytes = 26;

// Unsigned, lowest byte first.
std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t width = 1) {
    std::array<unsigned char, 4> field{};
    std::ranges::copy(bytes.substr(offset, width), field.begin());
    return boost::endian::load_little_u32(field.data());
}

// The name files may be older than the games, so a name past their end is merely unknown.
std::string name_at(std::string_view file, std::size_t width, std::size_t index, Decoder& latin1) {
    const std::size_t offset = header_bytes + width * index;
    if (offset + width > file.size()) return {};
    std::string_view name = file.substr(offset, width);
    name = name.substr(0, name.find('\0'));
    return is_ascii(name) ? std::string{name} : latin1.decode(name).value_or("");
}

class WthorParser final : public Parser {
public:
    WthorParser(ByteSource& bytes, WthorNames names) : bytes_{bytes}, names_{std::move(names)} {
        const std::string_view header = bytes_.take(header_bytes);
        count_ = number_at(header, 4, 4);
        const std::uint32_t year = number_at(header, 10, 2);
        if (year >= 1000 && year <= 9999) year_ = std::to_string(year);
        if (number_at(header, 12) == 10) {
            bytes_.abandon(tr("its games are on a 10 by 10 board, and only 8 by 8 is supported"));
        } else if (number_at(header, 13) != 0) {
            bytes_.abandon(tr("it holds WTHOR puzzles, not games"));
        } else if (count_ == 0 && number_at(header, 8, 2) != 0) {
            bytes_.abandon(tr("it holds WTHOR's names, not games: keep it beside the .wtb files, "
                              "and open those"));
        }
    }

    // The count is never trusted, only compared with what is there.
    std::optional<Parsed> next() override {
        const std::string_view game = bytes_.take(game_bytes);
        if (game.size() == game_bytes && read_ < count_) return read_game(game);
        if (read_ < count_) {
            bytes_.abandon(tr("its header counts {count} games, but it ends after {read}",
                              {{"count", count_}, {"read", read_}}));
        } else if (!game.empty()) {
            bytes_.abandon(
                tr("its header counts {count} games, but more follows them", {{"count", count_}}));
        }
        return std::nullopt;
    }

private:
    Parsed read_game(std::string_view bytes) {
        Parsed parsed{{}, 0};
        if (read_++ == 0 && names_.players.empty()) {
            parsed.warnings.emplace_back(
                tr("the players are unknown, since WTHOR.JOU does not come with the file"));
        }
        const std::uint32_t tournament = number_at(bytes, 0, 2);
        const std::uint32_t black = number_at(bytes, 2, 2);
        const std::uint32_t white = number_at(bytes, 4, 2);
        Record& record = parsed.record;
        record.event = name_at(names_.tournaments, tournament_bytes, tournament, latin1_);
        record.black = name_at(names_.players, player_bytes, black, latin1_);
        record.white = name_at(names_.players, player_bytes, white, latin1_);
        record.date = year_;
        record.reference = fmt::format("wthor:{}:{}:{}", tournament, black, white);
        if (const int discs = static_cast<int>(number_at(bytes, 6)); discs <= square_count) {
            record.recorded = result_from_score({discs, square_count - discs}, Rules::othello);
        }
        parsed.set_start(Position{});
        parsed.check(play(parsed, bytes.substr(8)));
        return parsed;
    }

    // Each is 10 times its row, plus its column. Zeros fill up a short game.
    static Result<void> play(Parsed& parsed, std::string_view moves) {
        for (const unsigned char code : moves.substr(0, moves.find_last_not_of('\0') + 1)) {
            const int row = code / 10 - 1;
            const int column = code % 10 - 1;
            if (row < 0 || row > 7 || column < 0 || column > 7) {
                return parsed.refuse_move(tr("the byte {byte} is not a square", {{"byte", code}}));
            }
            if (auto played = parsed.play(square_at(column, row)); !played) return played;
        }
        return {};
    }

    ByteSource& bytes_;
    WthorNames names_;
    Decoder latin1_ = Decoder::open("latin1").value();
    std::string year_;
    std::uint32_t count_ = 0;
    std::uint32_t read_ = 0;
};

}  // namespace

// It opens with the century, year, month and day on which it was made: no text starts so. Some
// programs leave that date as zeros.
bool is_wthor_header(std::string_view head) {
    if (head.size() < header_bytes) return false;
    const std::uint32_t century = number_at(head, 0);
    const std::uint32_t size = number_at(head, 12);
    const bool has_date = century >= 19 && century <= 21 && number_at(head, 1) < 100 &&
                          number_at(head, 2) <= 12 && number_at(head, 3) <= 31;
    return (has_date && (size == 0 || size == 8 || size == 10)) ||
           (number_at(head, 0, 4) == 0 && size == 8);
}

std::unique_ptr<Parser> wthor_parser(ByteSource& bytes, WthorNames names) {
    return std::make_unique<WthorParser>(bytes, std::move(names));
}

bool WthorNames::is_name_file(std::string_view file_name) {
    const std::string lower = ascii_lower(file_name);
    return lower.ends_with(".jou") || lower.ends_with(".trn");
}

bool WthorNames::take(std::string_view file_name, std::string_view bytes) {
    if (!is_name_file(file_name)) return false;
    (ascii_lower(file_name).ends_with(".jou") ? players : tournaments) = bytes;
    return true;
}

}  // namespace outflank::formats
