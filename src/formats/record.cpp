#include "formats/record.hpp"

#include "formats/date.hpp"
#include "formats/limits.hpp"
#include "formats/properties.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

bool tidy_name(std::string& name) {
    // Nearly every name needs none of this, and WTHOR has half a million. It comes before the cut,
    // since what stands in for a control character is longer than it.
    if (!is_printable_ascii(name) || name.starts_with(' ') || name.ends_with(' ')) {
        name = trimmed(printable(plain_spacing(std::move(name))));
    }
    const bool is_cut = name.size() > limits::name_bytes;
    if (is_cut) name = excerpt(name, limits::name_bytes - 3);
    if (name == "-" || name.find_first_not_of('?') == nowhere) name.clear();
    return is_cut;
}

void tidy_properties(std::vector<Property>& properties) {
    for (auto& [name, value] : properties) {
        name = printable(plain_spacing(std::move(name)));
        if (name.size() > limits::name_bytes) name = excerpt(name, limits::name_bytes - 3);
        std::ranges::replace(name, '=', ' ');
        value = printable_lines(plain_spacing(std::move(value)));
    }
    // An SGF node has each key once, so its values can come back only side by side, and a spelling
    // has no place of its own among the tags.
    std::ranges::stable_sort(properties, {}, [](const Property& property) {
        const bool is_sorted = property.name.starts_with("sgf:") || is_spelling(property);
        return is_sorted ? property.name : std::string_view{};
    });
}

Notes tidied(Notes notes) {
    for (std::string* comment : {&notes.lead_in, &notes.comment}) {
        *comment = trimmed(printable_lines(plain_spacing(std::move(*comment))));
    }
    for (SquareMark& mark : notes.marks) {
        const bool is_label = mark.shape == SquareMark::Shape::label;
        mark.label = is_label ? trimmed(printable(plain_spacing(mark.label))) : "";
    }
    std::ranges::sort(notes.marks);
    notes.marks.erase(std::unique(notes.marks.begin(), notes.marks.end()), notes.marks.end());
    tidy_properties(notes.properties);
    return notes;
}

}  // namespace

std::optional<GameResult> Record::result() const {
    const Position& end = final_position();
    if (!end.is_over() || (recorded && recorded->ending != Ending::score)) return recorded;
    return result_from_score(official_score(end), game.rules());
}

std::optional<int> Record::year() const {
    return year_of(date);
}

bool tidy(Record& record) {
    bool is_cut = false;
    for (const auto field : Record::text_fields) {
        if (!(record.*field).empty()) is_cut |= tidy_name(record.*field);
    }
    record.time = read_time(record.time);
    if (record.time.empty()) record.time = read_time(record.date);
    record.date = read_date(record.date);
    record.dealt_moves = std::clamp(record.dealt_moves, 0, int{square_count});
    if (auto& recorded = record.recorded) {
        if (!recorded->winner) recorded->ending = Ending::score;
        if (recorded->ending == Ending::score && record.final_position().is_over())
            recorded.reset();
    }
    tidy_properties(record.properties);
    Game& game = record.game;
    if (!game.has_notes()) return is_cut;
    for (const Game::Node node : game.nodes()) {
        Notes notes = tidied(game.notes(node));
        // No move leads to the start.
        if (node == Game::Node::root) notes = {.comment = notes.comment, .marks = notes.marks};
        game.set_notes(node, std::move(notes));
    }
    return is_cut;
}

GameResult result_from_score(DiscCount score, Rules rules) {
    if (score.black == score.white) return {.score = score};
    const Colour ahead = score.black > score.white ? Colour::black : Colour::white;
    return {.winner = rules == Rules::anti ? other(ahead) : ahead, .score = score};
}

std::string to_string(Ending ending) {
    if (ending == Ending::resignation) return "resignation";
    return ending == Ending::time ? "time" : "score";
}

std::string describe(const GameResult& result) {
    if (result.ending == Ending::score && result.score) {
        return std::to_string(result.score->black) + '-' + std::to_string(result.score->white);
    }
    if (!result.winner) return tr("a draw");
    if (result.ending == Ending::resignation)
        return tr("{loser} resigned", {{"loser", other(*result.winner)}});
    return result.ending == Ending::time ? tr("{winner} won on time", {{"winner", *result.winner}})
                                         : tr("{winner} won", {{"winner", *result.winner}});
}

}  // namespace outflank::formats
