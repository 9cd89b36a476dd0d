// The library's file, when things go wrong and when years go by.
#include "base/files.hpp"
#include "library/backup/backup.hpp"
#include "library/index/shelf.hpp"
#include "library/progress_store.hpp"
#include "library/sameness/keys.hpp"
#include "scratch.hpp"
#include "storage/memory_store.hpp"
#include "storage/sqlite_store.hpp"
#include "support/sanitizers.hpp"

#include <csignal>
#include <fstream>
#include <gmock/gmock.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace outflank::library {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

// The first value of the answer.
std::string run_sql(const fs::path& file, const char* sql) {
    sqlite3* database = nullptr;
    sqlite3_open(file.c_str(), &database);
    std::string answer;
    const auto keep = [](void* kept, int, char** values, char**) {
        *static_cast<std::string*>(kept) += values[0];
        return 0;
    };
    EXPECT_EQ(sqlite3_exec(database, sql, keep, &answer, nullptr), SQLITE_OK);
    sqlite3_close(database);
    return answer;
}

int root_page(const fs::path& file, const std::string& table) {
    return std::stoi(
        run_sql(file, ("SELECT rootpage FROM sqlite_master WHERE name = '" + table + "'").c_str()));
}

// Counted from 1.
void zero_page(const fs::path& file, std::streamoff page) {
    std::fstream{file, std::ios::in | std::ios::out}.seekp((page - 1) * 4096)
        << std::string(4096, '\0');
}

// In another process, which ends with status 0 if the work's expectations held.
pid_t start_child(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    work();
    std::fflush(nullptr);
    _exit(::testing::Test::HasFailure() ? 1 : 0);
}

int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void expect_sound(const ScratchFolder& folder) {
    EXPECT_EQ(run_sql(folder.file(), "PRAGMA integrity_check"), "ok");
    const Library library = folder.open();
    const std::size_t games = library.find().value().size();
    EXPECT_EQ(run_sql(folder.file(), "SELECT count(*) FROM games"), std::to_string(games));
    EXPECT_EQ(
        run_sql(folder.file(),
                "SELECT count(DISTINCT substr(key, 9)) FROM fingerprints WHERE length(key) > 0"),
        std::to_string(games));
    EXPECT_EQ(library.explore({}, Rules::othello).value().total.games, games);
}

// Kills a child at a random moment after its first report, and returns its last report.
std::int64_t
kill_at_random(Random& random, std::chrono::microseconds within,
               const std::function<void(const std::function<void(std::int64_t)>&)>& work,
               int stop = SIGKILL) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const pid_t child = start_child([&] {
        work([&](std::int64_t report) { EXPECT_GT(write(ends[1], &report, sizeof report), 0); });
    });
    close(ends[1]);
    std::int64_t report = -1;
    EXPECT_GT(read(ends[0], &report, sizeof report), 0);
    std::this_thread::sleep_for(within * random.fraction());
    kill(child, stop);
    EXPECT_TRUE(WIFSIGNALED(status_of(child)));
    while (read(ends[0], &report, sizeof report) > 0) {
    }
    close(ends[0]);
    return report;
}

TEST(LibraryFile, AKillAtAHundredMomentsNeverLosesASavedMove) {
    const ScratchFolder folder;
    Random random{1};
    constexpr std::int64_t most_plies = 128;
    for (int kills = 0; kills < rounds(100); ++kills) {
        const std::int64_t saved =
            kill_at_random(random, std::chrono::milliseconds{20}, [&](const auto& report) {
                for (Library library = folder.open();;) {
                    Entry entry{.play = Play{}};
                    for (const Move move : random_game(random)) {
                        ASSERT_TRUE(entry.record.game.play(move) && library.save(entry));
                        report(entry.id * most_plies + std::ssize(entry.record.game.moves()));
                    }
                }
            });
        const Entry entry = folder.open().load(saved / most_plies).value();
        ASSERT_GE(std::ssize(entry.record.game.moves()), saved % most_plies);
        ASSERT_GE(std::ssize(folder.open().find().value()), entry.id);
    }
    expect_sound(folder);
}

