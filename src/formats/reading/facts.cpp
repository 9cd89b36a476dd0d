#include "formats/reading/facts.hpp"

#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/plain/record_line.hpp"
#include "formats/results.hpp"
#include "rules/notation.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "text/printable.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fmt/core.h>

namespace outflank::formats {

namespace {

// A * stands for the colour's name in any of our languages, at either end.
constexpr std::pair<Field, std::string_view> synonyms[]{
    {Field::black, "* *player *name *playername *username *user joueur* *番 *番名 *氏名"},
    {Field::black_rating, "*rating *elo *rank *rate"},
    {Field::black_discs, "*score *discs *disks *stones *count *pions *石数"},
    {Field::event, "event eventname tournament tournamentname competition tournoi 大会 大会名"},
    {Field::site, "site place location venue lieu 場所 会場"},
    {Field::round, "round ronde 回戦"},
    {Field::date, "date datetime gamedate played playedat playedon created createdat timestamp "
                  "日付 日時 対局日"},
    {Field::year, "year annee 年"},
    {Field::time, "time starttime heure 時刻"},
    {Field::reference, "reference id gameid"},
    {Field::result, "result outcome resultat 結果 勝敗"},
    {Field::score, "score finalscore スコア"},
    {Field::winner, "winner vainqueur gagnant 勝者"},
    {Field::ending, "ending termination"},
    {Field::comment, "comment comments note notes memo remarks commentaire コメント メモ 備考"},
    {Field::dealt_moves, "dealtmoves"},
    {Field::rules, "rules variant"},
    {Field::start, "start startboard startposition board position fen 盤面"},
    {Field::side, "tomove sidetomove turn startcolor trait 手番"},
    {Field::moves, "moves gamemoves movelist movesequence movestring sequence transcript kifu "
                   "record gamerecord notation movetext movehistory coups 棋譜 手順"},
};

std::string bare_name(std::string_view name) {
    std::string key = search_key(name);
    std::erase_if(key, [](char sign) { return (sign & 0x80) == 0 && !is_letter(sign); });
    return key;
}

std::map<std::string, Field> fields_by_name() {
    std::map<std::string, Field> fields;
    for (const auto& [field, names] : synonyms) {
        for (const std::string_view name : split(names, " ")) {
            const std::string bare = bare_name(name);
            if (!contains(name, "*")) {
                fields[bare] = field;
                continue;
            }
            for (const std::string colour :
                 {"black", "white", "noir", "blanc", "noirs", "blancs", "黒", "白"}) {
                // White's field follows Black's.
                const auto coloured = static_cast<Field>(
                    static_cast<int>(field) + (colour_called(colour) == Colour::white ? 1 : 0));
                fields[colour + bare] = fields[bare + colour] = coloured;
            }
        }
    }
    fields["先手"] = Field::black;
    fields["後手"] = Field::white;
    return fields;
}

// "Player 1" is most likely the one who moves first.
bool names_player_by_order(std::string_view name) {
    if (contains(name, "1") == contains(name, "2")) return false;
    const std::string key = bare_name(name);
    return key == "player" || key == "playername" || key == "joueur";
}

// A column called "moves" may only count them, and one called "board" or "start" may hold a table's
// number or a time of day.
bool can_be(Field field, std::string_view value) {
    if (field == Field::moves) return !parse_integer(value);
    if (field == Field::side) return side_named_in(plain_board_typing(value)).has_value();
    return field != Field::start || value.size() >= 32 || looks_like_board(value);
}

// Under names that we do not know, moves still look like nothing else: they are the longest such
// value, or else one move to a column.
std::string take_unnamed_moves(std::vector<Property>& others) {
    const auto is_moves = [](const Property& other) {
        return looks_like_moves(other.value) && !has_other_words(other.value);
    };
    const auto is_move = [](const Property& other) { return read_move(other.value).has_value(); };
    const auto longest = std::ranges::max_element(others, {}, [&](const Property& other) {
        return is_moves(other) ? other.value.size() : 0;
    });
    if (longest == others.end() || !is_moves(*longest)) return {};
    std::string moves;
    if (!is_move(*longest)) {
        moves = longest->value;
        others.erase(longest);
        return moves;
    }
    for (const Property& other : others) moves += is_move(other) ? other.value + ' ' : "";
    std::erase_if(others, is_move);
    return moves;
}

// Some programs count the discs of an unfinished game, which is no result.
bool is_only_a_count(const std::optional<GameResult>& result, const Record& record) {
    return result && result->score == disc_count(record.final_position());
}

// As a spreadsheet may write one: "53", "53.0" or "5.30E+01".
std::optional<long long> whole_number(const std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != nowhere) return std::nullopt;
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (*end != '\0' || std::abs(number) > 1e9 || number != std::trunc(number)) return std::nullopt;
    return std::llround(number);
}

}  // namespace

