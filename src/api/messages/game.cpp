// Starting, playing and editing a game. Each request carries the game, and gets a new view of it.
#include "api/registry.hpp"
#include "api/seed.hpp"
#include "api/wire/game_view.hpp"
#include "base/words.hpp"
#include "formats/opening_names.hpp"
#include "formats/turning.hpp"
#include "play/setup.hpp"

namespace outflank {

OUTFLANK_ENUM(Symmetry, identity, mirror_columns, mirror_rows, half_turn, transpose,
              turn_anticlockwise, turn_clockwise, anti_transpose)

}  // namespace outflank

namespace outflank::api {

namespace {

struct NewGameRequest {
    std::optional<Rules> rules;
    std::optional<Colour> first;
    std::optional<Ranged<0, max_handicap>> handicap;
    // Opens with eight random moves after which the game is about even.
    std::optional<bool> balanced;
    std::optional<std::uint64_t> seed;
    // A position of the player's own, in place of `first` and `handicap`.
    std::optional<Position> start;
    std::optional<std::vector<Move>> moves;
};
OUTFLANK_RECORD(NewGameRequest, rules, first, handicap, balanced, seed, start, moves)

struct GameRequest {
    Game game;
};
OUTFLANK_RECORD(GameRequest, game)

struct PlayRequest {
    Game game;
    Move move = Move::pass();
    // Drops the other continuations, which otherwise stay as variations.
    std::optional<bool> replace;
};
OUTFLANK_RECORD(PlayRequest, game, move, replace)

struct Played {
    GameView view;
    std::optional<Illegal> illegal;
};
OUTFLANK_RECORD(Played, view, illegal)

struct StepRequest {
    Game game;
    std::optional<Colour> player;
};
OUTFLANK_RECORD(StepRequest, game, player)

struct NodeRequest {
    Game game;
    int node;
};
OUTFLANK_RECORD(NodeRequest, game, node)

struct CommentRequest {
    Game game;
    int node;
    std::string text;
    // The comment that stands before the node's move, instead.
    std::optional<bool> lead_in;
};
OUTFLANK_RECORD(CommentRequest, game, node, text, lead_in)

// What is left out stays as it is.
struct MarkRequest {
    Game game;
    int node;
    std::optional<std::vector<SquareMark>> marks;
    std::optional<MoveMark> move_mark;
};
OUTFLANK_RECORD(MarkRequest, game, node, marks, move_mark)

struct TurnRequest {
    Game game;
    Symmetry symmetry;
};
OUTFLANK_RECORD(TurnRequest, game, symmetry)

struct Opening {
    // As every message takes and gives it, in any language.
    std::string name;
    // For people.
    std::string label;
    std::vector<Move> moves;
    // Where the moves lead.
    Position position;
};
OUTFLANK_RECORD(Opening, name, label, moves, position)

struct Openings {
    std::vector<Opening> openings;
};
OUTFLANK_RECORD(Openings, openings)

Reply<Position> start_of(const NewGameRequest& request, Rules rules) {
    if (request.start && (request.first || request.handicap)) {
        return bad_field("start",
                         tr("a position already says who moves first and who has the corners"));
    }
    if (request.start) return *request.start;
    const auto start = start_position(
        {rules, request.first, request.handicap.value_or(Ranged<0, max_handicap>{})});
    if (!start) return bad_field("handicap", start.error().message);
    return *start;
}

Reply<GameView> new_game(const NewGameRequest& request) {
    const Rules rules = request.rules.value_or(Rules::othello);
    const auto start = start_of(request, rules);
    if (!start) return tl::unexpected{start.error()};
    Game game{*start, rules};
    Reply<void> opened;
    if (request.balanced.value_or(false)) {
        if (request.moves) return bad_field("moves", tr("a balanced start brings its own moves"));
        Random random = random_from(request.seed);
        if (const auto dealt = play::deal_balanced_start(game, random); !dealt)
            return bad_field("balanced", dealt.error().message);
    } else if (request.moves) {
        opened = play_moves(game, *request.moves, "moves");
    }
    return opened.map([&] { return view_of(game); });
}

Reply<GameView> view(const GameRequest& request) {
    return view_of(request.game);
}

void drop_alternatives(Game& game, Game::Node fork) {
    for (Game::Node node = game.current(); node != fork; node = *game.parent(node)) {
        for (const Game::Node sibling : game.children(*game.parent(node))) {
            if (sibling != node) game.remove(sibling);
        }
    }
    for (const Game::Node next : game.children(game.current())) game.remove(next);
}

Reply<Played> play_move(const PlayRequest& request) {
    Game game = request.game;
    if (const auto played = game.play(request.move); !played) {
        return Played{view_of(game), view_of(played.error())};
    }
    if (request.replace.value_or(false)) drop_alternatives(game, request.game.current());
    return Played{view_of(game)};
}

Reply<GameView> undo(const StepRequest& request) {
    Game game = request.game;
    game.undo(request.player);
    return view_of(game);
}

Reply<GameView> redo(const StepRequest& request) {
    Game game = request.game;
    game.redo(request.player);
    return view_of(game);
}

Reply<GameView> edited(Game game, int node, int lowest,
                       const std::function<void(Game&, Game::Node)>& edit) {
    const int last = static_cast<int>(NodeOrder{game}.nodes().size()) - 1;
    if (node < 0 || node > last) return bad_field("node", tr("the game has no such node"));
    if (node < lowest) return bad_field("node", tr("the start cannot be removed"));
    edit(game, static_cast<Game::Node>(node));
    return view_of(game);
}

Reply<GameView> promote(const NodeRequest& request) {
    return edited(request.game, request.node, 0, &Game::promote);
}

Reply<GameView> remove_node(const NodeRequest& request) {
    return edited(request.game, request.node, 1, &Game::remove);
}

Reply<GameView> comment(const CommentRequest& request) {
    return edited(request.game, request.node, 0, [&](Game& game, Game::Node node) {
        Notes notes = game.notes(node);
        const bool leads_in = request.lead_in.value_or(false) && node != Game::Node::root;
        (leads_in ? notes.lead_in : notes.comment) = request.text;
        game.set_notes(node, std::move(notes));
    });
}

Reply<GameView> set_marks(const MarkRequest& request) {
    if (request.node == 0 && request.move_mark.value_or(MoveMark::none) != MoveMark::none) {
        return bad_field("move_mark", tr("no move leads to the start"));
    }
    return edited(request.game, request.node, 0, [&](Game& game, Game::Node node) {
        Notes notes = game.notes(node);
        notes.marks = request.marks.value_or(notes.marks);
        notes.move_mark = request.move_mark.value_or(notes.move_mark);
        game.set_notes(node, std::move(notes));
    });
}

Reply<GameView> turn(const TurnRequest& request) {
    return view_of(formats::turned(request.game, request.symmetry));
}

Reply<PositionView> view_position(const PositionRequest& request) {
    return view_of(request.position, request.rules.value_or(Rules::othello));
}

Reply<Openings> list_openings(const Nothing&) {
    Openings all;
    for (const auto& [name, moves] : formats::named_openings())
        all.openings.push_back({name, tr(name), moves, Line{.moves = moves}.game().position()});
    return all;
}

}  // namespace

void add_game_messages(Registry& registry) {
    registry.add("game.new", "Starts a game, from rule options or a position, and any moves.",
                 new_game);
    registry.add("game.view", "Shows a game at its `current` node.", view);
    registry.add("game.play", "Plays a move, or says why it is illegal and changes nothing.",
                 play_move);
    registry.add("game.undo", "Goes back to the last choice of a move, by `player` if given.",
                 undo);
    registry.add("game.redo", "Goes on to the next choice of a move, by `player` if given.", redo);
    registry.add("game.promote", "Makes the line to a node the main line.", promote);
    registry.add("game.remove", "Removes a node and all that follows it.", remove_node);
    registry.add("game.comment", "Sets a node's comment; empty text removes it.", comment);
    registry.add("game.mark", "Sets the marks on a node's squares, or on its move.", set_marks);
    registry.add("game.turn", "Turns or mirrors the board, with every move of the game.", turn);
    registry.add("position.view", "The legal moves, counts and result of a position.",
                 view_position);
    registry.add("openings.list", "The named openings.", list_openings);
}

}  // namespace outflank::api
