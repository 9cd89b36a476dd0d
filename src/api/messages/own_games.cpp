// The user's own games: their names, reviewing them, and what the reviews show.
//
// In a browser the library and the engine are in different workers, so a review takes three
// requests: `trainer.pending`, `trainer.review` and `trainer.store`.
#include "api/wire/insights_wire.hpp"

namespace outflank::api {
namespace {

struct NamesRequest {
    std::optional<std::vector<std::string>> names;
    // How many of the games imported last to look through for a likely name.
    std::optional<std::size_t> imported;
};
OUTFLANK_RECORD(NamesRequest, names, imported)

struct OwnNames {
    std::vector<std::string> names;
    std::optional<std::string> likely;
};
OUTFLANK_RECORD(OwnNames, names, likely)

struct ReviewJob {
    std::string key;
    Line line;
    Colour colour{};
    Ranged<0, square_count> dealt_moves;
    bool ended_early = false;
};
OUTFLANK_RECORD(ReviewJob, key, line, colour, dealt_moves, ended_early)

struct PendingReviews {
    std::size_t games = 0;
    std::size_t waiting = 0;
    std::vector<ReviewJob> next;
};
OUTFLANK_RECORD(PendingReviews, games, waiting, next)

struct ReviewJobRequest {
    ReviewJob job;
    std::optional<school::Day> today;
};
OUTFLANK_RECORD(ReviewJobRequest, job, today)

struct KeyedDigest {
    std::string key;
    school::Digest digest;
};
OUTFLANK_RECORD(KeyedDigest, key, digest)

struct TodaysPlan {
    std::size_t cards_due;
    std::size_t black_lines_due;
    std::size_t white_lines_due;
    std::string puzzle;
    bool puzzle_done;
    std::optional<LessonLink> lesson;
    std::optional<std::string> weakness;
    int level;
    int run_of_days;
    bool has_trained;
    bool has_games;
};
OUTFLANK_RECORD(TodaysPlan, cards_due, black_lines_due, white_lines_due, puzzle, puzzle_done,
                lesson, weakness, level, run_of_days, has_trained, has_games)

struct PlayerRequest {
    std::string name;
};
OUTFLANK_RECORD(PlayerRequest, name)

struct SideRequest {
    std::string black;
    std::string white;
};
OUTFLANK_RECORD(SideRequest, black, white)

struct OwnSide {
    std::optional<Colour> colour;
};
OUTFLANK_RECORD(OwnSide, colour)

struct DoubtRequest {
    std::vector<library::PlayerLine> choices;
};
OUTFLANK_RECORD(DoubtRequest, choices)

struct Doubts {
    std::vector<library::Doubt> doubts;
};
OUTFLANK_RECORD(Doubts, doubts)

Reply<OwnNames> name_the_user(const NamesRequest& request, library::Library& library) {
    if (request.names) {
        const auto saved = library::set_own_names(library, *request.names);
        if (!saved) return bad_field("names", saved.error().message);
    }
    const auto likely =
        request.imported ? library::likely_own_name(library, *request.imported) : std::nullopt;
    if (!likely) return failed(likely.error());
    return as_reply(library::own_names(library).map(
        [&](std::vector<std::string> names) { return OwnNames{std::move(names), *likely}; }));
}

Reply<OwnSide> find_own_side(const SideRequest& request, library::Library& library) {
    return as_reply(library::own_side(library, request.black, request.white))
        .map([](std::optional<Colour> colour) { return OwnSide{colour}; });
}

Reply<PendingReviews> list_pending(const DayRequest& request, library::Library& library) {
    constexpr std::size_t batch = 10;
    const auto games = library::own_games(library);
    if (!games) return failed(games.error());
    const auto filed = library::progress_with_key_moments(library, day_of(request.today), *games);
    if (!filed) return failed(filed.error());
    const auto waiting = library::waiting_for_review(*games);
    PendingReviews pending{games->size(), waiting.size()};
    for (const library::OwnGame* game : std::span{waiting}.first(std::min(batch, waiting.size()))) {
        pending.next.push_back({game->key,
                                {.start = game->start, .moves = game->moves},
                                game->colour,
                                {game->dealt_moves},
                                game->ended_early});
    }
    return pending;
}

Reply<KeyedDigest> review_job(const ReviewJobRequest& request, Searcher& searcher) {
    const ReviewJob& job = request.job;
    auto digest =
        library::review_own_game(job.line.game(), job.colour, job.dealt_moves, job.ended_early,
                                 day_of(request.today), searcher.effort(), searcher.threads());
    if (!digest) return tl::unexpected{cancellation()};
    return KeyedDigest{job.key, *std::move(digest)};
}

Reply<Nothing> store_digest(const KeyedDigest& review, library::Library& library) {
    if (!library::is_review_key(review.key)) return bad_field("key", tr("no game has that key"));
    return as_reply(
        library::store_review(library, review.key, review.digest).map([] { return Nothing{}; }));
}

Reply<TodaysPlan> plan_today(const DayRequest& request, library::Library& library) {
    return as_reply(library::plan_for(library, day_of(request.today)))
        .map([](const library::Plan& plan) {
            return TodaysPlan{plan.cards_due,
                              plan.black_lines_due,
                              plan.white_lines_due,
                              plan.puzzle->id,
                              plan.puzzle_done,
                              link_to(plan.lesson),
                              plan.weakness ? std::optional{title_of(*plan.weakness)}
                                            : std::nullopt,
                              plan.level,
                              plan.run_of_days,
                              plan.has_trained,
                              plan.has_games};
        });
}

Reply<library::PlayerPage> show_player(const PlayerRequest& request, library::Library& library) {
    if (!library::has_words(request.name)) return bad_field("name", tr("expected a name"));
    return as_reply(library::player_page(library, request.name));
}

Reply<Doubts> doubt_choices(const DoubtRequest& request, Searcher& searcher) {
    return Doubts{library::doubts_about(request.choices, searcher.effort())};
}

}  // namespace

void add_own_game_messages(Registry& registry) {
    registry.add("trainer.names",
                 "The names under which the user plays, set if given, and another that is likely.",
                 name_the_user);
    registry.add("trainer.side", "Which of two players is the user, if just one is.",
                 find_own_side);
    registry.add("trainer.pending",
                 "The user's newest games with no review. It files the day's key moments too.",
                 list_pending);
    registry.add("trainer.review", "Reviews one of those games, for `trainer.store`.", review_job);
    registry.add("trainer.store", "Saves what `trainer.review` found.", store_digest);
    registry.add("trainer.today", "The plan for the day.", plan_today);
    registry.add("library.player", "A player's results by colour, main lines and worst lines.",
                 show_player);
    registry.add("trainer.doubts", "Those of a player's `choices` that the engine dislikes.",
                 doubt_choices);
}

}  // namespace outflank::api
