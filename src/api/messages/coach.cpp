// The ladder, explanations, hints and reviews.
#include "api/registry.hpp"
#include "api/wire/review_request.hpp"
#include "base/words.hpp"
#include "coach/board/shapes.hpp"
#include "coach/watching.hpp"
#include "engine/levels/levels.hpp"
#include "library/progress_store.hpp"

#include <set>

namespace outflank::api {

namespace {

struct Level {
    int level;
    std::string name;
    std::string description;
    int rating;
};
OUTFLANK_RECORD(Level, level, name, description, rating)

struct Ladder {
    std::vector<Level> levels;
};
OUTFLANK_RECORD(Ladder, levels)

struct SuggestedLevel {
    int level;
    // The levels that the player has beaten without help, lowest first.
    std::vector<int> beaten;
};
OUTFLANK_RECORD(SuggestedLevel, level, beaten)

struct CoachRequest {
    Position position;
    std::optional<Rules> rules;
    Move move = Move::pass();
};
OUTFLANK_RECORD(CoachRequest, position, rules, move)

struct ExplainRequest : CoachRequest {
    // The side that is spoken to as "you".
    std::optional<Colour> player;
    // During play: the computer's level, and how often the coach has stopped the game.
    std::optional<Ranged<engine::lowest_level, engine::top_level>> level;
    std::optional<int> warnings;
    std::optional<bool> deeper;
};
OUTFLANK_RECORD(ExplainRequest, position, rules, move, player, level, warnings, deeper)

struct Advice {
    ExplanationView explanation;
    // During play, the first stops the game and the second does not.
    std::optional<RemarkView> warning;
    std::optional<RemarkView> aside;
};
OUTFLANK_RECORD(Advice, explanation, warning, aside)

struct Replies {
    Bitboard all;
    Bitboard opened;
    std::string text;
};
OUTFLANK_RECORD(Replies, all, opened, text)

struct BoardLayers {
    Bitboard stable;
    Bitboard frontier;
    std::vector<Bitboard> regions;
};
OUTFLANK_RECORD(BoardLayers, stable, frontier, regions)

Reply<Ladder> list_levels(const Nothing& /*request*/) {
    Ladder ladder;
    for (const engine::Level& level : engine::ladder()) {
        ladder.levels.push_back({level.number, tr(level.name), tr(level.style), level.rating});
    }
    return ladder;
}

Reply<SuggestedLevel> suggest(const Nothing& /*request*/, library::Library& library) {
    const auto results = library::level_results(library);
    if (!results) return failed(results.error());
    std::set<int> beaten;
    for (const auto& [level, outcome] : *results) {
        if (outcome == engine::LevelResult::Outcome::won) beaten.insert(level);
    }
    return SuggestedLevel{engine::suggest_level(*results), {beaten.begin(), beaten.end()}};
}

Reply<BoardLayers> layers(const PositionRequest& request) {
    const Position& position = request.position;
    return BoardLayers{
        coach::stable_discs(position, Colour::black) | coach::stable_discs(position, Colour::white),
        coach::frontier(position, Colour::black) | coach::frontier(position, Colour::white),
        coach::regions(position)};
}

Reply<Replies> replies(const CoachRequest& request) {
    if (const auto illegal = why_illegal(request.position, request.move)) {
        return bad_field("move", illegal->message());
    }
    if (request.move.is_pass()) return bad_field("move", tr("expected a square"));
    const coach::Replies found = coach::replies(request.position, request.move.square());
    return Replies{found.all, found.opened, words(found.claims)};
}

Reply<Advice> explain(const ExplainRequest& request, Searcher& searcher) {
    if (const auto illegal = why_illegal(request.position, request.move)) {
        return bad_field("move", illegal->message());
    }
    const coach::Explanation explanation =
        coach::explain(request.position, request.rules.value_or(Rules::othello), request.move,
                       request.deeper == true ? searcher.effort().deeper() : searcher.effort());
    const coach::Comment comment =
        comment_on(explanation, {request.level, request.warnings.value_or(0)});
    Advice advice{{explanation, request.player}};
    if (comment.warning) advice.warning.emplace(*comment.warning, request.player);
    if (comment.aside) advice.aside.emplace(*comment.aside, request.player);
    return advice;
}

Reply<HintView> hint(const PositionRequest& request, Searcher& searcher) {
    if (request.position.is_over()) return bad_field("position", tr("the game is over"));
    return HintView{
        coach::hint(request.position, request.rules.value_or(Rules::othello), searcher.effort()),
        request.position, request.rules.value_or(Rules::othello)};
}

Reply<ReviewView> review(const ReviewRequest& request, Searcher& searcher,
                         const Stream<ReviewedMoveView>& stream) {
    coach::ReviewOptions options = request.options(searcher);
    options.on_move = [&](const coach::ReviewedMove& move) { stream.send({move, request.player}); };
    const auto reviewed = coach::review(request.line.game(), options);
    if (!reviewed) return tl::unexpected{cancellation()};
    return request.view_of(*reviewed);
}

}  // namespace

void add_coach_messages(Registry& registry) {
    registry.add("levels.list", "The ladder of opponents, lowest first.", list_levels);
    registry.add("levels.suggest", "The level to play next, from the saved games.", suggest);
    registry.add("coach.layers", "A position's stable discs, frontier and empty regions.", layers);
    registry.add("coach.replies", "What the opponent could do after a move.", replies);
    registry.add("coach.explain",
                 "What a legal move loses and why, and what the coach would say in play.", explain);
    registry.add("coach.hint", "A hint in three steps: the idea, the area and the move.", hint);
    registry.add("coach.review", "Every move of a line judged; each partial is one, last first.",
                 review);
}

}  // namespace outflank::api
