// library backup and restore.
#include "base/files.hpp"
#include "base/words.hpp"
#include "formats/reader.hpp"
#include "library/backup/backup.hpp"
#include "library_command.hpp"

#include <fstream>
#include <iostream>

namespace outflank::cli {

namespace {

class MakeBackup final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters.text("FILE", file_, tr("Where to write it; without one, standard output"));
        parameters.flag("--replace", replaces_, tr("Write over the file, whatever it holds"));
    }

    bool takes_damage() const override { return true; }

    Status run_on(library::Library& library, const Common& /*common*/) override {
        const auto made =
            file_.empty() || file_ == "-" ? write_to_output(library) : write_to_file(library);
        if (!made) return bad_input(made.error());
        for (const std::string& message : made->unread) warn(message);
        if (made->unread.empty()) return Status::done;
        return bad_input({tr_count("the backup holds the rest: {count} game",
                                   "the backup holds the rest: {count} games", made->games)});
    }

    static Result<library::BackedUp> write_to_output(const library::Library& library) {
        return write_backup(library, [](std::string_view line) -> Result<void> {
            if (!(std::cout << line)) return refuse("the backup cannot be written");
            return {};
        });
    }

    Result<library::BackedUp> write_to_file(const library::Library& library) const {
        std::error_code unused;
        const bool is_guarded = !replaces_ && std::filesystem::is_regular_file(file_, unused) &&
                                std::filesystem::file_size(file_, unused) > 0;
        if (const auto may = is_guarded ? check_file(library) : Result<void>{}; !may) {
            return left_alone(may.error().message);
        }
        library::BackedUp made;
        const auto fill = [&](const WritePiece& write) -> Result<void> {
            auto written = write_backup(library, write);
            if (!written) return tl::unexpected{written.error()};
            made = std::move(*written);
            if (!is_guarded || made.unread.empty()) return {};
            return left_alone(tr("the library is damaged, and the file may hold what it has lost"));
        };
        return replace_file(file_, std::filesystem::perms{0600}, fill).map([&] { return made; });
    }

    Result<void> check_file(const library::Library& library) const {
        std::ifstream old{file_, std::ios::binary};
        std::string head(16, '\0');
        if (old.read(head.data(), std::ssize(head)) && head.starts_with("SQLite format")) {
            return refuse("it is a database");
        }
        auto reader = formats::Reader::from_file(file_);
        if (reader && !reader->next().value().error) return refuse("it is a file of games");
        old.clear();
        return check_may_replace(library, old.seekg(0)).map_error([](const Error& cause) {
            return Error{
                tr("{cause} (to bring it in, use `library restore`)", {{"cause", cause.message}})};
        });
    }

    tl::unexpected<Error> left_alone(const std::string& cause) const {
        return refuse("{file} is left as it is: {cause}. Name another file, or add --replace",
                      {{"file", file_.string()}, {"cause", cause}});
    }

    std::filesystem::path file_;
    bool replaces_ = false;
};

void print_report(const library::Restored& restored) {
    const auto [added, duplicates, updated, in_bin] = restored.games;
    print(updated > 0 ? tr_count("Added {count} game; {known} already in the library, of which "
                                 "{updated} gained moves, notes or details.",
                                 "Added {count} games; {known} already in the library, of which "
                                 "{updated} gained moves, notes or details.",
                                 added, {{"known", duplicates}, {"updated", updated}})
                      : tr_count("Added {count} game; {known} already in the library.",
                                 "Added {count} games; {known} already in the library.", added,
                                 {{"known", duplicates}}));
    if (in_bin > 0) {
        print(tr_count("Left in the bin, as deleted since: {count} game. See `outflank library "
                       "list --deleted`.",
                       "Left in the bin, as deleted since: {count} games. See `outflank library "
                       "list --deleted`.",
                       in_bin));
    }
    if (restored.settings > 0)
        print(tr("Settings changed: {count}.", {{"count", restored.settings}}));
    if (restored.progress) print(tr("The backup's progress has joined yours."));
    if (added + updated + in_bin + restored.settings == 0 && !restored.progress)
        print(tr("Nothing changed."));
}

class Restore final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters
            .text("FILE", file_,
                  tr("A backup from this program or from the page, or - for standard input"))
            .required();
    }

    Status run_on(library::Library& library, const Common& common) override {
        const bool is_piped = file_ == "-";
        std::ifstream file;
        if (!is_piped) file.open(file_, std::ios::binary);
        if (!file) return bad_input(refuse_with_errno(file_).value());
        auto backup = library::read_backup(is_piped ? std::cin : file);
        if (!backup) {
            return bad_input({(is_piped ? tr("standard input") : file_.string()) + ": " +
                              backup.error().message});
        }
        const auto restored = restore_backup(library, std::move(*backup));
        if (!restored) return bad_input(restored.error());
        const auto [added, duplicates, updated, in_bin] = restored->games;
        if (common.json) {
            print(json_object(Named{"added", added}, Named{"duplicates", duplicates},
                              Named{"updated", updated}, Named{"in_bin", in_bin},
                              Named{"settings", restored->settings},
                              Named{"progress", restored->progress}));
        } else {
            print_report(*restored);
        }
        for (const std::string& cause : restored->left_out)
            warn(tr("not all was restored: {cause}", {{"cause", cause}}));
        return restored->left_out.empty() ? Status::done : Status::bad_input;
    }

    std::filesystem::path file_;
};

const Registration<MakeBackup> backup_command{
    "library backup", Topic::files, phrase("Write the games, progress and settings to one file")};
const Registration<Restore> restore_command{
    "library restore", Topic::files, phrase("Add what a backup holds, keeping all that is newer")};

}  // namespace

}  // namespace outflank::cli
