#include "library_command.hpp"

#include "base/words.hpp"
#include "cli/input.hpp"
#include "formats/opening_names.hpp"
#include "rules/notation.hpp"
#include "storage/data_folder.hpp"

#include <algorithm>
#include <set>

namespace outflank::cli {

namespace {

const Registration<void> library_command{"library", Topic::files,
                                         phrase("Your games, and the collections you import")};

// One without a word would match every game, as when a script's variable is empty.
Result<std::string> parse_name(std::string_view name) {
    if (!library::has_words(name)) return refuse("expected a name");
    return std::string{name};
}

Result<void> set_opening(std::string_view name, library::Filter& filter) {
    const formats::NamedOpening* opening = formats::opening_called(name);
    if (opening == nullptr) return refuse("expected the name of an opening, such as Tiger");
    if (filter.position) return refuse("expected --opening or --position, not both");
    filter.position = Position{};
    for (const Move move : opening->moves) filter.position = filter.position->after(move);
    return {};
}

Result<void> set_position(std::string_view input, const std::string& encoding,
                          library::Filter& filter) {
    return read_first_game(std::string{input}, {.encoding = encoding})
        .map([&](const formats::Record& record) {
            filter.position = record.final_position();
            filter.rules = record.game.rules();
        });
}

// For an option that sets several fields of the filter.
Parameter& add_filter(Parameters& parameters, std::string_view usage, library::Filter& filter,
                      const std::function<Result<void>(std::string_view, library::Filter&)>& set,
                      std::string help) {
    const auto narrowed = [&filter, set](std::string_view value) {
        library::Filter next = filter;
        return set(value, next).map([&] { return next; });
    };
    return parameters.parsed(usage, filter, narrowed, std::move(help));
}

template <typename Enum, std::size_t count>
void add_choice(Parameters& parameters, std::string_view usage, std::optional<Enum>& target,
                const std::array<std::string_view, count>& names, std::string help) {
    const auto named = [&names](std::string_view name) {
        return Result<Enum>{static_cast<Enum>(std::ranges::find(names, name) - names.begin())};
    };
    parameters.parsed(usage, target, named, std::move(help)).one_of({names.begin(), names.end()});
}

}  // namespace

Status LibraryCommand::run(const Common& common) {
    auto library = takes_damage() ? storage::unchecked_library() : storage::open_library();
    return library ? run_on(*library, common) : bad_input(library.error());
}

void add_game_filters(Parameters& parameters, library::Filter& filter) {
    parameters.parsed("--player NAME", filter.player, parse_name,
                      tr("Only games of this player; part of a name will do"));
    // Options are read in this order, so the player is known by now.
    const auto side_of_player = [&filter](std::string_view text) -> Result<Colour> {
        if (filter.player.empty()) return refuse("expected --player too");
        return parse_colour(text);
    };
    parameters
        .parsed("--as COLOUR", filter.side, side_of_player,
                tr("Only that player's games in this colour"))
        .one_of({"black", "white"});
    parameters.parsed("--tournament NAME", filter.event, parse_name,
                      tr("Only games of this tournament"));
    parameters.parsed("--collection NAME", filter.collection, parse_name,
                      tr("Only games in this collection"));
    parameters.parsed("--year YEARS", filter.years, library::parse_years,
                      tr("Only games of 1990, 1990-1999, 1990s or 1990,1995"));
    add_choice(parameters, "--result RESULT", filter.outcome, library::outcome_names,
               tr("Only games with this winner"));
    add_choice(parameters, "--origin ORIGIN", filter.origin, library::origin_names,
               tr("Only games with this origin"));
}

void add_position_filters(Parameters& parameters, library::Filter& filter, std::string& encoding) {
    // Options are read in this order, so set_opening can see that both were given.
    add_encoding_option(parameters, encoding);
    const auto set = [&encoding](std::string_view input, library::Filter& narrowed) {
        return set_position(input, encoding, narrowed);
    };
    add_filter(parameters, "--position INPUT", filter, set,
               tr("Only games that reach this position"))
        .input();
    add_filter(parameters, "--opening NAME", filter, set_opening,
               tr("Only games with this opening"));
}

void add_ids(Parameters& parameters, std::vector<library::GameId>& ids, std::string help) {
    const auto with_one_more = [&ids](std::string_view text) {
        return parse_number(text, Range<library::GameId>{1}).map([&](library::GameId id) {
            ids.push_back(id);
            return std::exchange(ids, {});
        });
    };
    parameters.parsed("ID", ids, with_one_more, std::move(help)).is_repeated = true;
}

Result<std::vector<library::GameId>> Selection::games_in(const library::Library& library) const {
    for (const library::GameId id : ids) {
        if (const auto entry = library.load(id); !entry) return tl::unexpected{entry.error()};
    }
    auto found = library.find(filter);
    if (found && !ids.empty()) {
        const std::set<library::GameId> named{ids.begin(), ids.end()};
        std::erase_if(*found, [&](library::GameId id) { return !named.contains(id); });
    }
    return found;
}

void add_selection(Parameters& parameters, Selection& selection) {
    add_ids(parameters, selection.ids, tr("Only these games, as `library list` numbers them"));
    add_game_filters(parameters, selection.filter);
    add_position_filters(parameters, selection.filter, selection.encoding);
}

void print_count(const Common& common, std::size_t games, std::string_view one,
                 std::string_view other) {
    print(common.json ? json_object(Named{"games", games})
                      : tr_count(one, other, static_cast<std::int64_t>(games)));
}

}  // namespace outflank::cli
