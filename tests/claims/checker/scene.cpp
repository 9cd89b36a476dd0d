#include "scene.hpp"

#include <algorithm>
#include <stdexcept>

namespace claims {

namespace {

const Scores& solved_again(const Scene& scene) {
    const Scores& scores = scene.setting.search->scores(scene.board());
    if (!scores.exact) throw BeyondReach{};
    return scores;
}

// Null if there is none. A review's own scores are checked apart from its sentences.
const MoveRecord* exact_judgement(const Scene& scene) {
    const MoveRecord* judged = scene.judged();
    if (judged != nullptr && !judged->exact) throw std::runtime_error{"the score is an estimate"};
    return judged;
}

}  // namespace

const std::vector<Cell>& Scene::list(std::string_view gap) const {
    const std::vector<Cell>& named = said.at(std::string{gap}).cells;
    if (named.empty()) throw std::runtime_error{"a square is missing"};
    return named;
}

Cell Scene::cell(std::string_view gap) const {
    if (list(gap).size() != 1) throw std::runtime_error{"a list stands for one square"};
    return list(gap).front();
}

Cell Scene::corner() const {
    const Cell named = cell("corner");
    if (!is_corner(named) || board().cells[named] != '-')
        throw std::runtime_error{name_of(named) + " is not an empty corner"};
    return named;
}

const Board& Scene::before() const {
    if (board().turn != me) throw std::runtime_error{"it is not " + player(me) + "'s turn"};
    return board();
}

Playout Scene::line_after(Cell first) const {
    std::vector<const std::vector<Cell>*> lines;
    // One that is shown may have been cut short.
    if (Playout{setting.board, setting.line}.end().finished()) lines = {&setting.line};
    if (const MoveRecord* move = judged())
        lines.insert(lines.end(), {&move->played.moves, &move->best.moves});
    std::vector<Cell> start = lead_in.moves;
    start.push_back(first);
    for (const auto* whole : lines) {
        const auto [left, rest] = std::ranges::mismatch(start, *whole);
        if (left == start.end()) return {board(), {rest - 1, whole->end()}};
    }
    throw BeyondReach{};
}

int Scene::exact_score(Cell first) const {
    if (const MoveRecord* move = exact_judgement(*this)) {
        if (first == move->played.first()) return static_cast<int>(move->score);
        if (first == move->best.first()) return static_cast<int>(move->best_score);
    }
    if (!board().allows(first)) throw std::runtime_error{name_of(first) + " is illegal"};
    return static_cast<int>(solved_again(*this).of.at(first));
}

int Scene::exact_best() const {
    const MoveRecord* move = exact_judgement(*this);
    return static_cast<int>(move != nullptr ? move->best_score : solved_again(*this).best());
}

}  // namespace claims
