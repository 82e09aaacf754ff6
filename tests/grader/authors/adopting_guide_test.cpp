// `new` from end to end, on the example in docs/adopting.md and on changes to it.

#include "authors/worked_example.h"
#include "skipping.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class AdoptingGuide : public WorkedExample {
protected:
    AdoptingGuide() : WorkedExample("adopting.md") {}
};

TEST_F(AdoptingGuide, WorksAsWrittenAndSoDoesItsKit) {
    run_its_commands();
    output_of(
        "grader kit --out kit; cp old/solution/* kit; cd kit; grader check; cmake -B build; cmake --build "
        "build; ctest --test-dir build");
}

TEST_F(AdoptingGuide, AKitFollowsACourseThatBuildsCAsCppAndChecksOnlyMemory) {
    edit("old/tests/Makefile", "gcc -std=c99", "g++ -fsanitize=address");
    edit("old/solution/clamp.c", "return", "auto most = int{2147483647}; most += n; return");
    output_of(
        "grader new clamp --solution old/solution --tests old/tests; grader kit --out kit; "
        "cp old/solution/* kit; cd kit; grader check; cmake -B build; cmake --build build; ctest --test-dir "
        "build");
}

TEST_F(AdoptingGuide, ATestThatTheBuildRunsInAnotherWayIsNoSuccess) {
    edit("old/tests/Makefile", "-o $@", "-o $@ && echo thorough | ./$@");
    const Finished adopted = sh("grader new clamp --solution old/solution --tests old/tests");
    EXPECT_EQ(adopted.exit.code, 1);
    EXPECT_THAT(adopted.output, HasSubstr("its marks may differ from the course's"));
}

TEST_F(AdoptingGuide, OneQuestionMayHaveOnlyHiddenTestsBesideAnotherThatReadsMachineCode) {
    output_of("cd old/tests; mv test_clamp.c private_clamp.c; printf 'a\\0' >one.obj; echo 97 >one.res");
    put("old/solution/main.c",
        "#include <stdio.h>\nint main(int n, char** words) { printf(\"%d\\n\", getc(fopen(words[1], "
        "\"r\"))); }");
    put("old/tests/Makefile",
        "test: ; gcc -DLIMIT=9 clamp.c private_clamp.c -o t && ./t && gcc main.c && ./a.out one.obj | diff - "
        "one.res");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests"),
                AllOf(HasSubstr("2 tests, which are the checks"), HasSubstr("1 case for 1 mark")));
}

TEST_F(AdoptingGuide, ASuiteForCheckSurvivesACrash) {
    if (!fs::exists(tool_layout().linked_library("check"))) SKIP_OUTSIDE_CI("Check is not installed");
    put("old/tests/test_clamp.c", R"(#include <check.h>
        int clamp(int n);
        START_TEST(small) { ck_assert_int_eq(clamp(3), 3); } END_TEST
        START_TEST(large) { ck_assert_int_eq(clamp(50), 9); } END_TEST
        int main(void) {
            TCase* tests = tcase_create("all");
            tcase_add_test(tests, small);
            tcase_add_test(tests, large);
            Suite* suite = suite_create("clamp");
            suite_add_tcase(suite, tests);
            SRunner* runner = srunner_create(suite);
            srunner_run_all(runner, CK_VERBOSE);
            return srunner_ntests_failed(runner);
        })");
    edit("old/tests/Makefile", "-o $@", "-o $@ -lcheck -lsubunit -lm");
    output_of("grader new clamp --solution old/solution --tests old/tests");
    put("wrong/clamp.c", "#include <assert.h>\nint clamp(int n) { assert(n > 9); return 9; }");
    EXPECT_THAT(sh("grader check wrong").output,
                AllOf(testing::ContainsRegex("Total +1 / 2"), testing::Not(HasSubstr("review"))));
}

TEST_F(AdoptingGuide, CodeThatGccOnlyWarnsAboutIsMutatedToo) {
    edit("old/solution/clamp.c", "int clamp(", "int none(void) { return; }\nint clamp(");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests"),
                testing::Not(HasSubstr("no test noticed")));
}

TEST_F(AdoptingGuide, WhiteSpaceCountsAsItDidForTheBuildsDiffAndSoItDoesInTheKit) {
    put("echo/main.c", "#include <stdio.h>\nint main(void) { puts(\"a b\"); }");
    put("echo/1.out", "a b\n");
    put("echo/Makefile", "test: ; gcc main.c -o main && ./main 2>&1 | diff -b - 1.out");
    EXPECT_THAT(output_of("grader new echo --solution echo --tests echo"),
                HasSubstr("as it does for diff -b"));
    output_of("grader kit --out kit && cmake -S kit -B kit/build");
    const auto exit_codes_for = [&](const std::string& text) {
        put("kit/main.c", "#include <stdio.h>\nint main(void) { fputs(\"" + text + "\\n\", stderr); }");
        return std::pair(sh("kit/check").exit.code,
                         sh("cmake --build kit/build && ctest --test-dir kit/build").exit.code);
    };
    EXPECT_EQ(exit_codes_for("a   b "), std::pair(0, 0));
    EXPECT_THAT(exit_codes_for("a b\\n"), testing::Pair(1, testing::Ne(0)));
}

