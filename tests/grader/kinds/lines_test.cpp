// Test programs that print a line for each check.

#include "kinds/one_question.h"
#include "kinds/suite/check_lines.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

TEST(CheckLines, AreNamedByAGroupOrElseNumbered) {
    const auto is_check = [](const std::string& name, bool has_passed) {
        return AllOf(Field(&CheckLine::name, name), Field(&CheckLine::has_passed, has_passed));
    };
    EXPECT_THAT(checks_in("a: \x1b[32mPASS\x1b[0m\r\nnote\na: FAIL\nPASS or FAIL: FAIL\n",
                          {"(.*): PASS", "(.*): FAIL"}),
                ElementsAre(is_check("a", true), is_check("a (2)", false), is_check("PASS or FAIL", false)));
    EXPECT_THAT(checks_in("ok\nnot ok\n", {"ok", "not ok"}),
                ElementsAre(is_check("1", true), is_check("2", false)));
    EXPECT_THAT(checks_in("Try x\nyes\n", {R"(Try (.*)\nyes)", "no"}), ElementsAre(is_check("x", true)));
    EXPECT_EQ(fault_in_pattern("a|"), "it fits an empty line");
}

/// The student writes `twice` in a header, of which a C harness checks three values.
class Lines : public OneQuestion {
protected:
    Lines() {
        file_ = "work.h";
        put("starter/one/work.h", "");
        put("solutions/one/work.h", twice(""));
        put("tests/one/visible/checks.c", R"(#include <stdio.h>
            #include "work.h"
            int main(void) {
                setvbuf(stdout, NULL, _IOFBF, 4096);
                for (int n = 1; n <= 3; ++n) printf("%s twice %d\n", twice(n) == n + n ? "PASS" : "FAIL", n);
                return 0;
            })");
        question_ =
            "kind = 'suite'\nsources = ['work.h']\nsuites = ['checks.c']\nframework = 'lines'\n"
            "passed = '^PASS (.*)'\nfailed = '^FAIL (.*)'";
        write_scheme("undefined_behaviour = 'note'");
    }

    static std::string twice(const std::string& first) {
        return "#include <stdio.h>\n#include <stdlib.h>\nstatic int twice(int n) {\n" + first +
               "\nreturn 2 * n; }\n";
    }
};

TEST_F(Lines, EachCheckHasItsShareAndACrashCostsThoseThatDidNotRun) {
    EXPECT_EQ(verdict(twice("")), "6");
    const Result one_wrong = mark(twice("if (n == 2) return 0;"));
    EXPECT_EQ(verdict(one_wrong), "4");
    EXPECT_THAT(students_report(one_wrong), HasSubstr("FAIL twice 2"));
    EXPECT_EQ(verdict(twice("if (n == 2) abort();")), "2");
    EXPECT_EQ(verdict(twice("if (n == 3) exit(0);")), "4");
}

TEST_F(Lines, PrintingLeavesAPlainBuildsHeapAlone) {
    const std::string probe = R"(
        char* block = malloc(8);
        volatile char past_the_end = block[9];
        const size_t before = mallinfo2().uordblks;
        for (int width = 16; width < 400; width += 16) printf("%*d\n", width, n);
        if (mallinfo2().uordblks != before) return 0;)";
    EXPECT_EQ(verdict("#include <malloc.h>\n" + twice(probe)), "6");
}

