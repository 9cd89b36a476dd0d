#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/limits.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/results.hpp"
#include "formats/tree/sgf.hpp"
#include "formats/tree/tree_text.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::formats {

namespace {

// "fe" or "f5". Go's empty value and "tt" are passes.
std::optional<Move> read_point(std::string_view value) {
    std::string word = search_key(trimmed(value));
    if (word.empty() || word == "tt") return Move::pass();
    if (word.size() == 2 && word[0] <= 'h' && word[1] >= 'a' && word[1] <= 'h')
        word[1] += '1' - 'a';
    return read_move(word);
}

// A point, or a rectangle such as "dd:ee".
std::optional<Bitboard> read_area(std::string_view value) {
    const std::size_t colon = value.find(':');
    const auto from = read_point(value.substr(0, colon));
    const auto to = read_point(value.substr(colon + 1));
    if (!from || !to || from->is_pass() || to->is_pass()) return std::nullopt;
    const auto is_between = [&](auto along, Square square) {
        return (along(square) - along(from->square())) * (along(square) - along(to->square())) <= 0;
    };
    Bitboard area;
    for (const Square square : all_squares) {
        if (is_between(column_of, square) && is_between(row_of, square))
            area |= Bitboard::of(square);
    }
    return area;
}

bool is_move(const TreeItem& property) {
    return property.key.size() == 1 && (property.key[0] == 'B' || property.key[0] == 'W');
}

bool is_set_up(const TreeItem& property) {
    return property.key == "AB" || property.key == "AW" || property.key == "AE";
}

Colour colour_named(std::string_view letter) {
    return letter == "W" || letter == "w" || letter == "2" ? Colour::white : Colour::black;
}

// The discs that AB, AW and AE put down or take away.
class SetUp {
public:
    Result<void> add(const TreeItem& property) {
        if (property.value.empty()) return {};
        const auto area = read_area(property.value);
        if (!area)
            return refuse("{key}[{value}] names no square",
                          {{"key", property.key}, {"value", excerpt(property.value, 8)}});
        named_ |= *area;
        black_ = property.key == "AB" ? black_ | *area : black_ - *area;
        white_ = property.key == "AW" ? white_ | *area : white_ - *area;
        return {};
    }

    // The standard centre is understood unless one of its squares is named.
    void apply(Parsed& parsed) const {
        if (named_.empty()) return;
        const Position base =
            (named_ & centre).any() ? Position{{}, {}, Colour::black} : Position{};
        parsed.set_start({black_ | base.discs(Colour::black), white_ | base.discs(Colour::white),
                          Colour::black});
    }

private:
    Bitboard named_;
    Bitboard black_;
    Bitboard white_;
};

void read_sgf_date(Parsed& parsed, std::string_view value) {
    parsed.set_date(value);
    if (is_spelt_date(value)) parsed.record.properties.push_back({"sgf:~DT", std::string{value}});
}

void read_sgf_outcome(Record& record, const std::string& value) {
    const Rules rules = record.game.rules();
    record.recorded =
        value == "0" ? result_from_margin(Colour::black, 0, rules) : read_result(value, rules);
    if (is_spelt_outcome(value)) record.properties.push_back({"sgf:~RE", value});
}

Result<void> read_start(Parsed& parsed, std::string_view game) {
    SetUp set_up;
    std::optional<Colour> first;
    std::string outcome;
    bool has_moved = false;
    for (TreeText text{game}; const auto property = text.next_in_main_line();) {
        if (has_moved && is_move(*property)) continue;
        const std::string& key = property->key;
        const std::string_view value = trimmed(property->value);
        if (key == "GM" && value != "2") {
            if (value == "1") return refuse("it is a game of Go, not Othello");
            return refuse("GM[{value}] is not Othello, which is GM[2]",
                          {{"value", excerpt(value, 8)}});
        }
        if (key == "SZ" && value != "8" && value != "8:8") return unsupported_size(value);
        if (const TextField field = field_with_key(key)) parsed.record.*field = value;
        if (key == "DT") read_sgf_date(parsed, value);
        if (key == "RE") outcome = value;
        if (key == "RU" && rules_named_in(value)) parsed.set_rules(*rules_named_in(value));
        if (has_moved) continue;
        has_moved = is_move(*property);
        if (key == "PL" || (has_moved && !first)) first = colour_named(has_moved ? key : value);
        if (!is_set_up(*property)) continue;
        if (auto added = set_up.add(*property); !added) return added;
    }
    set_up.apply(parsed);
    if (first) parsed.set_first_mover(*first);
    read_sgf_outcome(parsed.record, outcome);
    return {};
}

Result<void> play_property(Parsed& parsed, const TreeItem& property, bool in_main_line) {
    if (is_set_up(property) && (!in_main_line || parsed.moves_played() > 0)) {
        return parsed.refuse_move(tr("discs are set up in the middle of the game"));
    }
    if (!is_move(property)) return {};
    const auto move = read_point(property.value);
    return move ? parsed.play(*move, colour_named(property.key))
                : parsed.refuse_word(property.value);
}

bool take_mark(Notes& notes, const TreeItem& property) {
    const auto& [kind, key, value] = property;
    for (std::size_t at = 1; at < move_mark_keys.size(); ++at) {
        const bool is_double = move_mark_keys[at].value == "2";
        if (key != move_mark_keys[at].key || is_double != (value == "2")) continue;
        notes.move_mark = static_cast<MoveMark>(at);
        return true;
    }
    const auto known = std::ranges::find(mark_keys, key);
    if (known == mark_keys.end()) return false;
    const auto shape = static_cast<SquareMark::Shape>(known - mark_keys.begin());
    const std::size_t colon = shape == SquareMark::Shape::label ? value.find(':') : nowhere;
    const auto area = read_area(value.substr(0, colon));
    for (const Square square : area.value_or(Bitboard{})) {
        notes.marks.push_back({square, shape, colon == nowhere ? "" : value.substr(colon + 1)});
    }
    return area.has_value();
}

void take_other(Parsed& parsed, const TreeItem& item, bool is_of_the_game) {
    Property property{"sgf:" + item.key, item.value};
    if (const std::size_t equals = item.value.find('=');
        item.key == private_key && equals != nowhere) {
        property = {item.value.substr(0, equals), item.value.substr(equals + 1)};
    }
    if (!is_of_the_game) {
        parsed.notes().properties.push_back(std::move(property));
    } else if (property.name == "time") {
        parsed.record.time = property.value;
    } else if (property.name == "dealt_moves") {
        parsed.set_dealt_moves(parse_integer(property.value).value_or(0));
    } else if (property.name == "score") {
        const auto discs = read_result(property.value, Rules::othello);
        if (!discs || !discs->score || !parsed.record.recorded) return;
        parsed.record.recorded->score = discs->score;
    } else {
        parsed.record.properties.push_back(std::move(property));
    }
}

class SgfTree {
public:
    explicit SgfTree(Parsed& parsed) : parsed_{parsed}, game_{parsed.record.game} {}

