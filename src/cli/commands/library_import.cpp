#include "base/printable.hpp"
#include "cli/input.hpp"
#include "cli/progress_bar.hpp"
#include "formats/text.hpp"
#include "library/importer.hpp"
#include "library_command.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace outflank::cli {

namespace {

namespace fs = std::filesystem;

// A folder holds other things too, such as its notes and pictures.
bool may_hold_games(const fs::path& file) {
    constexpr std::array extensions{".wtb", ".pgn", ".sgf", ".sof", ".ggf",
                                    ".txt", ".csv", ".tsv", ".obf"};
    const std::string extension = formats::ascii_lower(file.extension().string());
    return std::ranges::find(extensions, extension) != extensions.end();
}

class Import final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters
            .texts("INPUT", inputs_,
                   "Files, folders, - for standard input, or the moves themselves")
            .required();
        add_rule_options(parameters, variant_);
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (const auto start = start_position(variant_); !start) return bad_usage(start.error());
        library::Importer importer{library};
        const auto done = import_all(importer).and_then([&] { return importer.finish(); });
        if (!done) warn(done.error().message);
        print_summary(importer, common);
        return done && refused_ == 0 ? Status::done : Status::bad_input;
    }

    Result<void> import_all(library::Importer& importer) {
        constexpr std::size_t steps_per_file = 100;
        const std::vector<std::string> inputs = expanded_inputs();
        ProgressBar bar{"Importing", inputs.size() * steps_per_file};
        for (std::size_t number = 0; number < inputs.size(); ++number) {
            auto reader = open_input(inputs[number], *start_position(variant_), variant_.rules);
            if (!reader) {
                refuse_input(reader.error().message);
                continue;
            }
            bar.note(excerpt(fs::path{reader->name()}.filename().string()));
            auto added = importer.add_all(*reader, [&](const formats::Reading& reading) {
                if (!report(reading)) ++refused_;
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

    std::vector<std::string> expanded_inputs() {
        std::vector<std::string> inputs;
        for (const std::string& input : inputs_) {
            std::error_code unused;
            // WTHOR's name files come with "wthor/*", and are read along with the games.
            const bool is_name_file =
                formats::WthorNames::is_name_file(input) && fs::exists(input, unused);
            if (fs::is_directory(input, unused)) {
                const std::size_t before = inputs.size();
                add_files_in(input, inputs);
                if (inputs.size() == before)
                    refuse_input(input + ": the folder holds no files of games");
            } else if (!is_name_file || inputs_.size() == 1) {
                inputs.push_back(input);
            }
        }
        return inputs;
    }

    void add_files_in(const fs::path& folder, std::vector<std::string>& files) {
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
            } else if (entry.is_regular_file(problem) && may_hold_games(entry)) {
                files.push_back(name);
            } else if (!formats::WthorNames::is_name_file(name)) {
                warn(name + " is passed over: name it by itself if it holds games");
            }
        }
    }

    void refuse_input(const std::string& message) {
        warn(message);
        ++refused_;
    }

    void print_summary(const library::Importer& importer, const Common& common) const {
        if (common.json) {
            return print(json_line(nlohmann::ordered_json{{"added", importer.added()},
                                                          {"duplicates", importer.duplicates()},
                                                          {"refused", refused_}}));
        }
        std::string summary = "Added " + games_counted(importer.added());
        if (importer.duplicates() > 0)
            summary += fmt::format("; {} already in the library", importer.duplicates());
        if (refused_ > 0) summary += fmt::format("; {} refused", refused_);
        print(summary + '.');
    }

    std::vector<std::string> inputs_;
    Variant variant_;
    std::size_t refused_ = 0;
};

const Registration<Import> import_command{"library import", Topic::files,
                                          "Add games, leaving out those that are there already"};

}  // namespace

}  // namespace outflank::cli
