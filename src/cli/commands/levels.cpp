#include "engine/levels/levels.hpp"

#include "base/words.hpp"
#include "cli/command.hpp"

#include <fmt/core.h>

namespace outflank::cli {

namespace {

class Levels final : public Command {
    Status run(const Common& common) override {
        if (!common.json)
            print(fmt::format("{:<13} {:>6}  {}", tr("Level"), tr("Rating"), tr("How it plays")));
        for (const engine::Level& level : engine::ladder()) {
            print(common.json ? json_object(Named{"level", level.number}, Named{"name", level.name},
                                            Named{"rating", level.rating},
                                            Named{"description", level.style})
                              : fmt::format("{:>2} {:<10} {:>6}  {}", level.number, tr(level.name),
                                            level.rating, tr(level.style)));
        }
        if (!common.json) {
            print(
                '\n' +
                tr("The ratings compare the levels with each other. They are not human ratings."));
        }
        return Status::done;
    }
};

const Registration<Levels> levels_command{"levels", Topic::playing,
                                          phrase("List the computer's levels")};

}  // namespace

}  // namespace outflank::cli
