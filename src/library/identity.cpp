#include "library/identity.hpp"

#include "formats/text.hpp"
#include "rules/notation.hpp"

#include <algorithm>

namespace outflank::library {

namespace {

bool names_no_player(const formats::Record& record) {
    return record.black.empty() && record.white.empty();
}

std::string identity_of(const formats::Record& record) {
    const Game& game = record.game;
    std::string identity = game.rules() == Rules::anti ? "a" : "o";
    identity += board_string(game.start()) + transcript(game.main_line()) + '\n';
    if (names_no_player(record))
        return record.event.empty() ? identity + record.reference : identity;
    return identity + formats::search_key(record.black) + '\n' + formats::search_key(record.white);
}

bool can_agree(std::string_view one, std::string_view another) {
    return one.empty() || another.empty() ||
           formats::search_key(one) == formats::search_key(another);
}

// Some conversions of WTHOR put the year after it: "Meijin - 2021".
std::string_view tournament_of(const formats::Record& record) {
    std::string_view name = record.event;
    const std::string_view year = std::string_view{record.date}.substr(0, 4);
    if (year.empty() || !name.ends_with(year)) return name;
    name.remove_suffix(year.size());
    return name.substr(0, name.find_last_not_of(" ,-") + 1);
}

bool take_notes_from(Game& game, const Game& twin, Game::Node twin_node) {
    const Game::Node node = game.current();
    const std::string& ours = game.comment(node);
    const std::string& theirs = twin.comment(twin_node);
    bool gained = ours.find(theirs) == std::string::npos;
    if (gained) {
        const bool extends_ours = theirs.find(ours) != std::string::npos;
        game.set_comment(node, extends_ours ? theirs : ours + '\n' + theirs);
    }
    const std::size_t choices = game.children(node).size();
    for (const Game::Node child : twin.children(twin_node)) {
        if (game.play(twin.move(child))) gained |= take_notes_from(game, twin, child);
        game.go_to(node);
    }
    return gained || game.children(node).size() > choices;
}

// Whether a game has every move and comment that `part` has from its node on.
bool holds(const Game& game, Game::Node node, const Game& part, Game::Node part_node) {
    if (game.comment(node).find(part.comment(part_node)) == std::string::npos) return false;
    const std::vector<Game::Node> choices = game.children(node);
    return std::ranges::all_of(part.children(part_node), [&](Game::Node next) {
        const auto same = std::ranges::find(choices, part.move(next),
                                            [&](Game::Node choice) { return game.move(choice); });
        if (same != choices.end()) return holds(game, *same, part, next);
        // Files leave out a pass that ends a line.
        return part.move(next).is_pass() && part.children(next).empty() &&
               part.comment(next).empty();
    });
}

}  // namespace

std::uint64_t fingerprint(const formats::Record& record) {
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
    for (const char byte : identity_of(record)) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

bool is_same_game(const Entry& one, const Entry& another) {
    if (one.play && another.play && one.play->started != another.play->started) return false;
    const formats::Record& first = one.record;
    const formats::Record& second = another.record;
    return identity_of(first) == identity_of(second) &&
           (first.date.starts_with(second.date) || second.date.starts_with(first.date)) &&
           (first.event == second.event ||
            can_agree(tournament_of(first), tournament_of(second))) &&
           can_agree(first.round, second.round) &&
           (!names_no_player(first) || can_agree(first.reference, second.reference));
}

bool carries_on(const formats::Record& later, const formats::Record& earlier) {
    if (earlier.result() && earlier.result() != later.result()) return false;
    return later.game.rules() == earlier.game.rules() &&
           later.game.start() == earlier.game.start() &&
           holds(later.game, Game::Node::root, earlier.game, Game::Node::root);
}

bool take_notes(Game& game, const Game& twin) {
    if (!twin.has_comments() && !twin.has_variations()) return false;
    const Game::Node cursor = game.current();
    game.go_to(Game::Node::root);
    const bool gained = take_notes_from(game, twin, Game::Node::root);
    game.go_to(cursor);
    return gained;
}

}  // namespace outflank::library
