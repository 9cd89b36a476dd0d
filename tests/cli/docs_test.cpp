// The commands that the docs show. Blocks fenced as `sh` are run. Those fenced as `bash` need
// something that a test lacks, such as hours or other machines, so only their names are checked.
#include "base/files.hpp"
#include "harness.hpp"
#include "text/ascii.hpp"

#include <fstream>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace outflank {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
    std::vector<fs::path> all{source_folder() / "README.md"};
    for (const auto& file : fs::directory_iterator{source_folder() / "docs"}) {
        if (file.path().extension() == ".md") all.push_back(file.path());
    }
    return all;
}

std::vector<std::string> blocks(const fs::path& page, const std::string& language) {
    std::vector<std::string> found;
    std::ifstream text{page};
    bool inside = false;
    for (std::string line; std::getline(text, line);) {
        const std::string_view bare = trimmed(line);
        if (bare.starts_with("```")) {
            inside = bare.substr(3) == language;
            if (inside) found.emplace_back();
        } else if (inside && bare.ends_with('\\')) {
            found.back() += bare.substr(0, bare.size() - 1);
        } else if (inside) {
            found.back() += line + '\n';
        }
    }
    return found;
}

// What follows each mention of one of the programs, up to the end of that command.
std::vector<Arguments> invocations(std::string_view block) {
    std::vector<Arguments> all;
    for (const std::string_view line : split(block, "\n")) {
        for (const std::string_view part : split(line.substr(0, line.find('#')), "|;&'\"")) {
            std::optional<Arguments> words;
            for (const std::string_view word : split(part, " ")) {
                const std::string program = fs::path{word}.filename();
                if (words) {
                    words->emplace_back(word.substr(0, word.find('=')));
                } else if (program == "outflank" || program == "outflank-lab") {
                    words = Arguments{program};
                }
            }
            if (words && words->size() > 1) all.push_back(*words);
        }
    }
    return all;
}

TEST(Docs, TheExamplesRun) {
    int examples = 0;
    for (const fs::path& page : pages()) {
        const Sandbox sandbox;
        const std::string games = "f5f4e3d6e6g5c4d3e2d2g4c3\nf5f6d3g5h5h4f7h6c5\n";
        sandbox.write("games.pgn", sandbox.outflank({"convert", "-", "--to", "pgn"}, games).out);
        sandbox.write("club.csv", read_file(input_file("shift-jis-names.csv")).value());
        sandbox.write("endings.obf",
                      "OOOOOX--OXXXXX-XXXXXOXXXXXOXOXXXXXXOXOXXXXOXOOXXX-XOXOXX-XXXXXXX O\n"
                      "OOXXXXXXOXXXXOXOOOOXXXOOOOXXOXXOOOXOXOXOOXOXXOXOO-XOOXXOOXXXXXXO O\n");
        for (const std::string& block : blocks(page, "sh")) {
            const Finished run = sandbox.shell("export PARALLEL_HOME=$PWD\n" + block);
            EXPECT_EQ(run.status, 0) << page.filename() << ":\n" << block << run.err;
            ++examples;
        }
    }
    EXPECT_GT(examples, 0);
}

// A key is promised for ever, so none may slip in unannounced.
TEST(Docs, EveryKeyOfTheJsonIsListed) {
    const Sandbox sandbox;
    const std::string page = read_file(source_folder() / "docs/command-line.md").value();
    for (const std::string command : {"show f5",
                                      "solve e6f4e3f6g5d6e7f5c5",
                                      "analyse f5 --depth 1",
                                      "explain f5 d6 --depth 1",
                                      "review f5 --depth 1",
                                      "convert f5 --to obf",
                                      "library import f5",
                                      "library list",
                                      "library explore f5",
                                      "library collect Best 1",
                                      "library collections",
                                      "library backup | outflank --json library restore -",
                                      "library delete 1",
                                      "levels",
                                      "puzzles --theme wipe-out",
                                      "learn",
                                      "learn --glossary",
                                      "practice",
                                      "practice --openings",
                                      "today",
                                      "library me Ann",
                                      "library review",
                                      "repertoire add f5d6 --as black",
                                      "repertoire list",
                                      "repertoire check f5f6 --as black",
                                      "repertoire note f5 --as black",
                                      "repertoire export",
                                      "repertoire remove f5d6 --as black"}) {
        const nlohmann::json first = sandbox.shell("outflank --json " + command).objects().at(0);
        for (const auto& item : first.items()) {
            EXPECT_NE(page.find('`' + item.key() + '`', page.find("## JSON")), std::string::npos)
                << command << ": " << item.key();
        }
    }
}

TEST(Docs, TheOtherExamplesNameRealCommandsAndOptions) {
    const Sandbox sandbox;
    int commands = 0;
    for (const fs::path& page : pages()) {
        for (const std::string& block : blocks(page, "bash")) {
            for (const Arguments& words : invocations(block)) {
                std::string command = words[0];
                if (!words[1].starts_with('-')) command += ' ' + words[1];
                if (words[1] == "library" || words[1] == "repertoire") command += ' ' + words.at(2);
                const std::string help = sandbox.shell(command + " --help").out;
                EXPECT_THAT(help, testing::HasSubstr("Usage: " + command + ' ')) << page.filename();
                for (const std::string& word : words) {
                    if (!word.starts_with("--")) continue;
                    EXPECT_THAT(help, testing::HasSubstr(word + ' ')) << page.filename();
                }
                ++commands;
            }
        }
    }
    EXPECT_GT(commands, 0);
}

}  // namespace
}  // namespace outflank
