#include "school/drill.hpp"

#include "rules/in_words.hpp"
#include "rules/symmetry.hpp"

namespace outflank::school {
namespace {

auto off_line() {
    return refuse("the line does not go on from that position");
}

// No named opening has a pass in it, so the discs count the moves.
int moves_played(const Position& position) {
    return position.occupied().count() - centre.count();
}

bool is_on_line(const formats::NamedOpening& opening, const Position& position) {
    const int played = moves_played(position);
    if (played < 0 || played > std::ssize(opening.moves)) return false;
    const Position expected = after_line({}, std::span{opening.moves}.first(played));
    return canonical(expected).position == canonical(position).position;
}

std::string departure(const formats::NamedOpening& opening, const Position& position, Square played,
                      Square expected) {
    const auto* another = formats::opening_at(position.after(played));
    return in_a_row({tr("{move} leaves the line at move {number}: {opening} goes on with {next}.",
                        {{"move", played},
                         {"number", moves_played(position) + 1},
                         {"opening", tr(opening.name)},
                         {"next", expected}}),
                     another != nullptr ? tr("Your move has a name too: {opening}.",
                                             {{"opening", tr(another->name)}})
                                        : ""});
}

}  // namespace

Bitboard drill_moves(const formats::NamedOpening& opening, const Position& position) {
    Bitboard moves;
    if (!is_on_line(opening, position)) return moves;
    for (const Square square : position.legal_moves()) {
        if (is_on_line(opening, position.after(square))) moves |= Bitboard::of(square);
    }
    return moves;
}

std::string drill_task(const formats::NamedOpening& opening) {
    return tr_count("Play {opening} from memory, for both sides. It has {count} move.",
                    "Play {opening} from memory, for both sides. It has {count} moves.",
                    std::ssize(opening.moves), {{"opening", tr(opening.name)}});
}

Result<Clue> drill_clue(const formats::NamedOpening& opening, const Position& position) {
    const Bitboard expected = drill_moves(opening, position);
    if (expected.empty()) return off_line();
    // Where there is a choice, the move as it is listed, so that the drill looks like the books.
    const Square usual = opening.moves[moves_played(position)].square();
    const Square move = expected.contains(usual) ? usual : expected.first();
    return Clue{tr("{player}'s next move flips {discs}.",
                   {{"player", position.to_move()}, {"discs", position.flips(move)}}),
                move};
}

Result<Feedback> try_drill(const formats::NamedOpening& opening, const Position& position,
                           Square square) {
    const Bitboard expected = drill_moves(opening, position);
    if (expected.empty()) return off_line();
    if (auto refusal = refuse_illegal(position, square)) return *std::move(refusal);
    if (!expected.contains(square)) {
        return Feedback{TryResult::wrong,
                        departure(opening, position, square, expected.first()),
                        {square},
                        Bitboard::of(expected.first())};
    }
    const Position next = position.after(square);
    const auto left = std::ssize(opening.moves) - moves_played(next);
    if (left == 0) {
        return Feedback{TryResult::solved,
                        tr("That completes {opening}.", {{"opening", tr(opening.name)}}),
                        {square}};
    }
    const auto* passed = formats::opening_at(next);
    const std::string praise = passed != nullptr
                                   ? tr("Yes: so far, {opening}.", {{"opening", tr(passed->name)}})
                                   : tr("Yes.");
    return Feedback{TryResult::right,
                    in_a_row({praise, tr_count("{count} to go.", "{count} to go.", left)}),
                    {square}};
}

}  // namespace outflank::school
