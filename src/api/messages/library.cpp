// The library as a whole: search, the explorer, collections and the bin.
#include "api/registry.hpp"
#include "api/wire/game_details.hpp"
#include "api/wire/game_filter.hpp"
#include "base/words.hpp"
#include "formats/opening_names.hpp"

namespace outflank {

OUTFLANK_RECORD_AS(library::Collection, "Collection", name, games)
OUTFLANK_RECORD_AS(library::Tally, "Tally", games, black_wins, white_wins, draws)
OUTFLANK_RECORD_AS(library::ExploredMove, "ExploredMove", move, equivalents, tally)
OUTFLANK_RECORD_AS(library::Exploration, "Exploration", total, moves)

}  // namespace outflank

namespace outflank::api {

namespace {

using library::Library;

struct SearchRequest {
    std::optional<GameFilter> filter;
    // The bin, instead.
    std::optional<bool> deleted;
    std::optional<std::size_t> skip;
    std::optional<Ranged<0, 1000>> limit;
};
OUTFLANK_RECORD(SearchRequest, filter, deleted, skip, limit)

struct ListedGame {
    library::GameId id;
    GameDetails details;
    library::Origin origin;
    Rules rules;
    Winner result;
    std::optional<std::vector<int>> official;
    // Discs put down.
    int moves;
    std::optional<std::string> opening;
    // A person could play on in it.
    bool resumable;
};
OUTFLANK_RECORD(ListedGame, id, details, origin, rules, result, official, moves, opening, resumable)

struct FoundGames {
    std::size_t total;
    std::vector<ListedGame> games;
};
OUTFLANK_RECORD(FoundGames, total, games)

struct ExploreRequest {
    GameFilter filter;
};
OUTFLANK_RECORD(ExploreRequest, filter)

struct DeleteRequest {
    std::optional<Ids> ids;
    std::optional<GameFilter> filter;
};
OUTFLANK_RECORD(DeleteRequest, ids, filter)

struct GameIds {
    Ids ids;
};
OUTFLANK_RECORD(GameIds, ids)

// One of the three.
struct UndeleteRequest {
    std::optional<Ids> ids;
    std::optional<bool> all;
    std::optional<bool> last;
};
OUTFLANK_RECORD(UndeleteRequest, ids, all, last)

struct CollectRequest {
    std::string name;
    std::optional<Ids> ids;
    std::optional<GameFilter> filter;
    std::optional<bool> remove;
};
OUTFLANK_RECORD(CollectRequest, name, ids, filter, remove)

struct Collections {
    std::vector<library::Collection> collections;
};
OUTFLANK_RECORD(Collections, collections)

struct GameCount {
    std::size_t games;
};
OUTFLANK_RECORD(GameCount, games)

ListedGame listed(const library::Entry& entry) {
    const formats::Record& record = entry.record;
    const Game& game = record.game;
    ListedGame row{
        .id = entry.id,
        .details = details_of(entry),
        .origin = entry.origin(),
        .rules = game.rules(),
        .result = static_cast<Winner>(library::outcome_of(record)),
        .moves = game.start().empties().count() - record.final_position().empties().count(),
        .resumable = entry.is_resumable() && !(entry.play->black_level && entry.play->white_level)};
    if (const auto result = record.result(); result && result->score) {
        row.official = {result->score->black, result->score->white};
    }
    if (const auto* opening = formats::opening_of(game.main_line(), game.start(), game.rules()))
        row.opening = opening->name;
    return row;
}

Reply<FoundGames> search(const SearchRequest& request, Library& library) {
    const bool in_bin = request.deleted.value_or(false);
    if (in_bin && request.filter) return bad_field("filter", tr("the bin takes no filter"));
    auto ids = in_bin ? as_reply(library.bin()) : games_meeting(request.filter, library);
    if (!ids) return tl::unexpected{ids.error()};
    std::ranges::reverse(*ids);
    const auto rest = std::span{*ids}.subspan(std::min(request.skip.value_or(0), ids->size()));
    const auto page =
        rest.first(std::min<std::size_t>(request.limit ? request.limit->value : 50, rest.size()));

    FoundGames found{ids->size()};
    const auto list = [&](const library::Entry& entry) {
        found.games.push_back(listed(entry));
        return true;
    };
    return as_reply((in_bin ? library.visit_bin(page, list) : library.visit(page, list)).map([&] {
        return found;
    }));
}

Reply<library::Exploration> explore(const ExploreRequest& request, Library& library) {
    return filter_of(request.filter).and_then([&](const library::Filter& filter) {
        return as_reply(
            library.explore(filter.position.value_or(Position{}), filter.rules, filter));
    });
}

Reply<Collections> list_collections(const Nothing& /*request*/, Library& library) {
    return as_reply(
        library.collections().map([](auto all) { return Collections{std::move(all)}; }));
}

Reply<GameCount> collect(const CollectRequest& request, Library& library) {
    if (!library::has_words(request.name))
        return bad_field("name", tr("a collection needs a name"));
    return games_to_change(request.ids, request.filter, library).and_then([&](const Ids& ids) {
        const auto changed = library.collect(request.name, ids, !request.remove.value_or(false));
        return as_reply(changed.map([](std::size_t games) { return GameCount{games}; }));
    });
}

Reply<GameIds> delete_games(const DeleteRequest& request, Library& library) {
    return games_to_change(request.ids, request.filter, library).and_then([&](const Ids& ids) {
        return as_reply(
            library.remove(ids).map([](Ids moved) { return GameIds{std::move(moved)}; }));
    });
}

Reply<GameCount> undelete_games(const UndeleteRequest& request, Library& library) {
    const std::array given{request.ids.has_value(), request.all == true, request.last == true};
    if (std::ranges::count(given, true) != 1)
        return bad_field("ids", tr("expected one of ids, all and last"));
    auto ids = request.ids           ? *request.ids
               : request.all == true ? library.bin()
                                     : library.last_deletion();
    return as_reply(ids.and_then([&](const Ids& chosen) { return library.undelete(chosen); })
                        .map([](const Ids& moved) { return GameCount{moved.size()}; }));
}

Reply<Nothing> empty_bin(const Nothing& /*request*/, Library& library) {
    return as_reply(library.empty_bin().map([] { return Nothing{}; }));
}

}  // namespace

void add_library_messages(Registry& registry) {
    registry.add("library.search",
                 "The games that meet a filter, last added first, a page at a time.", search);
    registry.add("library.explore",
                 "What the filter's games played from its position, and who won.", explore);
    registry.add("library.collections", "The collections, and how many games each has.",
                 list_collections);
    registry.add("library.collect",
                 "Puts the games with `ids`, or all that meet `filter`, in a collection, or with "
                 "`remove` takes them out.",
                 collect);
    registry.add("library.delete",
                 "Moves the games with `ids`, or all that meet `filter`, to the bin.",
                 delete_games);
    registry.add("library.undelete",
                 "Brings back from the bin the games with `ids`, `all`, or the `last` deletion.",
                 undelete_games);
    registry.add("library.empty_bin", "Deletes the games in the bin for good.", empty_bin);
}

}  // namespace outflank::api
