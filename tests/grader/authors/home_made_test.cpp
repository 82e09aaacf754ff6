// Adopting test programs that have no framework, from the command to a mark.

#include "authors/new_course.h"

namespace grader {
namespace {

using testing::HasSubstr;

/// One folder holds the work and its tests, and there is no starter.
class HomeMade : public NewCourse {
protected:
    HomeMade() {
        put("twice.h", "int twice(int);");
        put("twice.c", "int twice(int n) { return n + n; }");
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(old_.path() / "answer" / file, text);
    }

    Finished adopt(const std::string& name = "twice") const {
        const fs::path folder = old_.path() / "answer";
        return run_grader({"new", name, "--solution", folder, "--tests", folder});
    }

    /// Of the solution, with that in place of twice.c.
    Json marks_of(const std::string& code) const {
        put("twice.c", code);
        const Finished checked =
            run_grader({"check", old_.path() / "answer", "--assignment", "twice", "--format", "json"});
        return Json::parse(checked.output)["marks"];
    }

    const std::string start_ = "#include <stdio.h>\n#include <stdlib.h>\n#include \"twice.h\"\n";

private:
    ScratchFolder old_;
};

TEST_F(HomeMade, AProgramThatHasNoWayToFailMustPrintWhatItDoesWithTheSolution) {
    put("twice.h", "int twice(int);\nint same(int);");
    put("twice.c", "int twice(int n) { return n + n; }\nint same(int n) { return n; }");
    put("test_twice.c", start_ + "int main() { return twice(3) != 6; }");
    put("test_same.c", start_ + R"(int main() { puts(same(3) == 3 ? "good" : "bad"); return 0; })");
    ASSERT_TRUE(adopt().succeeded());
    EXPECT_EQ(marks_of("int twice(int n) { return 2 * n; }\nint same(int n) { return n; }"), 2);
    EXPECT_EQ(marks_of("int twice(int n) { return 2 * n; }\nint same(int n) { return 0; }"), 1);
}

TEST_F(HomeMade, TestsThatOnlyACrashCanFailAreNotSoundToVerifyEither) {
    put("twice.c", "#include <stdlib.h>\nint twice(int n) { if (n < 0) abort(); return n + n; }");
    put("test_twice.c", start_ + "int main() { twice(3); }");
    EXPECT_THAT(adopt().output, HasSubstr("These tests cannot fail"));
    EXPECT_THAT(run_grader({"verify", "--assignment", "twice"}).output, HasSubstr("none loses"));
}

TEST_F(HomeMade, EachTestOfCuTestHasItsMark) {
    put("CuTest.h",
        R"(typedef struct { const char* name; int failed; const char* message; int input; } CuTest;
        void CuSuiteRun(CuTest* testCase);
        #define CuAssertTrue(test, right) if (!(right)) test->failed = 1)");
    put("CuTest.c", R"(#include <stdio.h>
        #include "CuTest.h"
        void CuTestRun(CuTest*);
        void CuSuiteRun(CuTest* testCase) { CuTestRun(testCase); })");
    put("tests.c", start_ + R"(#include "CuTest.h"
        void CuTestRun(CuTest* test) { CuAssertTrue(test, twice(test->input) == 2 * test->input); }
        int main() { CuTest two = {"two", 0, "", 2}, five = {"five", 0, "", 5}; CuSuiteRun(&two); CuSuiteRun(&five); })");
    put("Makefile", "tests:\n\tgcc *.c -o tests\n");
    ASSERT_TRUE(adopt().succeeded());
    EXPECT_EQ(marks_of("int twice(int n) { return 2 * n; }"), 2);
    EXPECT_EQ(marks_of("int twice(int n) { return n * n; }"), 1);
}

TEST_F(HomeMade, AHeaderThatTheBuildPutsFirstIsGivenAndReadFirst) {
    put("spy.h", "#include <stdlib.h>\nextern int calls;\n#define abs(n) (++calls, abs(n))");
    put("twice.c", "int twice(int n) { return abs(n) + n; }");
    put("test.c", start_ + "int calls;\nint main() { return twice(3) != 6 || calls != 1; }");
    put("Makefile", "test:\n\tgcc -include spy.h *.c -o test\n");
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output, HasSubstr("With no starter, work that lacks any file"));
    EXPECT_EQ(marks_of("int twice(int n) { return 2 * abs(n); }"), 1);
    EXPECT_EQ(marks_of("int twice(int n) { return 2 * n; }"), 0);
}

TEST_F(HomeMade, TheLimitAllowsForWhatOnlyAPlainBuildGetsAsFarAs) {
    put("test.c", start_ + R"(#include <unistd.h>
        int main() { volatile int most = 2147483647; most += twice(1); usleep(800000); return twice(3) != 6; })");
    put("Makefile", "test:\n\tgcc *.c -o test\n");
    EXPECT_THAT(adopt().output, testing::ContainsRegex("Time: +([4-9]|[1-9][0-9]+) s a test"));
}

TEST_F(HomeMade, ATestThatIsSlowerThanTheUsualLimitIsStillSeenToFail) {
    put("test.c", start_ + "#include <unistd.h>\nint main() { usleep(2500000); return twice(3) != 6; }");
    const Finished adopted = adopt();
    EXPECT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output, testing::Not(HasSubstr("must print")));
}

TEST_F(HomeMade, AProgramGetsTheArgumentsOfAScriptOrAGoalAndWithNoneIsNoSuccess) {
    put("test_one.c", start_ + "int main() { return twice(0) != 0; }");
    put("test_any.c", start_ + R"(int main(int argc, char** argv) {
        return argc > 1 && twice(atoi(argv[1])) != 2 * atoi(argv[1]); })");
    const std::string makefile = "all:\n\tgcc twice.c test_one.c -o one\n\tgcc twice.c test_any.c -o any\n";
    put("Makefile", makefile + "test3: ; ./any 3\n");
    put("my_tests.sh", "for n in 2 5; do ./any $n; done");
    ASSERT_TRUE(adopt().succeeded());
    EXPECT_EQ(marks_of("int twice(int n) { return 2 * n; }"), 4);
    EXPECT_EQ(marks_of("int twice(int n) { return n * n; }"), 2);

    put("twice.c", "int twice(int n) { return n + n; }");
    put("Makefile", makefile);
    put("my_tests.sh", "");
    const Finished adopted = adopt("again");
    EXPECT_EQ(adopted.exit.code, 1);
    EXPECT_THAT(adopted.output, HasSubstr("Each reads its arguments"));
}

TEST_F(HomeMade, AnInputAndAnOutputThatShareOnlyTheirNumberAreOneCase) {
    put("twice.c", start_ + R"(int main() { int n = 0; scanf("%d", &n); printf("%d", n + n); })");
    for (const int number : {2, 3}) {
        put(fmt::format("sample-input{}.txt", number), std::to_string(number));
        put(fmt::format("expected-output{}.txt", number), std::to_string(2 * number));
    }
    ASSERT_TRUE(adopt().succeeded());
    EXPECT_EQ(marks_of(start_ + R"(int main() { puts("4"); })"), 1);
}

TEST_F(HomeMade, AFileThatHoldsBothTheWorkAndItsTestsIsRefused) {
    put("twice.c", start_ + "int twice(int n) { return n + n; }\nint main() { return twice(2) != 4; }");
    put("Makefile", "test:\n\tgcc twice.c -o twice\n\t./twice\n");
    EXPECT_THAT(adopt().errors, HasSubstr("the work and its tests seem to share twice.c"));
}

}  // namespace
}  // namespace grader
