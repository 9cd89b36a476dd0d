// `./run`, on a copy of the scripts and with stand-ins for apt and the build tools.
#include "harness.hpp"

#include <gmock/gmock.h>

namespace outflank {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class RunScript : public CommandTest {
protected:
    void SetUp() override {
        fs::create_directories(folder() / "a checkout");
        fs::copy(source_folder() / "run", folder() / "a checkout");
        fs::copy(source_folder() / "scripts", folder() / "a checkout/scripts");
        environment["PATH"].insert(0, (folder() / "bin:").string());
        environment["XDG_CACHE_HOME"] = folder();
        environment["LOG"] = write("installed", "");

        program("bin/sudo", R"(exec "$@")");
        program("bin/dpkg-query",
                R"(for name in $(cat "$LOG"); do printf "installed:$name "; done)");
        program("bin/apt-cache", R"([ "$2" = libboost1.81-dev ] || echo "  Candidate: 1.0")");
        program("bin/apt-get", R"(echo noise; echo "$@" >>"$LOG")");
        program("bin/node", "echo v20.19.0");
        program("bin/npm", "");
        program("bin/cmake", "echo noise; touch build/build.ninja build/CMakeCache.txt");
        program("bin/ninja", "cat >/dev/null; echo 'ninja: no work to do.'");
        program("a checkout/scripts/words", "");
        program("a checkout/build/outflank", R"(printf '[%s]' "$PWD" "$@"; cat; exit 7)");
    }

    void program(const fs::path& name, const std::string& script) const {
        fs::permissions(write(name, "#!/bin/sh\n" + script + '\n'), fs::perms::owner_all);
    }

    void hide_emcc_and_micromamba() {
        shell("for tool in bash cat dirname env grep gzip ls mkdir mktemp realpath rm sh tail tar "
              "tee touch; do"
              " ln -s $(command -v $tool) bin; done");
        environment["PATH"] = folder() / "bin";
        environment["CI"] = "";
    }
};

TEST_F(RunScript, LeavesTheFolderArgumentsStreamsAndStatusToTheProgram) {
    const Finished run = shell("'a checkout/run' show '' 'a b'", "input");
    EXPECT_EQ(run.out, '[' + fs::canonical(folder()).string() + "][show][][a b]input");
    EXPECT_EQ(run.status, 7);
}

TEST_F(RunScript, SaysWhatItInstallsAndIsSilentTheSecondTime) {
    EXPECT_THAT(shell("'a checkout/run' build").err, HasSubstr("installing with apt: g++ cmake"));
    EXPECT_THAT(read("installed"), HasSubstr(" libboost1.83-dev "));
    EXPECT_THAT(read("installed"), testing::Not(HasSubstr("gtest")));

    const Finished again = shell("'a checkout/run' build");
    EXPECT_EQ(again.status, 0);
    EXPECT_EQ(again.out + again.err, "");
}

TEST_F(RunScript, AFailedBuildNeverRunsAnOldProgram) {
    program("bin/ninja", "echo 'FAILED: game.o'; exit 1");
    const Finished run = shell("'a checkout/run' play");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr("FAILED: game.o"));
}

TEST_F(RunScript, AStageStopsAtItsFirstFailureAndTheOthersStillRun) {
    program("bin/ninja", R"(case "$*" in *sanitize*) exit 1; esac)");
    program("bin/ctest", "");
    const Finished run = shell("'a checkout/run' test sanitize program");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, testing::ContainsRegex("sanitize +FAILED.*program +passed"));
}

TEST_F(RunScript, EverythingIsInstalledAtOnceAndLaterBuildsStartEarlyAtALowPriority) {
    program("bin/ninja",
            R"(case "$*" in *sanitize*) nice >"$LOG.new"; mv "$LOG.new" "$LOG.built"; esac)");
    // The first stage's tests cannot end until the last stage's build has.
    program("bin/ctest", R"(until [ -f "$LOG.built" ]; do sleep 0.1; done; nice >>"$LOG.tested")");
    const Finished run = shell("'a checkout/run' test program sanitize");
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    EXPECT_EQ(read("installed.built"), "19\n");
    EXPECT_EQ(read("installed.tested"), shell("nice; nice").out);
    EXPECT_THAT(shell("grep ' install ' installed").lines(),
                testing::ElementsAre(HasSubstr("libclang-rt-19-dev")));
}

TEST_F(RunScript, TheCpusStageBuildsBothProgramsThatItRuns) {
    program("bin/ninja", R"(echo "$@" >>"$LOG")");
    program("a checkout/scripts/check-cpus", "");
    EXPECT_EQ(shell("'a checkout/run' test cpus").status, 0);
    EXPECT_THAT(read("installed"), HasSubstr("-C build outflank outflank-lab\n"));
}

TEST_F(RunScript, WithoutEmscriptenTheSiteStageIsSkippedExceptInCi) {
    hide_emcc_and_micromamba();
    const Finished run = shell("'a checkout/run' test site");
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out, testing::ContainsRegex("site +SKIPPED.*Emscripten"));
    EXPECT_EQ(shell("CI=true 'a checkout/run' test site").status, 1);
    EXPECT_EQ(shell("'a checkout/run' site").status, 1);
}

TEST_F(RunScript, WithoutEmscriptenThePackagesLeaveOutTheSiteExceptInCi) {
    hide_emcc_and_micromamba();
    program("made/bin/outflank", R"(echo '"moves"')");
    write("made/share/bash-completion/completions/outflank",
          "_outflank() { COMPREPLY=(); ((COMP_CWORD > 2)) || COMPREPLY=(import); }");
    write("made/share/man/man6/outflank.6", "outflank analyse INPUT");
    shell("gzip made/share/man/man6/outflank.6");
    program("bin/cpack", "mkdir build/packages; tar -czf build/packages/a.tar.gz -C .. made");
    const Finished run = shell("'a checkout/run' package");
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("SKIPPED the site"));
    EXPECT_EQ(shell("CI=true 'a checkout/run' package").status, 1);
}

TEST_F(RunScript, ScriptsThatStartTogetherInstallNodeOnce) {
    program("bin/node", R"(cat "$XDG_CACHE_HOME/outflank/node/version")");
    program("bin/micromamba", R"(echo once >>"$LOG.node"; sleep 1; cd "$XDG_CACHE_HOME/outflank"
                                 mkdir node && echo v20.19.0 >node/version)");
    shell("cd 'a checkout'; ./run build & ./run build & scripts/install build & wait");
    EXPECT_EQ(read("installed.node"), "once\n");
}

}  // namespace
}  // namespace outflank
