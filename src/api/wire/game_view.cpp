#include "api/wire/game_view.hpp"

#include "formats/opening_names.hpp"
#include "rules/notation.hpp"
#include "rules/outcome.hpp"

namespace outflank::api {

namespace {

LegalMove traced(const Position& position, Square square) {
    LegalMove move{.square = square};
    const Bitboard flips = position.flips(square);
    for (const Direction direction : directions) {
        std::vector<Square> run;
        auto at = step(square, direction);
        for (; at && flips.contains(*at); at = step(*at, direction)) run.push_back(*at);
        if (run.empty()) continue;
        move.runs.push_back(std::move(run));
        move.anchors.push_back(*at);
    }
    return move;
}

NodeView node_view(const Game& game, Game::Node node, const NodeOrder& order) {
    const Position& position = game.position(node);
    const DiscCount discs = disc_count(position);
    NodeView view{.number = position.occupied().count() - game.start().occupied().count(),
                  .position = position,
                  .black = discs.black,
                  .white = discs.white};
    for (const Game::Node child : game.children(node)) {
        view.children.push_back(order.index_of(child));
    }
    const Notes& notes = game.notes(node);
    view.comment = unless_empty(notes.comment);
    view.lead_in = unless_empty(notes.lead_in);
    view.move_mark = unless_empty(notes.move_mark);
    view.marks = unless_empty(notes.marks);
    if (const auto parent = game.parent(node)) {
        const Position& before = game.position(*parent);
        view.parent = order.index_of(*parent);
        view.move = game.move(node);
        view.colour = before.to_move();
        if (!view.move->is_pass()) view.runs = traced(before, view.move->square()).runs;
    }
    return view;
}

}  // namespace

Illegal view_of(const IllegalMove& why) {
    return {why.move, why.cause, why.mover, why.open_runs, why.message()};
}

PositionView view_of(const Position& position, Rules rules) {
    const DiscCount discs = disc_count(position);
    PositionView view{.position = position,
                      .must_pass = position.must_pass(),
                      .black = discs.black,
                      .white = discs.white};
    for (const Square square : position.legal_moves()) {
        view.legal.push_back(traced(position, square));
    }
    if (position.is_over()) {
        const DiscCount official = official_score(position);
        view.outcome = {winner(position, rules), official.black, official.white};
    } else {
        view.to_move = position.to_move();
    }
    return view;
}

GameView view_of(const Game& game) {
    const NodeOrder order{game};
    const Game::Node end = game.line_end(game.current());
    GameView view{.game = game,
                  .line = {game.rules(), game.start(), game.moves_to(end)},
                  .transcript = transcript(game.moves()),
                  .here = view_of(game.position(), game.rules())};
    for (const Game::Node node : order.nodes()) view.nodes.push_back(node_view(game, node, order));
    for (std::optional node = end; node; node = game.parent(*node)) {
        view.path.insert(view.path.begin(), order.index_of(*node));
    }
    if (const auto* opening = formats::opening_of(game.moves(), game.start(), game.rules())) {
        view.opening = opening->name;
    }
    return view;
}

}  // namespace outflank::api
