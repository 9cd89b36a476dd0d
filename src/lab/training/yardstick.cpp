#include "lab/training/yardstick.hpp"

#include "base/integers.hpp"
#include "rules/notation.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <sstream>

namespace outflank::lab {

namespace {

SolvedPosition solved(engine::Engine& engine, const Position& position) {
    SolvedPosition result{position};
    for (const engine::ScoredMove& scored : engine.analyse({.position = position}).moves) {
        result.scores.emplace_back(scored.move.square(), static_cast<int>(scored.score));
    }
    return result;
}

std::optional<SolvedPosition> read_solved(const std::string& line) {
    std::istringstream fields{line};
    std::string field;
    std::getline(fields, field, ';');
    const auto position = parse_board_string(field);
    if (!position) return std::nullopt;
    SolvedPosition result{*position};
    Bitboard left = position->legal_moves();
    while (std::getline(fields >> std::ws, field, ';')) {
        const auto square = parse_square(field.substr(0, 2));
        const auto score = parse_integer<int>(
            field.substr(std::min(field.find_first_not_of(":+", 2), field.size())));
        if (!square || !score || !left.contains(*square)) return std::nullopt;
        left -= Bitboard::of(*square);
        result.scores.emplace_back(*square, *score);
    }
    if (left.any() || result.scores.empty()) return std::nullopt;
    std::ranges::stable_sort(result.scores, std::greater{}, &std::pair<Square, int>::second);
    return result;
}

}  // namespace

std::vector<SolvedPosition> make_yardstick(EnginePool& engines, std::vector<Sample> samples,
                                           const YardstickSize& size, Random random,
                                           const Progress& progress) {
    constexpr int widest_lead = 24 * engine::one_disc;
    constexpr double thinning = 0.6;
    random.shuffle(samples);
    std::vector<Position> chosen;
    for (const Sample& sample : samples) {
        const Position position = sample.position();
        const int empties = position.empties().count();
        if (chosen.size() == size.positions) break;
        if (empties < size.fewest_empties || empties > size.most_empties) continue;
        if (std::abs(sample.score) > widest_lead || position.legal_moves().count() < 3) continue;
        if (random.chance(std::pow(thinning, empties - size.fewest_empties)))
            chosen.push_back(position);
    }
    std::atomic<std::uint64_t> done = 0;
    return engines.map(chosen.size(), [&](engine::Engine& engine, std::size_t n) {
        SolvedPosition result = solved(engine, chosen[n]);
        progress(++done, chosen.size());
        return result;
    });
}

std::string write_yardstick(std::span<const SolvedPosition> positions) {
    std::string text;
    for (const auto& [position, scores] : positions) {
        text += board_string(position) + ';';
        for (const auto& [move, score] : scores)
            text += fmt::format(" {}:{:+};", to_string(move), score);
        text += '\n';
    }
    return text;
}

Result<std::vector<SolvedPosition>> read_yardstick(std::string_view text) {
    std::vector<SolvedPosition> positions;
    std::istringstream lines{std::string{text}};
    for (std::string line; std::getline(lines >> std::ws, line);) {
        auto position = read_solved(line);
        if (!position) {
            return refuse("position {number}: expected a board, and a score for every move",
                          {{"number", positions.size() + 1}});
        }
        positions.push_back(*std::move(position));
    }
    if (positions.empty()) return refuse("there is no position");
    return positions;
}

Reading measure(EnginePool& engines, std::span<const SolvedPosition> positions,
                const engine::Limits& limits) {
    const auto analyses = engines.map(positions.size(), [&](engine::Engine& engine, std::size_t n) {
        const Position& position = positions[n].position;
        const bool is_bare = limits.depth == 0;
        engine::Analysis analysis = engine.analyse(
            {.position = position,
             .limits = limits,
             .scope = is_bare ? engine::Scope::every_move : engine::Scope::best_move});
        if (is_bare) analysis.moves.front().score = engine.evaluate(position, Rules::othello);
        return analysis;
    });
    Reading reading;
    double squares = 0;
    const double share = 1.0 / static_cast<double>(positions.size());
    for (std::size_t n = 0; n < positions.size(); ++n) {
        const auto& scores = positions[n].scores;
        const engine::ScoredMove& chosen = analyses[n].moves.front();
        const int exact = scores.front().second;
        const int lost =
            exact -
            std::ranges::find(scores, chosen.move.square(), &std::pair<Square, int>::first)->second;
        reading.error += share * std::abs(chosen.score - exact);
        reading.scale += chosen.score * exact;
        squares += chosen.score * chosen.score;
        reading.best_move_rate += lost == 0 ? share : 0;
        reading.discs_lost += share * lost;
        reading.nodes += share * static_cast<double>(analyses[n].nodes);
    }
    reading.scale /= std::max(squares, 1.0);
    return reading;
}

}  // namespace outflank::lab
