#include <gmock/gmock.h>

#include "report/explanations.h"
#include "report/formats.h"
#include "report/lint.h"

namespace grader {
namespace {

Result two_faults() {
    const Finding loop{
        "no-loops", Effect::zero,         {"sums.h", 31, 2, "\tfor (;;) {"}, "'for' loop in total",
        {"total"},  "try std::accumulate"};
    const TestResult long_call{"T.b", false, Status::wrong_answer,
                               Failure{"twice(100)", "returned 1", "200"}};
    const TestResult short_call{"T.a", false, Status::wrong_answer, Failure{"twice(2)", "returned 1", "4"}};
    const Marks two = Marks::whole(2);
    const QuestionResult total{.id = "total",
                               .out_of = two,
                               .test_marks = two,
                               .status = Status::rule_broken,
                               .findings = {loop},
                               .criteria = {{}}};
    const QuestionResult twice{.id = "twice",
                               .marks = Marks::whole(1),
                               .out_of = two,
                               .status = Status::wrong_answer,
                               .criteria = {{},
                                            {.id = "doubles",
                                             .out_of = Marks::whole(1),
                                             .status = Status::wrong_answer,
                                             .hint = "add it to itself",
                                             .tests = {long_call, short_call}}}};
    return {.assignment = "sums",
            .title = "Sums",
            .course = "Sample",
            .notes = {{"renamed", "sums.h was read from cw/Sums.h"}},
            .parts = {{"a", "", {total, twice}}},
            .origins = {{"sums.h", "cw/Sums.h"}}};
}

TEST(TextReport, ReadsAsDesigned) {
    EXPECT_EQ(text_report(two_faults(), {}), R"(Sums (sums, course: Sample)
Only the visible tests ran; hidden ones follow when staff mark it.

Part a                                                    1 / 4
  ✗ total                                                 0 / 2   rule broken (tests would give 2)
      sums.h:31:2: 'for' loop in total [no-loops]
         31 |     for (;;) {
            |     ^
      hint: try std::accumulate
  ✗ twice                                                 1 / 2   wrong answer
      ✗ doubles (1 mark)
        twice(2) returned 1, expected 4
        general hint: add it to itself
Total                                                     1 / 4

note: sums.h was read from cw/Sums.h
)");
}

TEST(TextReport, HasColourOnlyWhenAsked) {
    EXPECT_THAT(text_report(two_faults(), {.colour = true}), testing::HasSubstr("\x1b[31m  ✗ total\x1b[0m"));
}

TEST(TextReport, DrawsABoardWithItsMark) {
    EXPECT_EQ(
        explain_failure(
            {.call = "f()", .got = "failed", .boards = {{"yours", {{"0", "10"}, {"·", "2"}}, {{1, 1}}}}}),
        "f() failed\nyours\n    0  10\n    ·  [2]\n");
}

TEST(TextReport, SaysOnlyThatAHiddenTestFailed) {
    EXPECT_EQ(explain_criterion(
                  {.status = Status::crashed,
                   .hint = "look again",
                   .tests = {{"seen", false, Status::passed}, {"hidden test 1", true, Status::crashed}}}),
              "the visible tests pass, but a hidden test fails (crashed)\ngeneral hint: look again\n");
}

TEST(LintReport, GivesThePathThatAnEditorCanOpen) {
    EXPECT_THAT(lint_text(two_faults(), {.folder = "work"}),
                testing::StartsWith("work/cw/Sums.h:31:2: error: 'for' loop in total [no-loops]\n"));
}

}  // namespace
}  // namespace grader
