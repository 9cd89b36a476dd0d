#include "api/wire/coach_wire.hpp"
#include "base/words.hpp"
#include "cli/batch.hpp"
#include "cli/effort_options.hpp"

namespace outflank::cli {

namespace {

class GiveHint final : public Command {
    void describe(Parameters& parameters) override {
        batch_.describe(parameters);
        parameters.number("--steps N", steps_, {1, 3},
                          tr("1 gives the idea, 2 the area too, and 3 the move (default 1)"));
        add_effort_options(parameters, effort_);
    }

    Status run(const Common& common) override {
        const auto hint = [&](const BatchItem& item, engine::Engine&,
                              ProgressBar&) -> Result<std::string> {
            const Position position = item.record.final_position().after_any_forced_pass();
            if (position.is_over()) return refuse("the game is over");
            const api::HintView view{coach::hint(position, item.record.game.rules(), effort_),
                                     position, item.record.game.rules()};
            if (common.json) return json_object(Named{"game", item.number}, view);
            std::string text = view.steps.front().text;
            for (int step = 1; step < steps_; ++step) text += '\n' + view.steps[step].text;
            return text;
        };
        return batch_.run(common, {.label = tr("Thinking"), .run = hint});
    }

    Batch batch_;
    int steps_ = 1;
    coach::Effort effort_;
};

const Registration<GiveHint> hint_command{"hint", Topic::analysing,
                                          phrase("Lead to the best move, idea first")};

}  // namespace

}  // namespace outflank::cli
