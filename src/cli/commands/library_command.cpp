#include "library_command.hpp"

#include "cli/input.hpp"
#include "formats/opening_names.hpp"
#include "storage/data_folder.hpp"

#include <algorithm>
#include <set>

namespace outflank::cli {

namespace {

const Registration<void> library_command{"library", Topic::files,
                                         "Your games, and the collections you import"};

// "1990", "1990-1999", "1990-" or "-1999".
Result<void> set_years(std::string_view text, library::Filter& filter) {
    const std::size_t dash = text.find('-');
    for (const auto& [part, year] : {std::pair{text.substr(0, dash), &filter.first_year},
                                     std::pair{text.substr(dash + 1), &filter.last_year}}) {
        if (part.empty() && text.size() > 1) continue;
        const auto number = parse_number(part, Range<int>{1, 9999});
        if (!number) return refuse("expected a year, or years such as 1990-1999");
        *year = *number;
    }
    if (filter.last_year && filter.first_year > filter.last_year)
        return refuse("the years are in the wrong order");
    return {};
}

Result<void> set_opening(std::string_view name, library::Filter& filter) {
    const formats::NamedOpening* opening = formats::opening_called(name);
    if (opening == nullptr) return refuse("expected the name of an opening, such as Tiger");
    if (filter.position) return refuse("expected --opening or --position, not both");
    filter.position = Position{};
    for (const Move move : opening->moves) filter.position = filter.position->after(move);
    return {};
}

Result<void> set_position(std::string_view input, library::Filter& filter) {
    return read_first_game(std::string{input}, {}, Rules::othello).map([&](const Game& game) {
        filter.position = game.position(game.main_line_end());
        filter.rules = game.rules();
    });
}

// For an option that sets several fields of the filter.
Parameter& add_filter(Parameters& parameters, std::string_view usage, library::Filter& filter,
                      Result<void> (*set)(std::string_view, library::Filter&), std::string help) {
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
    auto library = storage::open_library();
    return library ? run_on(*library, common) : bad_input(library.error());
}

void add_game_filters(Parameters& parameters, library::Filter& filter) {
    parameters.text("--player NAME", filter.player,
                    "Only games of this player; part of a name will do");
    parameters.text("--tournament NAME", filter.event, "Only games of this tournament");
    add_filter(parameters, "--year YEARS", filter, set_years,
               "Only games of 1990, or of 1990-1999");
    add_choice(parameters, "--result RESULT", filter.outcome, library::outcome_names,
               "Only games with this winner");
    add_choice(parameters, "--origin ORIGIN", filter.origin, library::origin_names,
               "Only games with this origin");
}

void add_position_filters(Parameters& parameters, library::Filter& filter) {
    // Options are read in this order, so set_opening can see that both were given.
    add_filter(parameters, "--position INPUT", filter, set_position,
               "Only games that reach this position")
        .input();
    add_filter(parameters, "--opening NAME", filter, set_opening, "Only games with this opening");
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
    add_ids(parameters, selection.ids, "Only these games, as `library list` numbers them");
    add_game_filters(parameters, selection.filter);
    add_position_filters(parameters, selection.filter);
}

std::string games_counted(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " game" : " games");
}

}  // namespace outflank::cli
