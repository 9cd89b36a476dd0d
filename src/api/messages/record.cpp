// One game at a time: read from a paste, written in a format, saved, annotated and opened again.
#include "api/limits.hpp"
#include "api/registry.hpp"
#include "api/wire/game_details.hpp"
#include "api/wire/game_view.hpp"
#include "api/wire/receipt.hpp"
#include "api/wire/record_wire.hpp"
#include "base/words.hpp"
#include "formats/reader.hpp"
#include "formats/reading/encoding_samples.hpp"
#include "library/library.hpp"

#include <algorithm>

namespace outflank {

OUTFLANK_RECORD_AS(formats::EncodingSample, "EncodingSample", encoding, texts)

}  // namespace outflank

namespace outflank::api {

namespace {

// Pasted text, or else a dropped file.
struct ReadRequest {
    std::optional<std::string> text;
    std::optional<Bytes> bytes;
    std::optional<Encoding> encoding;
};
OUTFLANK_RECORD(ReadRequest, text, bytes, encoding)

struct EncodingsRequest {
    Bytes bytes;
};
OUTFLANK_RECORD(EncodingsRequest, bytes)

struct Encodings {
    std::vector<formats::EncodingSample> encodings;
};
OUTFLANK_RECORD(Encodings, encodings)

struct ReadGame {
    GameView view;
    GameDetails details;
    // The input holds more games than this first one.
    bool more;
    std::vector<std::string> warnings;
};
OUTFLANK_RECORD(ReadGame, view, details, more, warnings)

struct WriteRequest {
    Game game;
    std::optional<GameDetails> details;
    formats::Format format;
};
OUTFLANK_RECORD(WriteRequest, game, details, format)

struct WrittenGame {
    std::string text;
    // What the format cannot hold.
    std::optional<std::string> warning;
};
OUTFLANK_RECORD(WrittenGame, text, warning)

struct SaveRequest {
    std::optional<library::GameId> id;
    // From the last save. Without one, whatever played game has the id is replaced.
    std::optional<std::string> token;
    Game game;
    std::optional<GameDetails> details;
};
OUTFLANK_RECORD(SaveRequest, id, token, game, details)

struct DiscardRequest {
    std::string token;
};
OUTFLANK_RECORD(DiscardRequest, token)

struct Discarded {
    bool gone;
};
OUTFLANK_RECORD(Discarded, gone)

struct GameId {
    library::GameId id;
};
OUTFLANK_RECORD(GameId, id)

struct SavedGame {
    GameView view;
    GameDetails details;
};
OUTFLANK_RECORD(SavedGame, view, details)

struct GameState {
    Game game;
    GameDetails details;
};
OUTFLANK_RECORD(GameState, game, details)

struct AnnotateRequest {
    std::optional<library::GameId> id;
    // The game as the program last gave it.
    GameState base;
    Game game;
    GameDetails details;
    std::optional<bool> keep;
};
OUTFLANK_RECORD(AnnotateRequest, id, base, game, details, keep)

struct AnnotatedGame {
    std::optional<library::GameId> id;
    GameView view;
    GameDetails details;
};
OUTFLANK_RECORD(AnnotatedGame, id, view, details)

constexpr auto too_many_nodes = phrase("the game has too many variations to open");

Reply<ReadGame> read_game(const ReadRequest& request) {
    if (request.text.has_value() == request.bytes.has_value()) {
        return bad_field("text", tr("expected either text or bytes"));
    }
    const std::string field = request.text ? "text" : "bytes";
    auto reader = formats::Reader::from_text(request.text ? *request.text : request.bytes->bytes);
    // Text has been decoded already, whatever it says of itself.
    reader.use_encoding(request.text ? "UTF-8" : request.encoding.value_or(Encoding{}).name);
    formats::Reading first = reader.next().value();
    if (first.error)
        return bad_field(first.needs_encoding ? "encoding" : field, first.error->message);
    if (first.record.game.nodes().size() > max_game_nodes)
        return bad_field(field, tr(too_many_nodes));
    const library::Entry entry{.record = std::move(first.record)};
    return ReadGame{view_of(for_analysis(entry)), details_of(entry), reader.next().has_value(),
                    std::move(first.warnings)};
}

Reply<Encodings> list_encodings(const EncodingsRequest& request) {
    return Encodings{formats::encoding_samples(request.bytes.bytes)};
}

Reply<WrittenGame> write_game(const WriteRequest& request) {
    return entry_of(request.game, request.details.value_or(GameDetails{}))
        .map([&](const library::Entry& entry) {
            formats::Writer writer{request.format};
            std::string text = writer.write(entry.record);
            return WrittenGame{std::move(text), writer.warning()};
        });
}

// A page may remember an id from another library, or of a game that has since gone on elsewhere.
// The library itself compares the times, in the transaction that saves.
void identify(library::Entry& entry, const SaveRequest& request, const library::Library& library) {
    if (request.token) entry.play = with_token(*entry.play, *request.token);
    if (!request.id) return;
    entry.id = *request.id;
    const auto kept = library.load(entry.id);
    if (!request.token && kept && kept->play) {
        entry.play = with_token(*entry.play, token_of(*kept->play));
    }
    if (!kept || !kept->play || kept->play->started != entry.play->started) return;
    // What the request does not speak of stays.
    if (!entry.play->clocks) entry.play->clocks = kept->play->clocks;
    if (!entry.play->own_colour) entry.play->own_colour = kept->play->own_colour;
    if (entry.record.date.empty()) entry.record.date = kept->record.date;
    if (!request.details || !request.details->dealt_moves)
        entry.record.dealt_moves = kept->record.dealt_moves;
}

Reply<SaveReceipt> save_game(const SaveRequest& request, library::Library& library) {
    const GameDetails details = request.details.value_or(GameDetails{});
    auto entry = entry_of(request.game, details);
    if (!entry) return tl::unexpected{entry.error()};
    entry->play = play_of(details);
    identify(*entry, request, library);
    if (const auto saved = library.save(*entry, !request.token); !saved)
        return failed(saved.error());
    return receipt_of(*entry);
}

Reply<Discarded> discard_game(const DiscardRequest& request, library::Library& library) {
    return as_reply(library.discard({.play = with_token({}, request.token)}).map([](bool gone) {
        return Discarded{gone};
    }));
}

// As far along those moves as the game has them.
void follow(Game& game, const std::vector<Move>& moves) {
    game.go_to(Game::Node::root);
    for (const Move move : moves) {
        const std::vector<Game::Node> choices = game.children(game.current());
        const auto next =
            std::ranges::find(choices, move, [&](Game::Node node) { return game.move(node); });
        if (next != choices.end()) {
            game.go_to(*next);
        } else if (!move.is_pass() || !game.play(move)) {
            return;
        }
    }
}

Reply<AnnotatedGame> annotate_game(const AnnotateRequest& request, library::Library& library) {
    auto base = entry_of(request.base.game, request.base.details, "base.details");
    auto changed = entry_of(request.game, request.details);
    if (!base || !changed) return tl::unexpected{(base ? changed : base).error()};
    base->id = request.id.value_or(0);
    const auto entry =
        library.annotate(std::move(*base), std::move(*changed), request.keep.value_or(false));
    if (!entry) return failed(entry.error());
    Game game = for_analysis(*entry);
    if (game.nodes().size() > max_game_nodes) return bad_field("game", tr(too_many_nodes));
    follow(game, request.game.moves());
    return AnnotatedGame{unless_empty(entry->id), view_of(game), details_of(*entry)};
}

Reply<SavedGame> open_game(const GameId& request, library::Library& library) {
    std::optional<SavedGame> found;
    const auto read = library.visit(std::array{request.id}, [&](const library::Entry& entry) {
        found = {view_of(for_analysis(entry)), details_of(entry)};
        return true;
    });
    if (!read) return failed(read.error());
    if (!found)
        return bad_field("id", tr("there is no game {id} in the library", {{"id", request.id}}));
    return *std::move(found);
}

}  // namespace

void add_record_messages(Registry& registry) {
    registry.add("game.read", "The first game in pasted `text` or in a file's `bytes`.", read_game);
    registry.add("text.encodings",
                 "How a file's first names read in each usual encoding that fits it.",
                 list_encodings);
    registry.add("game.write", "A game in one of the formats, and what that cannot hold.",
                 write_game);
    registry.add(
        "games.annotate",
        "Makes the changes since `base` in the library's game, which is added if need be, and "
        "answers with it as it now stands. With no changes it only looks the game up.",
        annotate_game);
    registry.add(
        "games.save",
        "Keeps a played game, in place of the one with `id` if given. With the `token` "
        "of the last save, it is added instead if that game is another or has gone on elsewhere, "
        "and notes on the stored game stay.",
        save_game);
    registry.add("games.discard",
                 "Forgets the saved game with this `token`, whose moves have all been taken back. "
                 "One that has notes, or has gone on elsewhere, stays.",
                 discard_game);
    registry.add("games.get", "A game from the library.", open_game);
}

}  // namespace outflank::api