    Result<void> read(std::string_view game) {
        for (TreeText text{game}; auto item = text.next();) {
            if (item->kind == TreeItem::Kind::property) {
                node_.push_back(std::move(*item));
                continue;
            }
            if (auto read = end_node(); !read) return read;
            if (item->kind == TreeItem::Kind::open) forks_.push_back(game_.current());
            if (item->kind == TreeItem::Kind::close && !forks_.empty()) close_branch();
            if (item->kind == TreeItem::Kind::node) ++nodes_;
        }
        return end_node();
    }

private:
    // A node's notes may come before its move.
    Result<void> end_node() {
        const std::vector<TreeItem> node = std::exchange(node_, {});
        if (dropped_depth_ != 0) return {};
        for (const TreeItem& property : node) {
            auto played = play_property(parsed_, property, in_main_line_);
            if (played) continue;
            if (in_main_line_) return played;
            parsed_.drop_variation(played.error());
            dropped_depth_ = forks_.size();
            return {};
        }
        for (const TreeItem& property : node) {
            take_note(property);
            if (squares_in_areas_ <= limits::squares_in_areas) continue;
            return refuse("its marks cover more than {count} squares",
                          {{"count", limits::squares_in_areas}});
        }
        return {};
    }

    void take_note(const TreeItem& property) {
        if (is_move(property)) return;
        if (property.key == "C") {
            const bool leads_in = forks_.size() > 1 && forks_.back() == game_.current();
            return leads_in ? parsed_.add_lead_in(property.value)
                            : parsed_.add_comment(property.value);
        }
        const bool is_read = property.key == "RU" ? rules_named_in(property.value).has_value()
                                                  : is_sgf_game_key(property.key);
        if (is_read) return;
        Notes& notes = parsed_.notes();
        const std::size_t marks_before = notes.marks.size();
        if (!take_mark(notes, property)) {
            take_other(parsed_, property, nodes_ == 1 || game_.current() == Game::Node::root);
        }
        if (const std::size_t added = notes.marks.size() - marks_before; added > 1) {
            squares_in_areas_ += added;
        }
    }

    void close_branch() {
        if (dropped_depth_ == forks_.size()) dropped_depth_ = 0;
        parsed_.end_lead_in();
        if (std::exchange(in_main_line_, false)) game_.stop_at(game_.current());
        game_.go_to(forks_.back());
        forks_.pop_back();
    }

    Parsed& parsed_;
    Game& game_;
    std::vector<TreeItem> node_;
    std::vector<Game::Node> forks_;
    std::size_t nodes_ = 0;
    std::size_t squares_in_areas_ = 0;
    std::size_t dropped_depth_ = 0;
    bool in_main_line_ = true;
};

}  // namespace

bool is_sgf_game_key(std::string_view key) {
    constexpr std::array keys{"GM", "FF", "CA", "SZ", "DT", "RE", "PL", "AB", "AW", "AE", "B", "W"};
    return std::ranges::find(keys, key) != keys.end() || field_with_key(key) != nullptr;
}

bool is_spelt_date(std::string_view value) {
    const std::string date = read_date(value);
    return !date.empty() && date != value;
}

// Such as a forfeit, a margin that gives no score, or words that we do not know.
bool is_spelt_outcome(std::string_view value) {
    const auto result = read_result(value, Rules::othello);
    if (!result) return !value.empty() && value != "0" && value != "Void" && value != "?";
    return contains(value, "+") && !value.ends_with('+') && *result == GameResult{result->winner};
}

Result<void> read_sgf(Parsed& parsed, std::string_view game) {
    return read_start(parsed, game).and_then([&] { return SgfTree{parsed}.read(game); });
}

Result<Record> read_own_sgf(std::string_view game) {
    if (!game.starts_with("(;GM[2]") || !trimmed(game).ends_with(')'))
        return refuse("it is not SGF");
    Parsed parsed{{}, 0};
    if (const auto read = read_sgf(parsed, game); !read) return tl::unexpected{read.error()};
    if (!parsed.warnings.empty()) return refuse(parsed.warnings.front());
    parsed.finish();
    return std::move(parsed.record);
}

}  // namespace outflank::formats
