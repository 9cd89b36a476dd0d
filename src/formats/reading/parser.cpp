#include "formats/reading/parser.hpp"

#include "formats/date.hpp"
#include "formats/limits.hpp"
#include "formats/results.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

constexpr std::size_t most_warnings = 5;

bool names_anti(std::string_view event) {
    std::string key = search_key(event);
    std::erase_if(key, [](char sign) { return !is_letter(sign); });
    return contains(key, "antiothello") || contains(key, "antireversi");
}

}  // namespace

Parsed::Parsed(const Assumptions& assumptions, std::size_t first_line)
    : record{.game = Game{assumptions.start, assumptions.rules}}, line{first_line},
      start_is_set_{assumptions.start.occupied() != centre} {}

void Parsed::set_start(const Position& start) {
    const Rules rules = record.game.rules();
    const bool is_reversi = start.is_filling_centre() && rules == Rules::othello;
    record.game = Game{start, is_reversi ? Rules::reversi : rules};
    start_is_set_ = true;
}

void Parsed::set_first_mover(Colour colour) {
    const Position& start = record.game.start();
    if (start.to_move() != colour) record.game = Game{start.after_pass(), record.game.rules()};
}

Result<void> Parsed::play(Move move, std::optional<Colour> mover) {
    Game& game = record.game;
    if (!start_is_set_ && !move.is_pass() && centre.contains(move.square())) {
        set_start({{}, {}, game.start().to_move()});
    }
    start_is_set_ = true;
    if (move.is_pass() && game.position().is_over()) return {};
    if (mover && !move.is_pass() && !game.position().is_over()) {
        const Colour due = game.position().after_any_forced_pass().to_move();
        if (mover != due) {
            return refuse_move(tr("{move} is given to {player}, but it is {other}'s turn",
                                  {{"move", move}, {"player", *mover}, {"other", due}}));
        }
    }
    const auto played = game.play(move);
    if (!played) return refuse_move(played.error().message());
    if (!lead_in_.empty()) notes().lead_in = std::exchange(lead_in_, {});
    return {};
}

tl::unexpected<Error> Parsed::refuse_move(std::string_view cause) const {
    return refuse("move {number}: {cause}", {{"number", moves_played() + 1}, {"cause", cause}});
}

tl::unexpected<Error> Parsed::refuse_word(std::string_view not_a_move) const {
    return refuse_move(tr("\"{text}\" is not a move: expected a square from a1 to h8",
                          {{"text", excerpt(not_a_move, 12)}}));
}

int Parsed::moves_played() const {
    return record.game.position().occupied().count() - record.game.start().occupied().count();
}

void Parsed::add_comment(std::string_view text, std::optional<Game::Node> node) {
    if (trimmed(text).empty()) return;
    std::string& comment = notes_[node.value_or(record.game.current())].comment;
    if (!comment.empty()) comment += '\n';
    comment += trimmed(text);
}

void Parsed::add_lead_in(std::string_view text) {
    if (!trimmed(text).empty()) (lead_in_ += trimmed(text)) += '\n';
}

void Parsed::set_date(std::string_view written) {
    record.date = read_date(written);
    if (record.time.empty()) record.time = read_time(written);
    if (record.date.empty() || is_plain_date(record.date)) return;
    warn_once(tr("a date such as \"{text}\" is not certain, and is kept as written: write dates as "
                 "2024-02-01",
                 {{"text", excerpt(written, 20)}}),
              "date");
}

void Parsed::set_dealt_moves(long long count) {
    record.dealt_moves = static_cast<int>(std::clamp<long long>(count, 0, square_count));
}

void Parsed::warn_once(std::string warning, std::string_view kind) {
    warnings_by_kind.emplace(kind, std::move(warning));
}

bool Parsed::check(const Result<void>& step) {
    if (!step && !error) error = step.error();
    return step.has_value();
}

void Parsed::drop_variation(const Error& cause) {
    if (warnings.size() < most_warnings) {
        warnings.push_back(tr("a variation is cut off at {place}", {{"place", cause.message}}));
    }
}

void Parsed::finish() {
    Game& game = record.game;
    for (auto& [node, notes] : notes_) {
        if (notes.move_mark == MoveMark::none) notes.move_mark = game.notes(node).move_mark;
        game.set_notes(node, std::move(notes));
    }
    game.go_to(game.main_line_end());
    if (game.stop() && game.children(game.current()).empty()) game.forget_stop();
    if (record.recorded && game.position().is_over()) weigh_result();
    if (record.properties.size() > limits::properties) {
        check(refuse("it has more than {count} tags", {{"count", limits::properties}}));
    }
    if (tidy(record)) {
        warnings.push_back(tr("a name is cut to {count} bytes", {{"count", limits::name_bytes}}));
    }
}

// The clock and a resignation outrank the board. A score does not, since some programs write it
// from the wrong side.
void Parsed::weigh_result() {
    const Position& end = record.game.position();
    const GameResult said = *record.recorded;
    const GameResult board = result_from_score(official_score(end), record.game.rules());
    if (said.ending != Ending::score) {
        if (said.winner == board.winner) return;
        warnings.push_back(
            tr("the board ends {board}, but the record says that {result}, which stands",
               {{"board", describe(board)}, {"result", describe(said)}}));
        return;
    }
    record.recorded.reset();
    const bool is_reversed = said.winner && board.winner && said.winner != board.winner;
    if (is_reversed && record.game.rules() != Rules::anti && names_anti(record.event)) {
        set_rules(Rules::anti);
        warnings.emplace_back(tr("the side with fewer discs is the winner on record, so the game "
                                 "is read as anti-Othello, as its event says"));
        return;
    }
    // Some leave the empty squares out of the score.
    const auto bare = margin_of(result_from_score(disc_count(end), record.game.rules()));
    const auto margin = margin_of(said);
    if (said.winner == board.winner && (!margin || margin == bare || margin == margin_of(board))) {
        return;
    }
    std::string warning =
        tr("the record's result is \"{result}\", but the board ends {board}, which stands",
           {{"result", describe(said)}, {"board", describe(board)}});
    // Edax does this to one game in ten.
    if (is_reversed) {
        return warn_once(tr("the record's result is \"{result}\", but the board ends {board}, "
                            "which stands here and in any such game below",
                            {{"result", describe(said)}, {"board", describe(board)}}),
                         "reversed");
    }
    warnings.push_back(std::move(warning));
}

tl::unexpected<Error> unsupported_size(std::string_view size) {
    return refuse("its board has size {size}, and only 8 by 8 is supported",
                  {{"size", excerpt(size, 8)}});
}

tl::unexpected<Error> too_deep() {
    return refuse("its variations are nested more than {most} deep", {{"most", limits::nesting}});
}

}  // namespace outflank::formats