TEST_F(AdoptingGuide, AProgramThatTheBuildRunsIsATestWithItsArgumentsAndItsTicks) {
    put("old/solution/pruebas.c", R"(#include <stdio.h>
        int clamp(int n);
        int main(int argc, char** argv) {
            printf("%s small\n", clamp(3) == 3 ? "✓" : "✗");
            printf("%s large\n", argc == 2 && clamp(argv[1][0]) == 9 ? "✓" : "✗");
        })");
    put("old/solution/Makefile", "pruebas: pruebas.c clamp.c ; gcc -std=c99 -DLIMIT=9 $^ -o $@ && ./$@ x");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/solution"),
                HasSubstr("2 tests, which are the checks"));
}

TEST_F(AdoptingGuide, AFileThatHoldsWhatAProgramPrintsIsComparedWithItThoughThereIsNoBuild) {
    edit("old/tests/test_clamp.c", R"("PASS" : "FAIL")", R"("good" : "bad")");
    output_of("rm old/tests/Makefile");
    put("old/tests/printed.txt", "small: good\r\nlarge: good\r\n");
    put("wrong/clamp.c", "int clamp(int n) { return n; }");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests --define LIMIT=9"),
                HasSubstr("so marking compares them"));
    EXPECT_THAT(sh("grader check wrong").output, HasSubstr("large: bad"));
    EXPECT_THAT(output_of("grader kit --out kit && cp old/solution/* kit && kit/check"),
                testing::ContainsRegex("Total +1 / 1"));
}

TEST_F(AdoptingGuide, AProgramThatNoFaultFailsMustPrintWhatItPrintsWithTheSolution) {
    edit("old/tests/test_clamp.c", R"("PASS" : "FAIL")", R"("bien" : "mal")");
    put("wrong/clamp.c", "int clamp(int n) { return n; }");
    put("noisy/clamp.c", "#include <stdio.h>\nint clamp(int n) { puts(\"here\"); return n > 9 ? 9 : n; }");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests"),
                HasSubstr("No fault made test_clamp.c fail"));
    EXPECT_THAT(sh("grader check wrong").output,
                AllOf(testing::ContainsRegex("Total +0 / 1"), HasSubstr("large: mal")));
    EXPECT_THAT(output_of("grader check noisy"), testing::ContainsRegex("Total +1 / 1"));
}

TEST_F(AdoptingGuide, AFailureThatIsOnlyPrintedCountsThoughAnAssertCanFailToo) {
    put("old/tests/test_clamp.c", R"(#include <assert.h>
        #include <stdio.h>
        int clamp(int n);
        int main(void) {
            assert(clamp(3) == 3);
            if (clamp(50) != 9) puts("\033[31mFAILED\033[0m: large");
            puts("0 failed so far, or else see above");
            return 0;
        })");
    put("wrong/clamp.c", "int clamp(int n) { return n; }");
    output_of("grader new clamp --solution old/solution --tests old/tests");
    EXPECT_THAT(sh("grader check wrong").output,
                AllOf(testing::ContainsRegex("Total +0 / 1"), HasSubstr("FAILED: large")));
}

TEST_F(AdoptingGuide, AHarnessOfFunctionsIsGivenOrElseItsVerdictsAreNoSuccess) {
    put("old/solution/tdd.h", "void expect(const char* name, int is_right);");
    put("old/solution/tdd.c", R"(#include <stdio.h>
        void expect(const char* name, int is_right) { printf("%s: %s\n", is_right ? "PASSED" : "FAILED", name); })");
    put("old/solution/test_it.c", R"(#include <assert.h>
        #include "tdd.h"
        int clamp(int n);
        int main(void) { assert(clamp(1) == 1); expect("small", clamp(3) == 3); expect("large", clamp(50) == 9); })");
    const std::string folders = " --solution old/solution --tests old/solution --define LIMIT=9";
    EXPECT_THAT(output_of("grader new one" + folders), HasSubstr("2 tests, which are the checks"));
    edit("old/solution/tdd.c", R"("PASSED" : "FAILED")", R"("OK" : "ERROR")");
    const Finished adopted = sh("grader new two" + folders);
    EXPECT_EQ(adopted.exit.code, 1);
    EXPECT_THAT(adopted.output, HasSubstr("a file that students write prints them"));
}

