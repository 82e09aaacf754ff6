#include <gmock/gmock.h>

#include <cstdlib>

#include "report/formats.h"
#include "sample_result.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Github : public testing::Test {
protected:
    void SetUp() override { setenv("GITHUB_STEP_SUMMARY", summary_.c_str(), 1); }
    void TearDown() override { unsetenv("GITHUB_STEP_SUMMARY"); }

    /// The lines in which a runner would look for commands.
    static std::vector<std::string> obeyed_lines(const Result& result) {
        std::vector<std::string> obeyed;
        std::string resume;
        for (const std::string& line : lines_of(github_report(result, {}))) {
            if (!resume.empty()) {
                if (line.find(resume) != std::string::npos) resume.clear();
            } else if (const std::string stop = "::stop-commands::"; line.starts_with(stop)) {
                resume = "::" + line.substr(stop.size()) + "::";
            } else {
                obeyed.push_back(line);
            }
        }
        EXPECT_EQ(resume, "") << "commands were never resumed";
        return obeyed;
    }

    ScratchFolder scratch_;
    fs::path summary_ = scratch_.path() / "summary.md";
};

TEST_F(Github, AnnotatesTheOffendingLineOfTheFileAsItWasHandedIn) {
    EXPECT_THAT(obeyed_lines(sample_result()),
                Contains("::error file=cw%2C 1/Work.h,line=12,col=5,title=looped scores 0%3A no-loops::"
                         "'for' loop in looped%0Ahint: use an algorithm"));
}

TEST_F(Github, ObeysNothingThatTheStudentPrinted) {
    const std::vector<std::string> lines = obeyed_lines(sample_result());
    EXPECT_EQ(lines.size(), 3);
    EXPECT_THAT(lines, Each(StartsWith("::error file=")));
    EXPECT_THAT(lines, Each(Not(HasSubstr("##["))));
    EXPECT_THAT(lines, Contains(HasSubstr("50%25%0A")));
    EXPECT_THAT(github_report(sample_result(), {}), HasSubstr(text_report(sample_result(), {})));
}

TEST_F(Github, KeepsToTenErrorsAndStillShowsEveryQuestion) {
    Result result = sample_result();
    std::vector<Finding>& findings = result.parts[0].questions[1].findings;
    for (int line = 13; line < 40; ++line) findings.push_back(loop_at(line));
    findings.front().message = std::string(10'000, 'x');
    const std::vector<std::string> lines = obeyed_lines(result);
    EXPECT_THAT(lines, Contains(StartsWith("::error ")).Times(10));
    EXPECT_THAT(lines, Contains(HasSubstr("title=nearly.second")));
    EXPECT_THAT(lines, Each(testing::SizeIs(testing::Le(4096))));
    EXPECT_THAT(lines.back(), HasSubstr("20 more"));
}

TEST_F(Github, AddsATableToTheStepSummary) {
    write_file(summary_, "earlier\n");
    github_report(sample_result(), {});
    const std::vector<std::string> lines = lines_of(read_file(summary_));
    EXPECT_EQ(lines.front(), "earlier");
    EXPECT_THAT(lines, Contains(R"(### Sums \| \<more\>: 4 / 8)"));
    EXPECT_THAT(lines, Contains("| looped | 0 / 2 | ❌ rule broken | no-loops |"));
}

}  // namespace
}  // namespace grader
