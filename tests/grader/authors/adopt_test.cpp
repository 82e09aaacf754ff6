// `grader new --solution`, on folders as a lecturer keeps them.

#include "authoring/survey/survey.h"
#include "authors/new_course.h"
#include "kinds/pile.h"
#include "kinds/table.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Not;

class OldAssignment : public NewCourse {
protected:
    OldAssignment() {
        put("answer/pile.h", pile::header);
        put("answer/pile.cpp", pile::source);
        put("answer/main.cpp", "int main() {}");
        put("checks/pile_test.cpp", pile::googletest_suite);
        put("checks/data/number.txt", "42");
    }

    fs::path old(const std::string& name = "") const { return old_.path() / name; }
    void put(const std::string& file, const std::string& text) const { write_file(old(file), text); }
    Finished adopt(const Words& options = {}) const {
        return run_grader(Words{"new", "pile", "--solution", old("answer"), "--tests", old("checks")} +
                          options);
    }

private:
    ScratchFolder old_;
};

TEST_F(OldAssignment, IsMarkedAtOnceWithAMarkForEachTest) {
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.errors;
    EXPECT_EQ(read_file(root() / "tests/pile/visible/pile_test.cpp"), pile::googletest_suite);
    EXPECT_EQ(files_below(old()).size(), 5U);
    EXPECT_THAT(read_file(root() / "tests/pile/marks.toml"), HasSubstr("together = true"));
    const Finished checked = run_grader({"check", old("answer"), "--assignment", "pile", "--format", "json"});
    EXPECT_TRUE(checked.succeeded()) << checked.output;
    EXPECT_THAT(checked.output, HasSubstr("\"out_of\": 5"));
}

TEST_F(OldAssignment, WorkWithoutAHeaderThatTheStarterHasNoCodeForAsksForReview) {
    ASSERT_TRUE(adopt().succeeded());
    put("work/pile.cpp", pile::source);
    const Words check = {"check", old("work"), "--assignment", "pile", "--format", "json"};
    EXPECT_THAT(run_grader(check).output, HasSubstr("missing_header"));
    write_file(root() / "starter/pile/pile.h", "class Pile {};");
    EXPECT_THAT(run_grader(check).output, HasSubstr("\"needs_review\": false"));
}

TEST_F(OldAssignment, AStarterThatStudentsMustAddToNeedNotCompile) {
    put("start/twice.c", "number twice(number n) { return 0; }");
    put("twice/twice.c", "typedef int number;\nnumber twice(number n) { return n + n; }");
    put("tries/five.c", "int twice(int);\nint main() { return twice(5) != 10; }");
    const Finished adopted = run_grader(
        {"new", "twice", "--solution", old("twice"), "--tests", old("tries"), "--starter", old("start")});
    EXPECT_THAT(adopted.output, HasSubstr("The starter does not compile"));
    const Words verify = {"verify", "--assignment", "twice"};
    EXPECT_TRUE(run_grader(verify).succeeded());
    edit("tests/twice/marks.toml", "starter_compiles = false", "");
    EXPECT_THAT(run_grader(verify).output, HasSubstr("twice.c does not compile"));
}

TEST_F(OldAssignment, TestsThatNeedAProcessEachAreNeverRunTogether) {
    put("counter/next.cpp", "int next() { static int last = 0; return ++last; }");
    put("apart/next_test.cpp", R"(#include <gtest/gtest.h>
        int next();
        TEST(Next, First) { EXPECT_EQ(next(), 1); }
        TEST(Next, Second) { EXPECT_EQ(next() + next(), 3); })");
    const Finished adopted = run_grader(
        {"new", "next", "--solution", old("counter"), "--tests", old("apart"), "--standard", "c++17"});
    EXPECT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output,
                AllOf(HasSubstr("never run together"), Not(HasSubstr("would ask for review"))));
    EXPECT_THAT(read_file(root() / "tests/next/marks.toml"), Not(HasSubstr("together")));
}

