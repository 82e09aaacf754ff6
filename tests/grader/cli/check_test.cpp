#include "cli/command_line.h"

namespace grader {
namespace {

TEST_F(CommandLine, CheckGivesFullMarksWithoutColourAndLeavesNothingBehind) {
    const Finished finished = grader({"check"});
    EXPECT_EQ(finished.exit.code, 0);
    EXPECT_THAT(finished.output,
                testing::AllOf(HasSubstr("15 / 15"), HasSubstr("hidden tests ran"), Not(HasSubstr("\x1b"))));
    EXPECT_TRUE(fs::is_empty(temporary_));
}

TEST_F(CommandLine, CheckFindsTheStarterNotAttempted) {
    const Finished finished = grader({"check", SOURCE_DIR "/starter/functional", "--format", "json"});
    EXPECT_EQ(finished.exit.code, 1);
    const Result result = Json::parse(finished.output);
    for (const QuestionResult* question : result.questions()) {
        EXPECT_EQ(question->status, Status::not_attempted) << question->id;
        EXPECT_TRUE(question->findings.empty()) << question->id;
    }
    EXPECT_FALSE(result.needs_review());
}

TEST_F(CommandLine, CheckMarksOnePartAndWritesReportFiles) {
    edit("knights.h", "return around;", "");
    const Finished finished = grader({"check", "--part", "b", "--report", "json=out/b.json"});
    EXPECT_EQ(finished.exit.code, 0);
    EXPECT_THAT(finished.output, Not(HasSubstr("Part a")));
    EXPECT_EQ(Json::parse(read_file(work_ / "out/b.json"))["out_of"], 5);
}

TEST_F(CommandLine, CheckShowsHiddenTestsOnlyToStaff) {
    edit("Trade.h", "return 0;", "return 0;\n    if (std::distance(begin, end) > 12) return -12345;");
    EXPECT_THAT(grader({"check", "--part", "b"}).output, Not(HasSubstr("-12345")));
    EXPECT_THAT(grader({"check", "--part", "b", "--audience", "staff"}).output, HasSubstr("returned -12345"));
    EXPECT_EQ(grader({"check", "--part", "b", "--visible-only"}).exit.code, 0);
}

TEST_F(CommandLine, TraceStepsThroughTheSmallestFailingTestOrANamedVisibleOne) {
    EXPECT_THAT(grader({"trace", "--part", "b"}).output, HasSubstr("Every visible test passes"));
    edit("HowManyWaysToMake.h", "return 1;", "return 2;");
    EXPECT_THAT(grader({"check", "--part", "b"}).output,
                testing::AllOf(HasSubstr("HowManyWaysToMake.h:7"), HasSubstr("grader trace")));
    const Finished traced = grader({"trace", "--part", "b"});
    EXPECT_EQ(traced.exit.code, 0);
    EXPECT_THAT(traced.output,
                testing::AllOf(HasSubstr("if (target == 0) return 2;"), HasSubstr("returns 2")));

    const Finished unknown = grader({"trace", "--test", "nothing"});
    EXPECT_EQ(unknown.exit.code, 2);
    EXPECT_THAT(unknown.errors, HasSubstr("no visible test is called 'nothing'"));
}

TEST_F(CommandLine, WrongInputIsExitTwoWithItsCause) {
    const auto refusal = [&](const Words& arguments) {
        const Finished finished = grader(arguments);
        return finished.exit.code == 2 && finished.output.empty() ? finished.errors : "not refused";
    };
    EXPECT_THAT(refusal({"check", temporary_}),
                HasSubstr("knights.h, Trade.h, HowManyWaysToMake.h (functional)"));
    EXPECT_THAT(refusal({"check", "nowhere"}), HasSubstr("nowhere"));
    EXPECT_THAT(refusal({"check", "--part", "c"}),
                HasSubstr("functional has no part 'c'; its parts are a and b"));
    EXPECT_THAT(refusal({"check", "--assignment", "other"}), HasSubstr("has no assignment 'other'"));
    EXPECT_THAT(refusal({"check", "--report", "pdf=x"}), HasSubstr("'pdf' is no format"));
    EXPECT_THAT(refusal({"check", "--colour"}), HasSubstr("--colour"));
}

TEST_F(CommandLine, LintFindsWhatCheckFinds) {
    EXPECT_EQ(grader({"lint"}).exit.code, 0);
    edit("knights.h", "    Path around;", "    Path around;\n    while (false) {}");
    const Finished finished = grader({"lint"});
    EXPECT_EQ(finished.exit.code, 1);
    EXPECT_THAT(finished.output,
                testing::StartsWith("knights.h:27:5: error: 'while' loop in moves [no-loops]\n"));
    const Result checked = Json::parse(grader({"check", "--format", "json"}).output);
    EXPECT_EQ(
        Json::parse(grader({"lint", "--format", "json"}).output)["findings"].get<std::vector<Finding>>(),
        checked.questions()[0]->findings);
}

}  // namespace
}  // namespace grader