TEST(LibraryFile, AnImportKilledAtAHundredMomentsLeavesWholeBatchesAndCanBeRepeated) {
    constexpr std::size_t batch = Shelf::most_loose_games + 1;
    std::vector<Entry> games;
    while (games.size() < 2 * batch) games.push_back(numbered_game(games.size()));
    const auto import_all = [&](const Library& library,
                                const std::function<void(std::int64_t)>& report) {
        Importer importer{library};
        for (std::size_t at = 0; at < games.size(); ++at) {
            ASSERT_TRUE(importer.add(games[at]));
            if ((at + 1) % batch != 0) continue;
            report(static_cast<std::int64_t>(importer.counts().added));
            ASSERT_TRUE(importer.finish());
        }
    };
    // The kills are spread over as long as an import takes on this machine.
    const auto start = std::chrono::steady_clock::now();
    import_all(ScratchFolder{}.open(), [](std::int64_t) {});
    const auto span = std::chrono::duration_cast<std::chrono::microseconds>(
        std::chrono::steady_clock::now() - start);

    Random random{2};
    for (int kills = 0; kills < rounds(100); ++kills) {
        const ScratchFolder folder;
        const std::int64_t written = kill_at_random(random, span, [&](const auto& report) {
            import_all(folder.open(), report);
            for (;;) pause();
        });
        expect_sound(folder);
        const std::size_t kept = folder.open().find().value().size();
        ASSERT_TRUE(kept % batch == 0 && std::cmp_greater_equal(kept, written)) << kept;
        if (kills % 10 != 0) continue;
        import_all(folder.open(), [](std::int64_t) {});
        ASSERT_EQ(folder.open().find().value().size(), games.size());
    }
}

TEST(LibraryFile, SeveralRunningCopiesMakeAndShareOneLibrary) {
    const ScratchFolder folder;
    const auto work = [&] {
        Library library = folder.open();
        EXPECT_EQ(error_of(import_numbered(library, 0, 300)), "");
        for (int count = 0; count < 10; ++count) {
            Entry entry{.record = record_of("f5"), .play = Play{}};
            EXPECT_EQ(error_of(library.save(entry)), "");
            EXPECT_TRUE(library.update_document("marks", [](const std::optional<Document>& marks) {
                return Document{1, marks.value_or(Document{}).text + 'x'};
            }));
        }
    };
    for (const pid_t child : {start_child(work), start_child(work), start_child(work)})
        EXPECT_EQ(status_of(child), 0);
    EXPECT_EQ(folder.open().find().value().size(), 330U);
    EXPECT_EQ(folder.open().document("marks")->value().text.size(), 30U);
    expect_sound(folder);
}

TEST(LibraryFile, WithoutRoomAWriteIsRefusedAndWorksAgainOnceThereIs) {
    const ScratchFolder folder;
    import_text(folder.open(), "f5d6");
    EXPECT_EQ(0, status_of(start_child([&] {
                  const Library library = folder.open();
                  std::signal(SIGXFSZ, SIG_IGN);
                  rlimit limit{100'000, RLIM_INFINITY};
                  setrlimit(RLIMIT_FSIZE, &limit);
                  const std::string error = error_of(import_numbered(library, 0, 300));
                  limit.rlim_cur = RLIM_INFINITY;
                  setrlimit(RLIMIT_FSIZE, &limit);
                  EXPECT_THAT(error, AllOf(HasSubstr("library.sqlite"), HasSubstr("written")));
                  EXPECT_EQ(library.find().value().size(), 1U);
                  EXPECT_EQ(error_of(import_numbered(library, 0, 300)), "");
              })));
    expect_sound(folder);
}

TEST(LibraryFile, InAReadOnlyFolderGamesCanBeReadButNotSaved) {
    const ScratchFolder used;
    const ScratchFolder unused;
    import_text(used.open(), "f5d6");
    for (const fs::path& path : {used.file(), used.path(), unused.path()})
        fs::permissions(path, fs::perms{0555});
    EXPECT_EQ(0, status_of(start_child([&] {
                  constexpr uid_t nobody = 65534;  // nothing is read-only to root
                  ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);
                  Library library = used.open();
                  EXPECT_EQ(library.find().value(), Ids{1});
                  Entry entry = played("f5");
                  EXPECT_THAT(error_of(library.save(entry)), HasSubstr("read-only"));
                  EXPECT_THAT(error_of(storage::open_library(unused.path())),
                              HasSubstr("read-only"));
                  EXPECT_THAT(error_of(storage::open_library(unused.path() / "new")),
                              HasSubstr("cannot be made"));
              })));
    fs::permissions(used.path(), fs::perms::owner_all);
}