TEST_F(OldAssignment, AFaultThatTheCoursesSanitizerLetsPassDoesNotStopItsSolution) {
    put("hash/hash.c", "int hash(int n) { int* one = &n; return *one << 1; }");
    put("hash/test_hash.c", "int hash(int);\nint main() { return hash(-1) != -2; }");
    put("hash/Makefile", "test: hash.c test_hash.c\n\tgcc -fsanitize=address $^ -o $@\n");
    const Finished adopted = run_grader({"new", "hash", "--solution", old("hash"), "--tests", old("hash")});
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    put("work/hash.c", "int hash(int n) { int* one = &n; volatile int next = one[1]; return 2 * n; }");
    EXPECT_THAT(run_grader({"check", old("work"), "--assignment", "hash", "--format", "json"}).output,
                HasSubstr("\"needs_review\": true"));
}

TEST_F(OldAssignment, TestsThatAreIncludedFromAFileOfAnyEndingCarryMarks) {
    put("answer/parts/more.test", "TEST(Twice, Included) { EXPECT_EQ(twice(2), 4); }");
    put("answer/twice.h", "inline int twice(int n) { return n + n; }");
    put("answer/twice_test.cpp", R"(#include <gtest.h>
        #include "twice.h"
        #include "parts/more.test"
        TEST(Twice, Here) { EXPECT_EQ(twice(3), 6); })");
    const Finished adopted = run_grader(
        {"new", "twice", "--solution", old("answer"), "--tests", old("answer"), "--standard", "c++17"});
    EXPECT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output, HasSubstr("2 tests (googletest) for 2 marks"));
}

