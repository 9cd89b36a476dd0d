// Backups, and restoring them over other and newer data.
#include "formats/limits.hpp"
#include "formats/writer.hpp"
#include "library/entry_codec.hpp"
#include "library/progress_store.hpp"
#include "library/settings_store.hpp"
#include "scratch.hpp"
#include "storage/memory_store.hpp"
#include "support/whole_record.hpp"

#include <gmock/gmock.h>

namespace outflank::library {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Restoring : public ::testing::Test {
protected:
    Library library = storage::temporary_library();
};

std::string all_of(const Entry& entry) {
    return whole_record(entry.record) +
           board_string(entry.record.game.position().after_any_forced_pass());
}

TEST_F(Restoring, ABackupBringsEveryGameWholeAndASecondTimeChangesNothing) {
    Library elsewhere = storage::temporary_library();
    Random random{3};
    for (Entry entry : {played("f5d6c3"), played("f5f6d3g5h5h4f7h6--")}) {
        if (entry.record.game.moves().size() == 3) entry.record.game.undo();
        ASSERT_TRUE(elsewhere.save(entry));
    }
    for (int count = 0; count < 30; ++count) add_game(elsewhere, {.record = random_record(random)});
    ASSERT_TRUE(elsewhere.collect("Club", Ids{1, 3}, true));
    edit(elsewhere, elsewhere.load(1).value(), commenting("f5", " a\ttab, and\n\nan empty line "));
    const std::string backup = backup_of(elsewhere);

    EXPECT_EQ(restore(library, backup).value().games.added, 32U);
    for (GameId id = 1; id <= 32; ++id) {
        EXPECT_EQ(all_of(library.load(id).value()), all_of(elsewhere.load(id).value()));
        EXPECT_EQ(library.load(id)->play, elsewhere.load(id)->play);
    }
    for (Library* either : {&library, &elsewhere}) {
        EXPECT_THAT(restore(*either, backup).value().games, ::testing::FieldsAre(0U, 32U, 0U, 0U));
        EXPECT_EQ(backup_of(*either), backup);
    }
}

TEST_F(Restoring, OfAGameThatWentOnAfterABackupTheLaterStateIsKeptWhicheverSideHasIt) {
    Entry entry = played("f5d6");
    ASSERT_TRUE(library.save(entry));
    const std::string early = backup_of(library);
    entry.record.recorded = {Colour::white, formats::Ending::resignation};
    ASSERT_TRUE(library.save(entry));

    EXPECT_EQ(restore(library, early).value().games.duplicates, 1U);
    EXPECT_THAT(library.find().value(), ElementsAre(1));
    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(restore(elsewhere, early) && restore(elsewhere, backup_of(library)));
    ASSERT_THAT(elsewhere.find().value(), ElementsAre(1));
    EXPECT_EQ(elsewhere.load(1)->record.recorded, entry.record.recorded);
}

TEST_F(Restoring, MovesTakenBackBeforeOrAfterABackupDoNotMakeTwoGames) {
    Entry entry = played("f5d6");
    Game& game = entry.record.game;
    ASSERT_TRUE(game.undo() && game.play(Square::f6) && library.save(entry));
    const std::string early = backup_of(library);
    ASSERT_TRUE(game.undo() && game.play(Square::f4) && library.save(entry));

    ASSERT_TRUE(restore(library, early));
    EXPECT_THAT(library.find().value(), ElementsAre(1));
    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(restore(elsewhere, early) && restore(elsewhere, backup_of(library)));
    ASSERT_THAT(elsewhere.find().value(), ElementsAre(1));
    EXPECT_EQ(all_of(elsewhere.load(1).value()), all_of(entry));
}

TEST_F(Restoring, AGameAgainstAFriendKeepsItsSideAndIsNotOfferedToResume) {
    for (const Colour side : {Colour::black, Colour::white}) {
        Library here = storage::temporary_library();
        Entry entry = played("f5d6");
        entry.play->own_colour = side;
        Library elsewhere = storage::temporary_library();
        ASSERT_TRUE(here.save(entry) && restore(elsewhere, backup_of(here)));
        EXPECT_EQ(elsewhere.load(1).value().play->own_colour, side);
        EXPECT_FALSE(elsewhere.game_to_resume().value());
    }
}

TEST_F(Restoring, ARestoredGameTakesThePlaceOfItsExportedCopy) {
    Library elsewhere = storage::temporary_library();
    Entry entry = played("f5d6");
    ASSERT_TRUE(elsewhere.save(entry));
    import_text(library, write_record(entry.record, formats::Format::sgf));

    ASSERT_TRUE(restore(library, backup_of(elsewhere)));
    ASSERT_THAT(library.find().value(), ElementsAre(1));
    EXPECT_EQ(library.load(1)->play, entry.play);
}

TEST_F(Restoring, ABackupKeepsTheCountOfAGameThatWasNotPlayedOut) {
    Library elsewhere = storage::temporary_library();
    import_text(elsewhere, "[Result \"20-10\"] 1. f5 d6");
    ASSERT_TRUE(restore(library, backup_of(elsewhere)));
    EXPECT_EQ(library.load(1)->record.result().value().score, (DiscCount{20, 10}));
}

TEST_F(Restoring, ResultsAgainstTheLevelsAreInTheOrderPlayedAfterARestore) {
    Entry entry{.record = record_of("e6f4e3f6g5d6e7f5c5"), .play = Play{.white_level = 9}};
    ASSERT_TRUE(library.save(entry));
    entry.play = Play{.white_level = 1, .started = 1000, .updated = 1000};
    Importer importer{library};
    ASSERT_TRUE(importer.add(entry) && importer.finish());
    EXPECT_EQ(level_results(library).value().back().level, 9);
}

TEST_F(Restoring, AGamePlayedOnInTwoWaysIsTwoGamesButItsNotesAloneDoNotPartIt) {
    Entry entry = played("f5d6");
    ASSERT_TRUE(library.save(entry));
    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(restore(elsewhere, backup_of(library)));
    edit(elsewhere, elsewhere.load(1).value(), commenting("f5d6", "mine"));
    ASSERT_TRUE(entry.record.game.play(Square::c3) && library.save(entry) &&
                restore(library, backup_of(elsewhere)));
    EXPECT_THAT(trees_in(library), ElementsAre("f5d6{mine}c3"));

    Entry there = elsewhere.game_to_resume().value().value();
    ASSERT_TRUE(there.record.game.play(Square::c5) && elsewhere.save(there) &&
                restore(library, backup_of(elsewhere)));
    EXPECT_THAT(trees_in(library), ElementsAre("f5d6{mine}c3", "f5d6{mine}c5"));
}

TEST_F(Restoring, WhatWasRemovedSinceStaysOutAndWhatWasPutBackStaysIn) {
    import_text(library, "[Black \"An\"] 1. f5 {first} d6 (1... f6)");
    const Entry original = library.load(1).value();
    const std::string early = backup_of(library);
    const Entry edited = edit(library, original, [](Entry& entry) {
        commenting("f5", "second")(entry);
        entry.record.game.remove(node_after(entry.record.game, "f5f6"));
        entry.record.black = "Ann";
    });
    const std::string later = backup_of(library);
    ASSERT_TRUE(restore(library, early));
    EXPECT_EQ(backup_of(library), later);

    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(restore(elsewhere, early));
    EXPECT_EQ(restore(elsewhere, later).value().games.updated, 1U);
    EXPECT_EQ(backup_of(elsewhere), later);

    ASSERT_TRUE(library.annotate(edited, original) && restore(library, later));
    EXPECT_EQ(all_of(library.load(1).value()), all_of(original));
}

TEST_F(Restoring, ADeletedGameStaysInTheBinAndComesBackOnce) {
    Entry entry = played("f5d6");
    ASSERT_TRUE(library.save(entry));
    const std::string backup = backup_of(library);
    ASSERT_TRUE(library.remove(Ids{1}));
    EXPECT_EQ(restore(library, backup).value().games.in_bin, 1U);
    EXPECT_THAT(trees_in(library), IsEmpty());
    ASSERT_TRUE(library.undelete(Ids{1}));
    EXPECT_THAT(trees_in(library), ElementsAre("f5d6"));
}

std::string page_settings(const Library& library) {
    return load_settings(library).value()["page"];
}

TEST_F(Restoring, BareMovesInTheBinDoNotSwallowTheGame) {
    Library elsewhere = storage::temporary_library();
    import_text(elsewhere, "black,moves\nAnn,f5");
    import_text(library, "f5");
    ASSERT_TRUE(library.remove(Ids{1}));
    EXPECT_EQ(restore(library, backup_of(elsewhere)).value().games.added, 1U);
}

TEST_F(Restoring, TheNewerOfEachSettingStands) {
    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(put_document(elsewhere, "settings",
                             {1, R"({"values":{"page":{"name":"","sound":false}}})"}));
    ASSERT_TRUE(change_settings(library, {{"page", R"({"name":"Ann","theme":"light"})"}}, true));
    const std::string early = backup_of(library);
    ASSERT_TRUE(change_settings(library, {{"page", R"({"theme":"dark"})"}}, true));
    EXPECT_EQ(restore(library, backup_of(elsewhere)).value().settings, 1U);
    EXPECT_EQ(restore(library, early).value().settings, 0U);
    EXPECT_EQ(page_settings(library), R"({"name":"Ann","sound":false,"theme":"dark"})");
    ASSERT_TRUE(restore(elsewhere, early) && restore(elsewhere, backup_of(library)));
    EXPECT_EQ(page_settings(elsewhere), page_settings(library));
}

const school::Mistake slip{after_moves("f5f6e6f4"), Square::g7};

TEST_F(Restoring, AnOlderBackupRollsNoProgressBackAndANewerOneBringsItsOwn) {
    const school::Day day = school::parse_day("2031-03-09").value();
    ASSERT_TRUE(update_progress(library, [&](school::Progress& progress) {
        progress.record({"game", day, 40});
        progress.openings["Tiger"] = 3;
        progress.puzzles.solved = {"a"};
        ASSERT_TRUE(progress.practice.file(slip, day));
    }));
    const std::string early = backup_of(library);
    ASSERT_TRUE(update_progress(library, [&](school::Progress& progress) {
        progress.record({"game", day, 25});
        progress.record_drill("Tiger", false);
        while (!progress.practice.cards().empty()) {
            const school::Card card = progress.practice.cards()[0];
            ASSERT_TRUE(progress.answer_card(card.id(), true, card.due));
        }
    }));
    EXPECT_FALSE(restore(library, early).value().progress);

    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(update_progress(
        elsewhere, [](school::Progress& progress) { progress.puzzles.solved = {"b"}; }));
    ASSERT_TRUE(restore(elsewhere, early) && restore(elsewhere, backup_of(library)));
    const school::Progress progress = load_progress(elsewhere).value();
    EXPECT_EQ(progress.games.at(0).loss, 25);
    EXPECT_EQ(progress.clean_runs("Tiger"), 0);
    EXPECT_THAT(progress.practice.cards(), IsEmpty());
    EXPECT_EQ(progress.learnt.size(), 1U);
    EXPECT_THAT(progress.puzzles.solved, ElementsAre("a", "b"));
}

TEST_F(Restoring, ACardFiledByAWrongClockIsReadAgainAndIsDue) {
    for (const char* wrong : {"9998-12-31", "9999-12-31"}) {
        Library elsewhere = storage::temporary_library();
        ASSERT_TRUE(update_progress(elsewhere, [&](school::Progress& progress) {
            ASSERT_TRUE(progress.practice.file(slip, school::parse_day(wrong).value()));
        }));
        EXPECT_THAT(restore(library, backup_of(elsewhere)).value().left_out, IsEmpty());
        EXPECT_EQ(
            progress_report(library, school::parse_day("2031-03-09").value()).value().mistakes_due,
            1U);
    }
}

TEST_F(Restoring, ANewerReleasesProgressIsLeftAsItIsAndDamagedProgressIsSetAside) {
    Library elsewhere = storage::temporary_library();
    ASSERT_TRUE(update_progress(
        elsewhere, [](school::Progress& progress) { progress.puzzles.solved = {"a"}; }));
    for (const Document& newer : {Document{1, R"({"version":99})"}, Document{2, "anything"}}) {
        ASSERT_TRUE(put_document(library, "progress", newer));
        EXPECT_THAT(restore(library, backup_of(elsewhere)).value().left_out,
                    ElementsAre(HasSubstr("later release")));
        EXPECT_FALSE(update_progress(library, [](school::Progress&) {}));
        EXPECT_EQ(library.document("progress").value(), newer);
    }
    ASSERT_TRUE(put_document(library, "progress", {1, "{x"}) &&
                restore(library, backup_of(elsewhere)));
    EXPECT_THAT(load_progress(library).value().puzzles.solved, ElementsAre("a"));
    EXPECT_EQ(library.document("damaged progress")->value().text, "{x");
}

TEST_F(Restoring, ADamagedDocumentIsNamedAndCostsNoGame) {
    for (const std::string_view name : {settings_document, school::progress_name}) {
        Library elsewhere = storage::temporary_library();
        import_text(elsewhere, "f5");
        ASSERT_TRUE(put_document(elsewhere, name, {1, "{x}"}));
        EXPECT_THAT(restore(library, backup_of(elsewhere)).value().left_out,
                    ElementsAre(HasSubstr("damaged")));
    }
    EXPECT_THAT(trees_in(library), ElementsAre("f5"));
    EXPECT_THAT(library.documents().value(), IsEmpty());
}

TEST_F(Restoring, ALongJapaneseCommentComesBackAndOneTooLongToExportIsRefused) {
    Library elsewhere = storage::temporary_library();
    std::string comment;
    while (comment.size() < 2'200'000) comment += "隅を取る";
    const Entry entry = edit(elsewhere, {.record = record_of("f5")}, commenting("", comment));
    ASSERT_TRUE(restore(library, backup_of(elsewhere)));
    EXPECT_TRUE(library.load(1)->record.game.comment(Game::Node::root) == comment);

    Entry longer = entry;
    commenting("f5", std::string(formats::limits::record_bytes / 2, 'x'))(longer);
    EXPECT_THAT(error_of(elsewhere.annotate(entry, longer)), HasSubstr("4 MiB"));
}

TEST_F(Restoring, ABadBackupChangesNothing) {
    Library elsewhere = storage::temporary_library();
    import_text(elsewhere, "f5\nf5d6");
    const std::string backup = backup_of(elsewhere);
    EXPECT_THAT(error_of(restore(library, backup.substr(0, backup.rfind('{')))),
                HasSubstr("cut short"));
    EXPECT_THAT(
        error_of(restore(library, std::string{backup}.replace(backup.rfind("W[df]"), 5, "W[aa]"))),
        HasSubstr("damaged at line 3"));
    EXPECT_THAT(error_of(restore(library, R"({"kind":"outflank-backup","version":4})")),
                HasSubstr("newer"));
    EXPECT_THAT(error_of(restore(library, "f5d6")), HasSubstr("not an Outflank backup"));
    EXPECT_THAT(library.find().value(), IsEmpty());
}

TEST_F(Restoring, ALevelOrAClockOutOfRangeIsNeitherRestoredNorSavedNorRead) {
    Library elsewhere = storage::temporary_library();
    Entry entry = played("f5");
    ASSERT_TRUE(elsewhere.save(entry));
    for (const auto& [key, value] : {std::pair{"white_level", "99"},
                                     {"white_level", "0"},
                                     {"white_level", "4294967299"},
                                     {"dealt_moves", "-1"},
                                     {"black_ms", "9223372036854775807"},
                                     {"started", "-1"}}) {
        std::string backup = backup_of(elsewhere);
        const std::size_t at = backup.find(':', backup.find('"' + std::string{key})) + 1;
        backup.replace(at, backup.find_first_of(",}", at) - at, value);
        EXPECT_THAT(error_of(restore(library, backup)), HasSubstr("damaged at line 2")) << key;
    }
    for (const int level : {-1, 0, 18}) {
        entry.play->black_level = level;
        EXPECT_THAT(error_of(library.save(entry)), HasSubstr("out of range"));
        EXPECT_FALSE(decode_entry(1, encode(entry)));
    }
    entry.play->black_level = 17;
    EXPECT_TRUE(decode_entry(1, encode(entry)));
    EXPECT_THAT(library.find().value(), IsEmpty());
}

}  // namespace
}  // namespace outflank::library
