// The user's own games, the repertoire and a player's page, and their way through a backup.
#include "library/progress_store.hpp"
#include "library/trainer/insights.hpp"
#include "library/trainer/player_page.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "rules/notation.hpp"
#include "scratch.hpp"
#include "storage/memory_store.hpp"
#include "support/records.hpp"

#include <gmock/gmock.h>

namespace outflank::library {
namespace {

class Training : public ::testing::Test {
protected:
    Training() {
        import_text(library_, "black,white,date,moves\n"
                              "Ann Lee,Bo,2020-01-01,f5f6e6f4\n"
                              "Bo,Lee Ann,2020-01-03,f5d6c3d3\n"
                              "Cy,Ann Lee,2020-01-02,f5d6c5f4\n"
                              "Joann Lee,Di,2020-01-04,f5f4e3\n");
        EXPECT_TRUE(set_own_names(library_, std::vector<std::string>{"ann lee"}));
    }

    static void add_line(Library& library, const char* moves) {
        EXPECT_TRUE(add_to_repertoire(library, Colour::black, std::array{record_of(moves).game}));
    }

    static void note(Library& library, const char* text) {
        EXPECT_TRUE(update_repertoire(library, Colour::black,
                                      [&](auto& all) { return all.set_note({}, text); }));
    }

