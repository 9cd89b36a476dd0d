#include "text/plural_rule.hpp"
#include "text/po.hpp"

#include <gtest/gtest.h>

namespace outflank {

namespace {

constexpr std::string_view french_po = R"po(# A comment.
msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "a move"
msgid "pass"
msgstr "pas"
"se \"x\"\n"

msgid "{count} disc"
msgid_plural "{count} discs"
msgstr[0] "{count} pion"
msgstr[1] "{count} pions"

#, fuzzy
msgid "unsure"
msgstr "incertain"

msgid "untranslated"
msgstr ""
)po";

TEST(Po, ACatalogueHasWhatIsTranslatedAndSure) {
    const auto french = read_catalogue(french_po);
    ASSERT_TRUE(french);
    EXPECT_EQ(french->language, "fr");
    EXPECT_EQ(french->messages.size(), 2U);
    const Speaking speaking{&*french};
    EXPECT_EQ(tr_in("a move", "pass"), "passe \"x\"\n");
    EXPECT_EQ(tr_count("{count} disc", "{count} discs", 0), "0 pion");
    EXPECT_EQ(tr_count("{count} disc", "{count} discs", 2), "2 pions");
}

TEST(Po, AFaultIsNamed) {
    EXPECT_EQ(read_po("msgid \"a\"\nmsgstr b\n").error().message, "line 2: not PO");
    EXPECT_EQ(read_catalogue("msgid \"a\"\nmsgstr \"b\"\n").error().message,
              "the header has no sound Plural-Forms");
}

TEST(PluralRules, ThoseOfGettextsManualAreFollowed) {
    const auto forms = [](std::string_view expression) {
        const PluralRule rule = plural_rule(expression).value();
        std::string digits;
        for (const unsigned count : {0U, 1U, 2U, 5U, 11U, 21U, 22U, 112U})
            digits += std::to_string(rule(count));
        return digits;
    };
    EXPECT_EQ(forms("0"), "00000000");
    EXPECT_EQ(forms("n != 1"), "10111111");
    EXPECT_EQ(forms("(n > 1)"), "00111111");
    EXPECT_EQ(
        forms("n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"),
        "20122012");
}

TEST(PluralRules, NonsenseIsRefused) {
    for (const char* expression : {"", "(n > 1", "n >", "m", "n ? 1", "n 1"}) {
        EXPECT_FALSE(plural_rule(expression).has_value()) << expression;
    }
}

}  // namespace

}  // namespace outflank
