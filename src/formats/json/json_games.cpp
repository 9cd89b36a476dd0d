#include "formats/json/json_games.hpp"

#include "formats/plain/move_text.hpp"
#include "formats/plain/record_line.hpp"
#include "formats/properties.hpp"
#include "formats/reading/facts.hpp"
#include "formats/results.hpp"
#include "rules/symmetry.hpp"
#include "text/ascii.hpp"

#include <algorithm>
#include <cstdlib>
#include <fmt/core.h>

namespace outflank::formats {

namespace {

const Json& member(const Json& object, const char* key) {
    static const Json nothing;
    return object.contains(key) ? object[key] : nothing;
}

// A string or a number as it reads, the square of {"move": "f5"}, and a list of those with spaces
// between.
std::string json_text(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number() || value.is_boolean()) return value.dump();
    for (const char* key : {"move", "square"}) {
        if (value.contains(key)) return json_text(value[key]);
    }
    std::string text;
    if (value.is_array()) {
        for (const Json& item : value) text += json_text(item) + ' ';
    }
    return std::string{trimmed(text)};
}

// Names may be nested, as in {"players": {"black": {"name": "Ann"}}}.
void add_members(Facts& facts, const Json& object, const std::string& prefix) {
    constexpr std::array wrappers{"game", "players", "info", "metadata", "headers", "tags"};
    for (const auto& [key, value] : object.items()) {
        if (!value.is_object()) {
            facts.add(prefix + key, json_text(value));
        } else if (std::ranges::count(wrappers, key) > 0) {
            add_members(facts, value, prefix);
        } else if (key != "position" && !parse_integer(key) && prefix.size() + key.size() < 100) {
            add_members(facts, value, prefix + key + ' ');
        }
    }
}

// But for Quest's "position" and Egaroucid's numbered boards.
Facts facts_in(const Json& game) {
    Facts facts{"json"};
    add_members(facts, game, "");
    return facts;
}

// Each move is {"m": "f5", "t": milliseconds}, and "-" is a pass. The last may have an "s" such as
// "LOSE:RESIGN", which speaks of the side whose turn it was.
Result<void> play_quest_move(Parsed& parsed, const Json& item) {
    Game& game = parsed.record.game;
    const Colour mover = game.position().to_move();
    if (!item.is_object()) return parsed.refuse_word(json_text(item));
    if (const std::string word = json_text(member(item, "m")); !word.empty()) {
        const auto move = word == "-" ? Move::pass() : read_move(word);
        if (!move) return parsed.refuse_word(word);
        const Game::Node before = game.current();
        if (auto played = parsed.play(*move); !played) return played;
        const double time = std::strtod(json_text(member(item, "t")).c_str(), nullptr);
        if (time > 0 && time < 1e9 && game.current() != before) {
            parsed.notes().properties.push_back(
                {std::string{seconds_property}, fmt::format("{:.3f}", time / 1000)});
        }
    }
    const std::string status = json_text(member(item, "s"));
    if (status.starts_with("LOSE:")) parsed.record.recorded = with_ending({other(mover)}, status);
    if (status.starts_with("WIN:")) parsed.record.recorded = with_ending({mover}, status);
    if (status.starts_with("DRAW")) parsed.record.recorded = GameResult{};
    return {};
}

Result<void> read_quest_game(Parsed& parsed, const Json& game) {
    const Json& position = game["position"];
    if (const std::string size = json_text(member(position, "size"));
        !size.empty() && size != "8") {
        return unsupported_size(size);
    }
    Facts facts = facts_in(game);
    const Json& players = member(game, "players");
    for (std::size_t at = 0; players.is_array() && at < std::min<std::size_t>(players.size(), 2);
         ++at) {
        const std::string colour = at == 0 ? "black" : "white";
        facts.add(colour,
                  json_text(member(players[at], players[at].contains("name") ? "name" : "id")));
        facts.add(colour + " rating", json_text(member(players[at], "oldR")));
    }
    facts.add("site", "Othello Quest");
    facts.describe(parsed);
    // XOT's dealt moves come apart from the rest.
    if (const std::string dealt = json_text(member(position, "startPos")); !dealt.empty()) {
        if (auto set = read_record_line(parsed, content_of(dealt)); !set) return set;
        parsed.set_dealt_moves(parsed.moves_played());
    }
    for (const Json& item : position["moves"]) {
        if (auto played = play_quest_move(parsed, item); !played) return played;
    }
    return {};
}

// Egaroucid's bits run from h8 to a1, and its "player" is 0 for Black.
std::optional<Position> egaroucid_position(const Json& step) {
    const Json& mover = member(step, "board_player");
    const Json& opponent = member(step, "board_opponent");
    if (!mover.is_number_integer() || !opponent.is_number_integer()) return std::nullopt;
    const Bitboard own = transformed(Bitboard{mover.get<std::uint64_t>()}, Symmetry::half_turn);
    const Bitboard their =
        transformed(Bitboard{opponent.get<std::uint64_t>()}, Symmetry::half_turn);
    if ((own & their).any()) return std::nullopt;
    return member(step, "player") == 0 ? Position{own, their, Colour::black}
                                       : Position{their, own, Colour::white};
}

// It keeps each board of the game under its number of discs.
std::map<int, Position> egaroucid_positions(const Json& game) {
    std::map<int, Position> positions;
    for (const auto& [key, step] : game.items()) {
        const auto position = parse_integer(key) ? egaroucid_position(step) : std::nullopt;
        if (position) positions.emplace(position->occupied().count(), *position);
    }
    return positions;
}

Result<void> play_through(Parsed& parsed, const std::map<int, Position>& positions) {
    parsed.set_start(positions.begin()->second);
    for (auto next = std::next(positions.begin()); next != positions.end(); ++next) {
        const Game& game = parsed.record.game;
        const Bitboard added = next->second.occupied() - game.position().occupied();
        if (auto played = parsed.play(added.first()); !played) return played;
        for (const Colour colour : {Colour::black, Colour::white}) {
            if (game.position().discs(colour) == next->second.discs(colour)) continue;
            return refuse("the board after move {number} was changed by hand",
                          {{"number", parsed.moves_played()}});
        }
    }
    return {};
}

}  // namespace

Result<void> read_json_game(Parsed& parsed, const Json& game) {
    if (member(member(game, "position"), "moves").is_array()) return read_quest_game(parsed, game);
    Facts facts = facts_in(game);
    const auto positions = egaroucid_positions(game);
    if (positions.empty()) return facts.read_game(parsed);
    auto played = play_through(parsed, positions);
    facts.describe(parsed);
    return played;
}

}  // namespace outflank::formats
