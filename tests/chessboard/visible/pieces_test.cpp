#include <stdexcept>

#include "piece_checks.h"
#include "reads_like.h"

TEST(Steps, OfTheKing) {
    EXPECT_TRUE(reaches("King D5", "D6, E6, E5, E4, D4, C4, C5, C6"));
    EXPECT_TRUE(reaches("King A1", "A2, B2, B1"));
    EXPECT_TRUE(reaches("King H8", "H7, G7, G8"));
}

TEST(Steps, OfTheHorse) {
    EXPECT_TRUE(reaches("Horse E3", "F5, G4, G2, F1, D1, C2, C4, D5"));
    EXPECT_TRUE(reaches("Horse B7", "D8, D6, C5, A5"));
    EXPECT_TRUE(reaches("Horse H1", "F2, G3"));
}

TEST(Rays, OfTheRook) {
    EXPECT_TRUE(reaches("Rook A7", "A8, B7, C7, D7, E7, F7, G7, H7, A6, A5, A4, A3, A2, A1"));
    EXPECT_TRUE(reaches("Rook H1", "H2, H3, H4, H5, H6, H7, H8, G1, F1, E1, D1, C1, B1, A1"));
}

TEST(Rays, OfTheBishop) {
    EXPECT_TRUE(reaches("Bishop B2", "C3, D4, E5, F6, G7, H8, C1, A1, A3"));
    EXPECT_TRUE(reaches("Bishop A8", "B7, C6, D5, E4, F3, G2, H1"));
}

TEST(Rays, OfTheQueen) {
    EXPECT_TRUE(reaches("Queen F6",
                        "F7, F8, G7, H8, G6, H6, G5, H4, F5, F4, F3, F2, F1, E5, D4, C3, B2, A1, "
                        "E6, D6, C6, B6, A6, E7, D8"));
}

TEST(Pawn, GoesOneStepNorthIfItCan) {
    EXPECT_TRUE(reaches("Pawn E2", "E3"));
    EXPECT_TRUE(reaches("Pawn A1", "A2"));
    EXPECT_TRUE(reaches("Pawn H7", "H8"));
    EXPECT_TRUE(reaches("Pawn C8", ""));
}

TEST(Listing, GoesClockwiseFromNorth) {
    EXPECT_TRUE(is_listed_like("King D5", "D6, E6, E5, E4, D4, C4, C5, C6"));
    EXPECT_TRUE(is_listed_like("Horse E3", "F5, G4, G2, F1, D1, C2, C4, D5"));
}

TEST(Listing, GoesRayByRayNearestFirst) {
    EXPECT_TRUE(is_listed_like("Rook C3", "C4, C5, C6, C7, C8, D3, E3, F3, G3, H3, C2, C1, B3, A3"));
    EXPECT_TRUE(is_listed_like("Bishop C3", "D4, E5, F6, G7, H8, D2, E1, B2, A1, B4, A5"));
    EXPECT_TRUE(is_listed_like("Queen F6",
                               "F7, F8, G7, H8, G6, H6, G5, H4, F5, F4, F3, F2, F1, E5, D4, C3, B2, A1, "
                               "E6, D6, C6, B6, A6, E7, D8"));
}

TEST(CommandInput, EitherCaseAndSpacesAround) {
    EXPECT_TRUE(reads_like<OneText>(under_test::piece_moves, "king a1", "King A1"));
    EXPECT_TRUE(reads_like<OneText>(under_test::piece_moves, "  ROOK h1 ", "Rook H1"));
}

TEST(CommandInput, AKnightIsAHorse) {
    EXPECT_TRUE(reads_like<OneText>(under_test::piece_moves, "Knight B7", "Horse B7"));
}

TEST(CommandInput, AnythingElseThrows) {
    for (const char* text : {"", "D5", "King", "King Z9", "Kin D5", "King D55", "Dragon D5", "King D5 E6"}) {
        EXPECT_THROWS(under_test::piece_moves(text), std::invalid_argument);
    }
}
