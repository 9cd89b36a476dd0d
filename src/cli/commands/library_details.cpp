// library edit, collect and collections.
#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/results.hpp"
#include "library_command.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::cli {

namespace {

class EditDetails final : public LibraryCommand {
    using Record = formats::Record;

    void describe(Parameters& parameters) override {
        parameters.number("ID", id_, {1}, tr("The game, as `library list` numbers it")).required();
        // In the order of Record::text_fields.
        constexpr std::array<std::pair<std::string_view, std::string_view>,
                             Record::text_fields.size()>
            options{{{"--black NAME", phrase("Who played Black; empty text removes any detail")},
                     {"--white NAME", phrase("Who played White")},
                     {"--tournament NAME", phrase("The event")},
                     {"--site NAME", phrase("Where it was played")},
                     {"--round NAME", phrase("Its round")},
                     {"--date DATE", phrase("Such as 2024-03-09")},
                     {"--reference NAME", phrase("What its source calls it")},
                     {"--time TIME", phrase("Of day, such as 20:15")},
                     {"--black-rating N", phrase("Black's rating")},
                     {"--white-rating N", phrase("White's rating")}}};
        for (std::size_t at = 0; at < options.size(); ++at) {
            parameters.text(options[at].first, texts_[at], tr(options[at].second));
        }
        parameters.text("--result RESULT", result_,
                        tr("Of a game that was not played out: 40-24, B+R, W+T or draw"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (!result_ && texts_ == decltype(texts_){}) {
            return bad_usage({tr("say what to change, as with --black NAME")});
        }
        const auto base = library.load(id_);
        if (!base) return bad_input(base.error());
        library::Entry edited = *base;
        if (const auto changed = change(edited); !changed) return bad_usage(changed.error());
        return status_of(library.annotate(*base, edited).map([&](const auto&) {
            print_count(common, 1, "Changed {count} game.", "Changed {count} games.");
        }));
    }

    Result<void> change(library::Entry& entry) const {
        Record& record = entry.record;
        const std::string old_date = record.date;
        for (std::size_t at = 0; at < texts_.size(); ++at) {
            if (texts_[at]) record.*Record::text_fields[at] = *texts_[at];
        }
        const std::string date = formats::read_date(record.date);
        if (record.date != old_date && !date.empty() && !formats::is_plain_date(date)) {
            return refuse("--date: expected a date such as 2024-03-09, or a year");
        }
        if (!record.time.empty() && formats::read_time(record.time).empty()) {
            return refuse("--time: expected a time of day, such as 20:15");
        }
        if (!result_) return {};
        if (entry.play) return refuse("--result: a game played here has its own");
        record.recorded = formats::read_result(*result_, record.game.rules());
        if (!record.recorded && !result_->empty())
            return refuse("--result: expected one such as 40-24, B+R, W+T or draw");
        if (record.recorded && record.result() != record.recorded) {
            return refuse("--result: the game was played out, so the board gives its score");
        }
        return {};
    }

    library::GameId id_ = 0;
    std::array<std::optional<std::string>, Record::text_fields.size()> texts_;
    std::optional<std::string> result_;
};

class Collect final : public LibraryCommand {
    void describe(Parameters& parameters) override {
        parameters.text("NAME", name_, tr("The collection; it lasts as long as it has games"))
            .required();
        add_selection(parameters, selection_);
        parameters.flag("--remove", removes_,
                        tr("Take the games out of it instead; without any, all of them"));
    }

    Status run_on(library::Library& library, const Common& common) override {
        if (!selection_.names_any() && !removes_) {
            return bad_usage({tr(
                "say which games to collect: give their ids, or a filter such as --player NAME")});
        }
        if (!selection_.names_any()) selection_.filter.collection = name_;
        const auto change = [&](const std::vector<library::GameId>& ids) {
            return library.collect(name_, ids, !removes_);
        };
        return status_of(selection_.games_in(library).and_then(change).map([&](std::size_t games) {
            if (removes_) {
                print_count(common, games, "Took {count} game out of the collection.",
                            "Took {count} games out of the collection.");
            } else {
                print_count(common, games, "Put {count} game in the collection.",
                            "Put {count} games in the collection.");
            }
        }));
    }

    std::string name_;
    Selection selection_;
    bool removes_ = false;
};

class ListCollections final : public LibraryCommand {
    Status run_on(library::Library& library, const Common& common) override {
        return status_of(
            library.collections().map([&](const std::vector<library::Collection>& all) {
                if (all.empty() && !common.json) print(tr("No collections."));
                for (const auto& [name, games] : all) {
                    print(common.json ? json_object(Named{"name", name}, Named{"games", games})
                                      : fmt::format("{:>7}  {}", games, name));
                }
            }));
    }
};

const Registration<EditDetails> edit_command{"library edit", Topic::files,
                                             phrase("Change a game's names, date or result")};
const Registration<Collect> collect_command{"library collect", Topic::files,
                                            phrase("Put games in a named collection")};
const Registration<ListCollections> collections_command{"library collections", Topic::files,
                                                        phrase("List the collections")};

}  // namespace

}  // namespace outflank::cli
