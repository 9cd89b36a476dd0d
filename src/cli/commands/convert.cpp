#include "base/words.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/record_output.hpp"

namespace outflank::cli {

namespace {

class Convert final : public Command {
    void describe(Parameters& parameters) override {
        input_.describe(parameters);
        output_.describe(parameters);
    }

    Status run(const Common& common) override {
        const Status status = input_.read([&](formats::Reader& reader) {
            bool is_first = true;
            return Input::for_each_in(reader, [&](const formats::Reading& reading) {
                if (std::exchange(is_first, false)) {
                    for (const std::string& column : reader.columns())
                        output_.writer().expect_column(column);
                }
                output_.write(reading.record, common);
                return Result<void>{};
            });
        });
        output_.finish();
        return status;
    }

    Input input_;
    RecordOutput output_;
};

const Registration<Convert> convert_command{
    "convert", Topic::files, phrase("Write games in another format, or draw a diagram")};

}  // namespace

}  // namespace outflank::cli
