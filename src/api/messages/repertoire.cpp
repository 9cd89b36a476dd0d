// The user's own openings.
#include "api/seed.hpp"
#include "api/wire/school_wire.hpp"
#include "formats/opening_names.hpp"
#include "formats/reader.hpp"
#include "library/progress_store.hpp"
#include "library/trainer/trainer_wire.hpp"

namespace outflank::api {
namespace {

using school::Repertoire;

struct RepertoireRequest {
    Colour colour{};
    std::optional<school::Day> today;
};
OUTFLANK_RECORD(RepertoireRequest, colour, today)

struct RepertoireSummary {
    std::size_t positions;
    std::size_t lines;
    std::size_t due;
    std::vector<library::Uncovered> uncovered;
    // Moves and notes that cannot be read, and are left out.
    std::size_t damaged;
};
OUTFLANK_RECORD(RepertoireSummary, positions, lines, due, uncovered, damaged)

struct RepertoireLine {
    Colour colour{};
    Line line;
};
OUTFLANK_RECORD(RepertoireLine, colour, line)

struct RepertoireChoice {
    Square move;
    bool prepared;
    std::int64_t games;
};
OUTFLANK_RECORD(RepertoireChoice, move, prepared, games)

struct RepertoirePlace {
    // The line's last move is in the repertoire, or it has none.
    bool prepared = true;
    std::string note;
    std::optional<std::string> opening;
    // The repertoire's moves, and then the others that the library's games play.
    std::vector<RepertoireChoice> moves;
};
OUTFLANK_RECORD(RepertoirePlace, prepared, note, opening, moves)

// One of the five.
struct RepertoireAddition {
    Colour colour{};
    std::optional<Line> line;
    std::optional<Game> game;
    std::optional<std::string> opening;
    std::optional<Bytes> bytes;
    std::optional<bool> own_games;
};
OUTFLANK_RECORD(RepertoireAddition, colour, line, game, opening, bytes, own_games)

struct MovesAdded {
    std::size_t added;
};
OUTFLANK_RECORD(MovesAdded, added)

struct RepertoireNote : RepertoireLine {
    std::string note;
    // The note that this one was made from. Anything written since, as in another window, stays.
    std::optional<std::string> seen;
};
OUTFLANK_RECORD(RepertoireNote, colour, line, note, seen)

struct RepertoireTree {
    Game game;
};
OUTFLANK_RECORD(RepertoireTree, game)

struct RepertoireCheck {
    std::optional<school::Departure> left;
    std::optional<std::string> text;
};
OUTFLANK_RECORD(RepertoireCheck, left, text)

struct DealRequest : RepertoireRequest {
    // Also lines that are not due.
    std::optional<bool> any;
    std::optional<std::uint64_t> seed;
};
OUTFLANK_RECORD(DealRequest, colour, today, any, seed)

struct DealtLine {
    std::optional<school::Subject> subject;
};
OUTFLANK_RECORD(DealtLine, subject)

struct BookMoveRequest {
    Colour colour{};
    Position position;
    std::optional<std::uint64_t> seed;
};
OUTFLANK_RECORD(BookMoveRequest, colour, position, seed)

struct RepertoireMove {
    std::optional<Square> move;
};
OUTFLANK_RECORD(RepertoireMove, move)

Reply<RepertoireSummary> sum_up_repertoire(const RepertoireRequest& request,
                                           library::Library& library) {
    const auto progress = library::load_progress(library);
    if (!progress) return failed(progress.error());
    const auto all = library::load_repertoire(library, request.colour);
    if (!all) return failed(all.error());
    const auto damaged = library::damage_in_repertoire(library, request.colour);
    if (!damaged) return failed(damaged.error());
    return as_reply(library::uncovered_replies(library, request.colour, *all))
        .map([&](const auto& uncovered) {
            return RepertoireSummary{
                all->size(), all->ends().size(),
                library::lines_due(*all, request.colour, *progress, day_of(request.today)),
                uncovered, *damaged};
        });
}

Reply<RepertoirePlace> show_place(const RepertoireLine& request, library::Library& library) {
    const auto repertoire = library::load_repertoire(library, request.colour);
    if (!repertoire) return failed(repertoire.error());
    const Position position = request.line.game().position();
    const auto played = library.explore(position, Rules::othello);
    if (!played) return failed(played.error());

    RepertoirePlace place{.note = repertoire->note(position)};
    if (const auto* opening = formats::opening_of(request.line.moves, request.line.start))
        place.opening = opening->name;
    for (const Square move : repertoire->distinct_moves(position))
        place.moves.push_back({move, true, 0});
    for (const library::ExploredMove& seen : played->moves) {
        const auto same = std::ranges::find_if(place.moves, [&](const RepertoireChoice& choice) {
            return choice.move == seen.move || seen.equivalents.contains(choice.move);
        });
        (same == place.moves.end() ? place.moves.emplace_back(RepertoireChoice{seen.move}) : *same)
            .games = seen.tally.games;
    }
    for (Position before = request.line.start; const Move move : request.line.moves) {
        if (!move.is_pass()) place.prepared = repertoire->moves(before).contains(move.square());
        before = before.after(move);
    }
    return place;
}

Reply<std::vector<Game>> games_to_add(const RepertoireAddition& request,
                                      const library::Library& library) {
    const std::array given{request.line.has_value(), request.game.has_value(),
                           request.opening.has_value(), request.bytes.has_value(),
                           request.own_games == true};
    if (std::ranges::count(given, true) != 1)
        return bad_field("line", tr("expected one of line, game, opening, bytes and own_games"));
    if (request.line) return std::vector{request.line->game()};
    if (request.game) return std::vector{*request.game};
    if (request.opening) {
        const auto* opening = formats::opening_called(*request.opening);
        if (opening == nullptr) return bad_field("opening", tr("no opening has that name"));
        return std::vector{Line{.moves = opening->moves}.game()};
    }
    if (!request.bytes) return as_reply(library::own_openings(library, request.colour));
    std::vector<Game> games;
    formats::Reader reader = formats::Reader::from_text(request.bytes->bytes);
    while (auto reading = reader.next()) {
        if (reading->error) return bad_field("bytes", reading->error->message);
        if (games.size() == school::most_repertoire_moves)
            return bad_field("bytes", tr("the file has too many games for a repertoire"));
        games.push_back(std::move(reading->record.game));
    }
    return games;
}

Reply<MovesAdded> add_lines(const RepertoireAddition& request, library::Library& library) {
    return games_to_add(request, library).and_then([&](const std::vector<Game>& games) {
        return as_reply(
            library::add_to_repertoire(library, request.colour, games).map([](std::size_t added) {
                return MovesAdded{added};
            }));
    });
}

Reply<RepertoireTree> remove_line(const RepertoireLine& request, library::Library& library) {
    if (request.line.start != Position{})
        return bad_field("line", tr("expected a line from the standard start"));
    RepertoireTree before{Game{}};
    const auto saved = library::update_repertoire(library, request.colour, [&](Repertoire& all) {
        before.game = all.branch(request.line.moves);
        all.remove(request.line.moves);
        return Result<void>{};
    });
    return as_reply(saved.map([&] { return before; }));
}

Reply<Nothing> write_note(const RepertoireNote& request, library::Library& library) {
    const auto saved = library::note_in_repertoire(library, request.colour, request.line.game(),
                                                   request.note, request.seen);
    return as_reply(saved.map([] { return Nothing{}; }));
}

Reply<RepertoireTree> whole_tree(const RepertoireRequest& request, library::Library& library) {
    return as_reply(library::load_repertoire(library, request.colour))
        .map([](const Repertoire& all) { return RepertoireTree{all.tree()}; });
}

Reply<RepertoireCheck> check_line(const RepertoireLine& request, library::Library& library) {
    return as_reply(library::load_repertoire(library, request.colour))
        .map([&](const Repertoire& all) {
            const auto left = all.departure(request.line.game());
            return RepertoireCheck{left, left ? std::optional{left->sentence(request.colour)}
                                              : std::nullopt};
        });
}

Reply<DealtLine> deal_a_line(const DealRequest& request, library::Library& library) {
    Random random = random_from(request.seed);
    return as_reply(library::deal_line(library, request.colour, day_of(request.today),
                                       request.any == true, random))
        .map([](const auto& subject) { return DealtLine{subject}; });
}

Reply<RepertoireMove> open_from(const BookMoveRequest& request, library::Library& library) {
    Random random = random_from(request.seed);
    return as_reply(library::repertoire_move(library, request.colour, request.position, random))
        .map([](std::optional<Square> move) { return RepertoireMove{move}; });
}

}  // namespace

void add_repertoire_messages(Registry& registry) {
    registry.add("repertoire.summary", "Its size, the lines due, and common replies that it lacks.",
                 sum_up_repertoire);
    registry.add("repertoire.at", "Its moves and note after a line, beside the library's moves.",
                 show_place);
    registry.add("repertoire.add",
                 "Adds a `line`, a `game`'s tree, a named `opening`, a file or the user's games.",
                 add_lines);
    registry.add("repertoire.remove",
                 "Takes out a line's last move and what follows, and gives that branch as it was.",
                 remove_line);
    registry.add("repertoire.note",
                 "Sets the note on the position after a line, and adds the line.", write_note);
    registry.add("repertoire.tree", "All of it as one game, for `game.write`.", whole_tree);
    registry.add("repertoire.check", "Where a game left it, and who left.", check_line);
    registry.add("repertoire.deal", "A line to drill, for `exercise.open`.", deal_a_line);
    registry.add("repertoire.move", "A move from it, for a computer that opens from it.",
                 open_from);
}

}  // namespace outflank::api
