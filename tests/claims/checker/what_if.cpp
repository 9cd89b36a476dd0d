#include "what_if.hpp"

#include "shapes.hpp"

#include <algorithm>
#include <stdexcept>

namespace claims {

namespace {

// A good move loses no more than this.
constexpr double good_within = 2;

double gain_by_barring(const Cells& barred, const Board& after, Search& search) {
    if (barred.none() || barred.count() > 2 || !within(barred, after.moves()))
        throw std::runtime_error{"a reply test bars one legal reply or two"};
    Scores rest = search.scores(after);
    for (const Cell reply : each(barred)) rest.of.erase(reply);
    // With every reply barred, the opponent passes.
    const Board passed = after.with_turn(rival(after.turn));
    if (!rest.of.empty()) return search.value(after) - rest.best();
    return search.value(after) -
           (passed.moves().any() ? -search.value(passed) : search.sign() * after.margin());
}

// Fewer is better on each.
std::size_t counted(const std::string& what, const Board& before, Cell move) {
    if (what == "replies") return before.play(move).moves().count();
    if (what == "frontier") return before.play(move).exposed(before.turn).count();
    if (what == "flips") return before.flips(move).count();
    throw std::runtime_error{"an unknown count: " + what};
}

bool count_tells(const std::string& what, const MoveRecord& move, const Scores& scores) {
    const std::size_t played = counted(what, move.before(), move.played.first());
    const std::size_t better = counted(what, move.before(), move.best.first());
    double total = 0;
    int as_good = 0;
    for (const Cell other : each(move.before().moves())) {
        const std::size_t count = counted(what, move.before(), other);
        if (count >= played && scores.loss(other) <= good_within) return false;
        if (count > better) continue;
        total += scores.loss(other);
        ++as_good;
    }
    return better < played && total <= as_good * scores.loss(move.played.first()) / 2;
}

bool test_holds(const TestRecord& test, const MoveRecord& move, Search& search) {
    const Scores& scores = search.scores(move.before());
    const double half = scores.loss(move.played.first()) / 2;
    const Board& after = move.played.after();
    if (test.kind == "reply") return gain_by_barring(test.squares, after, search) >= half;
    if (test.kind == "flip") {
        const Board unflipped = turned_back(move.before(), move.played.first(), test.squares);
        return search.value(after) - search.value(unflipped) >= half;
    }
    if (test.kind == "count") return count_tells(test.of, move, scores);
    if (test.kind != "only-move") throw std::runtime_error{"an unknown test: " + test.kind};
    return std::ranges::all_of(each(move.before().moves()), [&](Cell other) {
        return other == move.best.first() || scores.loss(other) >= half;
    });
}

}  // namespace

bool passes_again(const TestRecord& test, const MoveRecord& move, Search& search) {
    // Where this search sees no loss, there is none for a reason to account for.
    return test_holds(test, move, search) &&
           search.scores(move.before()).loss(move.played.first()) > 0;
}

}  // namespace claims
