#include "base/words.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/shown.hpp"
#include "formats/opening_names.hpp"
#include "text/printable.hpp"

namespace outflank::cli {

namespace {

// Such as "Ann against Bo, Club evening, 2024".
std::string heading_of(const formats::Record& record) {
    std::string heading;
    if (!record.black.empty() || !record.white.empty()) {
        heading =
            tr("{black} against {white}", {{"black", record.black.empty() ? "?" : record.black},
                                           {"white", record.white.empty() ? "?" : record.white}});
    }
    for (const std::string& detail : {record.event, record.date}) {
        if (!detail.empty()) heading += (heading.empty() ? "" : ", ") + detail;
    }
    return heading.empty() ? heading : printable(heading) + '\n';
}

std::string text_of(const formats::Record& record) {
    std::string text = heading_of(record) + shown_text(record.game);
    if (const auto* opening =
            formats::opening_of(record.game.moves(), record.game.start(), record.game.rules())) {
        text += '\n' + tr("Opening: {opening}", {{"opening", tr(opening->name)}});
    }
    if (record.recorded)
        text += '\n' + tr("Recorded result: {result}", {{"result", describe(*record.recorded)}});
    return text;
}

class Show final : public Command {
    void describe(Parameters& parameters) override { input_.describe(parameters); }

    Status run(const Common& common) override {
        return input_.for_each([&](const formats::Reading& reading) {
            print(common.json ? shown_json(reading.record.game)
                              : (reading.number > 1 ? "\n" : "") + text_of(reading.record));
            return Result<void>{};
        });
    }

    Input input_;
};

const Registration<Show> show_command{"show", Topic::files,
                                      phrase("Show the board after the moves")};

}  // namespace

}  // namespace outflank::cli
