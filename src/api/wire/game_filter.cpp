#include "api/wire/game_filter.hpp"

#include "base/words.hpp"
#include "formats/opening_names.hpp"

namespace outflank::api {

Reply<library::Filter> filter_of(const GameFilter& given) {
    library::Filter filter{.player = given.player.value_or(""),
                           .event = given.tournament.value_or(""),
                           .collection = given.collection.value_or(""),
                           .origin = given.origin,
                           .position = given.position,
                           .rules = given.rules.value_or(Rules::othello)};
    if (given.player) filter.side = given.side;
    if (given.result) filter.outcome = static_cast<library::Outcome>(*given.result);
    if (given.first_year || given.last_year) {
        filter.years = {
            {given.first_year.value_or(1), given.last_year.value_or(library::Years{}.last)}};
    }
    if (given.years) {
        const auto years = library::parse_years(*given.years);
        if (!years) return bad_field("filter.years", years.error().message);
        if (!filter.years.empty())
            return bad_field("filter.years", tr("expected in place of first_year and last_year"));
        filter.years = *years;
    }
    if (!given.opening) return filter;
    if (given.position)
        return bad_field("filter.opening", tr("expected an opening or a position, not both"));
    const formats::NamedOpening* opening = formats::opening_called(*given.opening);
    if (opening == nullptr)
        return bad_field("filter.opening", tr("expected a name from openings.list"));
    filter.position = Line{.moves = opening->moves}.game().position();
    return filter;
}

Reply<Ids> games_meeting(const std::optional<GameFilter>& given, const library::Library& library) {
    if (given && given->rules && !given->position && !given->opening) {
        return bad_field("filter.rules", tr("expected only beside a position or an opening"));
    }
    return filter_of(given.value_or(GameFilter{})).and_then([&](const library::Filter& filter) {
        return as_reply(library.find(filter));
    });
}

Reply<Ids> games_to_change(const std::optional<Ids>& ids, const std::optional<GameFilter>& filter,
                           const library::Library& library) {
    if (ids.has_value() == filter.has_value())
        return bad_field("ids", tr("expected either ids or a filter"));
    if (ids) return *ids;
    for (const auto& [field, name] : {std::pair{"filter.player", filter->player},
                                      {"filter.tournament", filter->tournament},
                                      {"filter.collection", filter->collection}}) {
        if (name && !library::has_words(*name)) return bad_field(field, tr("expected a name"));
    }
    return games_meeting(filter, library);
}

}  // namespace outflank::api
