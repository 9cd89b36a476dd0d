#include "formats/opening_names.hpp"

#include "rules/notation.hpp"
#include "rules/symmetry.hpp"
#include "support/boards.hpp"

#include <gtest/gtest.h>

namespace outflank::formats {
namespace {

std::string name_of(std::string_view moves) {
    const NamedOpening* opening = opening_of(parse_transcript(moves).value());
    return opening == nullptr ? "" : opening->name;
}

TEST(OpeningNames, EachOfSixtyOrMoreIsFoundByItsNameAndInEveryOrientation) {
    EXPECT_GE(named_openings().size(), 60U);
    for (const NamedOpening& opening : named_openings()) {
        EXPECT_EQ(opening_called(opening.name), &opening) << opening.name;
        EXPECT_EQ(opening_of(opening.moves), &opening) << opening.name;
        const Position position = after_moves(transcript(opening.moves));
        for (const Symmetry symmetry : symmetries) {
            EXPECT_EQ(opening_at(transformed(position, symmetry)), &opening) << opening.name;
        }
    }
}

TEST(OpeningNames, AGameKeepsTheLastNameThatItReached) {
    EXPECT_EQ(name_of("f5"), "");
    EXPECT_EQ(name_of("f5d6c3"), "Perpendicular");
    EXPECT_EQ(name_of("f5d6c3d3c4"), "Tiger");
    EXPECT_EQ(name_of("c4e3f6e6f5c5"), "Tiger");
}

TEST(OpeningNames, AntiOthelloHasNone) {
    const auto& tiger = opening_called("Tiger")->moves;
    EXPECT_NE(opening_of(tiger, {}, Rules::othello), nullptr);
    EXPECT_EQ(opening_of(tiger, {}, Rules::anti), nullptr);
}

TEST(OpeningNames, AnotherOrderOfMovesReachesTheSameName) {
    EXPECT_EQ(name_of("f5d6c4d3c3"), "Tiger");
}

TEST(OpeningNames, ANameIsFoundWhateverItsCapitals) {
    ASSERT_NE(opening_called("rose-BILL"), nullptr);
    EXPECT_EQ(transcript(opening_called("rose-BILL")->moves), "f5d6c3d3c4f4c5b3c2");
    EXPECT_EQ(opening_called("Sicilian"), nullptr);
}

}  // namespace
}  // namespace outflank::formats
