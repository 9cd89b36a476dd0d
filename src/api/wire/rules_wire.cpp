#include "api/wire/rules_wire.hpp"

#include "api/limits.hpp"
#include "base/words.hpp"
#include "rules/notation.hpp"

#include <fmt/core.h>
#include <stdexcept>

namespace outflank {

namespace {

struct LineFields {
    std::optional<Rules> rules;
    std::optional<Position> start;
    std::vector<Move> moves;
};
OUTFLANK_RECORD_AS(LineFields, "Line", rules, start, moves)

// The first node is the start, and has neither a parent nor a move.
struct GameNode {
    std::optional<int> parent;
    std::optional<Move> move;
    std::optional<std::string> comment;
    std::optional<std::string> lead_in;
    std::optional<MoveMark> move_mark;
    std::optional<std::vector<SquareMark>> marks;
    std::optional<std::vector<Property>> properties;
};
OUTFLANK_RECORD(GameNode, parent, move, comment, lead_in, move_mark, marks, properties)

struct MarkFields {
    Square square;
    SquareMark::Shape shape;
    std::optional<std::string> label;
};
OUTFLANK_RECORD_AS(MarkFields, "SquareMark", square, shape, label)

Notes notes_in(const GameNode& node) {
    return {node.lead_in.value_or(""), node.comment.value_or(""),
            node.move_mark.value_or(MoveMark::none), node.marks.value_or(std::vector<SquareMark>{}),
            node.properties.value_or(std::vector<Property>{})};
}

struct GameFields {
    Rules rules = Rules::othello;
    Position start;
    std::vector<GameNode> nodes;
    int current = 0;
    std::optional<int> stop;
};
OUTFLANK_RECORD_AS(GameFields, "Game", rules, start, nodes, current, stop)

void add_node(Game& game, int index, const GameNode& node, const JsonReader& in) {
    if (index == 0) {
        if (node.parent || node.move) in.refuse("the first node is the start: it has no move");
        return;
    }
    if (!node.parent || *node.parent < 0 || *node.parent >= index) {
        return in.field("parent").refuse(tr("expected the number of an earlier node"));
    }
    if (!node.move) return in.field("move").refuse(tr("missing: expected a move"));
    game.go_to(static_cast<Game::Node>(*node.parent));
    if (const auto illegal = why_illegal(game.position(), *node.move)) {
        return in.field("move").refuse(illegal->message());
    }
    api::play_legal(game, *node.move);
    if (game.current() != static_cast<Game::Node>(index)) {
        in.field("move").refuse(tr("an earlier node has the same parent and move"));
    }
}

}  // namespace

SquareMark Wire<SquareMark>::read(const JsonReader& in) {
    const MarkFields fields = Wire<MarkFields>::read(in);
    return {fields.square, fields.shape, fields.label.value_or("")};
}

void Wire<SquareMark>::write(JsonWriter out, const SquareMark& value) {
    Wire<MarkFields>::write(out, {value.square, value.shape, unless_empty(value.label)});
}

std::string Wire<SquareMark>::typescript(TypeScript& types) {
    return Wire<MarkFields>::typescript(types);
}

api::Line Wire<api::Line>::read(const JsonReader& in) {
    const LineFields fields = Wire<LineFields>::read(in);
    Game game{fields.start.value_or(Position{}), fields.rules.value_or(Rules::othello)};
    if (const auto played = api::play_moves(game, fields.moves, "moves"); !played) {
        in.field(*played.error().field).refuse(played.error().message);
    }
    return {game.rules(), game.start(), game.moves()};
}

void Wire<api::Line>::write(JsonWriter out, const api::Line& value) {
    Wire<LineFields>::write(out, {value.rules, value.start, value.moves});
}

std::string Wire<api::Line>::typescript(TypeScript& types) {
    return Wire<LineFields>::typescript(types);
}

Game Wire<Game>::read(const JsonReader& in) {
    const GameFields fields = Wire<GameFields>::read(in);
    const JsonReader nodes = in.field("nodes");
    if (fields.nodes.empty() || fields.nodes.size() > api::max_game_nodes) {
        nodes.refuse(tr("expected from 1 to {most} nodes", {{"most", api::max_game_nodes}}));
    }
    Game game{fields.start, fields.rules};
    const int count = static_cast<int>(fields.nodes.size());
    for (int n = 0; n < count && !in.has_failed(); ++n) {
        add_node(game, n, fields.nodes[n], nodes.item(n));
        game.set_notes(game.current(), notes_in(fields.nodes[n]));
    }
    const auto current = in.field("current").integer(0, count - 1);
    const auto stop = fields.stop ? in.field("stop").integer(0, count - 1) : 0;
    if (in.has_failed()) return game;
    if (fields.stop) game.stop_at(static_cast<Game::Node>(stop));

    // Reading followed every variation in turn, but redo should take the first at each fork.
    game.go_to(game.line_end(static_cast<Game::Node>(current)));
    game.go_to(static_cast<Game::Node>(current));
    return game;
}

void Wire<Game>::write(JsonWriter out, const Game& value) {
    const api::NodeOrder order{value};
    GameFields fields{value.rules(), value.start(), {}, order.index_of(value.current())};
    if (const auto stop = value.stop()) fields.stop = order.index_of(*stop);
    for (const Game::Node node : order.nodes()) {
        const Notes& notes = value.notes(node);
        GameNode& written =
            fields.nodes.emplace_back(GameNode{.comment = unless_empty(notes.comment),
                                               .lead_in = unless_empty(notes.lead_in),
                                               .move_mark = unless_empty(notes.move_mark),
                                               .marks = unless_empty(notes.marks),
                                               .properties = unless_empty(notes.properties)});
        if (const auto parent = value.parent(node)) {
            written.parent = order.index_of(*parent);
            written.move = value.move(node);
        }
    }
    Wire<GameFields>::write(out, fields);
}

std::string Wire<Game>::typescript(TypeScript& types) {
    return Wire<GameFields>::typescript(types);
}

namespace api {

void play_legal(Game& game, Move move) {
    if (const auto played = game.play(move); !played)
        throw std::logic_error{played.error().message()};
}

Reply<void> play_moves(Game& game, std::span<const Move> moves, std::string_view field) {
    for (std::size_t n = 0; n < moves.size(); ++n) {
        if (const auto played = game.play(moves[n]); !played) {
            return bad_field(fmt::format("{}[{}]", field, n), played.error().message());
        }
    }
    return {};
}

Game Line::game() const {
    Game played{start, rules};
    for (const Move move : moves) play_legal(played, move);
    return played;
}

NodeOrder::NodeOrder(const Game& game) : nodes_{game.nodes()} {
    for (int index = 0; const Game::Node node : nodes_) indices_[node] = index++;
}

}  // namespace api

}  // namespace outflank
