#include "support/text.h"

#include <gtest/gtest.h>

namespace grader {

TEST(Printable, KeepsOrdinaryTextInAnyScript) { EXPECT_EQ(printable("Zoë ⚈\tok\n"), "Zoë ⚈\tok\n"); }

TEST(Printable, EscapesWhatCouldDriveATerminal) {
    EXPECT_EQ(printable("\x1b[2J\r\xc2\x9b\xe2\x80\xa8"), "\\x1b[2J\\x0d\\u009b\\u2028");
}

TEST(Printable, EscapesBytesThatAreNotUtf8) {
    EXPECT_EQ(printable("\xff\xc0\x80\xed\xa0\x80\xe2"), "\\xff\\xc0\\x80\\xed\\xa0\\x80\\xe2");
}

TEST(Clipped, CutsBetweenCharacters) {
    EXPECT_EQ(clipped("aë", 2), "a…");
    EXPECT_EQ(clipped("aë", 3), "aë");
}

TEST(DidYouMean, OffersOnlyACloseWord) {
    EXPECT_EQ(did_you_mean("makrs", {"hint", "marks"}), "; did you mean 'marks'?");
    EXPECT_EQ(did_you_mean("colour", {"hint", "marks"}), "");
}

TEST(Demangled, ChangesOnlyTheLinkersNames) {
    EXPECT_EQ(demangled("no _ZN7testing4TestC2Ev, _Z1fB5cxx11v; my_Z1fv _Zebra"),
              "no testing::Test::Test(), f(); my_Z1fv _Zebra");
    EXPECT_EQ(demangled("_ZN7testing4Te"), "(a long name)");
}

}  // namespace grader