Field field_called(std::string_view name) {
    static const std::map<std::string, Field> fields = fields_by_name();
    if (name.size() > 100) return Field::unknown;
    const std::string key = bare_name(name);
    if (const auto found = fields.find(key); found != fields.end()) return found->second;
    if (names_player_by_order(name)) return contains(name, "1") ? Field::black : Field::white;
    return key.ends_with("gameid") ? Field::reference : Field::unknown;
}

void Facts::add(Field field, std::string_view name, std::string_view value) {
    value = trimmed(value);
    is_empty_ = false;
    if (value.empty()) return;
    if (field != Field::unknown && !has(field) && can_be(field, value)) {
        values_[static_cast<int>(field)] = value;
        if (field == Field::white) lists_white_first_ = !has(Field::black);
        if (field == Field::black) has_numbered_players_ = names_player_by_order(name);
    } else if (!trimmed(name).empty()) {
        const char* suffix = field == Field::unknown ? "" : " as written";
        others_.push_back(
            {fmt::format("{}:{}{}", format_, trimmed(name), suffix), std::string{value}});
    }
}

void Facts::add_comment(std::string_view line) {
    (values_[static_cast<int>(Field::comment)] += '\n') += line;
}

Result<void> Facts::set_rules(Parsed& parsed) const {
    if (!has(Field::rules)) return {};
    const std::string key = search_key((*this)[Field::rules]);
    const auto rules = parse_rules(key);
    if (const auto named = rules ? *rules : rules_named_in(key)) parsed.set_rules(*named);
    if (moves_dealt_in(key) > 0) parsed.set_dealt_moves(moves_dealt_in(key));
    const bool is_known = rules || rules_named_in(key) || moves_dealt_in(key) > 0 ||
                          key == "standard" || key == "normal";
    return is_known ? Result<void>{} : refuse("rules: {cause}", {{"cause", rules.error().message}});
}

Result<void> Facts::set_up(Parsed& parsed) const {
    if (auto set = set_rules(parsed); !set) return set;
    if (!has(Field::start)) return {};
    const std::string plain = as_board_string(plain_board_typing((*this)[Field::start]));
    std::string_view rest = plain;
    return take_board(rest).map([&](WrittenBoard board) {
        if (has(Field::side)) board.side = side();
        parsed.set_start(position_of(board, parsed.warnings));
    });
}

std::optional<Colour> Facts::side() const {
    if (!has(Field::side)) return std::nullopt;
    return side_named_in(plain_board_typing((*this)[Field::side]));
}

Result<void> Facts::read_game(Parsed& parsed) {
    // Beside a board, moves under another name may be its solution.
    const bool is_unnamed = !has(Field::moves) && !has(Field::start);
    const std::string moves =
        content_of(is_unnamed ? take_unnamed_moves(others_) : (*this)[Field::moves]);
    if (moves.empty() && !has(Field::start)) return refuse("it has no moves");
    auto played = set_up(parsed);
    if (played && !moves.empty()) played = read_record_line(parsed, moves);
    describe(parsed);
    return played;
}