TEST(LibraryFile, OneThatIsDamagedNewerOrForeignIsReportedAndLeftAsItIs) {
    using Spoil = std::function<void(const fs::path&)>;
    const auto overwrite = [](std::streamoff at) -> Spoil {
        return [at](const fs::path& file) {
            std::fstream{file, std::ios::in | std::ios::out}.seekp(at) << std::string(200, '\x55');
        };
    };
    for (const auto& [spoil, cause] : std::vector<std::pair<Spoil, std::string>>{
             {overwrite(0), "damaged"},
             {[](const fs::path& file) { zero_page(file, root_page(file, "games")); }, "damaged"},
             {[](const fs::path& file) { fs::resize_file(file, 10'000); }, "damaged"},
             {[](const fs::path& file) { fs::resize_file(file, 1); }, "damaged"},
             {[](const fs::path& file) { run_sql(file, "PRAGMA user_version = 4"); }, "newer"},
             {[](const fs::path& file) { run_sql(file, "PRAGMA application_id = 7"); },
              "another program"}}) {
        const ScratchFolder folder;
        import_text(folder.open(), "f5d6");
        spoil(folder.file());
        const std::string before = read_file(folder.file()).value();
        EXPECT_THAT(error_of(storage::open_library(folder.path())),
                    AllOf(HasSubstr("library.sqlite"), HasSubstr(cause)));
        EXPECT_TRUE(read_file(folder.file()).value() == before) << cause;
    }
}

TEST(LibraryFile, OnceANewerReleaseHasWrittenToItARunningCopyNoLongerDoes) {
    const ScratchFolder folder;
    Library library = folder.open();
    import_text(library, "f5d6");
    run_sql(folder.file(),
            "UPDATE meta SET value = x'0000000000000004' WHERE key = CAST('version' AS BLOB)");
    EXPECT_THAT(error_of(library.remove(Ids{1})), HasSubstr("newer"));
    EXPECT_EQ(run_sql(folder.file(), "SELECT count(*) FROM games"), "1");
}

TEST(LibraryFile, ADamagedGameIsNamedRatherThanMisread) {
    const ScratchFolder folder;
    import_text(folder.open(), "f5d6");
    run_sql(folder.file(), "UPDATE games SET value = substr(value, 1, 16)");
    EXPECT_THAT(error_of(folder.open().load(1)), HasSubstr("damaged: game 1"));
}

TEST(LibraryFile, ARunningCopyFollowsTheNameWhenTheFileIsMovedAsideAndRestored) {
    const ScratchFolder folder;
    Library running = folder.open();
    Entry entry = played("f5");
    ASSERT_TRUE(running.save(entry));
    const std::string backup = backup_of(running);
    fs::rename(folder.file(), folder.path() / "aside");
    Library restored = folder.open();
    import_text(restored, "d3c5");
    ASSERT_TRUE(restore(restored, backup));
    ASSERT_TRUE(entry.record.game.play(Square::f6) && running.save(entry));
    EXPECT_THAT(trees_in(folder.open()), ElementsAre("d3c5", "f5f6"));
}

// With no log and no shared memory, it is also safe on NFS.
TEST(LibraryFile, AfterAHangUpAtAnyMomentTheFileAloneHoldsEverySavedMove) {
    Random random{4};
    for (int count = 0; count < 15; ++count) {
        const ScratchFolder folder;
        const int stop = std::array{SIGHUP, SIGINT, SIGTERM}[count % 3];
        const auto save_games = [&](const auto& report) {
            std::signal(stop, SIG_DFL);
            for (Library library = folder.open();;) {
                Entry entry = played("f5");
                ASSERT_TRUE(library.save(entry));
                report(entry.id);
            }
        };
        const std::int64_t saved =
            kill_at_random(random, std::chrono::milliseconds{10}, save_games, stop);
        EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
        EXPECT_EQ(run_sql(folder.file(), "PRAGMA journal_mode"), "delete");
        EXPECT_GE(std::ssize(folder.open().find().value()), saved);
    }
}

TEST(LibraryFile, ALogWhoseFileWasMovedAwayIsKept) {
    const ScratchFolder folder;
    ASSERT_TRUE(replace_file(folder.file().string() + "-wal", "the last moves"));
    std::string warning;
    import_text(Library{storage::sqlite_store(folder.file(),
                                              [&](const std::string& text) { warning = text; })},
                "f5");
    EXPECT_THAT(warning, HasSubstr("library.sqlite-wal.orphan-1"));
    EXPECT_EQ(read_file(folder.file().string() + "-wal.orphan-1").value(), "the last moves");
}

TEST(LibraryFile, WhicheverPageIsZeroedTheIndexesAreMendedOrABackupSavesTheRestAndNamesTheLoss) {
    constexpr std::size_t games = Shelf::most_loose_games + 20;
    const ScratchFolder sound;
    ASSERT_TRUE(import_numbered(sound.open(), 1, games));
    int mended = 0;
    int salvaged = 0;
    for (std::size_t page = 2; page <= fs::file_size(sound.file()) / 4096;
         page += page < 30 ? 1 : 7) {
        const ScratchFolder folder;
        fs::copy_file(sound.file(), folder.file());
        zero_page(folder.file(), static_cast<std::streamoff>(page));
        const std::string damaged = read_file(folder.file()).value();
        const Library library{storage::sqlite_store(folder.file())};
        const BackedUp made =
            write_backup(library, [](std::string_view) { return Result<void>{}; }).value();
        EXPECT_TRUE(made.games == games || !made.unread.empty()) << page;
        if (library.find()) {
            ++mended;
            EXPECT_EQ(made.games, games) << page;
            EXPECT_EQ(import_text(library, "f5"), 1U) << page;
            expect_sound(folder);
            continue;
        }
        EXPECT_TRUE(read_file(folder.file()).value() == damaged) << page;
        if (made.games == games || std::cmp_equal(page, root_page(sound.file(), "games"))) continue;
        ++salvaged;
        EXPECT_GT(made.games, games - 50) << page;
        EXPECT_THAT(made.unread, ElementsAre(HasSubstr("lacks games "))) << page;
    }
    EXPECT_GT(mended, 10);
    EXPECT_GT(salvaged, 1);
}

TEST(LibraryFile, AnIndexThatIsWipedSpoiltOrDroppedIsMadeAgain) {
    constexpr std::size_t games = Shelf::most_loose_games + 1;
    const ScratchFolder folder;
    ASSERT_TRUE(import_numbered(folder.open(), 1, games));
    for (const char* sql :
         {"DELETE FROM fingerprints", "DROP TABLE catalogues",
          "UPDATE postings SET value = zeroblob(length(value)) WHERE length(key) > 0",
          "UPDATE catalogues SET value = x'00' WHERE length(key) > 0",
          "UPDATE meta SET value = x'01' WHERE key = CAST('last_id' AS BLOB)"}) {
        run_sql(folder.file(), sql);
        const Library library = folder.open();
        EXPECT_EQ(library.explore({}, Rules::othello, {.player = "black"}).value().total.games,
                  games)
            << sql;
        ASSERT_TRUE(import_numbered(library, 1, 1));
        EXPECT_EQ(library.find().value().size(), games) << sql;
    }
    EXPECT_EQ(add_game(folder.open(), {.record = record_of("f5")}), games + 1);
}

TEST(LibraryFile, ItShrinksWhenTheBinIsEmptied) {
    const ScratchFolder folder;
    Library library = folder.open();
    ASSERT_TRUE(import_numbered(library, 1, 600));
    const auto full = fs::file_size(folder.file());
    ASSERT_TRUE(library.remove(library.find().value()) && library.empty_bin());
    EXPECT_LT(fs::file_size(folder.file()), full / 4);
}

TEST(LibraryFile, TheDataFolderIsOutflankHomeOrElseXdgs) {
    const ScratchFolder folder;
    EXPECT_EQ(0, status_of(start_child([&] {
                  unsetenv("OUTFLANK_HOME");
                  setenv("XDG_DATA_HOME", "relative", 1);
                  setenv("HOME", folder.path().c_str(), 1);
                  EXPECT_EQ(storage::data_folder().value(),
                            folder.path() / ".local/share/outflank");
                  setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
                  EXPECT_EQ(storage::data_folder().value(), folder.path() / "outflank");
                  setenv("OUTFLANK_HOME", (folder.path() / "mine").c_str(), 1);
                  EXPECT_EQ(fs::status(storage::data_folder().value()).permissions(),
                            fs::perms::owner_all);
                  EXPECT_EQ(storage::data_folder().value(), folder.path() / "mine");
              })));
}

// The fixtures were written by release 1.0, and are never made again: every later release must
// find in them what that one put there.
void expect_release_1_contents(const Library& library) {
    EXPECT_EQ(library.find().value().size(), 302U);
    const Exploration opening = library.explore(after_moves("d3"), Rules::othello).value();
    EXPECT_EQ(opening.total.games, 301);
    EXPECT_EQ(
        library.explore(after_moves("f5d6c3d3c4"), Rules::othello, {.player = "eva"})->total.games,
        1);
    EXPECT_EQ(import_text(library, "[Black \"Éva\"][White \"高梨\"] f5d6c3d3c4"), 0U);
    const Entry annotated = library.load(library.find({.player = "eva"}).value().at(0)).value();
    EXPECT_EQ(tree_of(annotated.record.game), "f5(d6c3d3c4{the Tiger})(f6)");
    EXPECT_EQ(details_of(annotated.record), "Éva|高梨|Open|||2024-02-29||White resigned");
    const Entry unfinished = library.game_to_resume().value().value();
    EXPECT_EQ(unfinished.record.game.start(), *start_position({.handicap = 2}));
    EXPECT_EQ(unfinished.play->white_level, 3);
    EXPECT_EQ(unfinished.play->clocks->black_left, std::chrono::seconds{90});
    EXPECT_EQ(library.document("settings").value(),
              (Document{1, R"({"values":{"page":{"theme":"dark"}}})"}));
    const school::Progress progress = load_progress(library).value();
    EXPECT_EQ(progress.practice.cards().at(0).mistake.played, Square::g7);
    EXPECT_EQ(progress.games.at(0).loss, 41.5);
}

TEST(Fixtures, TheLibraryOfRelease1Opens) {
    const ScratchFolder folder;
    fs::copy_file(OUTFLANK_FIXTURES "/library-1.sqlite", folder.file());
    expect_release_1_contents(folder.open());
    EXPECT_EQ(folder.open().bin().value().size(), 1U);
}

// The browser keeps the same rows, each under the number of its table.
TEST(Fixtures, TheBrowsersRowsOfRelease1Open) {
    const ScratchFolder folder;
    fs::copy_file(OUTFLANK_FIXTURES "/library-1.sqlite", folder.file());
    const auto file = storage::sqlite_store(folder.file());
    const auto browser = std::make_shared<storage::MemoryStore>();
    ASSERT_TRUE(file->read([&](Transaction& transaction) {
        for (char number = 0;
             const std::string_view name : {"meta", "documents", "games", "bin", "fingerprints",
                                            "loose", "catalogues", "postings", "tallies"}) {
            const auto table = std::ranges::find(table_names, name) - table_names.begin();
            transaction.scan(static_cast<Table>(table), {}, [&](auto key, auto value) {
                browser->apply({number + std::string{key}, std::string{value}});
            });
            ++number;
        }
    }));
    expect_release_1_contents(Library::open(browser).value());
}

// These belong to other code, which might change them without a thought for the library.
TEST(Fixtures, TheStoredNumbersAndHashesKeepTheirMeanings) {
    const auto numbers = [](auto... values) { return std::vector{static_cast<int>(values)...}; };
    using formats::Ending;
    EXPECT_THAT(numbers(Rules::othello, Rules::reversi, Rules::anti), ElementsAre(0, 1, 2));
    EXPECT_THAT(numbers(Ending::score, Ending::resignation, Ending::time), ElementsAre(0, 1, 2));
    EXPECT_THAT(numbers(MoveMark::good, MoveMark::dubious, SquareMark::Shape::circle,
                        SquareMark::Shape::label),
                ElementsAre(1, 6, 0, 4));
    const Game game = record_of("d3c5").game;
    EXPECT_EQ(line_key(game), 2982059690385081148U);
    EXPECT_EQ(Place::all_in(game)[game.current()].of_comment("note", false), 13452966611266266067U);
    EXPECT_EQ(detail_key(0, "Ann"), 9185149461974151808U);
}

// As the first release's, these are never made again.
void expect_version_3_contents(const Library& library) {
    EXPECT_EQ(library.find().value().size(), 4U);
    EXPECT_EQ(library.find({.player = "高梨"}).value().size(), 1U);
    EXPECT_THAT(own_names(library).value(), ElementsAre("Éva"));
    EXPECT_EQ(level_results(library).value().at(0).outcome, engine::LevelResult::Outcome::won);
    const school::Progress progress = load_progress(library).value();
    EXPECT_EQ(progress.lessons_finished(), 1U);
    EXPECT_EQ(progress.practice.cards().size(), 3U);
    const std::string all = backup_of(library);
    for (const char* kept :
         {"C[the Tiger]", "trainer/repertoire/black/", "trainer/review/", "wood"})
        EXPECT_THAT(all, ::testing::HasSubstr(kept));
}

TEST(Fixtures, TheLibraryAndTheBackupOfVersion3Open) {
    const std::string backup = read_file(OUTFLANK_FIXTURES "/backup-3.jsonl").value();
    const ScratchFolder folder;
    fs::copy_file(OUTFLANK_FIXTURES "/library-3.sqlite", folder.file());
    Library stored = folder.open();
    expect_version_3_contents(stored);
    EXPECT_THAT(restore(stored, backup).value().games, ::testing::FieldsAre(0U, 4U, 0U, 0U));

    Library restored = storage::temporary_library();
    ASSERT_EQ(error_of(restore(restored, backup)), "");
    expect_version_3_contents(restored);
}

TEST(Fixtures, TheBackupOfRelease1IsRestored) {
    Library library = storage::temporary_library();
    ASSERT_EQ(error_of(restore(library, read_file(OUTFLANK_FIXTURES "/backup-1.jsonl").value())),
              "");
    expect_release_1_contents(library);
}

TEST(Fixtures, Release1sBackupAddsNothingToItsOwnLibrary) {
    const ScratchFolder folder;
    fs::copy_file(OUTFLANK_FIXTURES "/library-1.sqlite", folder.file());
    Library library = folder.open();
    EXPECT_THAT(
        restore(library, read_file(OUTFLANK_FIXTURES "/backup-1.jsonl").value()).value().games,
        ::testing::FieldsAre(0U, 302U, 0U, 0U));
}

// Release 1 imported these files, and kept less of them than this one does.
TEST(Fixtures, Release1sGamesAreKnownWhenTheirFilesAreImportedAgain) {
    const ScratchFolder folder;
    fs::copy_file(OUTFLANK_FIXTURES "/library-1-imports.sqlite", folder.file());
    const Library library = folder.open();
    for (const auto& [file, merged_then] : {std::pair{"short-dates.csv", 1U},
                                            {"wthor-as-csv.csv", 1U},
                                            {"rematch.pgn", 1U},
                                            {"extras.sgf", 0U},
                                            {"nag.pgn", 0U},
                                            {"xot-game.pgn", 0U},
                                            {"results.csv", 0U}}) {
        EXPECT_EQ(
            import_text(library,
                        read_file(OUTFLANK_FIXTURES "/../../inputs/" + std::string{file}).value()),
            merged_then)
            << file;
    }
    EXPECT_EQ(library.find({.player = "Archer"}).value().size(), 2U);
}

TEST(Fixtures, TheMigrationOfRelease1sLibrarySurvivesAKillAtAnyMoment) {
    const auto migrate = [](const ScratchFolder& folder) { ASSERT_TRUE(folder.open().find()); };
    Random random{6};
    std::chrono::microseconds span{0};
    for (int kills = 0; kills < 20; ++kills) {
        const ScratchFolder folder;
        fs::copy_file(OUTFLANK_FIXTURES "/library-1.sqlite", folder.file());
        const auto start = std::chrono::steady_clock::now();
        if (kills == 0) {
            migrate(folder);
            span = std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() -
                                                                start);
        } else {
            kill_at_random(random, span, [&](const auto& report) {
                report(0);
                migrate(folder);
                for (;;) pause();
            });
        }
        expect_release_1_contents(folder.open());
        EXPECT_EQ(run_sql(folder.file(), "PRAGMA integrity_check"), "ok");
    }
}

TEST(Fixtures, OnAFullDiskRelease1sLibraryIsSearchedAndBackedUp) {
    const ScratchFolder folder;
    fs::copy_file(OUTFLANK_FIXTURES "/library-1.sqlite", folder.file());
    EXPECT_EQ(0, status_of(start_child([&] {
                  std::signal(SIGXFSZ, SIG_IGN);
                  rlimit limit{0, RLIM_INFINITY};
                  setrlimit(RLIMIT_FSIZE, &limit);
                  const Library library{storage::sqlite_store(folder.file())};
                  const auto made =
                      write_backup(library, [](std::string_view) { return Result<void>{}; });
                  const auto found = library.find({.player = "eva"});
                  limit.rlim_cur = RLIM_INFINITY;
                  setrlimit(RLIMIT_FSIZE, &limit);
                  ASSERT_EQ(error_of(made) + error_of(found), "");
                  EXPECT_EQ(made->games, 302U);
                  EXPECT_EQ(found->size(), 1U);
              })));
}

}  // namespace
}  // namespace outflank::library
