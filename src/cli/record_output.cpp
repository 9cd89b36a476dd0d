#include "cli/record_output.hpp"

#include "base/words.hpp"
#include "cli/output.hpp"

namespace outflank::cli {

void RecordOutput::describe(Parameters& parameters) {
    std::vector<std::string> names;
    names.reserve(formats::all_formats.size());
    for (const formats::Format format : formats::all_formats) names.push_back(to_string(format));
    parameters.parsed("--to FORMAT", format_, formats::parse_format, tr("The format to write"))
        .one_of(names)
        .required();
    parameters.flag("--numbers", options_.move_numbers, tr("Number the moves in an SVG diagram"));
    parameters.parsed("--moves RANGE", options_.moves, formats::parse_move_range,
                      tr("Draw and number only these moves, such as 21-40"));
    parameters.flag("--monochrome", options_.monochrome, tr("Draw in black and white, for print"));
}

formats::Writer& RecordOutput::writer() {
    return writer_ ? *writer_ : writer_.emplace(format_, options_);
}

void RecordOutput::write(const formats::Record& record, const Common& common) {
    std::string text = writer().write(record);
    text.pop_back();  // print() ends the line
    print(common.json ? json_object(Named{"format", to_string(format_)}, Named{"text", text})
                      : text);
    if (++count_ == 2 && format_ == formats::Format::svg && !common.json) {
        warn(
            tr("an SVG file holds one picture, and there are several: convert them one at a time"));
    }
}

void RecordOutput::finish() const {
    if (const auto warning = writer_ ? writer_->warning() : std::nullopt) warn(*warning);
}

}  // namespace outflank::cli
