#include "record.hpp"

#include "shapes.hpp"

#include <nlohmann/json.hpp>

namespace claims {

namespace {

using nlohmann::json;

template <typename T>
std::optional<T> if_given(const json& object, const char* field) {
    if (!object.contains(field) || object.at(field).is_null()) return std::nullopt;
    return object.at(field).get<T>();
}

Cell cell_of(const json& name) {
    return cell_named(name.get<std::string>());
}

std::vector<Cell> cells_of(const json& names) {
    std::vector<Cell> cells;
    for (const json& name : names) cells.push_back(cell_of(name));
    return cells;
}

char side_of(const json& name) {
    return name == colour('X') ? 'X' : 'O';
}

int sign_of(const json& rules) {
    return rules == "anti" ? -1 : 1;
}

Board board_of(const std::string& text) {
    return {text.substr(0, 64), text.at(65)};
}

Value value_of(const std::string& name, const json& value) {
    if (value.is_number()) return {.number = value.get<int>()};
    if (value.is_array()) return {.cells = cells_of(value)};
    if (name == "name") return {.text = value};
    return {.cells = {cell_of(value)}};
}

Passage passage_of(const json& remark) {
    Passage passage{.text = remark.at("text"),
                    .line = cells_of(remark.value("line", json::array()))};
    for (const json& claim : remark.at("claims")) {
        ClaimRecord record{.id = claim.at("id"),
                           .side = side_of(claim.at("side")),
                           .after = cells_of(claim.value("after", json::array()))};
        for (const auto& argument : claim.at("arguments").items()) {
            record.arguments[argument.key()] = value_of(argument.key(), argument.value());
        }
        passage.claims.push_back(std::move(record));
    }
    return passage;
}

ReasonRecord reason_of(const json& reason) {
    ReasonRecord record{.idea = reason.at("concept"),
                        .move = cell_of(reason.at("move")),
                        .passage = passage_of(reason),
                        .habit = if_given<std::string>(reason, "habit").value_or("")};
    for (const json& step : reason.value("steps", json::array()))
        record.steps.push_back(passage_of(step));
    if (const json& test = reason.at("test"); !test.is_null())
        record.test = {test.at("kind"), set_of(cells_of(test.at("squares"))), test.value("of", "")};
    return record;
}

Playout line_of(const Board& board, const json& line, const json& first_move) {
    if (line.at(0) != first_move) throw std::runtime_error{"a line starts with another move"};
    return {board, cells_of(line)};
}

MoveRecord move_of(const json& move, const Board& board) {
    MoveRecord record{move.at("number"),
                      move.at("colour"),
                      line_of(board, move.at("line"), move.at("move")),
                      line_of(board, move.at("best_line"), move.at("best")),
                      move.at("score"),
                      move.at("best_score"),
                      move.at("loss"),
                      move.at("exact"),
                      move.at("verdict"),
                      move.value("dealt", false),
                      move.at("summary")};
    for (const json& reason : move.at("reasons")) record.reasons.push_back(reason_of(reason));
    return record;
}

ReviewRecord review_of(const json& review) {
    ReviewRecord record{.sign = sign_of(review.at("rules")),
                        .end = board_of(review.at("start")),
                        .turning_point = if_given<int>(review, "turning_point"),
                        .best_moment = if_given<int>(review, "best_moment"),
                        .left_book = if_given<int>(review, "left_book"),
                        .key_moments = review.at("key_moments"),
                        .opening = if_given<std::string>(review, "opening").value_or(""),
                        .summary = review.at("summary"),
                        .disc_lead = review.at("disc_lead"),
                        .praise = review.at("praise"),
                        .opening_remark = review.at("opening_remark")};
    if (review.contains("player")) record.listener = side_of(review.at("player"));
    for (const char side : {'X', 'O'}) {
        auto& figures = record.accuracy[side];
        for (const auto& part : review.at(colour(side) + "_totals").at("accuracy").items()) {
            if (!part.value().is_null()) figures[part.key()] = part.value();
        }
    }
    for (const json& move : review.at("moves")) {
        if (record.end.allows(pass)) record.end = record.end.play(pass);
        record.end = record.moves.emplace_back(move_of(move, record.end)).played.after();
    }
    return record;
}

AdviceRecord advice_of(const json& advice) {
    AdviceRecord record{.board = board_of(advice.at("position")),
                        .move = cell_of(advice.at("move")),
                        .is_hint = advice.contains("steps")};
    if (advice.contains("rules")) record.sign = sign_of(advice.at("rules"));
    for (const json& remark : advice.value("steps", json::array({advice})))
        record.passages.push_back(passage_of(remark));
    return record;
}

}  // namespace

std::variant<ReviewRecord, AdviceRecord> read_record(std::string_view text) {
    const json record = json::parse(text);
    if (record.contains("moves")) return review_of(record);
    return advice_of(record);
}

}  // namespace claims
