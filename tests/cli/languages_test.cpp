#include "harness.hpp"
#include "text/languages.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

namespace outflank {
namespace {

using testing::HasSubstr;
using testing::Not;

class InEachLanguage : public CommandTest {
protected:
    static std::vector<std::string> others() {
        std::vector<std::string> codes = languages();
        codes.erase(codes.begin());
        return codes;
    }
};

std::set<std::string> squares_in(const std::string& text) {
    static const std::regex square{"[a-h][1-8]"};
    return {std::sregex_token_iterator{text.begin(), text.end(), square}, {}};
}

TEST_F(InEachLanguage, TheLocalePicksItAndTheOptionOverridesThat) {
    environment["LC_ALL"] = "ja_JP.UTF-8";
    EXPECT_THAT(outflank({"show", "f5"}).out, HasSubstr("白"));
    EXPECT_THAT(outflank({"show", "f5", "--lang", "fr"}).out, HasSubstr("Blanc"));
    EXPECT_THAT(outflank({"show", "f5", "--lang", "en"}).out, HasSubstr("White"));
    EXPECT_EQ(outflank({"show", "f5", "--lang", "xx"}).status, 2);
}

TEST_F(InEachLanguage, AMisusedCommandIsExplainedInIt) {
    for (const std::string& language : others()) {
        for (const Arguments& misuse : {Arguments{"show"}, Arguments{"analyse", "f5", "--depth"}}) {
            Arguments arguments{"--lang", language};
            arguments.insert(arguments.end(), misuse.begin(), misuse.end());
            const Finished run = outflank(arguments);
            EXPECT_EQ(run.status, 2);
            EXPECT_THAT(run.err, HasSubstr(misuse.size() == 1 ? "INPUT" : "--depth"));
            EXPECT_THAT(run.err, Not(HasSubstr("required")));
        }
    }
}

TEST_F(InEachLanguage, AReviewHasTheSameClaimsAndNamesTheSameSquares) {
    const auto moves_in = [&](const std::string& language) {
        return outflank({"review", "c4c5f6d3b5f4d2c6e6d6d7a5f3f2f5b4a3e2c2c3b3c7g4", "--depth", "4",
                         "--json", "--lang", language})
            .object()["moves"];
    };
    const auto english = moves_in("en");
    for (const std::string& language : others()) {
        auto moves = moves_in(language).flatten();
        int compared = 0;
        const auto flat = english.flatten();
        for (const auto& [path, value] : flat.items()) {
            if (moves[path] == value) continue;
            EXPECT_THAT(path, testing::ContainsRegex("/(text|summary|title|habit)$"));
            EXPECT_EQ(squares_in(moves[path]), squares_in(value)) << moves[path];
            ++compared;
        }
        EXPECT_GT(compared, 20);
    }
}

TEST_F(InEachLanguage, NothingThatIsStoredIsTranslated) {
    for (const std::string& language : others()) {
        ASSERT_EQ(
            outflank({"play", "--plain", "--lang", language, "--seed", "1"}, "f5\nquit\n").status,
            0);
        ASSERT_EQ(
            outflank({"repertoire", "add", "Tiger", "--as", "black", "--lang", language}).status,
            0);
    }
    outflank({"library", "backup", "all.jsonl"});
    const std::string stored = read("all.jsonl");
    EXPECT_THAT(stored, HasSubstr("Chick"));
    for (const char* word : {"Poussin", "Tigre", "Vous", "\\u"})
        EXPECT_THAT(stored, Not(HasSubstr(word)));
    EXPECT_TRUE(std::ranges::none_of(stored, [](unsigned char byte) { return byte > 127; }));
}

}  // namespace
}  // namespace outflank
