#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/properties.hpp"
#include "formats/results.hpp"
#include "formats/tree/sgf.hpp"
#include "formats/tree/tree_text.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"

#include <algorithm>
#include <map>

namespace outflank::formats {

namespace {

std::string letter_of(Colour colour) {
    return colour == Colour::black ? "B" : "W";
}

std::string point(Square square) {
    return {static_cast<char>('a' + column_of(square)), static_cast<char>('a' + row_of(square))};
}

std::string bracketed(std::string_view value) {
    return value.empty() ? "[]" : tree_property("", value);
}

// A node has each key once, with all its values.
class SgfNode {
public:
    void add(std::string_view key, std::string_view value) {
        const auto [place, is_new] = places_.try_emplace(std::string{key}, keys_.size());
        if (is_new) keys_.emplace_back(key);
        keys_[place->second] += bracketed(value);
    }
    void add_if_known(std::string_view key, std::string_view value) {
        if (!value.empty()) add(key, value);
    }
    void add_points(std::string_view key, Bitboard squares) {
        for (const Square square : squares) add(key, point(square));
    }

    void add_property(const Property& property) {
        const std::string_view key = key_of(property);
        const auto is_key = [key](const MoveMarkKey& mark) { return mark.key == key; };
        if (property.name == "sgf:RU" && rules_named_in(property.value)) has_rules_ = true;
        const bool is_taken = is_sgf_game_key(key) || key == "C" || key == private_key ||
                              std::ranges::count(mark_keys, key) > 0 ||
                              std::ranges::any_of(move_mark_keys, is_key) ||
                              (key == "RU" && has_rules_);
        if (is_from("sgf", property) && is_tree_key(key) && !is_taken) {
            add(key, property.value);
        } else {
            private_values_ += bracketed(property.name + '=' + property.value);
        }
    }

    void add_rules(Rules rules) {
        has_rules_ = rules != Rules::othello;
        if (has_rules_) add("RU", to_string(rules));
    }

    void add_notes(const Notes& notes) {
        add_if_known("C", notes.comment);
        const auto [key, value] = move_mark_keys[static_cast<int>(notes.move_mark)];
        if (!key.empty()) add(key, value);
        for (const auto& [square, shape, label] : notes.marks) {
            add(mark_keys[static_cast<int>(shape)],
                point(square) + (shape == SquareMark::Shape::label ? ':' + label : ""));
        }
        for (const Property& property : notes.properties) add_property(property);
    }

    std::string text() const {
        std::string text = ";";
        for (const std::string& key : keys_) text += key;
        return private_values_.empty() ? text : text.append(private_key).append(private_values_);
    }

private:
    std::vector<std::string> keys_;  // each with its values
    std::map<std::string, std::size_t> places_;
    std::string private_values_;
    bool has_rules_ = false;
};

std::string outcome_text(const std::optional<GameResult>& result) {
    if (!result) return "Void";
    if (!result->winner) return result->score ? "0" : "Draw";
    std::string winner = letter_of(*result->winner) + '+';
    if (result->ending != Ending::score)
        return winner + (result->ending == Ending::time ? 'T' : 'R');
    // No finished game has an odd margin, so that is left to the discs themselves.
    const int margin = margin_of(*result).value_or(1);
    return margin % 2 == 0 ? winner + std::to_string(margin) : winner;
}

// One that is no longer true stays among the properties.
std::optional<std::string> take_spelling(std::vector<Property>& properties, std::string_view name,
                                         const auto& is_true) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) return std::nullopt;
    std::string value = found->value;
    if (value != trimmed(value) || !is_true(value)) return std::nullopt;
    properties.erase(found);
    return value;
}

// The discs, where their margin does not give them.
std::optional<std::string> score_beyond_margin(const std::optional<GameResult>& result,
                                               Rules rules) {
    if (!result || !result->score) return std::nullopt;
    const auto from_margin =
        result_from_margin(result->winner.value_or(Colour::black), *margin_of(*result), rules);
    const Speaking english{nullptr};
    return from_margin == result ? std::nullopt : std::optional{describe({.score = result->score})};
}

SgfNode root_node(const Record& record) {
    const Game& game = record.game;
    const Position& start = game.start();
    const auto result = record.result();
    std::vector<Property> properties = record.properties;
    const auto date = take_spelling(properties, "sgf:~DT", [&](const std::string& value) {
        return is_spelt_date(value) && read_date(value) == record.date &&
               (read_time(value).empty() || read_time(value) == record.time);
    });
    const auto outcome = take_spelling(properties, "sgf:~RE", [&](const std::string& value) {
        return is_spelt_outcome(value) && read_result(value, game.rules()) == result;
    });
    SgfNode root;
    for (const auto& [key, value] :
         {std::pair{"GM", "2"}, {"FF", "4"}, {"CA", "UTF-8"}, {"SZ", "8"}}) {
        root.add(key, value);
    }
    for (const auto* key : {"PB", "PW", "BR", "WR", "EV", "PC", "RO", "GN"}) {
        root.add_if_known(key, record.*field_with_key(key));
    }
    root.add_if_known("DT", date.value_or(record.date));
    root.add("RE", outcome.value_or(outcome_text(result)));
    root.add_rules(game.rules());
    if (!record.time.empty()) root.add_property({"time", record.time});
    if (record.dealt_moves > 0)
        root.add_property({"dealt_moves", std::to_string(record.dealt_moves)});
    if (const auto score = score_beyond_margin(result, game.rules()))
        root.add_property({"score", *score});
    for (const Property& property : properties) root.add_property(property);
    root.add_points("AB", start.discs(Colour::black));
    root.add_points("AW", start.discs(Colour::white));
    root.add_points("AE", centre - start.occupied());
    root.add("PL", letter_of(start.to_move()));
    root.add_notes(game.notes(Game::Node::root));
    return root;
}

// A bare pass needs no node.
std::string move_nodes(const Game& game, Game::Node node) {
    const Notes& notes = game.notes(node);
    const Move move = game.move(node);
    const std::string colour = letter_of(other(game.position(node).to_move()));
    if (notes == Notes{})
        return move.is_pass() ? "" : ';' + colour + '[' + point(move.square()) + ']';
    SgfNode played;
    played.add(colour, move.is_pass() ? "" : point(move.square()));
    played.add_notes(notes);
    return (notes.lead_in.empty() ? "" : ';' + tree_property("C", notes.lead_in)) + played.text();
}

void write_after(std::string& text, const Game& game, Game::Node node) {
    const auto children = game.children(node);
    // An empty first branch ends the game, so that what follows is analysis.
    const bool has_stopped = node == game.stop();
    for (const Game::Node child : children) {
        const std::string nodes = move_nodes(game, child);
        if (nodes.empty() && game.children(child).empty()) continue;
        if (has_stopped && child == children.front()) text += "\n(;)";
        const bool branches =
            children.size() > 1 || has_stopped || !game.notes(child).lead_in.empty();
        text += (branches ? "\n(" : "") + nodes;
        write_after(text, game, child);
        if (branches) text += ')';
    }
}

}  // namespace

std::string sgf_text(const Record& record) {
    std::string text = '(' + root_node(record).text();
    write_after(text, record.game, Game::Node::root);
    return text + ")\n";
}

}  // namespace outflank::formats