TEST_F(AdoptingGuide, RunsThatAlwaysReturnZeroMustPrintWhatTheyPrintWithTheSolution) {
    put("old/tests/test_clamp.c", R"(#include <stdio.h>
        #include <stdlib.h>
        int clamp(int n);
        int main(int argc, char** argv) { printf("%d\n", clamp(atoi(argv[1]))); return 0; })");
    edit("old/tests/Makefile", "-o $@", "-o $@ && ./$@ 3 && ./$@ 50");
    put("wrong/clamp.c", "int clamp(int n) { return n; }");
    output_of("grader new clamp --solution old/solution --tests old/tests");
    EXPECT_THAT(sh("grader check wrong").output, testing::ContainsRegex("Total +1 / 2"));
    EXPECT_THAT(output_of("grader kit --out kit && cp old/solution/* kit && cd kit && cmake -B b && cmake "
                          "--build b && ctest --test-dir b"),
                testing::ContainsRegex("clamp.test_clamp.50 \\.+ +Passed"));
}

TEST_F(AdoptingGuide, ACaseMayEndInAnErrorAndTheSolutionMayHaveUndefinedBehaviour) {
    put("program/main.c", R"(#include <stdio.h>
        int main(void) { int n, most = 2147483647; scanf("%d", &n); most += n % 2; printf("%d\n", n); return n > 1; })");
    for (const std::string number : {"1", "2"}) {
        put("cases/" + number + ".in", number);
        put("cases/" + number + ".out", number);
    }
    EXPECT_THAT(output_of("grader new echo --solution program --tests cases"),
                HasSubstr("exits with an error"));
    EXPECT_EQ(output_of("cd tests/echo/visible/cases; ls *.exit; cat 2.exit"), "2.exit\nnonzero\n");
}

TEST_F(AdoptingGuide, OneProgramMayPutItsVerdictsFirstAndLast) {
    edit("old/tests/test_clamp.c", "    return 0;",
         R"(printf("%s: zero\n", clamp(0) == 0 ? "PASS" : "FAIL");)");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests"),
                HasSubstr("clamp: 3 tests"));
}

TEST_F(AdoptingGuide, ChecksThatFollowATestsOwnUndefinedBehaviourStillCount) {
    edit("old/tests/test_clamp.c", R"(    check("large")",
         R"(    char two[2], *past = two + 2; volatile char read = *past;
        check("no failure - large")");
    put("wrong/clamp.c", "int clamp(int n) { return n; }");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests"),
                HasSubstr("clamp: 2 tests"));
    EXPECT_THAT(sh("grader check wrong").output, testing::ContainsRegex("Total +1 / 2"));
}

TEST_F(AdoptingGuide, TheScoreThatAProgramPrintsIsTheMarkThoughItPrintsItsTotalSoFar) {
    put("old/tests/test_clamp.c", R"(#include <stdio.h>
        int clamp(int n);
        int main(void) {
            int right = 0;
            for (int n = 1; n <= 12; ++n) {
                right += clamp(n * 7 % 13) == (n * 7 % 13 > 9 ? 9 : n * 7 % 13);
                if (n % 6 == 0) printf("Passed %d/%d\n", right, n);
            }
        })");
    put("wrong/clamp.c", "int clamp(int n) { return n; }");
    EXPECT_THAT(output_of("grader new clamp --solution old/solution --tests old/tests"),
                HasSubstr("for 12 marks"));
    EXPECT_THAT(sh("grader check wrong").output, testing::ContainsRegex("Total +9 / 12"));
}

TEST_F(AdoptingGuide, EachCaseGoesToTheProgramThatPassesIt) {
    put("programs/yes.c", "#include <stdio.h>\nint main(void) { puts(\"yes\"); }");
    put("programs/no.c", "#include <stdio.h>\nint main(void) { puts(\"no\"); }");
    put("programs/spare.c", "int main(void) { return 0; }");
    put("cases/1.out", "yes");
    put("cases/2.out", "no");
    put("cases/3.out", "yes");
    EXPECT_THAT(output_of("grader new both --solution programs --tests cases"),
                AllOf(HasSubstr("yes is tested by 1 and 3"), HasSubstr("no is tested by 2"),
                      testing::ContainsRegex("Not marked: +spare.c")));
}

TEST_F(AdoptingGuide, TestsThatCannotFailAreNoSuccess) {
    put("old/solution/clamp.c",
        "#include <assert.h>\nint clamp(int n) { assert(n > 0); return n > LIMIT ? LIMIT : n; }");
    edit("old/tests/test_clamp.c", R"("PASS" : "FAIL")", R"("done" : "done")");
    const Finished adopted = sh("grader new clamp --solution old/solution --tests old/tests");
    EXPECT_EQ(adopted.exit.code, 1);
    EXPECT_THAT(adopted.output, HasSubstr("These tests cannot fail"));
}

}  // namespace
}  // namespace grader
