#include "base/assets.hpp"
#include "checker/meanings/meaning.hpp"
#include "text/po.hpp"

#include <gtest/gtest.h>

namespace outflank {
namespace {

// Black is {me}, and c4 stands in every other gap.
std::string with_gaps_filled(std::string text) {
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{')) {
        const std::string gap = text.substr(open, text.find('}') - open + 1);
        const char* side = gap == "{me}" ? "Black" : "White";
        text.replace(open, gap.size(), gap == "{me}" || gap == "{foe}" ? side : "c4");
    }
    return text;
}

TEST(Catalogue, EveryWordingOfEveryClaimFitsItsPatternInTheChecker) {
    const std::vector<PoEntry> entries = read_po(asset("words/coach.pot")).value();
    int wordings = 0;
    for (const PoEntry& entry : entries) {
        const std::string id = entry.context.substr(0, entry.context.find('/'));
        if (id.empty() || id == "title" || id == "habit") continue;
        const claims::Meaning* meaning = claims::meaning_of(id);
        ASSERT_NE(meaning, nullptr) << id;
        claims::Voice voice{.me = 'X'};
        if (entry.context != id) voice.listener = entry.context.ends_with("/you") ? 'X' : 'O';
        for (const std::string& english : {entry.english, entry.english_plural}) {
            if (english.empty()) continue;
            const std::string text =
                id == "illegal" ? "d4 is occupied." : with_gaps_filled(english);
            const auto reading = claims::read(text, meaning->pattern, voice);
            EXPECT_TRUE(reading && reading->rest.empty()) << entry.context << ": " << text;
            ++wordings;
        }
    }
    EXPECT_GT(wordings, 300);
}

}  // namespace
}  // namespace outflank
