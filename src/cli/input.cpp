#include "cli/input.hpp"

#include "base/words.hpp"
#include "text/decoder.hpp"

namespace outflank::cli {

bool report(const formats::Reading& reading) {
    for (const std::string& warning : reading.warnings) warn(warning);
    if (reading.error) warn(reading.error->message);
    return !reading.error;
}

void add_encoding_option(Parameters& parameters, std::string& encoding) {
    const auto known = [](std::string_view name) {
        return Decoder::open(name).map([name](const Decoder&) { return std::string{name}; });
    };
    parameters.parsed("--encoding NAME", encoding, known,
                      tr("Of text that is not UTF-8, such as latin1 or shift_jis"));
}

Result<formats::Reader> open_input(const std::string& input, const InputDefaults& defaults) {
    auto reader = formats::Reader::open(input);
    if (!reader) return reader;
    reader->assume(defaults.start, defaults.rules);
    reader->use_encoding(defaults.encoding);
    return reader;
}

Result<formats::Record> read_first_game(const std::string& input, const InputDefaults& defaults) {
    auto reader = open_input(input, defaults);
    if (!reader) return tl::unexpected{reader.error()};
    formats::Reading reading = reader->next().value();
    for (const std::string& warning : reading.warnings) warn(warning);
    if (reading.error) return tl::unexpected{*reading.error};
    if (reader->next()) warn(tr("there is more than one game: taking the first"));
    return std::move(reading.record);
}

void Input::describe(Parameters& parameters) {
    parameters
        .text("INPUT", input_, tr("A file, - for standard input, or the moves or board itself"))
        .required();
    add_rule_options(parameters, variant_);
    add_encoding_option(parameters, encoding_);
}

Status Input::read(const std::function<Status(formats::Reader&)>& use) const {
    const auto start = start_position(variant_);
    if (!start) return bad_usage(start.error());
    auto reader = open_input(input_, {*start, variant_.rules, encoding_});
    return reader ? use(*reader) : bad_input(reader.error());
}

Status Input::for_each(const UseReading& use) const {
    return read([&use](formats::Reader& reader) { return for_each_in(reader, use); });
}

Status Input::for_each_in(formats::Reader& reader, const UseReading& use) {
    Status status = Status::done;
    while (const auto reading = reader.next()) {
        if (!report(*reading)) {
            status = Status::bad_input;
        } else if (const auto used = use(*reading); !used) {
            return bad_input(used.error());
        }
    }
    return status;
}

}  // namespace outflank::cli
