// Games on their way into the library and out of it.
#include "api/registry.hpp"
#include "api/wire/game_filter.hpp"
#include "api/wire/record_wire.hpp"
#include "base/words.hpp"
#include "library/importer.hpp"
#include "text/printable.hpp"

namespace outflank::api {

namespace {

struct ImportedFile {
    std::string name;
    Bytes bytes;
    std::optional<Encoding> encoding;
    // It came with a whole folder, so it need not hold games.
    std::optional<bool> from_folder;
};
OUTFLANK_RECORD(ImportedFile, name, bytes, encoding, from_folder)

struct ImportRequest {
    std::optional<std::string> text;
    std::optional<std::vector<ImportedFile>> files;
    std::optional<std::string> collection;
};
OUTFLANK_RECORD(ImportRequest, text, files, collection)

struct ImportProgress {
    double done;
};
OUTFLANK_RECORD(ImportProgress, done)

struct ImportReport {
    std::size_t added = 0;
    std::size_t duplicates = 0;
    // The duplicates that brought something new.
    std::size_t updated = 0;
    std::size_t refused = 0;
    // The first hundred of each.
    std::vector<std::string> refusals;
    std::vector<std::string> warnings;
    // The files that need an `encoding`.
    std::vector<std::string> undecoded;
};
OUTFLANK_RECORD(ImportReport, added, duplicates, updated, refused, refusals, warnings, undecoded)

struct ExportRequest {
    formats::Format format;
    std::optional<GameFilter> filter;
    // No text, only what would be lost.
    std::optional<bool> trial;
};
OUTFLANK_RECORD(ExportRequest, format, filter, trial)

struct Exported {
    std::size_t games;
    std::optional<std::string> warning;
};
OUTFLANK_RECORD(Exported, games, warning)

struct ImportedInput {
    formats::Reader reader;
    bool is_from_folder = false;
};

std::vector<ImportedInput> inputs_of(const ImportRequest& request) {
    std::vector<ImportedInput> inputs;
    if (request.text) {
        inputs.push_back({formats::Reader::from_text(*request.text, tr("pasted text"))});
        inputs.back().reader.use_encoding("UTF-8");
    }
    if (!request.files) return inputs;
    formats::WthorNames names;
    for (const ImportedFile& file : *request.files) names.take(file.name, file.bytes.bytes);
    for (const auto& [name, content, encoding, from_folder] : *request.files) {
        if (formats::WthorNames::is_name_file(name)) continue;
        inputs.push_back(
            {formats::Reader::from_text(content.bytes, name.empty() ? "file" : name, names),
             from_folder.value_or(false)});
        if (encoding) inputs.back().reader.use_encoding(encoding->name);
    }
    return inputs;
}

void add_to_report(ImportReport& report, const formats::Reading& reading,
                   const ImportedInput& input) {
    constexpr std::size_t most_listed = 100;
    if (reading.found_no_games && input.is_from_folder) {
        report.warnings.push_back(tr("{file} holds no games, and is passed over",
                                     {{"file", printable(input.reader.name())}}));
    } else if (reading.error && ++report.refused <= most_listed) {
        report.refusals.push_back(reading.error->message);
    }
    if (reading.needs_encoding) report.undecoded.push_back(input.reader.name());
    for (const std::string& warning : reading.warnings) {
        if (report.warnings.size() < most_listed) report.warnings.push_back(warning);
    }
}

Reply<ImportReport> import_games(const ImportRequest& request, library::Library& library,
                                 const Stream<ImportProgress>& stream) {
    constexpr std::size_t most_files = 100;
    constexpr std::size_t games_between_reports = 1000;
    if (request.files && request.files->size() > most_files)
        return bad_field("files", tr("expected at most 100 files"));
    std::vector<ImportedInput> inputs = inputs_of(request);
    if (inputs.empty())
        return bad_field("files",
                         tr("expected text, or a file of games beside any files of names"));
    library::Importer importer{library};
    if (const auto named =
            request.collection ? importer.collect_in(*request.collection) : Result<void>{};
        !named) {
        return bad_field("collection", named.error().message);
    }
    ImportReport report;
    for (double finished = 0; ImportedInput & input : inputs) {
        const auto added = importer.add_all(input.reader, [&](const formats::Reading& reading) {
            add_to_report(report, reading, input);
            if (reading.number % games_between_reports == 0) {
                stream.send({(finished + input.reader.progress().value_or(0)) /
                             static_cast<double>(inputs.size())});
            }
            return !stream.cancelled();
        });
        if (!added) return failed(added.error());
        ++finished;
    }
    if (const auto written = importer.finish(); !written) return failed(written.error());
    report.added = importer.counts().added;
    report.duplicates = importer.counts().duplicates;
    report.updated = importer.counts().updated;
    return report;
}

Reply<Exported> export_games(const ExportRequest& request, library::Library& library,
                             const Stream<Text>& stream) {
    const auto ids = games_meeting(request.filter, library);
    if (!ids) return tl::unexpected{ids.error()};
    formats::Writer writer{request.format};
    const bool is_trial = request.trial.value_or(false);
    const auto for_each_game = [&](const auto& use) {
        return library.visit(*ids, [&](const library::Entry& entry) {
            use(entry.record);
            return !stream.cancelled();
        });
    };
    Result<void> visited;
    if (request.format == formats::Format::csv) {
        visited = for_each_game([&](const formats::Record& record) { writer.expect(record); });
    }
    Text piece;
    const auto write = [&](const formats::Record& record) {
        if (is_trial) return writer.rehearse(record);
        piece.text += writer.write(record);
        if (piece.text.size() >= piece_bytes) stream.send(std::exchange(piece, {}));
    };
    if (visited) visited = for_each_game(write);
    if (!visited) return failed(visited.error());
    if (!is_trial) stream.send(piece);
    if (stream.cancelled()) return tl::unexpected{cancellation()};
    return Exported{ids->size(), writer.warning()};
}

}  // namespace

void add_transfer_messages(Registry& registry) {
    registry.add("library.import",
                 "Adds the games in `text` or `files`, which may include WTHOR's name files.",
                 import_games);
    registry.add("library.export",
                 "The games as one file, which is the partial results joined together.",
                 export_games);
}

}  // namespace outflank::api
