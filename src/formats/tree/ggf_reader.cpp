#include "formats/plain/board_text.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/properties.hpp"
#include "formats/results.hpp"
#include "formats/tree/ggf.hpp"
#include "formats/tree/ggf_values.hpp"
#include "formats/tree/tree_text.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

Result<void> read_board_property(Parsed& parsed, std::string_view value) {
    const std::string plain = plain_board_typing(trimmed(value));
    const std::size_t digits = std::ranges::find_if_not(plain, is_digit) - plain.begin();
    if (plain.substr(0, digits) != "8") return unsupported_size(plain.substr(0, digits));
    return read_board(plain.substr(digits)).map([&](const Position& start) {
        parsed.set_start(start);
    });
}

Result<void> set_up_ggf(Parsed& parsed, const std::string& key, const std::string& value) {
    if (key == "GM") {
        const std::string name = search_key(trimmed(value));
        if (name == "othello" || name == "reversi") return {};
        return refuse("it is a game of {name}, not Othello", {{"name", excerpt(value, 12)}});
    }
    if (key == "TY") {
        const std::string_view size = size_in_type(value);
        if (parse_integer(size) > 8) return unsupported_size(size);
        if (contains(value, "a")) parsed.set_rules(Rules::anti);
    }
    return key == "BO" ? read_board_property(parsed, value) : Result<void>{};
}

// Says whether it was one of those that ggf_text() writes.
bool read_own_comment(Parsed& parsed, std::string_view comment) {
    const std::string_view name = comment.substr(0, comment.find(": "));
    if (name.size() == comment.size()) return false;
    const std::string value{comment.substr(name.size() + 2)};
    Record& record = parsed.record;
    const auto& names = Record::text_field_names;
    if (const auto field = std::ranges::find(names, name); field != names.end()) {
        record.*Record::text_fields[field - names.begin()] = value;
    } else if (name == "dealt_moves" && parse_integer(value)) {
        parsed.set_dealt_moves(*parse_integer(value));
    } else if (name == "score" && read_result(value, Rules::othello)) {
        record.recorded = read_result(value, Rules::othello);
    } else if (name.starts_with("ggf:") && is_tree_key(name.substr(4))) {
        record.properties.push_back({std::string{name}, value});
    } else {
        return false;
    }
    return true;
}

void read_ggf_detail(Parsed& parsed, const std::string& key, const std::string& value) {
    Record& record = parsed.record;
    if (const TextField field = field_with_key(key)) record.*field = value;
    if (key == "RB") record.black_rating = value;
    if (key == "RW") record.white_rating = value;
    if (key == "DT") parsed.set_date(value);
    const bool is_spelt =
        (key == "DT" && value != record.date) || (key == "TY" && value != "8" && value != "8a");
    if (is_spelt) record.properties.push_back({"ggf:~" + key, value});
    if (!is_ggf_game_key(key) && (key != "CO" || !read_own_comment(parsed, value))) {
        record.properties.push_back({"ggf:" + key, value});
    }
}

// A comment of ours may have given the discs already, which say more than their margin.
void read_ggf_result(Record& record, const std::string& margin) {
    const Rules rules = record.game.rules();
    const double komi = komi_of(record);
    auto& recorded = record.recorded;
    if (!recorded) recorded = read_margin(margin, komi, rules);
    if (recorded && recorded->score) recorded = result_from_score(*recorded->score, rules);
    if (!margin.empty() && margin != margin_text(recorded, komi)) {
        record.properties.push_back({"ggf:~RE", margin});
    }
}

// "d3/2.39/0.01", where the last two may be empty or absent.
Result<void> play_ggf_move(Parsed& parsed, Colour mover, std::string_view value) {
    const std::string word = plain_typing(value.substr(0, value.find('/')));
    const auto move = read_move(word);
    if (!move) return parsed.refuse_word(word);
    const Game::Node before = parsed.record.game.current();
    auto played = parsed.play(*move, mover);
    for (const std::string_view name : {eval_property, seconds_property}) {
        if (!contains(value, "/") || parsed.record.game.current() == before) break;
        value.remove_prefix(value.find('/') + 1);
        const std::string part{trimmed(value.substr(0, value.find('/')))};
        if (!part.empty()) parsed.notes().properties.push_back({std::string{name}, part});
    }
    return played;
}

}  // namespace

bool is_ggf(std::string_view game) {
    for (TreeText text{game}; const auto property = text.next_in_main_line();) {
        if (property->key == "GM") return !parse_integer(trimmed(property->value));
        if (property->key == "BO") return true;
    }
    return false;
}

Result<void> read_ggf(Parsed& parsed, std::string_view game) {
    std::string margin;
    // The moves wait for a second pass, since the keys that set the game up may come in any order.
    for (TreeText text{game}; const auto property = text.next_in_main_line();) {
        const auto& [kind, key, value] = *property;
        if (key == "B" || key == "W") continue;
        read_ggf_detail(parsed, key, value);
        if (key == "RE") margin = value;
        if (auto set = set_up_ggf(parsed, key, value); !set) return set;
    }
    read_ggf_result(parsed.record, margin);
    for (TreeText text{game}; const auto property = text.next_in_main_line();) {
        const auto& [kind, key, value] = *property;
        if (key != "B" && key != "W") continue;
        auto played = play_ggf_move(parsed, key == "B" ? Colour::black : Colour::white, value);
        if (!played) return played;
    }
    return {};
}

}  // namespace outflank::formats
