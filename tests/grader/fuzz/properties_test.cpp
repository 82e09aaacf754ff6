#include <gtest/gtest.h>

#include <random>

#include "fuzz/checks.h"

namespace grader {
namespace {

/// Most bytes are high ones, which the checks turn into words of the parser's own language.
void expect_to_hold(void (*check)(std::string_view), int inputs) {
    std::mt19937 random(1);
    for (int count = 0; count < inputs; ++count) {
        std::string input(random() % (2 + count % 60), '\0');
        for (char& byte : input) byte = static_cast<char>(random() | (count % 4 == 0 ? 0 : 0x80));
        ASSERT_NO_THROW(check(input)) << testing::PrintToString(input);
    }
}

}  // namespace

TEST(Properties, OfSignatures) { expect_to_hold(check_signatures, 500); }
TEST(Properties, OfDates) { expect_to_hold(check_dates, 500); }
TEST(Properties, OfDownloads) { expect_to_hold(check_downloads, 200); }
TEST(Properties, OfEncodings) { expect_to_hold(check_encodings, 300); }
TEST(Properties, OfFragments) { expect_to_hold(check_fragments, 1000); }
TEST(Properties, OfLexers) { expect_to_hold(check_lexers, 500); }
TEST(Properties, OfLikeness) { expect_to_hold(check_likeness, 1000); }
TEST(Properties, OfOutlines) { expect_to_hold(check_outline, 2000); }
TEST(Properties, OfSheets) { expect_to_hold(check_sheets, 300); }

}  // namespace grader
