#include "claims.hpp"

#include "coach/board/tactics.hpp"
#include "coach/findings.hpp"
#include "formats/opening_names.hpp"
#include "rules/notation.hpp"
#include "rules/outcome.hpp"
#include "rules/symmetry.hpp"
#include "school/lessons/paragraphs.hpp"

#include <algorithm>
#include <variant>

namespace outflank::school {
namespace {

// Where a claim is made, and about what.
struct Specimen {
    engine::Engine& engine;
    Position position;
    int passes = 0;
    std::string argument;

    Square square() const { return parse_square(argument).value(); }
    Colour colour() const { return parse_colour(argument).value(); }
    Square move() const {
        if (!position.is_legal(square())) throw std::invalid_argument{argument + " is illegal"};
        return square();
    }

    template <typename Test>
    Bitboard moves_that(Test test) const {
        Bitboard chosen;
        for (const Square candidate : position.legal_moves()) {
            if (test(position, candidate)) chosen |= Bitboard::of(candidate);
        }
        return chosen;
    }

    template <typename Measure>
    Bitboard moves_with_most(Measure measure) const {
        int most = -square_count;
        for (const Square rival : position.legal_moves()) most = std::max(most, measure(rival));
        return moves_that([&](const Position&, Square each) { return measure(each) == most; });
    }

    int exact_score(Square of) const {
        const auto scored = engine.analyse({.position = position, .candidates = Bitboard::of(of)});
        return static_cast<int>(scored.moves.front().score);
    }

    double estimated_loss() const {
        return coach::judge(position, Rules::othello, move(), {.depth = 8}).loss();
    }