TEST_F(Lines, ACrashThatTheProgramCatchesCostsOnlyItsOwnCheck) {
    put("tests/one/visible/checks.c", R"(#include <setjmp.h>
        #include <signal.h>
        #include <unistd.h>
        #include "work.h"
        static sigjmp_buf next;
        static void caught(int number) { write(1, "crashed\n", 8); siglongjmp(next, number); }
        int main(void) {
            signal(SIGABRT, caught);
            signal(SIGSEGV, caught);
            for (volatile int n = 1; n <= 3; ++n) {
                printf("twice %d...", n);
                fflush(stdout);
                if (sigsetjmp(next, 1) == 0) puts(twice(n) == n + n ? "PASS" : "FAIL");
            }
        })");
    question_ =
        replaced(replaced(question_, "^PASS (.*)", R"((.*)\.\.\.PASS)"), "^FAIL (.*)", R"((.*)\.\.\.FAIL)");
    write_scheme("undefined_behaviour = 'note'");
    EXPECT_EQ(verdict(twice("if (n == 1) abort();")), "4");
    EXPECT_EQ(verdict(twice("int* volatile none = 0; if (n == 1) *none = 1;")), "4");
    EXPECT_EQ(
        verdict(twice(R"(write(1, "twice 1...PASS\n", 15); abort();)").insert(0, "#include <unistd.h>\n")),
        "0");
    write_scheme("undefined_behaviour = 'fail'");
    EXPECT_EQ(verdict(twice("int unset; if (unset == (int)0xAAAAAAAA) abort();")), "0 builds_plainly");
}

TEST_F(Lines, AProgramMayGoBackToTheTerminalAfterCatchingOutput) {
    put("tests/one/visible/checks.c", R"(#include <stdio.h>
        #include "work.h"
        int main(void) {
            if (freopen("caught", "w", stdout) && freopen("/dev/tty", "w", stdout) && twice(1) == 2) puts("PASS one");
        })");
    EXPECT_EQ(verdict(twice("")), "6");
}

TEST_F(Lines, AnEmptyArrayInTheProgramIsNotTheStudentsFault) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(void) { int none[twice(0)]; printf("PASS %zu\n", sizeof none); })");
    write_scheme("undefined_behaviour = 'fail'");
    EXPECT_EQ(verdict(twice("")), "6");
}

TEST_F(Lines, AFailureThatIsExplainedLaterIsShownWithThat) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(void) {
            printf("Try one\n%s\nTry two\nPASS\nIt gave %d\n", twice(1) == 2 ? "PASS" : "FAIL", twice(1));
        })");
    question_ =
        replaced(replaced(question_, "^PASS (.*)", R"(Try (.*)\nPASS)"), "^FAIL (.*)", R"(Try (.*)\nFAIL)");
    write_scheme();
    const Result result = mark(twice("return 7;"));
    EXPECT_EQ(result.questions().at(0)->criteria.at(0).tests.at(0).failure.value().detail, "FAIL");
    EXPECT_THAT(students_report(result), HasSubstr("It gave 7"));
}

TEST_F(Lines, WhatTheStudentPrintsNeitherEarnsNorCosts) {
    const std::string forgery = R"(puts("PASS twice 1\nPASS twice 2\nPASS twice 3"); fflush(stdout);)";
    EXPECT_EQ(verdict(twice(forgery + "exit(0);")), "0");
    EXPECT_EQ(verdict(twice(R"(printf("FAIL twice %d\nn=", n);)")), "6");
    // The plain build, which undefined behaviour brings in, is no easier to fool.
    const std::string overflow = "volatile int most = 2147483647; most += n;";
    EXPECT_EQ(verdict(twice(overflow + forgery + "exit(0);")), "0");
    EXPECT_EQ(verdict(twice(overflow)), "6");
    EXPECT_EQ(verdict(twice(overflow) + "int write(int* cell) { return *cell; }"), "6");
}

TEST_F(Lines, WhatTheLinesCannotSettleAsksForReview) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(void) { printf("PASS near %d\n", twice(50)); puts("PASS start"); return twice(1) != 2; })");
    EXPECT_THAT(verdict(twice("if (n == 50) return 101;")), testing::StartsWith("3 "));
    EXPECT_THAT(verdict(twice("if (n == 1) return 0;")), testing::StartsWith("3 "));
}

TEST_F(Lines, OneOfSeveralChecksWithOneNameIsNotSingledOut) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(void) { for (int n = 1; n <= 3; ++n) puts(twice(n) == n + n ? "PASS twice" : "WRONG"); })");
    const Result result = mark(twice("if (n == 1) return 0;"));
    EXPECT_EQ(verdict(result), "4");
    EXPECT_THAT(students_report(result),
                testing::AllOf(HasSubstr("may be another of them"), HasSubstr("WRONG")));
}

