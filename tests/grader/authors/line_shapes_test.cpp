// How `new` reads what a home-made test program prints.

#include "authoring/new/line_shapes.h"

#include <gmock/gmock.h>

#include "authoring/new/score_shapes.h"

namespace grader {
namespace {

using testing::ElementsAre;

TEST(LineShapes, AreKnownAndASummaryIsNoCheck) {
    const auto checks = [](const std::string& with_solution, const std::string& with_fault) {
        std::vector<std::string> names;
        for (const CheckLine& check :
             checks_in(with_solution + with_fault, shape_of_checks(with_solution).value()))
            names.push_back((check.has_passed ? "+" : "-") + check.name);
        return names;
    };
    EXPECT_THAT(checks("1..2\nok 1 - a\n", "not ok 2 - b\n"), ElementsAre("+1", "-2"));
    EXPECT_THAT(checks("[ OK ]\n[ PASSED ] 1 tests.\nPASS\nPASS\n", "[ FAILED ] 1 tests.\nFAIL\n"),
                ElementsAre("+1", "+2", "+3", "-4"));
    EXPECT_THAT(checks("[  OK ] a\n[  OK ] b\n[ PASSED ] 2 test(s).\n",
                       "[ FAILED ] c\n[ FAILED ] 1 test(s), listed below:\n"),
                ElementsAre("+a", "+b", "-c"));
    EXPECT_THAT(checks("OK 0 items\nOK 1 items\nOK 2 items\n", ""), testing::SizeIs(3));
    EXPECT_THAT(checks("1) Pass\nAll tests passed\n", "2) Fail\n"), ElementsAre("+1", "-2"));
    EXPECT_THAT(checks("[ PASS ] push\nPassed: 1/1\n", "[ FAIL ] pop\n"), ElementsAre("+push", "-pop"));
    EXPECT_THAT(checks("Test push   PASS \n", "Test pop FAIL: at line 3\nTest top did not pass\n"),
                ElementsAre("+Test push", "-Test pop", "-Test top"));
    EXPECT_THAT(checks("tests.c:9:test_push:PASS\n1 Tests 0 Failures\nOK\n", "tests.c:12:test_pop:FAIL: 3\n"),
                ElementsAre("+test_push", "-test_pop"));
    EXPECT_THAT(
        checks("Running test: push\nPASS\n** Test case \"push\": PASS\n", "Running test: pop\nFAIL\n"),
        ElementsAre("+push", "-pop"));
    EXPECT_THAT(checks("/list/push   [ OK    ] [ 0.01 / 0.01 CPU ]\n", "/list/pop   [ ERROR ]\n"),
                ElementsAre("+/list/push", "-/list/pop"));
    EXPECT_THAT(checks("/push [ OK    ]\n/stress\n[ OK    ] [ 0.01 / 0.01 CPU ]\n", "[ FAIL  ]\n"),
                ElementsAre("+/push", "+2", "-3"));
    EXPECT_THAT(checks("a.c:4:P:Core:push:0: Passed\n", "a.c:9:E:Core:pop:0: Received signal 11\n"),
                ElementsAre("+Core:push:0", "-Core:pop:0"));
    EXPECT_THAT(checks("Test push... [ OK ]\nSUCCESS: All unit tests have passed.\n", ""),
                ElementsAre("+Test push..."));
    EXPECT_THAT(
        checks("PASS push:  (3 ticks, 0.000 sec)\nPass: 1, fail: 0, skip: 0.\n", "FAIL pop: a != b\n"),
        ElementsAre("+push", "-pop"));
    EXPECT_EQ(shape_of_checks("..\nPass: 2, fail: 0, skip: 0.\n"), std::nullopt);
    EXPECT_THAT(checks("[   OK ] List.push (3916ns)\n", "[ FAILED ] List.pop (2.5 ms)\n"),
                ElementsAre("+List.push", "-List.pop"));
    EXPECT_THAT(checks("[ OK ]\n", "[ FAIL ]\n[ FAILED ] 1 tests.\n[ OK ]\n"), ElementsAre("+1", "-2", "+3"));
    EXPECT_EQ(shape_of_checks("All 5 tests passed.\n"), std::nullopt);
    const std::string mixed = "a: PASS\nb: PASS\nOK - c\nd is OK so far\n";
    EXPECT_THAT(uncounted_verdicts(mixed, shape_of_checks(mixed).value()), ElementsAre("'d is OK so far'"));
    const std::string scored = "Free point: 1 / 1\n[Push] 5 / 5\n";
    EXPECT_THAT(uncounted_verdicts(scored, shape_of_checks(scored).value()), ElementsAre("'[Push] 5 / 5'"));
    EXPECT_THAT(checks("total of all cases: PASS\nb: PASS (2 points)\n2 of 2 passed\nFailed: 0\n",
                       "ASSERTION FAILED at 3\n"),
                ElementsAre("+total of all cases", "+b", "-ASSERTION FAILED at 3"));
}

TEST(LineShapes, EachPointOfAScoreCountsOnce) {
    const auto scores = [](const std::string& printed) {
        std::vector<std::string> names;
        for (const CheckLine& check : scores_that_count(checks_in(printed, shape_of_checks(printed).value())))
            names.push_back(check.name);
        return names;
    };
    EXPECT_THAT(scores("push Score : 4 / 4\npop_score: 2.5/2.5\nTotal score: 6.5/6.5\n"),
                ElementsAre("push out of 4", "pop out of 2.5"));
    EXPECT_THAT(scores("a: 4/4 points\nb: 6/6 points\nFinal grade: 100/100\n"),
                ElementsAre("Final out of 100"));
    EXPECT_THAT(scores("Passed.\nTest 1 got 4 points out of a possible 4.\n"), ElementsAre("score out of 4"));
    EXPECT_THAT(scores("PASSED!\nPASSED!\nYou did  7  out of 7\n"), ElementsAre("score out of 7"));
    EXPECT_THAT(scores("Step 1 out of 2\na: PASS\nStep 2 out of 2\n"), ElementsAre("a"));
    EXPECT_THAT(scores("8 / 8 Testcases passed\n"), ElementsAre("score out of 8"));
    EXPECT_THAT(scores("a: PASS\nb: PASS\nScore: 2/2\n"), ElementsAre("a", "b"));
    EXPECT_THAT(scores("a score: 4/4\nb score: 4/4\nFinal test score: 8/8\n"), testing::SizeIs(3));
    EXPECT_THAT(scores("Ann's grade: 75/100\nmean: PASS\n"), ElementsAre("mean"));
    EXPECT_EQ(shape_of_checks("1/2 tests passed\n2/2 tests passed\n"), std::nullopt);
    const LinePatterns both = shape_of_checks("Ann's grade: 100/100\nmean: PASS\n").value();
    EXPECT_FALSE(checks_in("mean: FAIL\n", both).at(0).has_passed);
}

TEST(LineShapes, AWordForFailureCountsExceptAsTheSolutionHasItPrinted) {
    const std::string pattern = pattern_of_failures(
        R"(puts("%s failed"); puts("Wrong");)", "12 ran (all), 0 failed\npop failed as it should: empty\n");
    const auto fails = [&](const std::string& line) { return !checks_in(line, {.failed = pattern}).empty(); };
    EXPECT_FALSE(fails("11 ran (all), 0 failed"));
    EXPECT_FALSE(fails("pop failed as it should: no items"));
    EXPECT_TRUE(fails("12 ran (all), 10 failed"));
    EXPECT_TRUE(fails("pop failed"));
    EXPECT_TRUE(fails("Wrong"));
}

}  // namespace
}  // namespace grader
