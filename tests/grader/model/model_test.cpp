#include <gmock/gmock.h>

#include "model/audience.h"
#include "model/json.h"

namespace grader {
namespace {

Marks marks(const char* text) { return Marks::parse(text).value_or(Marks::whole(-999)); }

Result result_with(const std::vector<TestResult>& tests) {
    const QuestionResult question{
        .id = "f", .marks = marks("1.5"), .out_of = marks("2"), .criteria = {{.id = "c", .tests = tests}}};
    return {.assignment = "sample",
            .parts = {{.id = "a", .questions = {question}}},
            .entry = ContestEntry{7, "Perl", "v5"}};
}

TEST(Marks, AddWithoutDrift) { EXPECT_EQ((marks("0.1") + marks("0.2")).text(), "0.3"); }

TEST(Marks, TakePercentagesExactly) { EXPECT_EQ(marks("13.5").percent(marks("12.5")).text(), "1.6875"); }

TEST(Marks, AreSpelledWithoutTrailingZeros) {
    EXPECT_EQ(marks("10.00").text(), "10");
    EXPECT_EQ(marks("-.50").text(), "-0.5");
    EXPECT_EQ(Marks().text(), "0");
}

TEST(Marks, RefuseWhatIsNoNumber) {
    for (const char* text : {"", ".", "-", "1e3", "1.2.3", "1,5", "0.1234567", "12345678901"})
        EXPECT_FALSE(Marks::parse(text)) << text;
}

TEST(ResultJson, ReadsBackWhatItWrote) {
    const Json written = result_with(
        {{"T.a", true, Status::crashed,
          Failure{.call = "f(1)", .where = Location{"f.h", 3}, .boards = {{"b", {{"x"}}, {{0, 0}}}}}}});
    EXPECT_EQ(Json(written.get<Result>()), written);
    EXPECT_EQ(written["marks"].dump(), "1.5");
    EXPECT_EQ(written["out_of"].dump(), "2");
    EXPECT_EQ(written["size"], 7);
    EXPECT_EQ(written["notes"], Json::array());
}

TEST(ResultJson, PassesOverFieldsThatItDoesNotKnow) {
    EXPECT_EQ(Json::parse(R"({"assignment": "sample", "added_later": 1})").get<Result>().assignment,
              "sample");
}

TEST(Audience, StudentsSeeOnlyTheStatusOfAHiddenTest) {
    const Result result = result_with({{"T.Secret", true, Status::crashed, Failure{.call = "f(42)"}}});
    const Json seen = for_audience(result, Audience::student);
    EXPECT_EQ(seen["parts"][0]["questions"][0]["criteria"][0]["tests"].dump(),
              R"([{"name":"hidden test 1","hidden":true,"status":"crashed","is_bug":false}])");
    EXPECT_THAT(Json(for_audience(result, Audience::staff)).dump(), testing::HasSubstr("f(42)"));
}

TEST(Review, IsAskedForByAFindingOrANoteAndNotByLostMarks) {
    Result result = result_with({});
    EXPECT_FALSE(result.needs_review());
    result.parts[0].questions[0].findings = {{.effect = Effect::review}};
    EXPECT_TRUE(result.needs_review());
    EXPECT_TRUE((Result{.notes = {{.review = true}}}).needs_review());
}

}  // namespace
}  // namespace grader