    int lines_flipped(Square from) const {
        return (position.flips(from) & Bitboard::of(from).neighbours()).count();
    }
};

using Value = std::variant<Bitboard, bool, std::string>;
using Fact = Value (*)(const Specimen&);
using S = const Specimen&;

std::string both(DiscCount count) {
    return std::to_string(count.black) + "-" + std::to_string(count.white);
}

Bitboard flippable(const Position& position, Colour colour) {
    const Position attack = position.to_move() == colour ? position.after_pass() : position;
    Bitboard discs;
    for (const Square move : attack.legal_moves()) discs |= attack.flips(move);
    return discs;
}

template <typename Shapes>
Bitboard discs_of(const Shapes& shapes) {
    Bitboard discs;
    for (const auto& shape : shapes) discs |= shape.discs;
    return discs;
}

std::size_t distinct_moves(const Position& position) {
    std::set<Position> images;
    for (const Square move : position.legal_moves()) {
        images.insert(canonical(position.after(move)).position);
    }
    return images.size();
}

bool opens_corner(const Position& position, Square move) {
    return (coach::replies_to(position, move) & corners).any();
}

// Estimates change with the weights, so these leave a wide berth on either side.
constexpr double most_loss_liked = 5;
constexpr double least_loss_disliked = 6;

// clang-format off
const std::map<std::string, Fact, std::less<>> facts{
    {"corners", [](S) -> Value { return corners; }},
    {"x-squares", [](S s) -> Value { return coach::x_squares(s.position); }},
    {"c-squares", [](S s) -> Value { return coach::c_squares(s.position); }},
    {"empties", [](S s) -> Value { return s.position.empties(); }},
    {"region", [](S s) -> Value { return coach::region_of(s.position, s.square()); }},

    {"discs", [](S s) -> Value { return s.position.discs(s.colour()); }},
    {"stable", [](S s) -> Value { return coach::stable_discs(s.position, s.colour()); }},
    {"flippable", [](S s) -> Value { return flippable(s.position, s.colour()); }},
    {"inside", [](S s) -> Value {
        return s.position.discs(s.colour()) - coach::frontier(s.position, s.colour()); }},
    {"wall", [](S s) -> Value { return discs_of(coach::walls(s.position, s.colour())); }},
    {"unbalanced", [](S s) -> Value { return discs_of(coach::unbalanced_edges(s.position, s.colour())); }},

    {"legal", [](S s) -> Value { return s.position.legal_moves(); }},
    {"legal-corners", [](S s) -> Value { return s.position.legal_moves() & corners; }},
    {"safe", [](S s) -> Value { return coach::safe_moves(s.position); }},
    {"opening-corner", [](S s) -> Value { return s.moves_that(opens_corner); }},
    {"forcing-pass", [](S s) -> Value { return s.moves_that(coach::forces_pass); }},
    {"wiping-out", [](S s) -> Value { return s.moves_that(coach::wipes_out); }},
    {"quiet", [](S s) -> Value { return s.moves_that(coach::is_quiet); }},
    {"wedges", [](S s) -> Value { return s.moves_that(coach::wedged_between); }},
    {"diagonal-only", [](S s) -> Value { return s.moves_that(coach::flips_only_diagonally); }},
    {"winning", [](S s) -> Value {
        return s.moves_that([&](const Position&, Square m) { return s.exact_score(m) > 0; }); }},
    {"best", [](S s) -> Value {
        return s.moves_with_most([&](Square m) { return s.exact_score(m); }); }},
    {"most-flips", [](S s) -> Value {
        return s.moves_with_most([&](Square m) { return s.position.flips(m).count(); }); }},
    {"fewest-flips", [](S s) -> Value {
        return s.moves_with_most([&](Square m) { return -s.position.flips(m).count(); }); }},
    {"most-lines", [](S s) -> Value {
        return s.moves_with_most([&](Square m) { return s.lines_flipped(m); }); }},
    {"fewest-replies", [](S s) -> Value {
        return s.moves_with_most([&](Square m) { return -coach::replies_to(s.position, m).count(); }); }},
    {"most-stable", [](S s) -> Value {
        return s.moves_with_most([&](Square m) {
            return coach::stable_discs(s.position.after(m), s.position.to_move()).count(); }); }},
    {"distinct-moves", [](S s) -> Value { return std::to_string(distinct_moves(s.position)); }},

    {"flips", [](S s) -> Value { return s.position.flips(s.move()); }},
    {"lines", [](S s) -> Value { return std::to_string(s.lines_flipped(s.move())); }},
    {"wedged", [](S s) -> Value { return coach::wedged_between(s.position, s.move()).value(); }},
    {"swindled", [](S s) -> Value {
        return Bitboard::of(coach::swindled_square(s.position, s.move()).value()); }},
    {"stoner", [](S s) -> Value { return coach::stoner_trap(s.position, s.move()).value().run; }},
    {"tempo", [](S s) -> Value { return coach::gains_tempo(s.position, s.move()); }},
    {"score", [](S s) -> Value {
        const int score = s.exact_score(s.move());
        return (score > 0 ? "+" : "") + std::to_string(score); }},
    {"engine-likes", [](S s) -> Value { return s.estimated_loss() <= most_loss_liked; }},
    {"engine-dislikes", [](S s) -> Value { return s.estimated_loss() >= least_loss_disliked; }},

    {"must-pass", [](S s) -> Value { return s.position.must_pass(); }},
    {"over", [](S s) -> Value { return s.position.is_over(); }},
    {"passes", [](S s) -> Value { return std::to_string(s.passes); }},
    {"count", [](S s) -> Value { return both(disc_count(s.position)); }},
    {"official", [](S s) -> Value { return both(official_score(s.position)); }},
    {"opening", [](S s) -> Value {
        const auto* opening = formats::opening_at(s.position);
        return opening == nullptr ? "none" : opening->name; }},
};
// clang-format on

bool is_relation(const std::string& word) {
    return word == "=" || word == "includes" || word == "excludes";
}

Result<void> compare(Bitboard truth, const std::string& relation,
                     const std::vector<std::string>& stated) {
    const bool counts = stated.size() == 1 && stated[0] == std::to_string(truth.count());
    if (relation == "=" && (counts || (stated[0] == "none" && truth.empty()))) return {};

    std::string listed = "it is";
    for (const Square square : truth) listed += " " + to_string(square);
    Bitboard squares;
    for (const std::string& word : stated) {
        const auto square = parse_square(word);
        if (!square) return refuse(listed);
        squares |= Bitboard::of(*square);
    }
    const bool holds = relation == "="          ? squares == truth
                       : relation == "includes" ? (squares - truth).empty()
                                                : (squares & truth).empty();
    if (!holds) return refuse(listed);
    return {};
}

Result<Vouched> prove(engine::Engine& engine, const LessonStep& step, std::string_view claim) {
    const std::vector<std::string> words = split(claim);
    auto word = words.begin();
    const auto skip = [&](std::string_view expected) {
        const bool there = word != words.end() && *word == expected;
        if (there) ++word;
        return there;
    };
    Specimen subject{engine, step.position};
    for (skip("after"); word != words.end() && !facts.contains(*word); ++word) {
        // A written pass that is not forced asks what the other side threatens.
        const std::vector<Move> line = *word == "pass" ? std::vector{Move::pass()}
                                                       : read_line(*word, subject.position).value();
        for (const Move move : line) {
            subject.passes += move.is_pass() ? 1 : 0;
            subject.position =
                move.is_pass() ? subject.position.after_pass() : subject.position.after(move);
        }
    }
    if (word == words.end()) return refuse("it names no fact");
    const Fact fact = facts.find(*word++)->second;
    if (word != words.end() && !is_relation(*word)) subject.argument = *word++;

    const Value truth = fact(subject);
    Vouched vouched{words.begin(), words.end()};
    if (const bool* holds = std::get_if<bool>(&truth)) {
        if (!*holds || word != words.end()) return refuse("it is not so");
        return vouched;
    }
    if (words.end() - word < 2 || !is_relation(*word)) return refuse("it states no value");
    const std::vector<std::string> stated{word + 1, words.end()};
    if (const auto* text = std::get_if<std::string>(&truth)) {
        if (*word != "=" || stated != split(*text)) return refuse("it is " + *text);
        for (const std::string& number : split(text->substr(text->starts_with('+') ? 1 : 0), '-')) {
            vouched.insert(number);
        }
        return vouched;
    }
    vouched.insert(std::to_string(std::get<Bitboard>(truth).count()));
    return compare(std::get<Bitboard>(truth), *word, stated).map([&] { return vouched; });
}

}  // namespace

Result<Vouched> prove_claim(engine::Engine& engine, const LessonStep& step,
                            std::string_view claim) {
    try {
        return prove(engine, step, claim);
    } catch (const std::exception& cause) {
        return refuse(std::string{"a move or a shape in it is not there: "} + cause.what());
    }
}

}  // namespace outflank::school
