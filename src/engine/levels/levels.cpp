#include "engine/levels/levels.hpp"

#include "base/assets.hpp"
#include "base/integers.hpp"
#include "base/words.hpp"
#include "engine/book/book.hpp"
#include "engine/levels/habits.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <variant>

namespace outflank::engine {

namespace {

using namespace std::chrono_literals;

// Scores every move at a fixed depth, and draws one with a weight that falls with its loss.
struct Glance {
    int depth;
    // A move that loses this many discs is e times less likely than the best.
    double tolerance;
};

// Plays the best move that it finds within so many nodes, or in the time it has.
struct Study {
    std::optional<std::uint64_t> nodes;
};

struct Rung {
    std::string_view name;
    std::string_view style;
    std::variant<Habits, Glance, Study> manner;
};

// The numbers are set so that each level scores 60 to 85% against the one below it, as
// `outflank-lab ladder` measures. Habits go one at a time, in the order of the lessons.
// clang-format off
constexpr std::array<Rung, top_level> rungs{{
    {phrase("Chick"), phrase("Grabs discs and edges, overlooks diagonals and has not heard of corners."),
     Habits{.per_flip = 0.4, .edge = 0.5, .x_square = 0.5, .c_square = 0.8, .only_diagonal = -1.5}},
    {phrase("Duckling"), phrase("Takes a corner when it sees one, but happily plays next to an empty one."),
     Habits{.per_flip = 0.4, .corner = 20, .edge = 0.5, .x_square = 1, .c_square = 1,
            .only_diagonal = -1.5}},
    {phrase("Sparrow"), phrase("Is wary of the squares next to empty corners, and still greedy for discs."),
     Habits{.per_flip = 0.4, .corner = 20, .edge = 0.5, .x_square = -1.5, .c_square = -0.3,
            .only_diagonal = -0.5}},
    {phrase("Robin"), phrase("Usually notices when a move gives you a corner, but looks no further."),
     Habits{.per_flip = 0.3, .corner = 20, .edge = 0.5, .x_square = -2.5, .c_square = -0.5,
            .opens_corner = -2}},
    {phrase("Starling"), phrase("Has stopped counting discs, and starts to count your moves."),
     Habits{.corner = 30, .edge = 0.7, .x_square = -4, .c_square = -1.2, .opens_corner = -4,
            .per_reply = -0.4}},
    {phrase("Magpie"), phrase("Plays quiet moves that leave you few replies, without thinking ahead."),
     Habits{.corner = 60, .edge = 0.7, .x_square = -12, .c_square = -3, .opens_corner = -12,
            .per_reply = -1, .per_frontier_disc = -0.8}},
    {phrase("Jay"), phrase("Has a feel for good positions, but plays on impulse."),
     Glance{.depth = 1, .tolerance = 4.85}},
    {phrase("Jackdaw"), phrase("Thinks about your reply, and often settles for second best."),
     Glance{.depth = 2, .tolerance = 4.0}},
    {phrase("Rook"), phrase("Looks three moves ahead, with a loose move now and then."),
     Glance{.depth = 3, .tolerance = 3.4}},
    {phrase("Raven"), phrase("Looks four moves ahead and punishes plain mistakes."),
     Glance{.depth = 4, .tolerance = 2.62}},
    {phrase("Heron"), phrase("Looks five moves ahead and seldom gives much away."),
     Glance{.depth = 5, .tolerance = 1.92}},
    {phrase("Kestrel"), phrase("Looks six moves ahead and makes only small slips."),
     Glance{.depth = 6, .tolerance = 1.39}},
    {phrase("Owl"), phrase("Knows the openings and always plays the best move it finds."),
     Study{.nodes = 520}},
    {phrase("Hawk"), phrase("Calculates deeply, and counts out the ending."),
     Study{.nodes = 2'300}},
    {phrase("Falcon"), phrase("Calculates very deeply, and counts out long endings."),
     Study{.nodes = 15'500}},
    {phrase("Osprey"), phrase("Calculates far ahead, and hardly ever misjudges an ending."),
     Study{.nodes = 190'000}},
    {phrase("Eagle"), phrase("Full strength: as good as this computer and the clock allow."),
     Study{}},
}};
// clang-format on

static_assert(std::holds_alternative<Habits>(rungs[last_level_by_habit - 1].manner) &&
              !std::holds_alternative<Habits>(rungs[last_level_by_habit].manner));

constexpr auto time_without_a_clock = 1s;

struct Choice {
    Move move;
    double appeal;
};

// Each is drawn in proportion to e to the power of its appeal.
Move draw(const std::vector<Choice>& choices, Random& random) {
    const double highest = std::ranges::max(choices, {}, &Choice::appeal).appeal;
    double total = 0;
    for (const Choice& choice : choices) total += std::exp(choice.appeal - highest);
    double left = random.fraction() * total;
    for (const Choice& choice : choices) {
        left -= std::exp(choice.appeal - highest);
        if (left < 0) return choice.move;
    }
    return choices.back().move;
}

Request request_for(const Turn& turn, Limits limits, Scope scope) {
    if (turn.clock) limits = within_clock(limits, *turn.clock, turn.position);
    return {.position = turn.position,
            .rules = turn.rules,
            .limits = limits,
            .scope = scope,
            .stop = turn.stop};
}

Move choose(const Habits& habits, const Turn& turn, Random& random) {
    std::vector<Choice> choices;
    for (const Square move : turn.position.legal_moves()) {
        choices.push_back({move, appeal(habits, turn.position, move, turn.rules)});
    }
    return draw(choices, random);
}

Move choose(const Glance& glance, const Turn& turn, Engine& engine, Random& random) {
    engine.forget();
    const auto moves =
        engine.analyse(request_for(turn, {.depth = glance.depth}, Scope::every_move)).moves;
    // Nobody who has seen that a corner is best walks past it.
    if (corners.contains(moves.front().move.square())) return moves.front().move;

    std::vector<Choice> choices;
    choices.reserve(moves.size());
    for (const ScoredMove& scored : moves) {
        choices.push_back({scored.move, scored.score / glance.tolerance});
    }
    return draw(choices, random);
}

Move choose(const Study& study, const Turn& turn, Engine& engine, Random& random) {
    if (has_book(turn.rules)) {
        if (const auto move = pick_book_move(turn.position, random)) return *move;
    }
    Limits limits{.nodes = study.nodes};
    if (study.nodes) {
        engine.forget();
    } else {
        limits.time = time_without_a_clock;
    }
    return engine.analyse(request_for(turn, limits, Scope::best_move)).moves.front().move;
}

std::optional<Move> without_thought(const Position& position, Random& random) {
    assert(!position.is_over());
    const Bitboard legal = position.legal_moves();
    if (legal.empty()) return Move::pass();
    if (legal.count() == 1 || position.is_filling_centre()) return random.pick(legal);
    return std::nullopt;
}

// After a heading, each row of the asset starts with a level and its rating.
std::vector<Level> read_ladder() {
    std::istringstream rows{std::string{asset("ladder.tsv")}};
    std::vector<Level> levels;
    for (const Rung& rung : rungs) {
        Level level{.name = rung.name, .style = rung.style};
        std::string rest_of_row;
        std::getline(rows, rest_of_row);
        if (!(rows >> level.number >> level.rating)) {
            throw std::logic_error{"ladder.tsv lacks a row for " + std::string{rung.name}};
        }
        levels.push_back(level);
    }
    return levels;
}

}  // namespace

std::span<const Level> ladder() {
    static const std::vector<Level> levels = read_ladder();
    return levels;
}

std::string_view level_name(int level) {
    return rungs.at(level - lowest_level).name;
}

Result<int> parse_level(std::string_view text) {
    const int level = parse_integer<int>(text).value_or(0);
    if (level < lowest_level || level > top_level) {
        return refuse("expected a level from 1 to {top}", {{"top", top_level}});
    }
    return level;
}

Move choose_move(int level, const Turn& turn, Engine& engine, Random& random) {
    if (level <= last_level_by_habit) return choose_by_habit(level, turn, random);
    if (const auto move = without_thought(turn.position, random)) return *move;
    const auto& manner = rungs.at(level - lowest_level).manner;
    const auto* glance = std::get_if<Glance>(&manner);
    return glance != nullptr ? choose(*glance, turn, engine, random)
                             : choose(std::get<Study>(manner), turn, engine, random);
}

Move choose_by_habit(int level, const Turn& turn, Random& random) {
    if (const auto move = without_thought(turn.position, random)) return *move;
    return choose(std::get<Habits>(rungs.at(level - lowest_level).manner), turn, random);
}

int suggest_level(std::span<const LevelResult> results) {
    if (results.empty()) return lowest_level;
    const LevelResult last = results.back();
    const auto streak_start =
        std::find_if(results.rbegin(), results.rend(), [&](const LevelResult& result) {
            return result.level != last.level || result.outcome != last.outcome;
        });
    const auto streak = streak_start - results.rbegin();
    const bool first_meeting = std::ranges::count(results, last.level, &LevelResult::level) == 1;

    int level = last.level;
    if (last.outcome == LevelResult::Outcome::won && (first_meeting || streak >= 2)) ++level;
    if (last.outcome == LevelResult::Outcome::lost && streak >= 3) --level;
    return std::clamp(level, lowest_level, top_level);
}

}  // namespace outflank::engine
