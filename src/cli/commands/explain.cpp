#include "api/wire/coach_wire.hpp"
#include "base/words.hpp"
#include "cli/batch.hpp"
#include "cli/effort_options.hpp"
#include "coach/review/report.hpp"
#include "rules/notation.hpp"
#include "text/printable.hpp"

namespace outflank::cli {

namespace {

class Explain final : public Command {
    void describe(Parameters& parameters) override {
        batch_.describe(parameters);
        parameters.text("MOVE", move_, tr("The move to explain, such as f5, played after INPUT"))
            .required();
        add_effort_options(parameters, effort_);
    }

    Status run(const Common& common) override {
        const auto move = parse_move(move_);
        if (!move) return bad_input({"MOVE '" + excerpt(move_) + "': " + move.error().message});

        const auto explain = [&](const BatchItem& item, engine::Engine&, ProgressBar&) {
            const coach::Explanation explanation = coach::explain(
                item.record.final_position(), item.record.game.rules(), *move, effort_);
            if (common.json) return api::explanation_json(item.number, explanation);
            return (item.alone ? "" : tr("Position {number}:", {{"number", item.number}}) + ' ') +
                   coach::report(explanation);
        };
        return batch_.run(common, {.label = tr("Explaining"), .run = explain});
    }

    Batch batch_;
    std::string move_;
    coach::Effort effort_;
};

const Registration<Explain> explain_command{"explain", Topic::analysing,
                                            phrase("Say why a move is good, bad or illegal")};

}  // namespace

}  // namespace outflank::cli
