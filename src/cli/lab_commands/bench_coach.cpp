#include "cli/command.hpp"
#include "cli/effort_options.hpp"
#include "cli/input.hpp"
#include "coach/review/review.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fmt/core.h>
#include <numeric>
#include <ranges>

namespace outflank::cli {

namespace {

// Estimates are compared with exact losses from this many empty squares.
constexpr int solved_for_comparison = 24;

double seconds_now() {
    return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}
        .count();
}

struct Samples {
    std::string name;
    std::vector<double> values;

    void report(bool json) {
        if (values.empty()) return;
        std::ranges::sort(values);
        const double mean = std::reduce(values.begin(), values.end()) / values.size();
        const double high = values[values.size() * 95 / 100];
        print(json ? json_object(Named{"measure", name}, Named{"samples", values.size()},
                                 Named{"mean", mean}, Named{"p95", high},
                                 Named{"most", values.back()})
                   : fmt::format("{:<26} mean {:.3f}, 95% within {:.3f}, most {:.3f} ({} samples)",
                                 name, mean, high, values.back(), values.size()));
    }
};

class BenchCoach final : public Command {
    void describe(Parameters& parameters) override {
        input_.describe(parameters);
        parameters.number("--games N", games_, {1, 100'000}, "How many of them (default 20)");
        parameters.flag("--error", measure_error_,
                        "Also solve from 24 empty squares, to measure the estimates' error");
        add_effort_options(parameters, effort_);
    }

    Status run(const Common& common) override {
        return input_.read([&](formats::Reader& reader) { return measure(reader, common); });
    }

    Status measure(formats::Reader& reader, const Common& common) {
        for (int game = 0; game < games_; ++game) {
            const auto reading = reader.next();
            if (!reading) break;
            if (!report(*reading)) return Status::bad_input;
            const coach::Review review = time_review(reading->record.game, common.threads);
            time_explanations(review, game);
            if (measure_error_) compare_with_exact(review);
        }
        for (Samples* samples : {&review_, &first_result_, &explanation_, &error_}) {
            samples->report(common.json);
        }
        return Status::done;
    }

    coach::Review time_review(const Game& game, int threads) {
        const double start = seconds_now();
        std::optional<double> first;
        const auto note_first = [&](const coach::ReviewedMove&) {
            if (!first) first = seconds_now() - start;
        };
        coach::Review review =
            *coach::review(game, {.effort = effort_, .threads = threads, .on_move = note_first});
        review_.values.push_back(seconds_now() - start);
        if (first) first_result_.values.push_back(*first);
        return review;
    }

    // Every fifth move, from a different start in each game.
    void time_explanations(const coach::Review& review, int game) {
        for (std::size_t n = game % 5; n < review.moves.size(); n += 5) {
            const coach::Judgement& move = review.moves[n].judgement();
            const double start = seconds_now();
            coach::explain(move.position, move.rules, move.played.move, effort_);
            explanation_.values.push_back(seconds_now() - start);
        }
    }

    void compare_with_exact(const coach::Review& review) {
        for (const auto& move : std::views::reverse(review.moves)) {
            const coach::Judgement& guess = move.judgement();
            if (guess.exact() || guess.position.empties().count() > solved_for_comparison) continue;
            const auto truth = coach::judge(guess.position, guess.rules, guess.played.move,
                                            {.exact_from = solved_for_comparison});
            error_.values.push_back(std::abs(guess.loss() - truth.loss()));
        }
    }

    Input input_;
    int games_ = 20;
    bool measure_error_ = false;
    coach::Effort effort_;
    Samples review_{"review_seconds"};
    Samples first_result_{"first_result_seconds"};
    Samples explanation_{"explanation_seconds"};
    Samples error_{"loss_error_discs"};
};

const Registration<BenchCoach> bench_coach_command{"bench-coach", Topic::measuring,
                                                   "Time reviews and explanations"};

}  // namespace

}  // namespace outflank::cli
