#include "base/result.hpp"
#include "base/words.hpp"

#include <gtest/gtest.h>

namespace outflank {

namespace {

Catalogue some_french() {
    Catalogue french{"fr", {}, [](std::uint64_t count) { return std::size_t{count > 1}; }};
    french.messages[{"", "{a} before {b}"}] = {"{b} après {a}"};
    french.messages[{"a move", "pass"}] = {"passe"};
    french.messages[{"", "{count} disc"}] = {"{count} pion", "{count} pions"};
    return french;
}

TEST(Words, WhatFillsAGapIsNotSearchedForGaps) {
    EXPECT_EQ(tr("{a} before {b}", {{"a", "{b}"}, {"b", 2}}), "{b} before 2");
    EXPECT_EQ(tr("{other} {{a}} {", {{"a", 1}}), "{other} {1} {");
}

TEST(Words, ALanguageIsSpokenForAsLongAsItIsSet) {
    const Catalogue french = some_french();
    {
        const Speaking speaking{&french};
        EXPECT_EQ(tr("{a} before {b}", {{"a", 1}, {"b", 2}}), "2 après 1");
        EXPECT_EQ(refuse("{a} before {b}", {{"a", 1}, {"b", 2}}).value().message, "2 après 1");
        EXPECT_EQ(tr("not there"), "not there");
        EXPECT_EQ(tr("pass"), "pass");
        {
            const Speaking english{nullptr};
            EXPECT_EQ(tr_in("a move", "pass"), "pass");
        }
        EXPECT_EQ(tr_in("a move", "pass"), "passe");
    }
    EXPECT_EQ(tr_in("a move", "pass"), "pass");
}

TEST(Words, APluralFollowsItsLanguage) {
    const auto discs = [](int count) { return tr_count("{count} disc", "{count} discs", count); };
    EXPECT_EQ(discs(0), "0 discs");
    EXPECT_EQ(discs(1), "1 disc");
    const Catalogue french = some_french();
    const Speaking speaking{&french};
    EXPECT_EQ(discs(0), "0 pion");
    EXPECT_EQ(discs(2), "2 pions");
}

TEST(Words, SentencesAndChoicesAreJoined) {
    EXPECT_EQ(in_a_row({"", "One.", "", "Two."}), "One. Two.");
    const std::vector<std::string> names{"a", "b", "c"};
    EXPECT_EQ(either_of(names), "a, b or c");
    EXPECT_EQ(either_of(std::span{names}.first(1)), "a");
}

}  // namespace

}  // namespace outflank
