// What the library's commands share.
#pragma once

#include "cli/command.hpp"
#include "library/library.hpp"

namespace outflank::cli {

// A command that needs the player's library.
class LibraryCommand : public Command {
protected:
    virtual Status run_on(library::Library& library, const Common& common) = 0;

    // Whether it has any use for a library that is damaged.
    virtual bool takes_damage() const { return false; }

    static Status status_of(const Result<void>& done) {
        return done ? Status::done : bad_input(done.error());
    }

private:
    Status run(const Common& common) final;
};

// --player, --tournament, --collection, --year, --result and --origin.
void add_game_filters(Parameters& parameters, library::Filter& filter);
// --opening and --position, with the --encoding of that.
void add_position_filters(Parameters& parameters, library::Filter& filter, std::string& encoding);

void add_ids(Parameters& parameters, std::vector<library::GameId>& ids, std::string help);

// Some games, by their ids, by a filter, or by both.
struct Selection {
    std::vector<library::GameId> ids;
    library::Filter filter;
    std::string encoding;

    bool names_any() const { return !ids.empty() || filter != library::Filter{}; }
    // Refuses an id that is not there.
    Result<std::vector<library::GameId>> games_in(const library::Library& library) const;
};

void add_selection(Parameters& parameters, Selection& selection);

// The number as JSON, or in the sentence, as by `tr_count`.
void print_count(const Common& common, std::size_t games, std::string_view one,
                 std::string_view other);

}  // namespace outflank::cli
