#include "library/trainer/repertoire_store.hpp"

#include "library/progress_store.hpp"
#include "library/trainer/own_games.hpp"
#include "library/trainer/repertoire_facts.hpp"

#include <algorithm>

namespace outflank::library {
namespace {

using school::Repertoire;

// One more than its games, so that a move which the library has never seen still comes up.
Repertoire::Weights by_popularity(const Library& library) {
    return [&library](const Position& position, std::span<const Square> squares) {
        // With a library that cannot be searched, all are as likely.
        const Exploration seen = library.explore(position, Rules::othello).value_or(Exploration{});
        std::vector<double> weights;
        for (const Square square : squares) {
            double& weight = weights.emplace_back(1);
            for (const auto& [move, equivalents, tally] : seen.moves) {
                if (move == square || equivalents.contains(square))
                    weight += static_cast<double>(tally.games);
            }
        }
        return weights;
    };
}

// White has nothing to remember in a line that is only Black's first move.
bool can_be_drilled(Colour colour, const Position& end) {
    return colour == Colour::black || (end.occupied() - centre).count() > 1;
}

bool is_line_due(Colour colour, const Position& end, const school::Progress& progress,
                 school::Day today) {
    const auto found = progress.lines.find(school::line_id(colour, end));
    return can_be_drilled(colour, end) &&
           (found == progress.lines.end() || found->second.is_due(today));
}

}  // namespace

Result<Repertoire> load_repertoire(const Library& library, Colour colour) {
    return load_facts(library, repertoire_kind(colour)).map(repertoire_in);
}

Result<void> update_repertoire(Library& library, Colour colour,
                               const std::function<Result<void>(Repertoire&)>& change) {
    return update_facts(library, repertoire_kind(colour), [&](Facts& facts) {
        Repertoire repertoire = repertoire_in(facts);
        return change(repertoire).map([&] { write_repertoire(repertoire, facts); });
    });
}

Result<std::size_t> add_to_repertoire(Library& library, Colour colour, std::span<const Game> games,
                                      int depth) {
    std::size_t added = 0;
    const auto add = [&](Repertoire& repertoire) -> Result<void> {
        added = 0;
        for (const Game& game : games) {
            const auto fresh = repertoire.add(game, depth);
            if (!fresh) return tl::unexpected{fresh.error()};
            added += *fresh;
        }
        return {};
    };
    return update_repertoire(library, colour, add).map([&] { return added; });
}

Result<std::vector<Game>> own_openings(const Library& library, Colour colour) {
    return own_games(library).map([colour](std::vector<OwnGame> games) {
        std::erase_if(games, [colour](const OwnGame& game) {
            return game.colour != colour || game.dealt_moves > 0 || game.start != Position{};
        });
        std::map<Position, int> visits;
        for (OwnGame& game : games) {
            if (std::ssize(game.moves) > usual_repertoire_depth)
                game.moves.resize(usual_repertoire_depth, Move::pass());
            for (Position position; const Move move : game.moves) {
                position = position.after(move);
                if (!move.is_pass()) ++visits[Repertoire::image_of(position)];
            }
        }
        std::vector<Game> openings;
        for (OwnGame& game : games) {
            while (!game.moves.empty() &&
                   visits[Repertoire::image_of(school::after_line({}, game.moves))] < 2) {
                game.moves.pop_back();
            }
            openings.push_back(game.game());
        }
        return openings;
    });
}

Result<std::string> departure_text(const Library& library, const Game& game, Colour player) {
    return load_repertoire(library, player).map([&](const Repertoire& repertoire) {
        const auto left = repertoire.departure(game);
        return left ? left->sentence(player) : "";
    });
}

Result<std::size_t> damage_in_repertoire(const Library& library, Colour colour) {
    return count_damaged_facts(library, repertoire_kind(colour));
}

Result<void> note_in_repertoire(Library& library, Colour colour, const Game& line,
                                const std::string& note, const std::optional<std::string>& seen) {
    return update_repertoire(library, colour, [&](Repertoire& all) {
        // A note off the tree would be in no export.
        return (note.empty() ? Result<std::size_t>{} : all.add(line)).and_then([&](std::size_t) {
            return all.set_note(line.position(), note, seen);
        });
    });
}

Result<std::vector<Uncovered>> uncovered_replies(const Library& library, Colour colour,
                                                 const Repertoire& repertoire) {
    // A common reply is played in one game in this many, and more than once.
    constexpr std::int64_t share = 20;
    constexpr std::size_t most_listed = 10;

    // The most visited position first. A position is seldom visited more than the one before it,
    // so the search ends once none is left that could get on the list.
    std::multimap<std::int64_t, std::vector<Move>, std::greater<>> waiting;
    waiting.emplace(INT64_MAX, std::vector<Move>{});
    std::set<Position> seen;
    std::vector<Uncovered> found;
    while (!waiting.empty()) {
        auto next = waiting.extract(waiting.begin());
        if (found.size() == most_listed && next.key() <= found.back().games) break;
        std::vector<Move>& line = next.mapped();
        if (school::after_line({}, line).must_pass()) line.push_back(Move::pass());
        const Position position = school::after_line({}, line);
        const Bitboard prepared = repertoire.moves(position);
        if (prepared.empty() || !seen.insert(Repertoire::image_of(position)).second) continue;
        const auto played = library.explore(position, Rules::othello);
        if (!played) return tl::unexpected{played.error()};
        for (const auto& [move, equivalents, tally] : played->moves) {
            if (tally.games < 2) break;
            std::vector<Move> longer = line;
            longer.emplace_back(move);
            if (prepared.contains(move)) {
                waiting.emplace(tally.games, std::move(longer));
            } else if (position.to_move() != colour && tally.games * share >= played->total.games) {
                found.push_back({std::move(longer), tally.games});
            }
        }
        std::ranges::stable_sort(found, std::greater{}, &Uncovered::games);
        found.resize(std::min(found.size(), most_listed));
    }
    return found;
}

std::size_t lines_due(const Repertoire& repertoire, Colour colour, const school::Progress& progress,
                      school::Day today) {
    return std::ranges::count_if(repertoire.ends(), [&](const Position& end) {
        return is_line_due(colour, end, progress, today);
    });
}

Result<std::optional<school::Subject>> deal_line(const Library& library, Colour colour,
                                                 school::Day today, bool any, Random& random) {
    const auto progress = load_progress(library);
    if (!progress) return tl::unexpected{progress.error()};
    const auto is_wanted = [&](const Position& end) {
        return any ? can_be_drilled(colour, end) : is_line_due(colour, end, *progress, today);
    };
    return load_repertoire(library, colour)
        .map([&](const Repertoire& repertoire) -> std::optional<school::Subject> {
            const std::vector<Move> line =
                repertoire.deal(is_wanted, by_popularity(library), random);
            if (line.empty()) return std::nullopt;
            std::vector<Bitboard> prepared;
            prepared.reserve(line.size());
            for (Position position; const Move move : line)
                prepared.push_back(repertoire.moves(std::exchange(position, position.after(move))));
            return school::Subject{.kind = school::Subject::Kind::line,
                                   .player = colour,
                                   .line = line,
                                   .prepared = prepared};
        });
}

Result<std::optional<Square>> repertoire_move(const Library& library, Colour colour,
                                              const Position& position, Random& random) {
    return load_repertoire(library, colour).map([&](const Repertoire& repertoire) {
        const std::vector<Square> moves = repertoire.distinct_moves(position);
        if (position.must_pass() || moves.empty()) return std::optional<Square>{};
        return std::optional{Repertoire::draw(position, moves, by_popularity(library), random)};
    });
}

}  // namespace outflank::library
