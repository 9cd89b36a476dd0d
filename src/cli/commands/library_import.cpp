#include "base/words.hpp"
#include "cli/input.hpp"
#include "cli/progress_bar.hpp"
#include "library/importer.hpp"
#include "library/trainer/own_games.hpp"
#include "library_command.hpp"
#include "text/printable.hpp"

#include <algorithm>

namespace outflank::cli {

namespace {

namespace fs = std::filesystem;

struct ImportInput {
    std::string name;
    bool is_from_folder = false;
};

class Import final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters
            .texts("INPUT", inputs_,
                   tr("Files, folders, - for standard input, or the moves themselves"))
            .required();
        add_rule_options(parameters, variant_);
        add_encoding_option(parameters, encoding_);
        parameters.text("--collection NAME", collection_, tr("Put the games in this collection"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (const auto start = start_position(variant_); !start) return bad_usage(start.error());
        library::Importer importer{library};
        if (const auto named = collection_ ? importer.collect_in(*collection_) : Result<void>{};
            !named) {
            return bad_usage(named.error());
        }
        const auto done = import_all(importer).and_then([&] { return importer.finish(); });
        if (!done) warn(done.error().message);
        print_summary(importer.counts(), common);
        if (!common.json) offer_name(library, importer.counts().added);
        return done && refused_ == 0 ? Status::done : Status::bad_input;
    }

    static void offer_name(const library::Library& library, std::size_t added) {
        const auto likely = library::likely_own_name(library, added);
        if (!likely || !*likely) return;
        print(tr("Are you {name}? Give that name to 'outflank library me', and your games can be "
                 "reviewed for you.",
                 {{"name", printable(**likely)}}));
    }

    Result<void> import_all(library::Importer& importer) {
        constexpr std::size_t steps_per_file = 100;
        const std::vector<ImportInput> inputs = expanded_inputs();
        ProgressBar bar{tr("Importing"), inputs.size() * steps_per_file};
        for (std::size_t number = 0; number < inputs.size(); ++number) {
            auto reader = open_input(inputs[number].name,
                                     {*start_position(variant_), variant_.rules, encoding_});
            if (!reader) {
                refuse_input(reader.error().message);
                continue;
            }
            bar.note(excerpt(fs::path{reader->name()}.filename().string()));
            auto added = importer.add_all(*reader, [&](const formats::Reading& reading) {
                if (reading.found_no_games && inputs[number].is_from_folder) {
                    warn(tr("{file} holds no games, and is passed over",
                            {{"file", reader->name()}}));
                } else if (!report(reading)) {
                    ++refused_;
                }
                const double files_done =
                    static_cast<double>(number) + reader->progress().value_or(0);
                bar.set(static_cast<std::size_t>(files_done * steps_per_file),
                        inputs.size() * steps_per_file);
                return true;
            });
            if (!added) return added;
        }
        return {};
    }

    std::vector<ImportInput> expanded_inputs() {
        std::vector<ImportInput> inputs;
        for (const std::string& input : inputs_) {
            std::error_code unused;
            // WTHOR's name files come with "wthor/*", and are read along with the games.
            const bool is_name_file =
                formats::WthorNames::is_name_file(input) && fs::exists(input, unused);
            if (fs::is_directory(input, unused)) {
                const std::size_t before = inputs.size();
                add_files_in(input, inputs);
                if (inputs.size() == before)
                    refuse_input(
                        tr("{folder}: the folder holds no files of games", {{"folder", input}}));
            } else if (!is_name_file || inputs_.size() == 1) {
                inputs.push_back({input});
            }
        }
        return inputs;
    }

    void add_files_in(const fs::path& folder, std::vector<ImportInput>& files) {
        std::error_code problem;
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator at{folder, problem}; !problem && at != end(at);
             at.increment(problem)) {
            if (!at->path().filename().string().starts_with('.')) entries.push_back(*at);
        }
        if (problem) refuse_input(folder.string() + ": " + problem.message());
        std::ranges::sort(entries, std::less{});
        for (const fs::directory_entry& entry : entries) {
            const std::string name = entry.path().string();
            if (entry.is_directory(problem) && !entry.is_symlink(problem)) {
                add_files_in(entry, files);
            } else if (entry.is_regular_file(problem) && formats::may_hold_games(name)) {
                files.push_back({name, true});
            } else if (!formats::WthorNames::is_name_file(name)) {
                warn(tr("{file} is passed over: name it by itself if it holds games",
                        {{"file", name}}));
            }
        }
    }

    void refuse_input(const std::string& message) {
        warn(message);
        ++refused_;
    }

    void print_summary(const library::ImportCounts& counts, const Common& common) const {
        if (common.json) {
            return print(json_object(Named{"added", counts.added},
                                     Named{"duplicates", counts.duplicates},
                                     Named{"refused", refused_}, Named{"updated", counts.updated}));
        }
        std::string summary = tr_count("Added {count} game", "Added {count} games", counts.added);
        const auto add = [&summary](const std::string& next) {
            summary = tr("{clause}; {next}", {{"clause", summary}, {"next", next}});
        };
        if (counts.updated > 0) {
            add(tr_count(
                "{count} already in the library, of which {updated} gained notes or details",
                "{count} already in the library, of which {updated} gained notes or details",
                counts.duplicates, {{"updated", counts.updated}}));
        } else if (counts.duplicates > 0) {
            add(tr_count("{count} already in the library", "{count} already in the library",
                         counts.duplicates));
        }
        if (refused_ > 0) add(tr_count("{count} refused", "{count} refused", refused_));
        print(tr("{cause}.", {{"cause", summary}}));
    }

    std::vector<std::string> inputs_;
    Variant variant_;
    std::string encoding_;
    std::optional<std::string> collection_;
    std::size_t refused_ = 0;
};

const Registration<Import> import_command{
    "library import", Topic::files, phrase("Add games, leaving out those that are there already")};

}  // namespace

}  // namespace outflank::cli
