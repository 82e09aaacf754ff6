#include <gmock/gmock.h>

#include "grading/marking.h"
#include "support/text.h"

namespace grader {
namespace {

Submission with_edit(const std::string& file, const std::string& from, const std::string& to) {
    Submission submission = plain_submission();
    submission.files.at(file).text = replaced(submission.files.at(file).text, from, to);
    return submission;
}

TEST(Grader, IsHealthy) { EXPECT_NO_THROW(Grader(assignment_named("functional"), {}).check_health()); }

TEST(Grader, FollowsThroughOnlyIfTheSchemeAllows) {
    Assignment assignment = assignment_named("functional");
    assignment.follow_through = false;
    const Result result =
        Grader(assignment, {})
            .grade(with_edit("knights.h", "return around;", "return around  /* no second try */"), "a");
    EXPECT_EQ(result.marks().text(), "0");
}

TEST(Grader, SaysInAKitThatTheMarkMayBeHigher) {
    Assignment assignment = assignment_named("functional");
    assignment.course.is_kit = true;
    const Result result =
        Grader(assignment, {}).grade(with_edit("knights.h", "return around;", "return around"), "a");
    EXPECT_THAT(
        result.questions()[1]->remarks,
        testing::ElementsAre("Your final mark may be higher: staff also try this with a correct moves."));
}

TEST(Grader, AsksForReviewWhenACompileHitsItsLimit) {
    Assignment assignment = assignment_named("functional");
    assignment.limits.compile_memory_mb = 300;
    const std::string endless =
        "template <int N, long M> constexpr int tree = tree<N - 1, 2 * M> + tree<N - 1, 2 * M + 1>;\n"
        "template <long M> constexpr int tree<0, M> = 0;\nconst int size = tree<40, 1>;\n";
    const Result result =
        Grader(assignment, {}).grade(with_edit("Trade.h", "#include <numeric>\n", endless), "b");
    EXPECT_EQ(result.questions()[0]->status, Status::compile_error);
    EXPECT_EQ(result.marks().text(), "2");
    EXPECT_TRUE(result.needs_review());
}

TEST(Grader, SkipsTheRestOfACriterionAfterATimeOut) {
    Assignment assignment = assignment_named("functional");
    assignment.limits.test_cpu_seconds = 0.3;
    const Result result = Grader(assignment, {})
                              .grade(with_edit("Trade.h", "if (begin == end) return 0;",
                                               "for (volatile bool spin = true; spin;) {}"),
                                     "b");
    const std::vector<TestResult>& tests = result.questions()[0]->criteria[0].tests;
    EXPECT_EQ(tests.front().status, Status::timed_out);
    EXPECT_EQ(std::ranges::count(tests, Status::skipped, &TestResult::status), std::ssize(tests) - 1);
}

TEST(Grader, RefusesACourseThatTheCompilerCouldRead) {
    Assignment assignment = assignment_named("functional");
    assignment.course.root = "/usr/include";
    EXPECT_THAT([&] { Grader(assignment, {}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("lies beneath /usr/include")));
}

}  // namespace
}  // namespace grader
