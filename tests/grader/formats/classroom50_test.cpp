#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "report/formats.h"
#include "sample_result.h"
#include "support/text.h"

namespace grader {
namespace {

TEST(Classroom50, ScoresAreWholeHundredthsThatAddUp) {
    Result result = sample_result();
    result.parts[0].questions[0].marks = Marks::nearest(1.999);
    const auto report = nlohmann::json::parse(classroom50_report(result, {}));
    std::vector<int> scores;
    for (const nlohmann::json& test : report["tests"]) {
        EXPECT_TRUE(test["score"].is_number_integer() && test["max-score"].is_number_integer());
        scores.push_back(test["score"]);
    }
    EXPECT_THAT(scores, testing::ElementsAre(199, 0, 100, 100));
    EXPECT_EQ(report["score"], 399);
    EXPECT_EQ(report["max-score"], result.out_of().number() * 100);
    EXPECT_EQ(report["schema"], "classroom50/result/v1");
}

TEST(Classroom50, WorkThatCannotBeReadIsAFailedTest) {
    const auto report = nlohmann::json::parse(classroom50_refusal({"task", Marks::whole(3), "no files"}));
    ASSERT_EQ(report["tests"].size(), 1);
    EXPECT_EQ(report["tests"][0]["passed"], false);
    EXPECT_EQ(report["max-score"], 300);
}

TEST(Markdown, AStudentsTextStaysText) {
    Result result = sample_result();
    result.notes.push_back({.kind = "renamed", .message = "a\n```\n<img src=x> @everyone"});
    for (const std::string& line : lines_of(markdown_report(result, {}))) {
        if (line.find("img") == std::string::npos) continue;
        EXPECT_THAT(line,
                    testing::AnyOf(testing::StartsWith("    "), testing::HasSubstr(R"(\<img src=x\> \@)")));
    }
    EXPECT_THAT(markdown_report(result, {}), testing::HasSubstr("f(1) returned 2, expected 3"));
}

}  // namespace
}  // namespace grader
