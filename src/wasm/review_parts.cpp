#include "review_parts.hpp"

#include "api/wire/engine_wire.hpp"
#include "api/wire/review_request.hpp"
#include "wire/text.hpp"

namespace outflank::wasm {

namespace {

// A line travels as one character a move, since a review has thousands and JSON's lists are slow.
constexpr char first_square = '0';
constexpr char pass = '-';

std::string packed(std::span<const Move> line) {
    std::string text;
    for (const Move move : line)
        text += move.is_pass() ? pass : static_cast<char>(first_square + index_of(move.square()));
    return text;
}

std::vector<Move> unpacked(std::string_view text) {
    std::vector<Move> line;
    for (const char move : text)
        line.push_back(move == pass ? Move::pass()
                                    : Move{static_cast<Square>((move - first_square) & 63)});
    return line;
}

// The engine's own types cannot be made empty, to be read into.
struct Scored {
    double score = 0;
    engine::Basis basis{};
    std::string line;
};
OUTFLANK_RECORD(Scored, score, basis, line)

struct Turned {
    Bitboard discs;
    double score = 0;
    std::string line;
};
OUTFLANK_RECORD(Turned, discs, score, line)

struct Packed {
    // The played and the best move, and then each list of the findings.
    std::vector<std::vector<Scored>> lists;
    std::vector<Turned> turned_back;
};
OUTFLANK_RECORD(Packed, lists, turned_back)

struct ExamineRequest {
    api::ReviewRequest review;
    // The numbers of a run of moves, which are taken from the last back to the first.
    int first = 0;
    int last = 0;
};
OUTFLANK_RECORD(ExamineRequest, review, first, last)

struct Examined {
    std::vector<Packed> findings;
};
OUTFLANK_RECORD(Examined, findings)

struct ConcludeRequest {
    api::ReviewRequest review;
    std::vector<Packed> findings;
};
OUTFLANK_RECORD(ConcludeRequest, review, findings)

Packed packed(const coach::Findings& found) {
    Packed all;
    for (const coach::ScoredMoves& list :
         {coach::ScoredMoves{found.judgement.played, found.judgement.best}, found.moves,
          found.threats, found.replies, found.replies_to_best}) {
        auto& moves = all.lists.emplace_back();
        for (const auto& scored : list)
            moves.push_back({scored.score, scored.basis, packed(scored.line)});
    }
    for (const auto& [discs, score, line] : found.turned_back)
        all.turned_back.push_back({discs, score, packed(line)});
    return all;
}

coach::Findings unpacked(const Packed& all, const Position& position, Rules rules) {
    const auto list = [&](std::size_t n) {
        coach::ScoredMoves moves;
        for (const auto& [score, basis, text] : all.lists.at(n)) {
            const std::vector<Move> line = unpacked(text);
            moves.push_back({line.at(0), score, basis, line});
        }
        return moves;
    };
    coach::Findings found{
        {position, rules, list(0).at(0), list(0).at(1)}, list(1), list(2), list(3), list(4)};
    for (const auto& [discs, score, line] : all.turned_back)
        found.turned_back.push_back({discs, score, unpacked(line)});
    return found;
}

api::Reply<Examined> examine(const ExamineRequest& request, api::Searcher& searcher,
                             const api::Stream<api::ReviewedMoveView>& stream) {
    const Game game = request.review.line.game();
    const coach::ReviewOptions options = request.review.options(searcher);
    const std::vector<coach::Choice> choices = coach::choices_in(game);
    Examined examined;
    for (int number = request.last; number >= request.first; --number) {
        const coach::Choice& choice = choices.at(number - 1);
        const auto found =
            coach::examine(choice.position, game.rules(), choice.move, options.effort);
        if (options.effort.stopped()) return tl::unexpected{api::cancellation()};
        stream.send({reviewed(choice, found, options.dealt_moves), options.player});
        examined.findings.insert(examined.findings.begin(), packed(found));
    }
    return examined;
}

api::Reply<api::ReviewView> conclude(const ConcludeRequest& request, api::Searcher& searcher) {
    const Game game = request.review.line.game();
    const coach::ReviewOptions options = request.review.options(searcher);
    std::vector<coach::ReviewedMove> moves;
    for (const coach::Choice& choice : coach::choices_in(game)) {
        const Packed& found = request.findings.at(choice.number - 1);
        moves.push_back(
            reviewed(choice, unpacked(found, choice.position, game.rules()), options.dealt_moves));
    }
    return request.review.view_of(review_from(game, std::move(moves), options));
}

}  // namespace

const api::Registry& messages() {
    static const api::Registry all = [] {
        api::Registry registry = api::registry();
        registry.add("review.examine", "Some moves of a review.", examine);
        registry.add("review.conclude", "The review, from the findings on all its moves.",
                     conclude);
        return registry;
    }();
    return all;
}

}  // namespace outflank::wasm
