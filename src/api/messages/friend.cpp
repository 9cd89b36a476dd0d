// A game against a friend at a distance. The page draws and keeps it; a host or a link carries it.
#include "api/registry.hpp"
#include "api/wire/game_details.hpp"
#include "api/wire/game_view.hpp"
#include "api/wire/receipt.hpp"
#include "library/played.hpp"
#include "rooms/letters.hpp"

namespace outflank::api {

namespace {

struct FriendRequest {
    rooms::Sheet sheet;
    // To be played by the side to move.
    std::optional<Square> square;
};
OUTFLANK_RECORD(FriendRequest, sheet, square)

struct FriendTable {
    rooms::Sheet sheet;
    GameView view;
    bool over;
    std::optional<Colour> winner;
    std::optional<Illegal> illegal;
    // For `games.save`, with a token that serves until it has given one.
    GameDetails details;
    std::string first_token;
};
OUTFLANK_RECORD(FriendTable, sheet, view, over, winner, illegal, details, first_token)

struct LetterRequest {
    rooms::Sheet known;
    rooms::Sheet received;
    Colour reader;
};
OUTFLANK_RECORD(LetterRequest, known, received, reader)

struct LetterVerdict {
    rooms::Letter letter;
};
OUTFLANK_RECORD(LetterVerdict, letter)

Reply<FriendTable> friend_table(const FriendRequest& request) {
    auto match = rooms::match_of(request.sheet);
    if (!match) return bad_field("sheet", match.error().message);
    std::optional<Illegal> illegal;
    if (request.square && !request.sheet.stop) {
        play::Step next = rooms::put_down(*match, Move{*request.square}, {});
        if (next.illegal) illegal = view_of(*next.illegal);
        *match = std::move(next.match);
    }
    library::Entry entry = library::entry_of(*match);
    if (match->paused) entry.record.recorded = formats::GameResult{};
    return FriendTable{.sheet = rooms::sheet_of(*match),
                       .view = view_of(match->game),
                       .over = match->is_over() || match->paused,
                       .winner = match->winner(),
                       .illegal = illegal,
                       .details = details_of(entry),
                       .first_token = token_of({.started = match->started})};
}

Reply<LetterVerdict> friend_letter(const LetterRequest& request) {
    const auto letter = rooms::judge_letter(request.known, request.received, request.reader);
    if (!letter) return bad_field("received", letter.error().message);
    return LetterVerdict{*letter};
}

}  // namespace

void add_friend_messages(Registry& registry) {
    registry.add("friend.table", "A game between friends as it stands, or after one more move.",
                 friend_table);
    registry.add("friend.letter", "What a friend's link is to the game as the reader knows it.",
                 friend_letter);
}

}  // namespace outflank::api