TEST_F(OldAssignment, EachTestThatCarriesNoMarkOrThatTheSolutionFailsIsNamed) {
    put("checks/unused.h", "TEST(Odd, InAHeader) {}");
    put("checks/pile_test.cpp", R"(#include <gtest/gtest.h>
        TEST(Odd, Dies) { EXPECT_DEATH(abort(), ""); }
        TEST(Odd, Skips) { GTEST_SKIP(); }
        TEST(Odd, Fails) { FAIL(); }
        TEST(Odd, DISABLED_Later) {}
        #ifdef WHOLE
        TEST(Odd, Behind) {}
        #endif)");
    const Finished adopted = adopt({"--standard", "c++17"});
    EXPECT_EQ(adopted.exit.code, 1);
    EXPECT_THAT(adopted.output, AllOf(HasSubstr("does not pass"), HasSubstr("Odd.Fails"),
                                      Not(HasSubstr("Odd.Dies")), HasSubstr("Odd.Skips, which skips itself"),
                                      HasSubstr("Odd.DISABLED_Later in visible/pile_test.cpp"),
                                      HasSubstr("Odd.Behind in visible/pile_test.cpp: behind #ifdef WHOLE"),
                                      HasSubstr("Odd.InAHeader in visible/unused.h")));
    EXPECT_THAT(load_assignment(load_course(root()), "pile").questions().front()->unmarked,
                ElementsAre("Odd.Skips"));
}

TEST_F(OldAssignment, ASuiteForCatch3HasTheWeightsOfItsTags) {
    fs::remove_all(old("answer"));
    put("answer/twice.h", "inline int twice(int n) { return 2 * n; }");
    put("checks/pile_test.cpp", R"(#include <catch2/catch_approx.hpp>
        #include <catch2/catch_test_macros.hpp>
        #include "twice.h"
        TEST_CASE("small") { REQUIRE(twice(2) == Catch::Approx(4)); }
        TEST_CASE("large",
                  "[slow][weight=8.5]") { REQUIRE(twice(50) == 100); })");
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.errors << adopted.output;
    EXPECT_EQ(load_assignment(load_course(root()), "pile").out_of().text(), "9.5");
}

TEST_F(OldAssignment, LeavesNothingBehindIfItDoesNotBuild) {
    put("checks/more_test.cpp", "#include <gtest/gtest.h>\nTEST(A, B) { undeclared(); }");
    const Finished adopted = adopt();
    EXPECT_FALSE(adopted.succeeded());
    EXPECT_THAT(adopted.errors, HasSubstr("more_test.cpp:2"));
    EXPECT_FALSE(fs::exists(root() / "tests/pile"));
}

TEST_F(OldAssignment, WhatTheStarterAndTheSolutionShareIsGiven) {
    for (const std::string folder : {"answer", "start"}) put(folder + "/util/log.h", "void log();");
    put("start/pile.h", pile::header);
    put("start/pile.cpp", "");
    const Survey found = survey({.solution = old("answer"), .tests = old("checks"), .starter = old("start")});
    EXPECT_THAT(found.sources, ElementsAre("pile.h", "pile.cpp"));
    EXPECT_THAT(found.given, ElementsAre("util/log.h"));
    EXPECT_EQ(found.questions.front().framework, Framework::googletest);
}

TEST_F(OldAssignment, TheHeaderOfAClassThatStudentsCompleteStaysTheirs) {
    for (const std::string folder : {"answer", "start"})
        put(folder + "/bag.h", "template <class T> class Bag { T doubled(T); };\n#include \"bodies.h\"");
    put("start/bodies.h", "");
    put("answer/bodies.h", "template <class T> T Bag<T>::doubled(T x) { return x + x; }");
    EXPECT_THAT(survey({.solution = old("answer"), .tests = old("checks"), .starter = old("start")}).sources,
                testing::Contains("bag.h"));
}

TEST_F(OldAssignment, FilesThatAreNeitherTestsNorCasesAreNamed) {
    put("odd/a.dat", "");
    EXPECT_THAT([&] { survey({.solution = old("answer"), .tests = old("odd")}); },
                is_refused_with("which holds a.dat"));
}

TEST_F(OldAssignment, TheFoldersToSearchFollowFromTheIncludes) {
    put("answer/include/shapes/point.h", "struct Point {};");
    put("answer/src/point.cpp", "#include <shapes/point.h>");
    EXPECT_THAT(survey({.solution = old("answer"), .tests = old("checks")}).settings.include,
                ElementsAre("include"));
}

TEST_F(OldAssignment, ATestMayNameItsHelperFromTheOldRoot) {
    put("checks/helper.h", "");
    put("checks/pile_test.cpp", "#include \"checks/helper.h\"\n" + pile::googletest_suite);
    const Survey found = survey({.solution = old("answer"), .tests = old("checks")});
    EXPECT_THAT(found.questions.front().suites, ElementsAre("checks/pile_test.cpp"));
    EXPECT_TRUE(found.tests.contains("visible/checks/helper.h"));
}

TEST_F(OldAssignment, WhatPlainProgramsShareIsAHelperAndAMacroMayGiveTheirMain) {
    put("checks/pile_test.cpp", "#include \"check.h\"\nRUN_CHECKS()");
    put("checks/check.h", "int check();\n#define RUN_CHECKS() int main() { return check(); }");
    put("checks/check.cpp", "int check() { return 0; }");
    const Survey found = survey({.solution = old("answer"), .tests = old("checks")});
    EXPECT_THAT(found.questions.front().helpers, ElementsAre("check.cpp"));
    EXPECT_THAT(found.questions.front().suites, ElementsAre("pile_test.cpp"));
}

TEST_F(OldAssignment, OneFolderMayHoldBothTheSolutionAndTheTests) {
    put("answer/pile_test.cpp", "#include \"catch.hpp\"\nTEST_CASE(\"a\") {}");
    put("answer/runner.cpp", "#define CATCH_CONFIG_MAIN\n#include \"catch.hpp\"");
    const Survey found = survey({.solution = old("answer"), .tests = old("answer")});
    EXPECT_THAT(found.sources, ElementsAre("pile.h", "pile.cpp"));
    EXPECT_THAT(found.questions.front().suites, ElementsAre("pile_test.cpp"));
    EXPECT_THAT(found.given, IsEmpty());
    EXPECT_EQ(found.questions.front().framework, Framework::catch2);
}

TEST_F(OldAssignment, PrivateTestsAreHiddenAndStillMarked) {
    put("answer/pile.h", "int twice(int n);");
    put("answer/pile.cpp", "int twice(int n) { return n + n; }");
    put("checks/pile_test.cpp",
        "#include <gtest/gtest.h>\nint twice(int);\nTEST(Twice, Two) { EXPECT_EQ(twice(2), 4); }");
    put("checks/seven.h", "int seven();");
    put("checks/seven.cpp", "int seven() { return 7; }");
    put("checks/shared.cpp", "int shared() { return 0; }");
    put("checks/private/more.cpp",
        "#include <gtest/gtest.h>\n#include \"../seven.h\"\nTEST(Edge, Zebra) { EXPECT_EQ(seven(), 7); }");
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.errors << adopted.output;
    EXPECT_THAT(adopted.output,
                AllOf(HasSubstr("Visible tests:  pile_test.cpp and shared.cpp\n"),
                      HasSubstr("Hidden tests:   private/more.cpp, seven.cpp and shared.cpp\n")));
    EXPECT_EQ(load_assignment(load_course(root()), "pile").questions().front()->criteria.back().id, "hidden");
    EXPECT_TRUE(run_grader({"check", "solutions/pile", "--visible-only"}).succeeded());
    EXPECT_THAT(run_grader({"trace", "solutions/pile"}).output, HasSubstr("Every visible test passes"));
    ASSERT_TRUE(run_grader({"kit", "--assignment", "pile", "--out", "kit"}).succeeded());
    for (const fs::path& file : files_below(root() / "kit"))
        EXPECT_THAT(read_file(file),
                    Not(testing::AnyOf(HasSubstr("Zebra"), HasSubstr("more.cpp"), HasSubstr("seven()"))))
            << file;
}

TEST_F(OldAssignment, AFolderDecidesWhatIsHiddenAndThenATestsOwnName) {
    for (const std::string name :
         {"hidden_tests/a.cpp", "SecretTests.cpp", "public/private_members.cpp", "secret_code_test.cpp"})
        put("checks/" + name, "TEST(A, B) {}");
    put("answer/secret_code.h", "");
    put("checks/secret_message.txt", "");
    put("elsewhere/b.cpp", "TEST(A, C) {}");
    fs::create_directory_symlink(old("elsewhere"), old("checks/private"));
    EXPECT_THAT(survey({.solution = old("answer"), .tests = old("checks")}).tests,
                ElementsAre(Key("hidden/SecretTests.cpp"), Key("hidden/hidden_tests/a.cpp"),
                            Key("hidden/private/b.cpp"), Key("visible/data/number.txt"),
                            Key("visible/pile_test.cpp"), Key("visible/public/private_members.cpp"),
                            Key("visible/secret_code_test.cpp"), Key("visible/secret_message.txt")));
}

TEST_F(OldAssignment, CasesAreHiddenLikewiseWithTheDataThatOnlyTheyName) {
    for (const std::string name : {"1.out", "hidden_2.out", "tests-private/3.out"}) put("cases/" + name, "");
    put("cases/hidden_2.args", "maze.txt");
    put("answer/maze.txt", "#");
    const Survey found = survey({.solution = old("answer"), .tests = old("cases")});
    EXPECT_THAT(found.tests,
                ElementsAre(Key("hidden/cases/hidden_2.args"), Key("hidden/cases/hidden_2.before/maze.txt"),
                            Key("hidden/cases/hidden_2.out"), Key("hidden/cases/tests-private/3.out"),
                            Key("visible/cases/1.out")));
    EXPECT_THAT(found.given, IsEmpty());
}

TEST_F(OldAssignment, TheSolutionsOwnProgramIsNoTest) {
    const OldFolders flat{.solution = old("answer"), .tests = old("answer")};
    EXPECT_THAT([&] { survey(flat); }, is_refused_with("the solution's own programs: main.cpp"));
    put("answer/pile_test.cpp", "int main() { return 0; }");
    put("answer/my_test.cpp", "int main() { return 6 * 7 - 42; }");
    put("start/my_test.cpp", "int main() {}");
    const Survey found = survey({.solution = flat.solution, .tests = flat.tests, .starter = old("start")});
    EXPECT_THAT(found.own_programs, ElementsAre("main.cpp", "my_test.cpp"));
    EXPECT_THAT(found.tests, ElementsAre(Key("visible/pile_test.cpp")));
    EXPECT_EQ(found.starter.at("my_test.cpp"), "int main() {}");
}

TEST_F(OldAssignment, TheSolutionsVersionOfAStartersTestsIsHidden) {
    put("answer/pile_test.cpp", pile::googletest_suite);
    put("start/pile_test.cpp", "TEST(Yours, Here) {}");
    EXPECT_THAT(survey({.solution = old("answer"), .tests = old("answer"), .starter = old("start")}).tests,
                ElementsAre(Key("hidden/pile_test.cpp")));
}

TEST_F(OldAssignment, AFrameworkThatIsNotRunIsNamed) {
    put("checks/pile_test.cpp", "#include <boost/test/unit_test.hpp>");
    EXPECT_THAT([&] { survey({.solution = old("answer"), .tests = old("checks")}); },
                is_refused_with("boost/test"));
}

TEST_F(OldAssignment, DataIsVisibleOnlyIfAVisibleTestNeedsIt) {
    put("plain/sized.txt", "12");
    put("plain/table.txt", "2");
    put("answer/read.txt", "2");
    put("plain/test_a.cpp",
        "#include <filesystem>\n#include <fstream>\nconst unsigned two =\n#include \"table.txt\"\n;\n"
        "// Unlike \"kept.txt\".\nint main() { return std::filesystem::file_size(\"sized.txt\") != two || "
        "!std::ifstream(\"read.txt\"); }");
    put("plain/expected.txt", "777");
    put("answer/kept.txt", "777");
    put("plain/hidden_b.cpp",
        "#include <fstream>\nint main() { return !std::ifstream(\"expected.txt\") || "
        "!std::ifstream(\"kept.txt\"); }");
    const Finished adopted =
        run_grader({"new", "pile", "--solution", old("answer"), "--tests", old("plain")});
    EXPECT_THAT(adopted.output, HasSubstr("Hidden data:    expected.txt and kept.txt, which"));
    std::vector<std::string> files;
    for (const fs::path& file : files_below(root() / "tests/pile")) {
        if (file.extension() == ".txt") files.push_back(file.lexically_relative(root() / "tests/pile"));
    }
    EXPECT_THAT(files, ElementsAre("hidden/expected.txt", "hidden/kept.txt", "visible/read.txt",
                                   "visible/sized.txt", "visible/table.txt"));
    EXPECT_FALSE(fs::exists(root() / "starter/pile/kept.txt"));
}

TEST_F(OldAssignment, WhatOnlyHiddenTestsUseIsNotGuessedToBeTheStudents) {
    put("start/pile.h", pile::header);
    put("answer/oracle.h", "inline int oracle() { return 2; }");
    put("answer/model.cpp", "int model() { return 2; }");
    put("checks/compare.h", "#include \"oracle.h\"\nint model();");
    put("checks/hidden_test.cpp", "#include \"compare.h\"\nTEST(A, B) { EXPECT_EQ(oracle(), model()); }");
    const OldFolders folders{.solution = old("answer"), .tests = old("checks"), .starter = old("start")};
    EXPECT_THAT([&] { survey(folders); }, is_refused_with("only hidden tests use oracle.h and model.cpp"));

    fs::rename(old("answer/model.cpp"), old("checks/model.cpp"));
    put("start/oracle.h", "");
    EXPECT_THAT(survey(folders).sources, ElementsAre("oracle.h", "pile.h", "pile.cpp"));
    fs::remove(old("start/oracle.h"));
    put("checks/shown_test.cpp", "#include \"compare.h\"\nTEST(A, C) {}");
    EXPECT_THAT(survey(folders).sources, ElementsAre("oracle.h", "pile.h", "pile.cpp"));
}

TEST_F(OldAssignment, TheNameOfTheFolderThatIsGivenCounts) {
    for (const std::string folder : {"hidden_tests", "secret_cases/", "private/tests", "private/more/."}) {
        put(folder + "/1.in", "");
        put(folder + "/sample/2.in", "");
        EXPECT_THAT(survey({.solution = old("answer"), .tests = old(folder)}).tests,
                    ElementsAre(Key("hidden/cases/1.in"), Key("visible/cases/2.in")))
            << folder;
    }
    fs::rename(old("checks"), old("private/checks"));
    EXPECT_THAT(survey({.solution = old("answer"), .tests = old("private/checks")}).tests,
                ElementsAre(Key("hidden/data/number.txt"), Key("hidden/pile_test.cpp")));
    fs::rename(old("answer"), old("private/answer"));
    EXPECT_TRUE(survey({.solution = old("private/answer"), .tests = old("private/checks")})
                    .tests.contains("visible/pile_test.cpp"));
}

}  // namespace
}  // namespace grader
