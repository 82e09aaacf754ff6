#include <stdexcept>

#include "reads_like.h"
#include "square_checks.h"

using under_test::is_light;
using under_test::knight_distance;
using under_test::knight_route;

TEST(Colour, OfTheHandoutsSquares) {
    EXPECT_TRUE(has_colour("d3", true));
    EXPECT_TRUE(has_colour("g5", false));
    EXPECT_TRUE(has_colour("e6", true));
}

TEST(Colour, OfTheCorners) {
    EXPECT_TRUE(has_colour("a1", false));
    EXPECT_TRUE(has_colour("a8", true));
    EXPECT_TRUE(has_colour("h1", true));
    EXPECT_TRUE(has_colour("h8", false));
}

TEST(ColourInput, EitherCaseAndSpacesAround) {
    EXPECT_TRUE(reads_like<OneText>(is_light, "D3", "d3"));
    EXPECT_TRUE(reads_like<OneText>(is_light, "  g5", "g5"));
    EXPECT_TRUE(reads_like<OneText>(is_light, " E6  ", "e6"));
}

TEST(ColourInput, AnythingElseThrows) {
    for (const char* text : {"", " ", "d", "i1", "a9", "a0", "11", "3d", "d33", "d 3"}) {
        EXPECT_THROWS(is_light(text), std::invalid_argument);
    }
}

TEST(Distance, OfNoMoveAndOfEachSingleMove) {
    EXPECT_TRUE(distance_is_that_of({"d4"}));
    for (const char* to : {"e6", "f5", "f3", "e2", "c2", "b3", "b5", "c6"})
        EXPECT_TRUE(distance_is_that_of({"d4", to}));
}

TEST(Distance, OfSeveralMoves) {
    EXPECT_TRUE(distance_is_that_of({"d4", "f3", "e5"}));
    EXPECT_TRUE(distance_is_that_of({"d4", "f5", "e3", "d5"}));
    EXPECT_TRUE(distance_is_that_of({"c3", "e4", "c5", "d3", "e5"}));
}

TEST(DistanceAtEdges, ReachesEachEdge) {
    EXPECT_TRUE(distance_is_that_of({"a1"}));
    EXPECT_TRUE(distance_is_that_of({"g2", "e3", "f1", "h2"}));
    EXPECT_TRUE(distance_is_that_of({"g2", "e3", "d5", "c7", "a8"}));
    EXPECT_TRUE(distance_is_that_of({"h8", "g6", "f4", "e6", "d4", "b3", "a1"}));
}

TEST(DistanceAtEdges, TakesNoShortCutOutsideACorner) {
    EXPECT_TRUE(distance_is_that_of({"a1", "b3", "c5", "d3", "b2"}));
    EXPECT_TRUE(distance_is_that_of({"h8", "g6", "f4", "e6", "g7"}));
}

TEST(DistanceInput, EitherCaseAndSpacesAround) {
    EXPECT_TRUE(reads_like<TwoTexts>(knight_distance, {"D4", " e5 "}, {"d4", "e5"}));
    EXPECT_TRUE(reads_like<TwoTexts>(knight_distance, {" d4 ", "D4"}, {"d4", "d4"}));
}

TEST(DistanceInput, AnythingElseThrows) {
    EXPECT_THROWS(knight_distance("", "d4"), std::invalid_argument);
    EXPECT_THROWS(knight_distance("d4", "d44"), std::invalid_argument);
    EXPECT_THROWS(knight_distance("z9", "z9"), std::invalid_argument);
}

TEST(Route, HasBothEnds) {
    EXPECT_TRUE(route_is_like({"d4"}));
    EXPECT_TRUE(route_is_like({"d4", "e6"}));
}

TEST(Route, IsAShortestOneOnTheBoard) {
    EXPECT_TRUE(route_is_like({"g2", "e3", "f1", "h2"}));
    EXPECT_TRUE(route_is_like({"g2", "e3", "d5", "c7", "a8"}));
    EXPECT_TRUE(route_is_like({"a1", "b3", "c5", "d3", "b2"}));
}

TEST(RouteInput, ComesBackInLowerCaseWithoutSpaces) {
    EXPECT_TRUE(reads_like<TwoTexts>(knight_route, {"G2", "H2"}, {"g2", "h2"}));
    EXPECT_TRUE(reads_like<TwoTexts>(knight_route, {" d4", "D4 "}, {"d4", "d4"}));
}

TEST(RouteInput, AnythingElseThrows) {
    EXPECT_THROWS(knight_route("d4", ""), std::invalid_argument);
    EXPECT_THROWS(knight_route("d44", "d4"), std::invalid_argument);
    EXPECT_THROWS(knight_route("z9", "z9"), std::invalid_argument);
}
