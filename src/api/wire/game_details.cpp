#include "api/wire/game_details.hpp"

#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/limits.hpp"
#include "formats/results.hpp"
#include "library/query.hpp"
#include "library/sameness/keys.hpp"
#include "text/ascii.hpp"
#include "text/printable.hpp"

namespace outflank::api {

namespace {

// In the order of Record::text_fields.
constexpr std::array detail_fields{&GameDetails::black,        &GameDetails::white,
                                   &GameDetails::event,        &GameDetails::site,
                                   &GameDetails::round,        &GameDetails::date,
                                   &GameDetails::reference,    &GameDetails::time,
                                   &GameDetails::black_rating, &GameDetails::white_rating};
static_assert(detail_fields.size() == formats::Record::text_fields.size());

}  // namespace

GameDetails details_of(const library::Entry& entry) {
    const formats::Record& record = entry.record;
    GameDetails details{.ending = play::ending_of(record.recorded),
                        .collections = unless_empty(
                            std::vector(entry.collections.begin(), entry.collections.end())),
                        .properties = unless_empty(record.properties)};
    if (!record.scores.empty()) details.scores.emplace();
    for (const auto& [move, score] : record.scores) details.scores->push_back({move, {score}});
    for (std::size_t at = 0; at < detail_fields.size(); ++at) {
        details.*detail_fields[at] = unless_empty(record.*formats::Record::text_fields[at]);
    }
    if (record.recorded && !details.ending) details.result = result_text(record);
    if (entry.play || record.dealt_moves > 0) details.dealt_moves = {record.dealt_moves};
    if (const auto& play = entry.play) {
        if (play->black_level) details.black_level = {*play->black_level};
        if (play->white_level) details.white_level = {*play->white_level};
        details.own_colour = play->own_colour;
        details.helped = play->helped;
        details.clocks = play->clocks;
    }
    return details;
}

Reply<library::Entry> entry_of(Game game, const GameDetails& details, std::string_view field) {
    const auto bad = [field](const char* name, const std::string& message) {
        return bad_field(std::string{field} + '.' + name, message);
    };
    library::Entry entry{.record = {.game = std::move(game)}};
    formats::Record& record = entry.record;
    if (details.ending) record.recorded = result_of(*details.ending);
    for (std::size_t at = 0; at < detail_fields.size(); ++at) {
        record.*formats::Record::text_fields[at] = (details.*detail_fields[at]).value_or("");
    }
    if (library::has_words(record.time) && formats::read_time(record.time).empty()) {
        return bad("time", tr("expected a time of day, such as 20:15"));
    }
    if (const std::string result = details.result.value_or("");
        library::has_words(result) && !record.recorded) {
        record.recorded = formats::read_result(result, record.game.rules());
        if (!record.recorded && result != "*")
            return bad("result", tr("expected a result such as 40-24, 1-0 or draw"));
    }
    if (details.dealt_moves) record.dealt_moves = *details.dealt_moves;
    record.properties = details.properties.value_or(record.properties);
    for (const auto& [move, score] : details.scores.value_or(std::vector<PublishedScore>{})) {
        record.scores.push_back({move, score});
    }
    if (record.scores.size() > square_count) return bad("scores", tr("expected at most 64"));
    for (const std::string& name : details.collections.value_or(std::vector<std::string>{})) {
        if (!library::has_words(name) || name.size() > formats::limits::name_bytes) {
            return bad("collections", tr("a collection needs a name, of 250 bytes at most"));
        }
        library::set_collection(entry, std::string{trimmed(printable(name))}, true);
    }
    return entry;
}

library::Play play_of(const GameDetails& details) {
    return {.black_level = details.black_level,
            .white_level = details.white_level,
            .clocks = details.clocks,
            .helped = details.helped == true,
            .own_colour = details.own_colour};
}

Game for_analysis(const library::Entry& entry) {
    Game game = entry.record.game;
    const bool is_fixed = entry.play || entry.record.recorded;
    if (is_fixed && !entry.record.final_position().is_over()) game.stop_at(game.main_line_end());
    return game;
}

}  // namespace outflank::api