void Facts::describe(Parsed& parsed) const {
    Record& record = parsed.record;
    for (std::size_t at = 0; at < Record::text_fields.size(); ++at) {
        if (!values_[at].empty()) record.*Record::text_fields[at] = values_[at];
    }
    if (has_numbered_players_) parsed.warn_once(tr("player 1 is taken for Black"), "players");
    if (has(Field::time) && read_time(record.time).empty())
        keep(parsed, "time as written", Field::time);
    record.time = read_time(record.time);
    if (has(Field::date) || has(Field::year)) {
        parsed.set_date((*this)[has(Field::date) ? Field::date : Field::year]);
    }
    if (has(Field::date) && has(Field::year) &&
        record.year() != whole_number((*this)[Field::year])) {
        keep(parsed, "year as written", Field::year);
    }
    if (const auto dealt = whole_number((*this)[Field::dealt_moves]))
        parsed.set_dealt_moves(*dealt);
    parsed.add_comment((*this)[Field::comment], Game::Node::root);
    record.properties.insert(record.properties.end(), others_.begin(), others_.end());
    describe_result(parsed);
}

std::optional<GameResult> Facts::result_in(Field field, const Record& record) const {
    const std::string& text = (*this)[field];
    const Rules rules = record.game.rules();
    if (!has(field)) return std::nullopt;
    if (text == record.black && text != record.white) return GameResult{Colour::black};
    if (text == record.white && text != record.black) return GameResult{Colour::white};
    const auto number = whole_number(text);
    // With White listed first, "1-0" or "40-24" may be a win for either side.
    const bool is_in_doubt = lists_white_first_ && has(Field::black) && is_digit(text[0]);
    if (!number) {
        const auto result = read_result(text, rules);
        return is_in_doubt && result && result->winner ? std::nullopt : result;
    }
    // So may a result of 0, if it is Black's points.
    if (field == Field::result && *number == 0 && is_digit(text[0])) return std::nullopt;
    // A bare score may be a count of discs or a margin, and either player's.
    if (field == Field::score && is_digit(text[0])) return std::nullopt;
    // 1, -1 and 0 name the winner. Only a sign makes a larger number Black's margin.
    const Colour winner = *number > 0 ? Colour::black : Colour::white;
    if (*number == 0) return GameResult{};
    if (*number < -square_count || (*number > 1 && text[0] != '+')) return std::nullopt;
    return result_from_margin(winner, std::abs(*number), rules);
}

std::optional<GameResult> Facts::result_from_discs(Rules rules) const {
    const auto black = whole_number((*this)[Field::black_discs]);
    const auto white = whole_number((*this)[Field::white_discs]);
    // Egaroucid gives an unfinished game -1.
    if ((!black && !white) || black.value_or(0) < 0 || white.value_or(0) < 0) return std::nullopt;
    const auto rest = [](long long discs) { return square_count - std::clamp(discs, 0LL, 65LL); };
    return read_result(
        fmt::format("{}:{}", black ? *black : rest(*white), white ? *white : rest(*black)), rules);
}

void Facts::describe_result(Parsed& parsed) const {
    std::optional<GameResult> result;
    const auto take = [&result](const std::optional<GameResult>& more) {
        const bool adds_score = result && more && *result == GameResult{more->winner};
        if (!result || adds_score) result = more;
    };
    for (const auto& [field, name] : {std::pair{Field::result, "result as written"},
                                      {Field::score, "score as written"},
                                      {Field::winner, "winner as written"}}) {
        const auto said = result_in(field, parsed.record);
        if (field != Field::score || !is_only_a_count(said, parsed.record)) take(said);
        if (said || !has(field) || (*this)[field] == "*") continue;
        keep(parsed, name, field);
        if (parsed.record.final_position().is_over()) continue;
        parsed.warn_once(tr("a result such as \"{text}\" does not say which colour won",
                            {{"text", excerpt((*this)[field], 20)}}),
                         "result");
    }
    const auto counted = result_from_discs(parsed.record.game.rules());
    if (!is_only_a_count(counted, parsed.record)) take(counted);
    const std::string& ending = (*this)[Field::ending];
    if (result) result = parsed.record.recorded = with_ending(*result, ending);
    const bool is_ending_read =
        (result && result->ending != Ending::score) || ending == to_string(Ending::score);
    if (has(Field::ending) && !is_ending_read) keep(parsed, "ending as written", Field::ending);
}

void Facts::keep(Parsed& parsed, std::string_view name, Field field) const {
    parsed.record.properties.push_back({fmt::format("{}:{}", format_, name), (*this)[field]});
}

}  // namespace outflank::formats
