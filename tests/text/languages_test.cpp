#include "base/assets.hpp"
#include "text/languages.hpp"
#include "text/po.hpp"

#include <algorithm>
#include <fstream>
#include <gmock/gmock.h>
#include <set>
#include <sstream>

namespace outflank {

namespace {

std::set<std::string> gaps_in(const std::string& text) {
    std::set<std::string> gaps;
    for (auto open = text.find('{'); open != text.npos; open = text.find('{', open + 1)) {
        gaps.insert(text.substr(open, text.find('}', open) - open + 1));
    }
    return gaps;
}

// The English of each message that is missing or has other gaps.
std::vector<std::string> faults_of(const Catalogue& catalogue, const std::vector<PoEntry>& wanted) {
    std::vector<std::string> faults;
    for (const PoEntry& entry : wanted) {
        if (entry.english.empty()) continue;
        // Each form of a plural may have the gaps of either English one.
        const auto fits = [&entry](const std::string& form) {
            return gaps_in(form) == gaps_in(entry.english) ||
                   (!entry.english_plural.empty() &&
                    gaps_in(form) == gaps_in(entry.english_plural));
        };
        const auto found = catalogue.messages.find({entry.context, entry.english});
        if (found == catalogue.messages.end() || !std::ranges::all_of(found->second, fits))
            faults.push_back(entry.english);
    }
    return faults;
}

TEST(Languages, EachHasEveryMessageWithItsGaps) {
    std::ostringstream text;
    text << std::ifstream{OUTFLANK_TEMPLATE}.rdbuf();
    const auto wanted = read_po(text.str());
    ASSERT_TRUE(wanted && !wanted->empty());
    for (const std::string& language : languages()) {
        const auto catalogue = catalogue_for(language);
        ASSERT_TRUE(catalogue) << catalogue.error().message;
        if (*catalogue == nullptr) continue;
        EXPECT_EQ((*catalogue)->language, language);
        EXPECT_THAT(faults_of(**catalogue, *wanted), testing::IsEmpty()) << language;
    }
}

TEST(Languages, AMissingMessageOrGapIsAFault) {
    Catalogue catalogue;
    catalogue.messages[{"", "{a} {b}"}] = {"{b}{a}"};
    catalogue.messages[{"", "{a}!"}] = {"{b}!"};
    std::vector<PoEntry> wanted;
    for (const char* english : {"{a} {b}", "{a}!", "lost"}) wanted.emplace_back().english = english;
    EXPECT_THAT(faults_of(catalogue, wanted), testing::ElementsAre("{a}!", "lost"));
}

TEST(Languages, ALocaleNamesItsLanguageOrEnglish) {
    const std::vector<std::string> known{"en", "fr", "pt", "pt_BR"};
    EXPECT_EQ(language_of("fr_CA.UTF-8", known), "fr");
    EXPECT_EQ(language_of("fr@euro", known), "fr");
    EXPECT_EQ(language_of("pt_BR.UTF-8", known), "pt_BR");
    EXPECT_EQ(language_of("de_DE", known), "en");
    EXPECT_EQ(language_of("C.UTF-8", known), "en");
}

TEST(Languages, AnUnknownOneIsRefused) {
    EXPECT_THAT(catalogue_for("../book").error().message, testing::StartsWith("expected en"));
}

TEST(Languages, TheTemplateIsNotInTheProgram) {
    EXPECT_THAT(asset_names(), testing::Contains("words/coach.pot"));
    EXPECT_THAT(asset_names(), testing::Not(testing::Contains("words/outflank.pot")));
}

}  // namespace

}  // namespace outflank
