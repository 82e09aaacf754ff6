// Telling the tests from the work, where one folder holds both and there is no starter.

#include "authoring/survey/survey.h"
#include "authors/new_course.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

class OneFolder : public NewCourse {
protected:
    OneFolder() {
        put("twice.h", "int twice(int);");
        put("twice.c", "#include \"twice.h\"\nint twice(int n) { return n + n; }");
    }

    fs::path old(const std::string& name = "") const { return old_.path() / name; }
    void put(const std::string& file, const std::string& text) const { write_file(old(file), text); }
    Survey surveyed() const { return survey({.solution = old(), .tests = old()}); }

    const std::string start_ = "#include <stdio.h>\n#include \"twice.h\"\n";

private:
    ScratchFolder old_;
};

TEST_F(OneFolder, AHarnessThatIncludesTheWorkDoesNotTakeItIntoTheStarter) {
    put("judge.h", start_ + R"(void judge(int right) { puts(right ? "PASSED" : "NOT PASSED"); })");
    put("other.h", "int other(void);");
    put("other.c", "int other(void) { return 1; }");
    put("test.c",
        start_ + "#include \"judge.h\"\n#include \"other.h\"\nint main() { judge(twice(other()) == 2); }");
    const Survey found = surveyed();
    EXPECT_THAT(found.given, ElementsAre("judge.h"));
    EXPECT_THAT(found.starter.at("twice.c"), Not(HasSubstr("n + n")));
}

TEST_F(OneFolder, ADriverWithAnOutputOfItsNameIsATestAndSoIsASuiteForCheck) {
    put("public01.c", start_ + R"(int main() { printf("%d", twice(2)); })");
    put("public01.output", "4");
    put("check_twice.c", start_ + "START_TEST(one) { twice(1); } END_TEST\nint main() {}");
    EXPECT_THAT(surveyed().tests,
                AllOf(Contains(Key("visible/public01.c")), Contains(Key("visible/check_twice.c"))));
}

TEST_F(OneFolder, AMainThatIncludesTheTestsHarnessIsATestIfThereIsNoOther) {
    put("testing.h", "int failures(void);");
    put("main.c",
        start_ + "#include \"testing.h\"\nint main(int argc, char** argv) { return twice(argc) != 2; }");
    EXPECT_THAT(surveyed().questions.at(0).suites, ElementsAre("main.c"));
}

