#include "formats/losses.hpp"

#include "base/words.hpp"
#include "formats/pgn/pgn_marks.hpp"
#include "formats/pgn/pgn_writer.hpp"
#include "formats/properties.hpp"
#include "formats/tree/ggf.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"

namespace outflank::formats {

namespace {

enum class Part : std::uint8_t {
    moves,
    rules,
    details,
    ratings,
    result,
    dealt_moves,
    comments,
    variations,
    move_marks,
    square_marks,
    times,
    evaluations,
    scores,
    signs_in_comments,
    brackets,
};

constexpr std::array part_names{phrase("the moves before the position"),
                                phrase("the rules"),
                                phrase("names and dates"),
                                phrase("ratings"),
                                phrase("a result that the board does not show"),
                                phrase("which moves were dealt"),
                                phrase("comments"),
                                phrase("variations"),
                                phrase("marks such as ! and ?"),
                                phrase("marks on squares"),
                                phrase("the moves' times"),
                                phrase("engines' scores"),
                                phrase("published scores"),
                                phrase("some signs in comments"),
                                phrase("square brackets in names")};

constexpr unsigned part_if(bool is_lost, Part part) {
    return is_lost ? 1U << static_cast<int>(part) : 0;
}

}  // namespace

void Losses::add(const Record& record, const CsvColumns& columns) {
    const Game& game = record.game;
    const bool has_moves = game.main_line_end() != Game::Node::root;
    // Nobody takes a picture for the whole record.
    if (format_ == Format::svg) return;
    parts_ |=
        part_if(!record.scores.empty() && (format_ != Format::obf || has_moves), Part::scores);
    if (format_ == Format::sgf) return;

    const bool is_bare = format_ == Format::transcript || format_ == Format::obf;
    for (const auto field : Record::text_fields) {
        const bool is_rating = field == &Record::black_rating || field == &Record::white_rating;
        parts_ |= part_if(is_bare && !(record.*field).empty(),
                          is_rating ? Part::ratings : Part::details) |
                  part_if(format_ == Format::ggf && (record.*field).find_first_of("[]") != nowhere,
                          Part::brackets);
    }
    // An empty centre shows historical Reversi, but nothing else does.
    const bool loses_rules =
        game.rules() == Rules::reversi
            ? (is_bare || format_ == Format::ggf) && !game.start().is_filling_centre()
            : is_bare && game.rules() == Rules::anti;
    parts_ |= part_if(format_ == Format::obf && has_moves, Part::moves) |
              part_if(loses_rules, Part::rules) |
              part_if(is_bare && record.recorded, Part::result) |
              part_if(is_bare && record.dealt_moves > 0, Part::dealt_moves) |
              part_if(format_ != Format::pgn && game.has_variations(), Part::variations);
    for (const Property& property :
         format_ == Format::pgn ? tags_beyond_pgn(record) : record.properties) {
        const bool is_held = (format_ == Format::ggf && ggf_holds(property, false)) ||
                             (format_ == Format::csv && is_from("csv", property));
        if (!is_held) lose(property);
    }
    if (game.has_notes()) {
        for (const Game::Node node : game.nodes())
            add_notes(game.notes(node), node == Game::Node::root);
    }
    if (format_ != Format::csv) return;
    for (const Property& value : csv_values(record)) {
        if (!columns.has(value.name)) names_.insert(value.name);
    }
}

void Losses::add_notes(const Notes& notes, bool is_at_start) {
    const bool is_pgn = format_ == Format::pgn;
    const bool has_column = format_ == Format::csv && is_at_start;
    for (const std::string* comment : {&notes.lead_in, &notes.comment}) {
        const bool is_changed =
            is_pgn ? pgn_comment(*comment) != *comment : has_column && !csv_holds_lines(*comment);
        parts_ |= part_if(!is_pgn && !has_column && !comment->empty(), Part::comments) |
                  part_if(is_changed, Part::signs_in_comments);
    }
    parts_ |= part_if(!is_pgn && notes.move_mark != MoveMark::none, Part::move_marks);
    for (const SquareMark& mark : notes.marks) {
        parts_ |= part_if(!is_pgn || mark_command(mark).empty(), Part::square_marks);
    }
    for (const Property& property : notes.properties) {
        const bool is_held =
            is_pgn ? is_glyph(property) : format_ == Format::ggf && ggf_holds(property, true);
        if (!is_held) lose(property);
    }
}

void Losses::lose(const Property& property) {
    if (is_spelling(property)) return;
    const unsigned part = part_if(property.name == seconds_property, Part::times) |
                          part_if(property.name == eval_property, Part::evaluations) |
                          part_if(property.name == "pgn:$", Part::move_marks);
    parts_ |= part;
    if (part == 0 && names_.size() < 1000) names_.emplace(key_of(property));
}

std::optional<std::string> Losses::warning() const {
    constexpr std::size_t most_named = 12;
    std::vector<std::string> lost;
    for (std::size_t bit = 0; bit < part_names.size(); ++bit) {
        if ((parts_ >> bit & 1) != 0) lost.push_back(tr(part_names[bit]));
    }
    for (std::size_t named = 0; const std::string& name : names_) {
        const bool is_last = ++named == most_named && names_.size() > most_named;
        lost.push_back(is_last      ? tr_count("{count} other tag", "{count} other tags",
                                               std::ssize(names_) - static_cast<std::int64_t>(named) + 1)
                       : named == 1 ? tr("the tag {name}", {{"name", excerpt(name, 30)}})
                                    : excerpt(name, 30));
        if (is_last) break;
    }
    if (lost.empty()) return std::nullopt;
    return tr("{format} cannot hold {things}",
              {{"format", to_string(format_)}, {"things", either_of(lost)}});
}

}  // namespace outflank::formats
