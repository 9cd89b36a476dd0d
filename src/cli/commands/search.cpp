// The commands that score a position: solve and analyse.
#include "cli/batch.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace outflank::cli {

namespace {

using engine::Analysis;
using engine::ScoredMove;

int empties_of(const BatchItem& item) {
    return item.record.final_position().empties().count();
}

// Shorter searches gain little from more threads, and run better side by side.
bool is_long_ending(const BatchItem& item, const engine::Limits& limits) {
    return empties_of(item) >= 22 && !limits.time && !limits.nodes &&
           limits.depth.value_or(square_count) >= empties_of(item);
}

Analysis search(const BatchItem& item, engine::Request request, engine::Engine& engine,
                ProgressBar& bar) {
    request.position = item.record.final_position();
    request.rules = item.record.game.rules();
    if (item.alone) {
        request.on_progress = [&bar](const Analysis& so_far) {
            if (so_far.moves.empty()) return;
            bar.note(tr("depth {depth} at {confidence}%: {move} {score}",
                        {{"depth", so_far.depth},
                         {"confidence", so_far.confidence},
                         {"move", so_far.moves[0].move},
                         {"score", fmt::format("{:+g}", so_far.moves[0].score)}}));
        };
    }
    return engine.analyse(request);
}

bool is_from_book(const ScoredMove& scored) {
    return scored.basis == engine::Basis::book;
}

struct MoveRow {
    Move move;
    double score;
    bool exact;
    bool book;
    std::vector<Move> line;
};
OUTFLANK_RECORD(MoveRow, move, score, exact, book, line)

template <typename... Parts>
std::string with_effort(const BatchItem& item, const Analysis& analysis, Parts... parts) {
    return json_object(Named{"game", item.number}, std::move(parts)...,
                       Named{"nodes", analysis.nodes}, Named{"seconds", analysis.seconds});
}

std::string text_of(std::span<const Move> line) {
    std::string text;
    for (const Move move : line) text += (text.empty() ? "" : " ") + to_string(move);
    return text;
}

std::string text_score(const ScoredMove& scored) {
    if (scored.exact()) return fmt::format("{:+}", std::lround(scored.score));
    return fmt::format("{:+.2f}~", scored.score == 0 ? 0.0 : scored.score);
}

std::string text_effort(const Analysis& analysis) {
    return tr("{nodes} nodes in {seconds} s",
              {{"nodes", analysis.nodes}, {"seconds", fmt::format("{:.2f}", analysis.seconds)}});
}

std::string numbered(const BatchItem& item, const std::string& text) {
    return item.alone ? text : fmt::format("{}. {}", item.number, text);
}

// Such as "Black wins by 8", from the score for the side to move.
std::string outcome(const Position& position, long score) {
    if (score == 0) return tr("a draw");
    const Colour victor = score > 0 ? position.to_move() : other(position.to_move());
    return tr("{winner} wins by {margin}", {{"winner", victor}, {"margin", std::abs(score)}});
}

std::string game_over(const BatchItem& item) {
    const Position& position = item.record.final_position();
    const int score = final_score(position, item.record.game.rules());
    return numbered(item,
                    tr("The game is over: {result}.", {{"result", outcome(position, score)}}));
}

class Solve final : public Command {
    void describe(Parameters& parameters) override { batch_.describe(parameters); }

    Status run(const Common& common) override {
        const auto solve = [&](const BatchItem& item, engine::Engine& engine, ProgressBar& bar) {
            warn_if_endless(item);
            const Analysis analysis =
                search(item, {.scope = engine::Scope::best_move}, engine, bar);
            return common.json ? as_json(item, analysis) : as_text(item, analysis);
        };
        const auto is_long = [](const BatchItem& item) { return is_long_ending(item, {}); };
        return batch_.run(common, {tr("Solving"), solve, is_long});
    }

    static void warn_if_endless(const BatchItem& item) {
        if (empties_of(item) < 40 || item.record.final_position().is_over()) return;
        warn(tr("solving {count} empty squares may take days or years; analyse gives an estimate",
                {{"count", empties_of(item)}}));
    }

