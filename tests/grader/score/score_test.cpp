#include "score/criteria.h"

#include <gtest/gtest.h>

namespace grader {
namespace {

/// Two criteria, of 2 marks and 1, with one test each. The second needs the first.
QuestionResult score(Status first, Status second, Effect finding = Effect::note) {
    const Question question{.id = "f",
                            .criteria = {{.id = "base", .marks = Marks::whole(2)},
                                         {.id = "more", .marks = Marks::whole(1), .needs = {"base"}}}};
    return scored(question, {.tests = {{"base", {.status = first}}, {"more", {.status = second}}},
                             .findings = {{.effect = finding}}});
}

TEST(Score, AddsTheCriteriaThatAreMet) {
    EXPECT_EQ(score(Status::passed, Status::passed).marks.text(), "3");
    EXPECT_EQ(score(Status::passed, Status::crashed).marks.text(), "2");
}

TEST(Score, GivesNothingForACriterionWhoseNeedIsUnmet) {
    const QuestionResult result = score(Status::wrong_answer, Status::passed);
    EXPECT_EQ(result.marks.text(), "0");
    EXPECT_EQ(result.criteria[1].unmet_need, "base");
}

TEST(Score, TakesItsStatusFromTheFirstFailingCriterion) {
    EXPECT_EQ(score(Status::timed_out, Status::crashed).status, Status::timed_out);
}

TEST(Score, IsZeroForABrokenRuleAndKeepsWhatTheTestsGave) {
    const QuestionResult result = score(Status::passed, Status::crashed, Effect::zero);
    EXPECT_EQ(result.marks.text(), "0");
    EXPECT_EQ(result.test_marks.text(), "2");
    EXPECT_EQ(result.status, Status::rule_broken);
}

TEST(Score, KeepsTheMarksOfWorkUnderReview) {
    EXPECT_EQ(score(Status::passed, Status::passed, Effect::review).marks.text(), "3");
}

}  // namespace
}  // namespace grader