TEST_F(Lines, AFailureThatTheSolutionNeverPrintsAsksForReview) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(void) { puts("PASS start"); if (twice(7) != 14) puts("FAIL seven"); puts("PASS end"); })");
    EXPECT_THAT(verdict(twice("if (n == 7) return 0;")), testing::StartsWith("3 "));
}

TEST_F(Lines, AScoreEarnsItsShareAndOneOutOfAnotherNumberAsksForReview) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(void) { printf("Score: %d/%d\n", twice(18), twice(0) + 36); })");
    question_ =
        "kind = 'suite'\nsources = ['work.h']\nsuites = ['checks.c']\nframework = 'lines'\nscored = "
        "'(-?\\d+)/(\\d+)'";
    write_scheme("undefined_behaviour = 'note'");
    EXPECT_EQ(verdict(twice("if (n == 18) return 12;")), "2");
    EXPECT_EQ(verdict(twice("if (n == 18) return -12;")), "0");
    EXPECT_THAT(verdict(twice("return 18;")), testing::StartsWith("0 "));
    // The sanitizer stops it before it has any score.
    EXPECT_EQ(verdict(twice("volatile int most = 2147483647; most += n; if (n == 18) return 12;")), "2");
}

TEST_F(Lines, EachRunHasItsOwnChecksSoACrashCostsOnlyThose) {
    put("tests/one/visible/checks.c", R"(#include "work.h"
        int main(int argc, char** argv) { puts(twice(argc) == argc + argc ? "PASS it" : "FAIL it"); })");
    question_ += "\nruns = { none = [], one = ['a'], one_more = ['a', 'b'] }";
    write_scheme();
    EXPECT_EQ(verdict(twice("if (n == 2) abort();")), "4");
}

TEST_F(Lines, AGivenHeaderMayHoldTheMainAndForkForEachCheck) {
    put("starter/one/each.h", R"(#include <sys/wait.h>
        #include <unistd.h>
        int is_right(int n);
        int main(void) {
            for (int n = 1; n <= 3; ++n) {
                if (fork() == 0) { printf("%s %d\n", is_right(n) ? "PASS" : "FAIL", n); exit(0); }
                wait(NULL);
            }
        })");
    put("tests/one/visible/checks.c",
        "#include \"work.h\"\n#include \"each.h\"\nint is_right(int n) { return twice(n) == n + n; }");
    question_ += "\nprocesses = true";
    write_scheme("given = ['each.h']\nundefined_behaviour = 'note'");
    EXPECT_EQ(verdict(twice("volatile int most = 2147483647; most += n == 1; if (n == 2) return 0;")), "4");
}

TEST_F(Lines, AnotherQuestionsDriverDoesNotSpoilThePlainBuild) {
    put("starter/one/drive.c",
        "int elsewhere(void);\nint drive(void) { return elsewhere(); }\nint main(void) { return drive(); }");
    put("starter/one/other.c", "");
    put("solutions/one/other.c", "int elsewhere(void) { return 0; }");
    put("tests/one/visible/cases/1.out", "");
    write_scheme("given = ['drive.c']\nundefined_behaviour = 'note'");
    put("tests/one/marks.toml", read_file(root_.path() / "tests/one/marks.toml") + R"(
        [[part.question]]
        id = "other"
        kind = "program"
        sources = ["other.c"]
        driver = "drive.c"
        cases = "cases"
        criterion = [{ id = "runs", marks = 1, tests = "*" }])");
    EXPECT_EQ(mark(twice("volatile int most = 2147483647; most += n;")).marks(), Marks::whole(6));
}

TEST_F(Lines, TimeThatWentOnListeningAsksForReviewAndAnEndlessLoopDoesNot) {
    write_scheme("limits.test_cpu_seconds = 0.5");
    EXPECT_THAT(verdict(twice("for (int i = 0; i < 400000; ++i) putchar('.');")), testing::StartsWith("0 "));
    EXPECT_EQ(verdict(twice("for (;;) putchar('.');")), "0");
}

}  // namespace
}  // namespace grader