    static std::string as_json(const BatchItem& item, const Analysis& analysis) {
        if (analysis.moves.empty()) {
            const int score = final_score(item.record.final_position(), item.record.game.rules());
            return with_effort(item, analysis, Named{"score", score},
                               Named{"move", std::optional<Move>{}},
                               Named{"line", std::vector<Move>{}});
        }
        const ScoredMove& best = analysis.moves.front();
        return with_effort(item, analysis, Named{"score", best.score}, Named{"move", best.move},
                           Named{"line", best.line});
    }

    static std::string as_text(const BatchItem& item, const Analysis& analysis) {
        if (analysis.moves.empty()) return game_over(item);
        const Position& position = item.record.final_position();
        const ScoredMove& best = analysis.moves.front();
        return numbered(item,
                        tr("{player} to move: {move} {score}, {result} ({effort})\n    {line}",
                           {{"player", position.to_move()},
                            {"move", best.move},
                            {"score", text_score(best)},
                            {"result", outcome(position, std::lround(best.score))},
                            {"effort", text_effort(analysis)},
                            {"line", text_of(best.line)}}));
    }

    Batch batch_;
};

class Analyse final : public Command {
    void describe(Parameters& parameters) override {
        batch_.describe(parameters);
        add_limit_options(parameters, limits_);
        parameters.flag("--best", best_only_, tr("Search for the best move only"));
        parameters.flag("--no-book", no_book_,
                        tr("Search the moves that the opening book knows too"));
    }

    Status run(const Common& common) override {
        if (batch_.is_sharded() && limits_.time) {
            return bad_usage(
                {tr("work under --shard must repeat: give --depth or --nodes, not --time")});
        }
        const auto analyse = [&](const BatchItem& item, engine::Engine& engine, ProgressBar& bar) {
            const engine::Request request{.limits = limits_for(item),
                                          .scope = best_only_ ? engine::Scope::best_move
                                                              : engine::Scope::every_move,
                                          .use_book = !no_book_};
            const Analysis analysis = search(item, request, engine, bar);
            return common.json ? as_json(item, analysis) : as_text(item, analysis);
        };
        const auto is_long = [this](const BatchItem& item) {
            return is_long_ending(item, limits_for(item));
        };
        return batch_.run(common, {tr("Analysing"), analyse, is_long});
    }

    // With no limit given, an answer takes about a second.
    engine::Limits limits_for(const BatchItem& item) const {
        if (limits_.time || limits_.nodes) return limits_;
        if (limits_.depth) return {.depth = limits_.depth, .thorough = true};
        return empties_of(item) <= 20 ? engine::Limits{} : engine::Limits{.depth = 14};
    }

    static std::string as_json(const BatchItem& item, const Analysis& analysis) {
        std::vector<MoveRow> moves;
        moves.reserve(analysis.moves.size());
        for (const ScoredMove& scored : analysis.moves)
            moves.push_back(
                {scored.move, scored.score, scored.exact(), is_from_book(scored), scored.line});
        return with_effort(item, analysis, Named{"moves", moves}, Named{"depth", analysis.depth});
    }

    static std::string as_text(const BatchItem& item, const Analysis& analysis) {
        if (analysis.moves.empty()) return game_over(item);
        const Colour mover = item.record.final_position().to_move();
        std::string text =
            std::ranges::all_of(analysis.moves, is_from_book)
                ? tr("{player} to move, from the opening book (--no-book searches instead)",
                     {{"player", mover}})
                : tr("{player} to move, depth {depth} ({effort})",
                     {{"player", mover},
                      {"depth", analysis.depth},
                      {"effort", text_effort(analysis)}});
        for (const ScoredMove& scored : analysis.moves) {
            text +=
                fmt::format("\n  {:<4} {:>7} {:<4}  {}", to_string(scored.move), text_score(scored),
                            is_from_book(scored) ? "book" : "", text_of(scored.line));
        }
        return numbered(item, text);
    }

    Batch batch_;
    engine::Limits limits_;
    bool best_only_ = false;
    bool no_book_ = false;
};

const Registration<Solve> solve{"solve", Topic::analysing,
                                phrase("Find perfect play to the end of the game")};
const Registration<Analyse> analyse{"analyse", Topic::analysing, phrase("Score every legal move")};

}  // namespace

}  // namespace outflank::cli
