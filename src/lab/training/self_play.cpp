#include "lab/training/self_play.hpp"

#include <cmath>

namespace outflank::lab {

namespace {

std::int16_t in_units(double discs) {
    return static_cast<std::int16_t>(std::lround(discs * engine::one_disc));
}

class TrainingGame {
public:
    TrainingGame(engine::Engine& engine, const SelfPlaySettings& settings, Random random)
        : engine_{engine}, settings_{settings}, random_{random} {}

    PlayedGame play() {
        if (random_.chance(settings_.other_starts)) start_elsewhere();
        const bool lopsided = random_.chance(0.15);
        const std::size_t random_plies = lopsided ? 8 + random_.below(40) : 2 + random_.below(9);
        while (!position_.is_over()) {
            position_ = position_.after_any_forced_pass();
            if (position_.empties().count() <= settings_.exact_from) {
                play_perfectly();
            } else if (game_.plies.size() < random_plies) {
                play_at_random();
            } else {
                play_after_search(lopsided);
            }
        }
        return std::move(game_);
    }

private:
    // The parallel centre leads to close games, so it gets as many as all the handicaps together.
    void start_elsewhere() {
        const std::span<const Position> starts = training_starts();
        game_.start = random_.chance(0.5) ? 1 : 2 + random_.below(starts.size() - 2);
        position_ = starts[game_.start];
    }

    engine::ScoredMove search(std::optional<int> depth) {
        const engine::Request request{.position = position_,
                                      .rules = settings_.rules,
                                      .limits = {.depth = depth},
                                      .scope = engine::Scope::best_move};
        return std::move(engine_.analyse(request).moves.front());
    }

    void record(Square square, Ply::Kind kind, double score) {
        game_.plies.push_back({square, kind, in_units(score)});
        position_ = position_.after(square);
    }

    void play_at_random() {
        const Square square = random_.pick(position_.legal_moves());
        // The first positions come up again and again, so a few labels for them will do.
        if (random_.chance(game_.plies.size() < 6 ? 0.05 : 0.25)) {
            record(square, Ply::Kind::deviation, search(settings_.depth).score);
        } else {
            record(square, Ply::Kind::unscored, 0);
        }
    }

    void play_after_search(bool lopsided) {
        const engine::ScoredMove best = search(settings_.depth);
        Square square = best.move.square();
        if (!lopsided && best.score > 4 && random_.chance(0.15)) {
            square = move_scoring_about(0);
        } else if (strays(best.score)) {
            square = tempting_move(square);
        }
        record(square, square == best.move ? Ply::Kind::best : Ply::Kind::deviation, best.score);
    }

    // The side that is ahead does so more often, which keeps the game close.
    bool strays(double score) { return random_.chance(settings_.stray * (score > 0 ? 1.5 : 0.5)); }

    double evaluation_after(Square square) {
        return -engine_.evaluate(position_.after(square), settings_.rules);
    }

    Square least_by(Bitboard moves, const auto& cost_of) {
        Square choice = moves.first();
        double least = std::numeric_limits<double>::max();
        for (const Square square : moves) {
            if (const double cost = cost_of(square); cost < least)
                std::tie(least, choice) = std::pair{cost, square};
        }
        return choice;
    }

    Square move_scoring_about(double target) {
        return least_by(position_.legal_moves(), [&](Square square) {
            return std::abs(evaluation_after(square) - target) + 6 * random_.fraction();
        });
    }

    // A search has to see through the moves that look good and are not.
    Square tempting_move(Square best) {
        const Bitboard others = position_.legal_moves() - Bitboard::of(best);
        if (others.empty()) return best;
        const double blur = 24 * random_.fraction();
        return least_by(others, [&](Square square) {
            return blur * random_.fraction() - evaluation_after(square);
        });
    }

    // To the end of the game, or up to and including a move that strays.
    void play_perfectly() {
        const engine::ScoredMove best = search(std::nullopt);
        double score = best.score;
        for (const Move move : best.line) {
            if (move.is_pass()) {
                position_ = position_.after_pass();
            } else if (position_.empties().count() > 4 && strays(score)) {
                record(tempting_move(move.square()), Ply::Kind::deviation, score);
                return;
            } else {
                record(move.square(), Ply::Kind::exact, score);
            }
            score = -score;
        }
    }

    engine::Engine& engine_;
    const SelfPlaySettings& settings_;
    Random random_;
    Position position_;
    PlayedGame game_;
};

}  // namespace

PlayedGame play_training_game(engine::Engine& engine, const SelfPlaySettings& settings,
                              Random random) {
    return TrainingGame{engine, settings, random}.play();
}

}  // namespace outflank::lab
