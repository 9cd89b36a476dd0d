#include "school/trainer/repertoire.hpp"

#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "rules/symmetry.hpp"
#include "school/feedback.hpp"
#include "school/progress/position_id.hpp"

#include <algorithm>

namespace outflank::school {
namespace {

auto note_too_long() {
    return refuse("a note holds at most {most} bytes", {{"most", longest_repertoire_note}});
}

}  // namespace

std::string Departure::sentence(Colour owner) const {
    return tr("{player} left your repertoire for {owner} at move {number}, with {move} in place of "
              "{prepared}.",
              {{"player", by},
               {"owner", owner},
               {"number", number},
               {"move", played},
               {"prepared", Either{prepared}}});
}

Repertoire::Repertoire(Links links, Remarks notes)
    : links_{std::move(links)}, notes_{std::move(notes)} {
    count_moves();
}

void Repertoire::count_moves() {
    move_count_ = 0;
    for (const auto& [from, to] : links_) move_count_ += to.size();
}

Position Repertoire::image_of(const Position& position) {
    return canonical(position.after_any_forced_pass()).position;
}

Bitboard Repertoire::moves(const Position& position) const {
    const auto found = links_.find(image_of(position));
    if (found == links_.end()) return {};
    const Position to_play = position.after_any_forced_pass();
    Bitboard prepared;
    for (const Square square : to_play.legal_moves()) {
        if (found->second.contains(image_of(to_play.after(square))))
            prepared |= Bitboard::of(square);
    }
    return prepared;
}

std::vector<Square> Repertoire::distinct_moves(const Position& position) const {
    const Bitboard all = moves(position);
    // Players and their books call the first move f5.
    if (position == Position{} && all.any()) return {Square::f5};
    std::vector<Square> distinct;
    std::set<Position> seen;
    for (const Square square : all) {
        if (seen.insert(image_of(position.after_any_forced_pass().after(square))).second)
            distinct.push_back(square);
    }
    return distinct;
}

std::string Repertoire::note(const Position& position) const {
    const auto found = notes_.find(image_of(position));
    std::string text;
    if (found == notes_.end()) return text;
    for (const std::string& part : found->second) text += (text.empty() ? "" : "\n") + part;
    return text;
}

std::set<Position> Repertoire::reached() const {
    std::vector waiting{image_of({})};
    std::set<Position> seen{waiting.front()};
    while (!waiting.empty()) {
        const auto found = links_.find(waiting.back());
        waiting.pop_back();
        if (found == links_.end()) continue;
        for (const Position& next : found->second) {
            if (seen.insert(next).second) waiting.push_back(next);
        }
    }
    return seen;
}

std::size_t Repertoire::size() const {
    return reached().size() - 1;
}

Result<std::size_t> Repertoire::add(const Game& game, int depth) {
    if (game.rules() != Rules::othello || image_of(game.start()) != image_of({}))
        return refuse("a repertoire holds only Othello from the standard start");
    const std::size_t held = move_count_;
    for (const Game::Node node : game.nodes()) {
        if ((game.position(node).occupied() - centre).count() > depth) continue;
        const Position here = image_of(game.position(node));
        const auto parent = game.parent(node);
        if (parent && !game.move(node).is_pass() &&
            links_[image_of(game.position(*parent))].insert(here).second) {
            ++move_count_;
        }
        const std::string& comment = game.comment(node);
        if (!comment.empty() && note(here).find(comment) == std::string::npos) {
            notes_[here].insert(comment);
            if (note(here).size() > longest_repertoire_note) return note_too_long();
        }
        if (move_count_ > most_repertoire_moves) {
            return refuse("a repertoire holds at most {most} moves",
                          {{"most", most_repertoire_moves}});
        }
    }
    return move_count_ - held;
}

bool Repertoire::remove(std::span<const Move> line) {
    while (!line.empty() && line.back().is_pass()) line = line.first(line.size() - 1);
    if (line.empty()) return false;
    const std::set<Position> before = reached();
    const auto from = links_.find(image_of(after_line({}, line.first(line.size() - 1))));
    if (from == links_.end() || from->second.erase(image_of(after_line({}, line))) == 0)
        return false;
    if (from->second.empty()) links_.erase(from);
    // The notes stay, and are there again if the line is put back.
    const std::set<Position> after = reached();
    for (const Position& position : before) {
        if (!after.contains(position)) links_.erase(position);
    }
    count_moves();
    return true;
}

Result<void> Repertoire::set_note(const Position& position, const std::string& text,
                                  const std::optional<std::string>& seen) {
    if (text.size() > longest_repertoire_note) return note_too_long();
    std::set<std::string>& parts = notes_[image_of(position)];
    std::erase_if(parts, [&](const std::string& part) {
        return !seen || seen->find(part) != std::string::npos;
    });
    if (!text.empty()) parts.insert(text);
    if (parts.empty()) notes_.erase(image_of(position));
    return {};
}

Game Repertoire::tree() const {
    Game game = branch({});
    std::set<Position> noted;
    for (const Game::Node node : game.nodes()) {
        const Position position = game.position(node);
        if (noted.insert(image_of(position)).second) game.set_comment(node, note(position));
    }
    return game;
}

Game Repertoire::branch(std::span<const Move> line) const {
    Game game;
    for (const Move move : line) std::ignore = game.play(move);
    std::set<Position> seen;
    const std::function<void()> follow = [&] {
        const Game::Node node = game.current();
        const Position position = game.position();
        if (!seen.insert(image_of(position)).second) return;
        for (const Square square : distinct_moves(position)) {
            game.go_to(node);
            if (game.play(square)) follow();
        }
    };
    follow();
    game.go_to(game.main_line_end());
    return game;
}

std::optional<Departure> Repertoire::departure(const Game& game) const {
    if (game.rules() != Rules::othello) return std::nullopt;
    const std::set<Position> known = reached();
    std::optional<Departure> left;
    Position position = game.start();
    for (int number = 0; const Move move : game.main_line()) {
        const Position before = std::exchange(position, position.after(move));
        if (move.is_pass()) continue;
        ++number;
        if (known.contains(image_of(position))) {
            left.reset();
        } else if (known.contains(image_of(before)) && moves(before).any()) {
            left = Departure{number, before.to_move(), move.square(), moves(before)};
        }
    }
    return left;
}

std::vector<Position> Repertoire::ends() const {
    std::vector<Position> found;
    for (const Position& position : reached()) {
        if (!links_.contains(position) && position != image_of({})) found.push_back(position);
    }
    return found;
}

Repertoire::Route Repertoire::deal(const Wanted& is_wanted, const Weights& weights,
                                   Random& random) const {
    std::map<Position, bool> answers;
    const std::function<bool(const Position&)> leads_there = [&](const Position& image) {
        if (const auto known = answers.find(image); known != answers.end()) return known->second;
        const auto next = links_.find(image);
        const bool does = next == links_.end() ? is_wanted(image)
                                               : std::ranges::any_of(next->second, leads_there);
        return answers[image] = does;
    };
    Game game;
    while (true) {
        const Position position = game.position().after_any_forced_pass();
        std::vector<Square> moves = distinct_moves(position);
        std::erase_if(moves,
                      [&](Square move) { return !leads_there(image_of(position.after(move))); });
        if (moves.empty() || !game.play(draw(position, moves, weights, random)))
            return game.moves();
    }
}

Square Repertoire::draw(const Position& position, std::span<const Square> moves,
                        const Weights& weights, Random& random) {
    Square chosen = moves.front();
    if (moves.size() == 1) return chosen;
    double total = 0;
    for (std::size_t index = 0; const double weight : weights(position, moves)) {
        total += weight;
        if (random.chance(weight / total)) chosen = moves[index];
        ++index;
    }
    return chosen;
}

std::string line_id(Colour player, const Position& end) {
    return to_string(player) + '-' + position_id(end.after_any_forced_pass());
}

}  // namespace outflank::school