TEST_F(OneFolder, ADriverThatStudentsWillGetIsNamedAndKeepsTheNameItIsStartedBy) {
    put("test_twice.c", start_ + R"(int main() { printf("%d", twice(2)); })");
    put("four.txt", "4");
    put("Makefile", "test:\n\tmkdir -p bin\n\tgcc *.c -o bin/run\n\tbin/run 2 | diff - four.txt\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.remarks, Contains(HasSubstr("Students will get test_twice.c")));
    EXPECT_EQ(found.questions.at(0).started_as, "bin/run");
}

TEST_F(OneFolder, ItsMakefileMayLieInAFolderAndRunWhatOnlyAnotherGoalMakes) {
    put("main.c", start_ + R"(int main(int argc, char** argv) { printf("%d", twice(argc)); })");
    put("four.out", "4");
    put("build/Makefile",
        "all:\n\t./main 2 >got; diff got ../four.out\ncompile:\n\tgcc -std=c99 ../*.c -o main\n");
    const Survey found = surveyed();
    EXPECT_EQ(found.settings.c_standard, "c99");
    EXPECT_THAT(found.tests, Contains(Key("visible/main_cases/four.args")));
}

TEST_F(OneFolder, ACaseThatAScriptComparesOnlyOnceItHasFailedIsKeptWithItsExitCode) {
    put("main.c", start_ + "int main(int argc, char** argv) { return twice(argc) > 4; }");
    put("Makefile", "main:\n\tgcc *.c -o main\n");
    for (const std::string name : {"good", "any", "one"}) put(name + ".out", name);
    put("test.sh", R"(./main good >got; [ $? -eq 0 ] && diff got good.out
        ./main any >got; [ $? -ne 0 ] && diff got any.out
        ./main one >got; [ $? -eq 1 ] && diff got one.out)");
    const Survey::Files cases = surveyed().tests;
    EXPECT_EQ(cases.at("visible/main_cases/any.exit"), "nonzero\n");
    EXPECT_EQ(cases.at("visible/main_cases/one.exit"), "1\n");
    EXPECT_FALSE(cases.contains("visible/main_cases/good.exit"));
}

TEST_F(OneFolder, AScriptThatOnlyReportsAnExitCodeHasItReviewedAndAnInputMayNameItsData) {
    put("main.c", start_ + "int main(int argc, char** argv) { return twice(argc) > 4; }");
    put("Makefile", "main:\n\tgcc *.c -o main\n");
    put("good.out", "4");
    put("table.tsv", "2");
    put("test.sh", "echo table.tsv twice.c good.out | ./main 1 >got || echo FAILED; diff got good.out");
    const Survey found = surveyed();
    EXPECT_EQ(found.questions.at(0).exit, ExitRule::review);
    EXPECT_THAT(found.tests, ElementsAre(Key(HasSubstr("good.args")), Key(HasSubstr("good.before/table.tsv")),
                                         Key(HasSubstr("good.in")), Key(HasSubstr("good.out"))));
}

TEST_F(OneFolder, WhatTheCourseCannotBeMarkingWithIsLeftOutAndNamed) {
    put("test_run.c", start_ + R"(int main() { puts("ran"); return twice(2) != 4; })");
    put("test_idle.c", start_ + "int main() { return twice(2) != 5; }");
    put("old.output", "something else");
    put("Makefile", "test:\n\tgcc twice.c test_idle.c -o idle\n\tgcc twice.c test_run.c -o run\n\t./run\n");
    const Finished adopted = run_grader({"new", "twice", "--solution", old(), "--tests", old()});
    EXPECT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output,
                AllOf(HasSubstr("test_idle, which the build does not run, and the solution fails"),
                      HasSubstr("old.output, which no test program prints")));
}

TEST_F(OneFolder, ALibraryOfTheCoursesOwnIsNotLookedForOnTheMachine) {
    put("test.c", start_ + "int main() { return twice(2) != 4; }");
    put("Makefile", "test:\n\tgcc -c twice.c\n\tar rcs libtwice.a twice.o\n\tgcc test.c -L. -ltwice\n");
    EXPECT_THAT(surveyed().sources, Contains("twice.c"));
    put("libready.a", "!<arch>\n");
    put("Makefile", "test:\n\tgcc test.c twice.c -L. -lready\n");
    EXPECT_THAT(surveyed().questions.at(0).objects, ElementsAre("libready.a"));
}

TEST_F(OneFolder, TheCoursesCompilerAndOptimisationAreToConfirmMarks) {
    put("test.c", start_ + "int main() { return twice(2) != 4; }");
    put("Makefile", "test:\n\tcc *.c\n");
    EXPECT_EQ(surveyed().settings.compiler.text(), "gcc");
    put("Makefile", "test:\n\tclang -O0 -Os *.c\n");
    EXPECT_EQ(surveyed().settings.compiler.text(), "clang -Os");
}

