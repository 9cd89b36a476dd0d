// library delete, undelete and empty-bin.
#include "base/words.hpp"
#include "library_command.hpp"

namespace outflank::cli {

namespace {

using Ids = std::vector<library::GameId>;

class Delete final : public LibraryCommand {
    void describe(Parameters& parameters) override { add_selection(parameters, selection_); }

    Status run_on(library::Library& library, const Common& common) override {
        if (!selection_.names_any()) {
            return bad_usage({tr("say which games to delete: give their ids, or a filter such as "
                                 "--origin imported")});
        }
        return status_of(selection_.games_in(library).and_then([&](const Ids& ids) {
            return library.remove(ids).map([&](const Ids& moved) {
                print_count(
                    common, moved.size(),
                    "Moved {count} game to the bin. To undo this: outflank library undelete --last",
                    "Moved {count} games to the bin. To undo this: outflank library undelete "
                    "--last");
            });
        }));
    }

    Selection selection_;
};

class Undelete final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        add_ids(parameters, ids_, tr("Games in the bin; without any, all of them"));
        parameters.flag("--last", last_, tr("Only the games of the last deletion"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (last_ && !ids_.empty()) return bad_usage({tr("expected ids or --last, not both")});
        auto ids = last_          ? library.last_deletion()
                   : ids_.empty() ? library.bin()
                                  : Result<Ids>{ids_};
        return status_of(ids.and_then([&](const Ids& chosen) { return library.undelete(chosen); })
                             .map([&](const Ids& moved) {
                                 print_count(common, moved.size(), "Brought back {count} game.",
                                             "Brought back {count} games.");
                             }));
    }

    Ids ids_;
    bool last_ = false;
};

class EmptyBin final : public LibraryCommand {
    Status run_on(library::Library& library, const Common& common) override {
        return status_of(library.bin().and_then([&](const Ids& ids) {
            return library.empty_bin().map([&] {
                print_count(common, ids.size(), "Deleted {count} game for good.",
                            "Deleted {count} games for good.");
            });
        }));
    }
};

const Registration<Delete> delete_games{"library delete", Topic::files,
                                        phrase("Move games to the bin")};
const Registration<Undelete> undelete{"library undelete", Topic::files,
                                      phrase("Bring games back from the bin")};
const Registration<EmptyBin> empty_bin{"library empty-bin", Topic::files,
                                       phrase("Delete the games in the bin for good")};

}  // namespace

}  // namespace outflank::cli