    Library library_ = storage::temporary_library();
};

TEST_F(Training, OwnGamesHaveTheWholeNameAndComeNewestFirst) {
    std::vector<std::string> found;
    const auto games = own_games(library_).value();
    found.reserve(games.size());
    for (const OwnGame& game : games) found.push_back(to_string(game.colour) + ' ' + game.opponent);
    EXPECT_THAT(found, ::testing::ElementsAre("white Bo", "white Cy", "black Bo"));
}

TEST_F(Training, TheExplorerKeepsAPlayersColoursApart) {
    const auto replies = library_.explore(record_of("f5").game.position(), Rules::othello,
                                          {.player = "Ann Lee", .side = Colour::white});
    ASSERT_EQ(replies->moves.size(), 1U);
    EXPECT_EQ(replies->moves.front().move, Square::d6);
}

TEST_F(Training, APlayersPageIsTheirsAloneIfTheirWholeNameIsGiven) {
    const PlayerPage page = player_page(library_, "Ann Lee").value();
    EXPECT_EQ(page.black.score.games, 1);
    EXPECT_EQ(page.white.score.games, 2);
    EXPECT_EQ(transcript(page.white.choices.at(0).moves), "f5d6");
    EXPECT_EQ(player_page(library_, "Lee")->black.score.games, 2);
}

TEST_F(Training, OnlyACommonReplyOfTheOpponentsIsUncovered) {
    add_line(library_, "f5f6e6");
    const auto uncovered = [&] {
        return uncovered_replies(library_, Colour::black, *load_repertoire(library_, Colour::black))
            .value();
    };
    ASSERT_EQ(uncovered().size(), 1U);
    EXPECT_EQ(transcript(uncovered().front().line), "f5d6");
    EXPECT_EQ(uncovered().front().games, 2);
    add_line(library_, "f5d6c4");
    EXPECT_TRUE(uncovered().empty());
}

TEST_F(Training, KeyMomentsAreFiledAFewADayAndOnlyOnce) {
    school::Digest digest;
    for (const char* line : {"f5d6", "f5f6", "f5f4", "f5d6c3"}) {
        const Position position = record_of(line).game.position();
        digest.key_moments.push_back({3, position, position.legal_moves().first(), 8});
    }
    ASSERT_TRUE(store_review(library_, own_games(library_)->front().key, digest));
    const auto cards_after = [&](int day) {
        EXPECT_TRUE(file_key_moments(library_, school::Day{day}));
        return load_progress(library_)->practice.cards().size();
    };
    EXPECT_EQ(cards_after(1), 3U);
    EXPECT_EQ(cards_after(1), 3U);
    EXPECT_EQ(cards_after(2), 4U);
    ASSERT_TRUE(update_progress(library_, [](auto& progress) { progress.practice = {}; }));
    EXPECT_EQ(cards_after(3), 0U);
}

TEST_F(Training, ACardFiledUnaskedDoesNotUndoItsPracticeElsewhere) {
    const Position position = record_of("f5d6").game.position();
    const school::Digest digest{.key_moments = {{3, position, Square::c7, 8}}};
    const auto file = [&](Library& library) {
        EXPECT_TRUE(store_review(library, own_games(library)->front().key, digest));
        EXPECT_TRUE(file_key_moments(library, school::Day{1}));
    };
    Library newer = storage::temporary_library();
    ASSERT_TRUE(restore(newer, backup_of(library_)));
    file(library_);
    ASSERT_TRUE(update_progress(library_, [](school::Progress& progress) {
        EXPECT_TRUE(
            progress.answer_card(progress.practice.cards().front().id(), true, school::Day{2}));
    }));
    const auto practised = load_progress(library_)->practice.cards().front();
    file(newer);
    const std::string unpractised = backup_of(newer);
    ASSERT_TRUE(restore(newer, backup_of(library_)) && restore(library_, unpractised));
    for (const Library& each : {library_, newer})
        EXPECT_EQ(load_progress(each)->practice.cards().front(), practised);
}

TEST_F(Training, ARemovedBranchCanBePutBackAlone) {
    for (const char* line : {"f5d6c3d3", "f5d6c5", "f5f6e6"}) add_line(library_, line);
    note(library_, "A note");
    const auto all = load_repertoire(library_, Colour::black).value();
    EXPECT_EQ(tree_of(all.branch(record_of("f5d6c3").game.moves())),
              tree_of(record_of("f5d6c3d3").game));
}

TEST_F(Training, ANoteFromAStaleWindowKeepsWhatAnotherWrote) {
    const Game line = record_of("f5d6").game;
    const auto write = [&](const char* text, const char* seen) {
        EXPECT_TRUE(note_in_repertoire(library_, Colour::black, line, text, seen));
        return load_repertoire(library_, Colour::black)->note(line.position());
    };
    write("Old", "");
    EXPECT_EQ(write("There", "Old"), "There");
    EXPECT_EQ(write("Old and here", "Old"), "Old and here\nThere");
    EXPECT_EQ(write("", "Old and here\nThere"), "");
}

TEST_F(Training, ABackupJoinsNamesReviewsLinesAndNotes) {
    ASSERT_TRUE(store_review(library_, own_games(library_)->front().key, {.loss = 12}));
    add_line(library_, "f5d6c3");
    note(library_, "Here");
    Library other = storage::temporary_library();
    add_line(other, "f5f6e6");
    note(other, "There");
    ASSERT_TRUE(restore(other, backup_of(library_)));
    EXPECT_EQ(load_repertoire(other, Colour::black)->size(), 5U);
    EXPECT_EQ(load_repertoire(other, Colour::black)->note({}), "Here\nThere");
    EXPECT_EQ(own_games(other)->front().digest->loss, 12);
    EXPECT_FALSE(restore(other, backup_of(library_))->progress);
}

TEST_F(Training, AnOldBackupDoesNotBringBackARemovedLine) {
    add_line(library_, "f5d6c3");
    const std::string old = backup_of(library_);
    ASSERT_TRUE(update_repertoire(library_, Colour::black, [](school::Repertoire& all) {
        all.remove(record_of("f5d6").game.moves());
        return Result<void>{};
    }));
    ASSERT_TRUE(restore(library_, old));
    EXPECT_EQ(load_repertoire(library_, Colour::black)->size(), 1U);
}

TEST_F(Training, ALineAddedElsewhereBeyondARemovedMoveIsNotLost) {
    add_line(library_, "f5d6c3d3");
    Library other = storage::temporary_library();
    ASSERT_TRUE(restore(other, backup_of(library_)));
    add_line(other, "f5d6c5f4");
    const auto remove = [&] {
        return update_repertoire(library_, Colour::black, [](school::Repertoire& all) {
            all.remove(record_of("f5d6").game.moves());
            return Result<void>{};
        });
    };
    ASSERT_TRUE(remove() && restore(library_, backup_of(other)) &&
                restore(other, backup_of(library_)));
    for (const Library& each : {library_, other})
        EXPECT_EQ(tree_of(load_repertoire(each, Colour::black)->tree()),
                  tree_of(record_of("f5d6c5f4").game));
    ASSERT_TRUE(remove() && restore(library_, backup_of(other)));
    EXPECT_EQ(load_repertoire(library_, Colour::black)->size(), 1U);
}

TEST_F(Training, ADamagedMoveIsCountedLeftAloneAndSetAsideWhenItIsReplaced) {
    for (const bool by_backup : {false, true}) {
        Library library = storage::temporary_library();
        add_line(library, "f5");
        const std::string sound = backup_of(library);
        auto [name, document] = *library.documents("trainer/repertoire/").value().begin();
        const std::string damaged = document.text.append("x");
        ASSERT_TRUE(put_document(library, name, document));
        note(library, "Something else");
        EXPECT_EQ(damage_in_repertoire(library, Colour::black), 1U);
        EXPECT_EQ(library.document(name)->value().text, damaged);

        by_backup ? void(restore(library, sound).value()) : add_line(library, "f5");
        EXPECT_EQ(load_repertoire(library, Colour::black)->size(), 1U);
        EXPECT_EQ(library.document(damaged_name(name))->value().text, damaged);
    }
}

TEST_F(Training, DamagedSchedulesAreReportedUntilARestoreSetsThemAside) {
    ASSERT_TRUE(update_progress(library_, [](auto& progress) { progress.puzzles.solved = {"a"}; }));
    const std::string sound = backup_of(library_);
    ASSERT_TRUE(
        update_progress(library_, [](auto& progress) { progress.puzzles.solved.insert("b"); }));
    ASSERT_TRUE(put_document(library_, "progress/routine", {1, "{x"}));
    EXPECT_THAT(error_of(update_progress(library_, [](auto& progress) { progress.best_run = 3; })),
                ::testing::HasSubstr("damaged"));
    ASSERT_TRUE(restore(library_, sound));
    EXPECT_EQ(load_progress(library_).value().puzzles.solved.size(), 2U);
    EXPECT_EQ(library_.document("damaged progress/routine")->value().text, "{x");
}

TEST_F(Training, ADamagedCardIsSetAsideBeforeItIsFiledAgain) {
    const school::Mistake mistake{record_of("f5d6").game.position(), Square::c7};
    const std::string name = "progress/card/" + school::Card{mistake}.id();
    ASSERT_TRUE(put_document(library_, name, {1, "{x"}));
    ASSERT_TRUE(update_progress(library_, [&](auto& progress) {
        EXPECT_TRUE(progress.practice.file(mistake, school::Day{}));
    }));
    EXPECT_EQ(load_progress(library_)->practice.cards().size(), 1U);
    EXPECT_EQ(library_.document(damaged_name(name))->value().text, "{x");
}

TEST_F(Training, SchedulesDaysAndTheBestRunAreJoined) {
    const auto train = [](Library& library, int day, int run) {
        EXPECT_TRUE(update_progress(library, [&](school::Progress& progress) {
            progress.lines[std::to_string(day)].answer(true, school::Day{day});
            progress.days.insert(school::Day{day});
            progress.best_run = run;
        }));
    };
    Library other = storage::temporary_library();
    train(library_, 1, 9);
    train(other, 2, 4);
    ASSERT_TRUE(restore(other, backup_of(library_)));
    const school::Progress both = load_progress(other).value();
    EXPECT_EQ(both.lines.size(), 2U);
    EXPECT_EQ(both.days.size(), 2U);
    EXPECT_EQ(both.best_run, 9);
}

TEST(FirstReleasesProgress, IsWholeAfterTheTrainerHasWrittenToIt) {
    const ScratchFolder folder;
    std::filesystem::copy_file(OUTFLANK_FIXTURES "/library-1.sqlite", folder.file());
    Library library = folder.open();
    const school::Progress before = load_progress(library).value();
    ASSERT_FALSE(before.practice.cards().empty());
    ASSERT_TRUE(update_progress(library, [](auto& progress) { progress.best_run = 1; }));
    school::Progress after = load_progress(library).value();
    EXPECT_EQ(std::exchange(after.best_run, 0), 1);
    EXPECT_EQ(documents_of(after), documents_of(before));
}

}  // namespace
}  // namespace outflank::library