TEST_F(OneFolder, WorkThatATestIncludesIsTheStudentsWhateverItsEnding) {
    put("half.template", "int half(int n) { return n / 2; }");
    put("test.c", start_ + "#include \"half.template\"\nint main() { return half(twice(2)) != 2; }");
    put("Makefile", "test:\n\tgcc *.c\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.sources, Contains("half.template"));
    EXPECT_THAT(found.tests, Not(Contains(Key(HasSubstr("half.template")))));
}

TEST_F(OneFolder, AProgramOfTestsWhoseMainComesFromALibraryIsRefusedOrNamed) {
    put("test.c", start_ + "int main() { return twice(2) != 4; }");
    put("test_more.c", "#include <criterion/criterion.h>\nTest(twice, of_two) {}");
    put("Makefile", "test:\n\tgcc test.c twice.c -o one\n\tgcc test_more.c twice.c -o two\n");
    EXPECT_THAT([&] { surveyed(); }, is_refused_with("include criterion/criterion.h"));
    put("test_more.c", "Test(twice, of_two) {}");
    EXPECT_THAT(surveyed().not_adopted, Contains(HasSubstr("test_more.c, in which no main")));
}

TEST_F(OneFolder, WhereTheBuildComparesNothingItsArgumentsAreNamedAndExitCodesAreForReview) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("input/1.in", "2");
    put("Makefile", "test:\n\tgcc *.c\n\t./a.out -f input/1.in\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.not_adopted, Contains(HasSubstr("the arguments '-f input/1.in'")));
    EXPECT_EQ(found.questions.at(0).exit, ExitRule::review);
}

TEST_F(OneFolder, ABuildThatLiesTooDeepIsNamed) {
    put("test.c", start_ + "int main() { return twice(2) != 4; }");
    put("a/b/fast/Makefile", "test:\n\tgcc ../../../*.c\n");
    EXPECT_THAT(surveyed().remarks, Contains(HasSubstr("builds with a/b/fast/Makefile")));
}

TEST_F(OneFolder, AHeaderThatOnlyTheTestsHaveServesTheWorkToo) {
    put("checks/base.h", "#define BASE 2");
    put("checks/test.c", "int twice(int);\nint main() { return twice(2) != 4; }");
    put("work/twice.c", "#include \"base.h\"\nint twice(int n) { return BASE * n; }");
    EXPECT_THAT(survey({.solution = old("work/twice.c"), .tests = old("checks")}).given,
                ElementsAre("base.h"));
}

TEST_F(OneFolder, ARefusalNamesTheScriptThatMayDoTheMarking) {
    put("run_tests.py", "");
    EXPECT_THAT([&] { surveyed(); }, is_refused_with("may mark with run_tests.py"));
}

TEST_F(OneFolder, ATestThatOnlyPrintsIsComparedIfTheStarterPassesItAndPointsInAVerdictAreNamed) {
    put("tests/shows.c", start_ + R"(int main() { printf("0x%08x\n", twice(2)); })");
    put("tests/checks.c",
        start_ + R"c(int main() { puts(twice(2) == 4 ? "PASS two (3 points)" : "FAIL two"); })c");
    const ScratchFolder starter;
    write_file(starter.path() / "twice.c", "int twice(int n) { return 0; }");
    const Finished adopted = run_grader(
        {"new", "twice", "--solution", old(), "--tests", old("tests"), "--starter", starter.path()});
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_EQ(read_file(root() / "tests/twice/visible/shows.out"), "0x00000004\n");
    EXPECT_THAT(adopted.output, HasSubstr("any points in lines such as 'PASS two (3 points)'"));
}

TEST_F(OneFolder, NoVisibleCaseHoldsTheSolution) {
    put("main.c", start_ + "int main(int argc, char** argv) { return twice(argc) > 4; }");
    put("Makefile", "main:\n\tgcc *.c -o main\n");
    put("own.out", "4");
    put("test.sh", "./main twice.c | diff - own.out; diff twice.c tidy/twice.c");
    EXPECT_THAT(surveyed().tests,
                ElementsAre(Key("hidden/main_cases/own.args"), Key("hidden/main_cases/own.before/twice.c"),
                            Key("hidden/main_cases/own.out")));
}

TEST_F(OneFolder, AScriptMayWriteTheSameFilesAnewForEachCase) {
    put("main.c", start_ + "int main(int argc, char** argv) { return twice(argc) > 4; }");
    put("Makefile", "main:\n\tgcc *.c -o main\n");
    put("test.sh", "for n in 1 2; do echo $n >data; echo $((2 * n)) >want; ./main data | diff - want; done");
    const Survey::Files cases = surveyed().tests;
    EXPECT_EQ(cases.at("visible/main_cases/want.before/data"), "1\n");
    EXPECT_EQ(cases.at("visible/main_cases/want.out"), "2\n");
    EXPECT_EQ(cases.at("visible/main_cases/want_2.out"), "4\n");
}

TEST_F(OneFolder, ValgrindBesideAScriptsComparisonsMakesLeaksCount) {
    put("main.c", start_ + "int main(int argc, char** argv) { return twice(argc) > 4; }");
    put("Makefile", "main:\n\tgcc *.c -o main\n");
    put("one.out", "4");
    put("check.sh", "./main 1 | diff - one.out && valgrind ./main 1 >/dev/null");
    EXPECT_TRUE(surveyed().questions.at(0).counts_leaks);
}

TEST_F(OneFolder, AScriptWithNoEndingIsNamed) {
    put("main.c", start_ + "int main() { return twice(getchar()); }");
    put("testy", "#!/bin/bash\n");
    EXPECT_THAT([&] { surveyed(); }, is_refused_with("may mark with testy"));
}

TEST_F(OneFolder, WhatTheWorkIncludesIsWorkWhateverItsEnding) {
    put("twice.h", "#include \"twice.body\"");
    put("twice.body", "static int twice(int n) { return n + n; }");
    fs::remove(old("twice.c"));
    put("test.c", start_ + "int main() { return twice(2) != 4; }");
    const Survey found = surveyed();
    EXPECT_THAT(found.sources, Contains("twice.body"));
    EXPECT_THAT(found.starter.at("twice.body"), Not(HasSubstr("n + n")));
}

TEST_F(OneFolder, AMainMayComeFromAMacroOfAMacroAndIsATestIfItsProgramIsNamedSo) {
    put("tiny.h",
        "#define START int main(int argc, char** argv) { if (argc > 1) return 1;\n#define ALL(x) START "
        "return x; }");
    put("main.c", start_ + "#include \"tiny.h\"\nALL(twice(2) != 4)");
    put("bench.c", start_ + "int main() { return twice(3); }");
    put("Makefile", "all:\n\tgcc main.c twice.c -o unit_test\n\tgcc bench.c twice.c -o bench\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.questions.at(0).suites, ElementsAre("main.c"));
    EXPECT_THAT(found.given, ElementsAre("tiny.h"));
}

TEST_F(OneFolder, AnAssertOfTheCoursesOwnIsGivenThoughTheWorkUsesItToo) {
    put("debug.h", "#define assert(right) if (!(right)) exit(1);");
    put("twice.c", "#include \"debug.h\"\nint twice(int n) { return n + n; }");
    put("test.c", start_ + "#include \"debug.h\"\nint main() { assert(twice(2) == 4) }");
    EXPECT_THAT(surveyed().given, ElementsAre("debug.h"));
}

TEST_F(OneFolder, ATestThatTakesAnOptionIsStillATest) {
    put("onetest.c", start_ + "int main() { assert(twice(2) == 4); }");
    put("twotest.c", start_ + "int main(int argc, char** argv) { assert(twice(3) == 6); }");
    put("Makefile", "all:\n\tgcc onetest.c twice.c -o one\n\tgcc twotest.c twice.c -o two\n");
    EXPECT_THAT(surveyed().questions.at(0).suites, ElementsAre("onetest.c", "twotest.c"));
}

TEST_F(OneFolder, AnotherMachinesHeadersAmongTheDependenciesStopNothing) {
    put("test.c", start_ + "int main() { return twice(2) != 4; }");
    put("Makefile", "CFLAGS = -std=c99\ntest: test.o twice.o\ntwice.o: /usr/lib/gcc/99/stddef.h\n");
    const Survey found = surveyed();
    EXPECT_EQ(found.settings.c_standard, "c99");
    EXPECT_THAT(found.not_adopted, testing::IsEmpty());
    EXPECT_TRUE(found.compiled.contains("twice.c"));
}

TEST_F(OneFolder, PointsThatTestsRecordAreNamedAndCatchIsKeptTogether) {
    put("include/catch_amalgamated.hpp", "");
    put("setup/catch_amalgamated.cpp", "// Catch");
    put("twice_test.cpp",
        "#include \"catch_amalgamated.hpp\"\n#include \"twice.h\"\nTEST_CASE(\"a\") { "
        "RecordProperty(\"points\", 5); }");
    const Survey found = surveyed();
    EXPECT_THAT(found.not_adopted, Contains(HasSubstr("the property \"points\"")));
    EXPECT_EQ(found.tests.at("visible/include/catch_amalgamated.cpp"), "// Catch");
}

}  // namespace
}  // namespace grader
