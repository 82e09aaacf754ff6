#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "report/formats.h"
#include "sample_result.h"

namespace grader {
namespace {

nlohmann::json results_of(const Result& result) {
    return nlohmann::json::parse(gradescope_report(result, {}));
}

/// All that a student is shown before grades are published.
nlohmann::json shown_at_once(const Result& result) {
    const nlohmann::json results = results_of(result);
    nlohmann::json shown = nlohmann::json::array({results["output"]});
    for (const nlohmann::json& test : results["tests"]) {
        if (test["visibility"] == "visible") shown.push_back(test);
    }
    return shown;
}

TEST(GradescopeResults, ShowNothingAtOnceThatDependsOnAHiddenTest) {
    Result all_hidden_pass = sample_result();
    all_hidden_pass.parts[1].questions[1] = passed_question("nearly", 30);
    EXPECT_EQ(shown_at_once(sample_result()), shown_at_once(all_hidden_pass));
    EXPECT_THAT(shown_at_once(sample_result()).dump(), testing::HasSubstr("f(1) returned 2, expected 3"));
}

TEST(GradescopeResults, GiveEachQuestionsMarksAfterPublication) {
    const nlohmann::json results = results_of(sample_result());
    std::vector<double> scores;
    for (const nlohmann::json& test : results["tests"]) {
        EXPECT_EQ(test.contains("score"), test["visibility"] == "after_published");
        if (test.contains("score")) scores.push_back(test["score"]);
    }
    EXPECT_THAT(scores, testing::ElementsAre(2, 0, 1, 1));
    EXPECT_EQ(results["score"], 4);
    EXPECT_EQ(results["output_format"], "text");
}

TEST(GradescopeResults, GiveMarksAtOnceIfNoHiddenTestRan) {
    Result result = sample_result();
    result.hidden_tests_ran = false;
    const nlohmann::json tests = results_of(result)["tests"];
    ASSERT_EQ(tests.size(), 4);
    EXPECT_EQ(tests[0]["visibility"], "visible");
    EXPECT_EQ(tests[0]["score"], 2);
}

TEST(GradescopeResults, RankOnlyAnEntryThatPasses) {
    Result result = sample_result();
    result.entry = {99, "Perl", "v5"};
    EXPECT_EQ(results_of(result)["leaderboard"], nlohmann::json::array());
    result.parts = {{"a", "", {passed_question("right", 1)}}};
    EXPECT_EQ(results_of(result)["leaderboard"],
              R"([{"name": "Perl bytes", "value": 99, "order": "asc"}])"_json);
}

}  // namespace
}  // namespace grader
