#include <fmt/format.h>
#include <gmock/gmock.h>

#include "kinds/program/comparison.h"
#include "kinds/program/output_patterns.h"

namespace grader {
namespace {

bool are_alike(std::string_view expected, std::string_view got, const Tolerance& allowed = {}) {
    return !first_difference(expected, got, allowed);
}

std::string shown(std::string_view expected, std::string_view got) {
    const Difference difference = first_difference(expected, got, {}).value();
    return std::to_string(difference.line) + "\n" + difference.shown;
}

TEST(OutputPattern, SaysOnlyWhatIsTrueOfTheWholeTexts) {
    using testing::HasSubstr;
    EXPECT_THAT(pattern_of_difference("1 2\n3", "12 3").sentence, HasSubstr("spaces and line breaks"));
    EXPECT_THAT(pattern_of_difference("0.5", ".5").sentence, HasSubstr("another form"));
    EXPECT_EQ(pattern_of_difference("5", ".5").sentence, "");
    EXPECT_FALSE(pattern_of_difference("01:00", "1:0").is_only_form);
    EXPECT_THAT(pattern_of_difference("Yes", "yes").sentence, HasSubstr("capital"));
    EXPECT_THAT(pattern_of_difference("min: 1.500, 01:00", "min: 1.5, 1:0").sentence,
                HasSubstr("another form"));
    EXPECT_THAT(pattern_of_difference("3", "Give 3 numbers: the largest is 3.").sentence,
                HasSubstr("other words"));
    EXPECT_THAT(pattern_of_difference("101\n0", "101").sentence, HasSubstr("stops before"));
    EXPECT_THAT(pattern_of_difference("a: 1, b: 2", "a:1 b; 2").sentence, HasSubstr("punctuation"));
    EXPECT_THAT(pattern_of_difference("1", "").sentence, HasSubstr("empty"));
    for (const auto& [expected, got] :
         {std::pair("3", "It is 33"), {"1.5", "1.6"}, {"10", "1"}, {"yes", "no"}, {"1", "2 1"}})
        EXPECT_EQ(pattern_of_difference(expected, got).sentence, "") << got;
}

TEST(Comparison, OverlooksOnlyWhatCannotBeSeen) {
    EXPECT_TRUE(are_alike("a b\nc\n", "a b  \r\nc"));
    EXPECT_FALSE(are_alike("a b\n", "a  b\n"));
    EXPECT_FALSE(are_alike("a\n", " a\n"));
    EXPECT_FALSE(are_alike("a\nb\n", "a\n\nb\n"));
    EXPECT_FALSE(are_alike("a\n", "A\n"));
    EXPECT_FALSE(are_alike("1.0\n", "1.00\n"));
}

TEST(Comparison, IsLoosenedByEachSetting) {
    EXPECT_TRUE(are_alike("a: 1\n", "\n a:1", {.whitespace = true}));
    EXPECT_FALSE(are_alike("1 2", "12", {.whitespace = true}));
    EXPECT_TRUE(are_alike("Yes", "YES", {.letter_case = true}));
    const Tolerance near{.numbers = 1e-3};
    EXPECT_TRUE(are_alike("x=0.3333 0 2000.0", "x=0.333333 -0.0 2.001e3", near));
    EXPECT_FALSE(are_alike("0.5", "0.502", near));
    EXPECT_FALSE(are_alike("0.5", "nan", near));
    EXPECT_FALSE(are_alike("100000", "100001", near));
}

TEST(Comparison, DecidesTheEdgeOfAToleranceInDecimal) {
    const Tolerance hundredth{.numbers = 0.01};
    for (int cents = -99; cents < 99; ++cents) {
        const auto text = [](int count) { return fmt::format("{:.2f}", count / 100.0); };
        EXPECT_TRUE(are_alike(text(cents), text(cents + 1), hundredth)) << cents;
        EXPECT_TRUE(are_alike(text(cents + 1), text(cents), hundredth)) << cents;
    }
    EXPECT_FALSE(are_alike("0.13", "0.119999999999999999999999", hundredth));
    EXPECT_TRUE(are_alike("-1.1e3", "-1111.0", hundredth));
    EXPECT_FALSE(are_alike("-1.1e3", "-1111.00000000000000001", hundredth));
    EXPECT_TRUE(are_alike("1e999", "1.01e999", hundredth));
    EXPECT_FALSE(are_alike("1e999", "2e99999999999999999999", hundredth));
    EXPECT_FALSE(are_alike("0.01", "-1e-99999999999", hundredth));
    EXPECT_FALSE(are_alike("1.0", "1.0000000000000000001", {.numbers = 1e-30}));
}

TEST(Comparison, ShowsTheFirstDifference) {
    EXPECT_EQ(shown("a\nb c\n", "a\nb\tc\n"), "2\n   after: a\nexpected: b·c\n     got: b→c");
    EXPECT_EQ(shown("a\nb\n", "a\n"), "2\n   after: a\nexpected: b\n     got: (nothing more)");
    EXPECT_EQ(shown("", "a\n"), "1\nexpected: (nothing more)\n     got: a");
    std::string start;
    for (int count = 0; count < 500; ++count) start += "word,";
    EXPECT_THAT(shown(start + "left", start + "right"),
                testing::AllOf(testing::HasSubstr(",left\n"), testing::EndsWith(",right")));
}

}  // namespace
}  // namespace grader
