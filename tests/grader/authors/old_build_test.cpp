// What `grader new` learns from a course's own Makefile or CMake.

#include "authoring/new/preparation.h"
#include "authoring/survey/left_out.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/survey.h"
#include "authors/new_course.h"

namespace grader {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

/// The starter and the solution differ in src/twice.c, and both have the tests in tests/.
class OldBuilds : public testing::Test {
protected:
    OldBuilds() {
        put("src/twice.h", "int twice(int);");
        put("tests/five.c", "#include \"twice.h\"\nint main() { return twice(5) != 10; }");
        write_file(old("starter/src/twice.c"), "int twice(int n) { return 0; }");
        write_file(old("answer/src/twice.c"), "int add(int, int);\nint twice(int n) { return add(n, n); }");
        put("lib/add.c", "int add(int a, int b) { return a + b; }");
    }

    fs::path old(const std::string& name) const { return old_.path() / name; }

    void put(const std::string& file, const std::string& text) const {
        for (const char* work : {"starter/", "answer/"}) write_file(old(work + file), text);
    }

    Survey surveyed(const std::string& command = "") const {
        return survey({.solution = old("answer"), .tests = old("answer/tests"), .starter = old("starter")},
                      {.build = command});
    }

    Survey with_make(const std::string& flags, const std::string& more = "") const {
        put("Makefile", fmt::format("five: tests/five.c src/twice.c lib/add.c\n\tgcc-9 -Isrc {} $^ -o $@\n{}",
                                    flags, more));
        return surveyed();
    }

private:
    ScratchFolder old_;
};

TEST_F(OldBuilds, WhatTheBuildDoesAndMarkingWouldNotIsNamed) {
    put("tests/five.c", "#include \"twice.h\"\nint main() { return twice(getenv(\"FULL\") ? 5 : 0); }");
    const Survey found =
        with_make("-DN=2",
                  "six: tests/five.c src/twice.c lib/add.c\n\tgcc -Isrc -DN=6 $^ -o $@\n"
                  "test: five six\n\techo 1 | ./five quick | grep 10\n\t./five slow\n\t./six\n");
    EXPECT_THAT(found.not_adopted,
                testing::UnorderedElementsAre(HasSubstr("six, which is five.c built with other macros"),
                                              HasSubstr("the input"), HasSubstr("the output of five"),
                                              HasSubstr("\"FULL\"")));
    EXPECT_TRUE(found.runs_tests_otherwise);
    EXPECT_TRUE(found.searches_output);
}

TEST_F(OldBuilds, AProgramThatIsOnlyMadeOnRequestIsNoTest) {
    put("editor.c", "int twice(int);\nint main() { return twice(1); }");
    put("Makefile",
        "test: five\n\t./five\nfive: tests/five.c src/twice.c lib/add.c\n\tgcc -Isrc $^ -o $@\n"
        "editor: editor.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer"), .starter = old("starter")}, {});
    ASSERT_EQ(found.questions.size(), 1);
    EXPECT_THAT(found.questions[0].suites, ElementsAre(HasSubstr("five.c")));
    EXPECT_THAT(found.not_adopted, ElementsAre(HasSubstr("editor.c")));
    EXPECT_THAT(found.starter, Contains(Key("editor.c")));
}

TEST_F(OldBuilds, NorIsOneOfTheStartersThatABuildWithCasesDoesNotKnow) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("testgen.c", "int main() { return 1; }");
    put("expected.txt", "");
    put("Makefile",
        "test: main.o\n\tgcc main.o src/twice.c lib/add.c -o main\n\t./main | diff - expected.txt\n"
        "main.o: main.c\n\tgcc --compile main.c -o $@\n");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer"), .starter = old("starter")}, {});
    ASSERT_EQ(found.questions.size(), 1);
    EXPECT_TRUE(found.questions[0].is_program());
    EXPECT_THAT(found.not_adopted, Contains(HasSubstr("testgen.c")));
}

TEST_F(OldBuilds, WhatTheBuildTakesFromBesideTheWorkIsGivenAndNothingElseOfThat) {
    write_file(old("common.mk"), "FLAGS = -DN=2 -I../harness");
    write_file(old("harness/check.h"), "int check(int);");
    write_file(old("harness/check.c"),
               "#include \"check.h\"\nint check(int is_right) { return fork() < 0 || !is_right; }");
    write_file(old("harness/answers.h"), "");
    put("tests/five.c",
        "#include \"twice.h\"\n#include <check.h>\nint main() { return check(twice(5) == 10); }");
    const Survey found = with_make("$(FLAGS) ../harness/check.c", "include ../common.mk");
    EXPECT_THAT(found.sources, ElementsAre("starter/src/twice.h", "starter/src/twice.c"));
    EXPECT_THAT(found.given,
                testing::UnorderedElementsAre("harness/check.c", "harness/check.h", "starter/lib/add.c"));
    EXPECT_THAT(found.starter, Not(Contains(Key("harness/answers.h"))));
    EXPECT_THAT(found.settings.defines, ElementsAre("N=2"));
    EXPECT_TRUE(found.questions.at(0).starts_processes);
}

TEST_F(OldBuilds, WhatOnlyAHiddenTestTakesFromBesideTheWorkIsNotGiven) {
    write_file(old("model/right.h"), "int right(int n) { return 2 * n; }");
    write_file(old("answer/tests/hidden.c"),
               "#include \"right.h\"\nint main() { return twice(5) != right(5); }");
    const std::string rule =
        "all: hidden\nhidden: tests/hidden.c src/twice.c lib/add.c\n\tgcc -I../model $^ -o $@";
    EXPECT_THAT([&] { with_make("", rule); }, is_refused_with("only hidden tests use model/right.h"));
}

TEST_F(OldBuilds, NorIsWhatTheSolutionTakesFromAnEarlierAssignment) {
    write_file(old("week_1/sum.h"), "#define SUM(a, b) a + b");
    write_file(old("week_1/try.c"), "int main() {}");
    write_file(old("answer/src/twice.c"), "#include \"sum.h\"\nint twice(int n) { return SUM(n, n); }");
    EXPECT_THAT([&] { with_make("-I../week_1"); }, is_refused_with("may be another assignment's solution"));
    const Survey unguided = survey({.solution = old("answer"), .tests = old("answer/tests")});
    EXPECT_THAT(unguided.sources, Contains("week_1/sum.h"));
    EXPECT_THAT(unguided.starter.at("week_1/sum.h"), Not(HasSubstr("SUM")));
}

TEST_F(OldBuilds, ACopyOfTheWorkInAFolderThatIsNotBuiltHasNoRole) {
    put("twice.h", "int twice(int);");
    put("Makefile", "test_twice: test_twice.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    for (const std::string folder : {"answer/", "answer/old copy/"}) {
        write_file(old(folder + "twice.h"), "int twice(int);");
        write_file(old(folder + "test_twice.c"),
                   "#include \"twice.h\"\nint main() { return twice(5) != 10; }");
    }
    write_file(old("starter/test_twice.c"), "int main() {}");
    fs::remove_all(old("answer/tests"));
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer"), .starter = old("starter")});
    EXPECT_THAT(found.sources, ElementsAre("twice.h", "src/twice.c"));
    EXPECT_THAT(found.tests, testing::AllOf(Contains(Key("hidden/test_twice.c")),
                                            Not(Contains(Key(HasSubstr("copy/test"))))));
}

TEST_F(OldBuilds, AHarnessThatOnlyTheSolutionHasIsNotTheStudentsToWrite) {
    write_file(old("answer/src/tiny.h"), "void fail(void);\n#define SURELY(x) if (!(x)) fail()");
    write_file(old("answer/src/tiny.c"), "void fail(void) { abort(); }");
    put("tests/five.c", "#include \"twice.h\"\n#include \"tiny.h\"\nint main() { SURELY(twice(5) == 10); }");
    const Survey found = with_make("src/tiny.c");
    EXPECT_THAT(found.sources, ElementsAre("src/twice.h", "src/twice.c"));
    EXPECT_THAT(found.given, testing::IsSupersetOf({"src/tiny.c", "src/tiny.h"}));
}

TEST_F(OldBuilds, AFolderNamedAfterGoogleTestMayBeTheCoursesOwn) {
    for (const std::string file :
         {"gtest/more.cpp", "gtest/gtest.h", "gtest-1.8/gtest-all.cc", "googletest/include/gtest/own.h"})
        put("tests/" + file, "#include <gtest/gtest.h>\nTEST(Twice, More) {}");
    fs::remove(old("answer/tests/five.c"));
    EXPECT_THAT(surveyed().tests, ElementsAre(Key("visible/gtest/more.cpp")));
}

TEST_F(OldBuilds, AProgramThatTakesNoInputAndTriesTheWorkIsATestIfThereIsNoOther) {
    fs::remove_all(old("answer/tests"));
    write_file(old("answer/main.c"), "#include \"twice.h\"\nint main() { return twice(5) != 10; }");
    write_file(old("answer/expected_output.txt"), "");
    const auto flat = [&] { return survey({.solution = old("answer"), .tests = old("answer")}); };
    EXPECT_THAT(flat().questions.at(0).suites, ElementsAre("main.c"));
    write_file(old("answer/main.c"), "#include \"twice.h\"\nint main() { return twice(getchar()); }");
    EXPECT_THAT(flat().sources, Contains("main.c"));
}

TEST_F(OldBuilds, ATestStaysVisibleIfOnlyItsCommentsDiffer) {
    const std::string test = read_file(old("starter/tests/five.c"));
    write_file(old("answer/tests/five.c"), "// Double it by adding.\n" + test);
    EXPECT_EQ(with_make("").tests.at("visible/tests/five.c"), test);
}

TEST_F(OldBuilds, AnObjectIsNamedIfOnlyAProgramThatWasNotAdoptedLinksIt) {
    put("model.o", "\177ELF");
    const Survey found = with_make("", "test: five\n\tgcc src/twice.c model.o -o other\n\t./other\n");
    EXPECT_THAT(found.not_adopted, Contains("model.o, which has no source, and is linked into other"));
    EXPECT_TRUE(found.lacks_a_source);
}

TEST_F(OldBuilds, AnObjectThatIsAPrerequisiteDoesNotHideTheLinkThatNeedsIt) {
    put("private.o", "\177ELF");
    put("make.config", "MORE = private.o\n");
    const Survey found = with_make("-lseccomp", "include make.config\nfive: $(MORE)\n");
    EXPECT_THAT(found.settings.libraries, ElementsAre("seccomp"));
    EXPECT_THAT(found.questions.at(0).objects, ElementsAre("private.o"));
}

TEST_F(OldBuilds, CMakesDefaultPresetIsFollowedAndAnyOtherIsNamed) {
    put("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
        project(p C)
        add_executable(five tests/five.c src/twice.c lib/add.c))");
    const std::string presets = R"({"version": 3, "configurePresets": [{"name": "plain"},
        {"name": "default", "generator": "Ninja", "cacheVariables": {"CMAKE_C_FLAGS": "-fsanitize=address"}}]})";
    put("CMakePresets.json", presets);
    EXPECT_TRUE(surveyed().questions.at(0).counts_leaks);
    put("CMakePresets.json", replaced(presets, "default", "strict"));
    EXPECT_THAT(surveyed().remarks, Contains(HasSubstr("none of its presets, plain and strict")));
}

TEST_F(OldBuilds, ProgramsOfOneNameInSeveralFoldersEachHaveTheirMarks) {
    put("tests/more/five.c", "int twice(int);\nint main() { return twice(-5) != -10; }");
    const Survey found =
        with_make("", "all: five other\nother: tests/more/five.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    EXPECT_THAT(found.questions, testing::SizeIs(2));
}

TEST_F(OldBuilds, ASuiteForCheckIsNotTheStudentsWhateverItsName) {
    write_file(old("one/twice.c"), "int twice(int n) { return 2 * n; }");
    write_file(old("one/suite.c"), "START_TEST(five) { ck_assert(twice(5) == 10); } END_TEST");
    write_file(old("one/tests.c"), "int main() {}");
    EXPECT_THAT(survey({.solution = old("one"), .tests = old("one")}).sources, ElementsAre("twice.c"));
}

TEST_F(OldBuilds, AGoalThatIsNamedForTestsIsFollowedIntoItsScript) {
    put("main.c", "int main() {}");
    put("tests/one.res", "8");
    put("system.sh", "./main 4 >got; diff got tests/one.res");
    const Survey found = with_make(
        "", "all: main\nmain: main.c src/twice.c lib/add.c\n\tgcc $^ -o $@\nsystem-tests:\n\tsh system.sh\n");
    EXPECT_EQ(found.tests.at("visible/main_cases/one.out"), "8");
}

TEST_F(OldBuilds, AnObjectThatTheBuildMakesNeedsNoSourceOfItsName) {
    put("sums.o", "\177ELF");
    put("libsums.a", "!<arch>\n");
    put("Makefile",
        "five: tests/five.c src/twice.c libsums.a\n\tgcc -Isrc $^ -o $@\n"
        "libsums.a: sums.o\n\tar rcs $@ $^\nsums.o: lib/add.c\n\tgcc -c $^ -o $@\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.given, Contains("lib/add.c"));
    EXPECT_FALSE(found.lacks_a_source);
}

TEST_F(OldBuilds, AFileThatTheSolutionOnlyLaysOutAnewIsStillGiven) {
    write_file(old("answer/lib/add.c"), "// The sum.\nint add(int a, int b)\n{\n\treturn a + b;\n}\n");
    EXPECT_THAT(with_make("").given, Contains("lib/add.c"));
}

TEST_F(OldBuilds, TheStarterMayBeTheFolderOfTestsAndHoldAGameThatIsNone) {
    write_file(old("starter/six.c"), "int twice(int);\nint main() { return twice(6) != 12; }");
    put("game.c", "int twice(int);\nint main() { while (twice(getchar())) {} }");
    put("Makefile", "all: six game\n\t./six\nsix game: %: %.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("starter"), .starter = old("starter")}, {});
    ASSERT_EQ(found.questions.size(), 1);
    EXPECT_THAT(found.questions[0].suites, ElementsAre("six.c"));
    EXPECT_THAT(found.not_adopted, Contains("game.c, which the build does not run"));
}

TEST_F(OldBuilds, AScriptMayCallEveryProgramTheSameAndBuildOneAgainForValgrind) {
    put("tests/six.c", "int twice(int);\nint main() { return twice(6) != 12; }");
    put("tests/nothing.txt", "");
    const std::string script = R"(for name in five six; do
            gcc -Isrc tests/$name.c src/twice.c lib/add.c && ./a.out | diff - tests/nothing.txt
        done
        gcc -g -Isrc tests/six.c src/twice.c lib/add.c && valgrind ./a.out)";
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer/tests"), .starter = old("starter")},
               {.build = script});
    const auto is_question = [](const char* cases, bool counts_leaks) {
        return AllOf(testing::Field(&DraftQuestion::cases, cases),
                     testing::Field(&DraftQuestion::counts_leaks, counts_leaks));
    };
    EXPECT_THAT(found.questions,
                ElementsAre(is_question("five_cases", false), is_question("six_cases", true)));
}

TEST_F(OldBuilds, WithNoBuildASpareCopyIsNotLinkedAndANameMayEndInTest) {
    for (const std::string folder : {"answer", "starter"}) fs::remove_all(old(folder + "/tests"));
    write_file(old("answer/src/twice_old.c"), read_file(old("answer/src/twice.c")));
    write_file(old("answer/twicetest.c"),
               "#include <assert.h>\nint twice(int);\nint main() { assert(twice(1)); }");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer"), .starter = old("starter")});
    EXPECT_THAT(found.questions.at(0).suites, ElementsAre("twicetest.c"));
    EXPECT_THAT(found.not_marked, ElementsAre("src/twice_old.c"));
}

TEST_F(OldBuilds, ADriverThatIsTakenForTheStudentsIsRemarkedOn) {
    fs::remove_all(old("answer/tests"));
    write_file(old("answer/test_twice.c"), "#include \"twice.h\"\nint main() { return twice(getchar()); }");
    write_file(old("cases/1.in"), "");
    EXPECT_THAT(survey({.solution = old("answer"), .tests = old("cases")}).remarks,
                Contains(HasSubstr("Students must hand in test_twice.c")));
}

TEST_F(OldBuilds, AFolderOfTestsMayHoldTheWorkToo) {
    put("src/test_five.c", "#include \"twice.h\"\nint main() { return twice(5) != 10; }");
    put("Makefile", "five: src/test_five.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer/src"), .starter = old("starter")});
    EXPECT_THAT(found.sources, ElementsAre("src/twice.h", "src/twice.c"));
    EXPECT_THAT(found.questions.at(0).suites, ElementsAre("src/test_five.c"));
}

TEST_F(OldBuilds, ARunnerThatOnlyReportsIsLeftOut) {
    put("tests/five.c", "");
    put("tests/five.cpp", "#include <doctest.h>\nTEST_CASE(\"five\") {}");
    put("tests/runner.cpp",
        "#define DOCTEST_CONFIG_IMPLEMENT\n#include <doctest.h>\nREGISTER_REPORTER(\"a\", 1, Own);\nint "
        "main() {}");
    put("Makefile", "five: tests/five.cpp tests/runner.cpp src/twice.c\n\tg++ $^ -o $@\n");
    EXPECT_THAT(surveyed().questions.at(0).suites, ElementsAre("tests/five.cpp"));
}

TEST_F(OldBuilds, ALibraryOfHeadersAloneIsNotLookedForOnTheMachine) {
    put("CMakeLists.txt", R"(project(old C)
        add_library(headers src/twice.h)
        set_target_properties(headers PROPERTIES LINKER_LANGUAGE C)
        add_executable(five tests/five.c src/twice.c lib/add.c)
        target_include_directories(five PRIVATE src)
        target_link_libraries(five headers))");
    EXPECT_THAT(surveyed().settings.libraries, ElementsAre());
}

TEST_F(OldBuilds, TheTestsKeepTheirAssertsAndCTestsPropertiesAreNamed) {
    put("CMakeLists.txt", R"(project(old C)
        enable_testing()
        add_definitions(-DNDEBUG)
        add_library(work src/twice.c lib/add.c)
        add_executable(five tests/five.c)
        target_compile_options(five PRIVATE -UNDEBUG -I../src)
        target_link_libraries(five work)
        add_test(fifth five)
        set_tests_properties(fifth PROPERTIES PASS_REGULAR_EXPRESSION 10))");
    const Survey found = surveyed();
    EXPECT_THAT(found.settings.defines, ElementsAre());
    EXPECT_THAT(found.remarks, Contains(HasSubstr("NDEBUG")));
    EXPECT_THAT(found.not_adopted, ElementsAre("CTest's PASS_REGULAR_EXPRESSION for fifth"));
}

TEST_F(OldBuilds, AHeaderMayGiveTheMainAndTheFolderItsNameAndAComparedFileIsNamed) {
    put("tests/starter.c",
        "#include \"runner.h\"\nint twice(int);\nint check(void) { return twice(5) != 10; }");
    put("tests/runner.h", "int check(void);\nint main() { return check(); }");
    put("tests/right.txt", "10");
    put("Makefile",
        "test: ; gcc tests/$(notdir $(CURDIR)).c src/twice.c lib/add.c && diff made.txt tests/right.txt");
    const Survey found = surveyed();
    EXPECT_THAT(found.questions.at(0).suites, ElementsAre("tests/starter.c"));
    EXPECT_THAT(found.not_adopted, Contains(HasSubstr("comparisons with right.txt")));
}

TEST_F(OldBuilds, AMakefileThatOnlyRunsTheCasesDoesNotStopTheirAdoption) {
    write_file(old("one/main.c"), "int main() {}");
    write_file(old("cases/1.out"), "");
    write_file(old("cases/1.in"), "");
    write_file(old("cases/Makefile"), "all: ../ready-made\n");
    const Survey found = survey({.solution = old("one"), .tests = old("cases")});
    EXPECT_THAT(found.sources, ElementsAre("main.c"));
    EXPECT_THAT(found.remarks, ElementsAre(HasSubstr("without compiling anything")));
}

TEST_F(OldBuilds, WithNoBuildTheTestsKeepTheFolderByWhichTheyOpenTheirData) {
    put("tests/five.c", R"(int main() { return !fopen("tests/words.txt", "r"); })");
    put("tests/words.txt", "five");
    EXPECT_THAT(surveyed().tests, Contains(Key("visible/tests/words.txt")));
}

TEST_F(OldBuilds, AHelperThatOnlyAHiddenTestCallsIsHidden) {
    put("tests/oracle.c", "int expected(int n) { return 2 * n; }");
    put("tests/hidden.c", "int expected(int), twice(int);\nint main() { return twice(7) != expected(7); }");
    put("Makefile",
        "all: five hidden\n%: tests/%.c tests/oracle.c src/twice.c lib/add.c\n\tgcc -Isrc $^ -o $@\n");
    EXPECT_THAT(surveyed().tests, ElementsAre(Key("hidden/tests/hidden.c"), Key("hidden/tests/oracle.c"),
                                              Key("visible/tests/five.c")));
}

TEST_F(OldBuilds, AMakefileGivesTheSourcesAndSettingsAndChangesNothing) {
    const std::string elsewhere = old("answer/made");
    const Survey found = with_make("--std=c99 -D LIMIT=3 -lm -lseccomp -funsigned-char",
                                   "test: five\n\ttouch " + elsewhere + "\n");
    EXPECT_THAT(found.sources, ElementsAre("src/twice.h", "src/twice.c"));
    EXPECT_THAT(found.given, ElementsAre("lib/add.c"));
    EXPECT_THAT(found.tests, ElementsAre(Key("visible/tests/five.c")));
    EXPECT_EQ(found.settings.c_standard, "c99");
    EXPECT_THAT(found.settings.defines, ElementsAre("LIMIT=3"));
    EXPECT_THAT(found.settings.include, ElementsAre("src"));
    EXPECT_THAT(found.settings.libraries, ElementsAre("seccomp"));
    EXPECT_THAT(found.remarks, ElementsAre(HasSubstr("-funsigned-char")));
    EXPECT_FALSE(fs::exists(elsewhere));
}

TEST_F(OldBuilds, StrictnessFollowsWhatTheCourseDid) {
    const auto strictness = [&](const std::string& flags, const std::string& more = "") {
        const Survey found = with_make(flags, more);
        return std::pair(found.settings.undefined_behaviour, found.questions.front().counts_leaks);
    };
    using enum UndefinedBehaviour;
    EXPECT_EQ(strictness(""), std::pair(note, false));
    EXPECT_EQ(strictness("-fsanitize=address"), std::pair(review, true));
    EXPECT_EQ(strictness("-fsanitize=address,undefined -fno-sanitize-recover=all"), std::pair(fail, true));
    EXPECT_EQ(strictness("", "check: five\n\tvalgrind --leak-check=full ./five\n"), std::pair(review, true));
}

TEST_F(OldBuilds, WhatCannotBeFollowedIsRefusedWithItsCause) {
    EXPECT_THAT([&] { with_make("-lnowhere"); }, is_refused_with("the library nowhere"));
    put("Makefile", "include missing.mk\n");
    EXPECT_THAT([&] { surveyed(); }, is_refused_with("missing.mk"));
    EXPECT_EQ(surveyed("true").asked, "");
    EXPECT_EQ(surveyed("cc -ansi tests/five.c src/twice.c").settings.c_standard, "c89");
}

TEST_F(OldBuilds, OfALargeProjectOnlyWhatTheTestsNeedIsTakenAndNothingIsDownloaded) {
    put("lib/other.c", "#error It needs what this machine lacks, and mentions add.");
    put("lib/other.h", "");
    put("tests/other_test.c", "#include \"other.h\"\nint main() { return 0; }");
    put("tests/numbers.txt", "5");
    put("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.14)
        set(CMAKE_C_COMPILER /nowhere/cc)
        project(large C)
        include(FetchContent)
        FetchContent_Declare(googletest URL file:///nowhere.zip)
        FetchContent_MakeAvailable(googletest)
        find_package(Catch2 3 REQUIRED)
        add_subdirectory(vendor/googletest)
        add_library(all_of_it src/twice.c lib/add.c lib/other.c)
        target_include_directories(all_of_it PUBLIC src lib)
        enable_testing()
        foreach(name five other_test)
          add_executable(${name} EXCLUDE_FROM_ALL tests/${name}.c)
          target_link_libraries(${name} all_of_it GTest::gtest_main Catch2::Catch2WithMain)
          add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/tests)
        endforeach())");
    const Survey found = surveyed();
    EXPECT_THAT(found.given, ElementsAre("lib/add.c", "lib/other.h"));
    ASSERT_THAT(found.questions, testing::SizeIs(1));
    EXPECT_THAT(found.questions.front().suites, ElementsAre("tests/five.c"));
    EXPECT_EQ(found.questions.front().working_folder, "tests");
    EXPECT_THAT(found.not_adopted, ElementsAre(HasSubstr("other_test.c")));
    EXPECT_THAT(found.starter, Not(Contains(Key("CMakeLists.txt"))));
}

TEST_F(OldBuilds, TestsThatWereCopiedOutOfTheProjectAreBuiltWhereItHasThem) {
    put("Makefile", "five: tests/five.c src/twice.c lib/add.c\n\tgcc -Isrc -DN=5 $^ -o $@\n");
    write_file(old("chosen/five.c"), read_file(old("answer/tests/five.c")));
    const Survey found =
        survey({.solution = old("answer"), .tests = old("chosen"), .starter = old("starter")}, {});
    ASSERT_THAT(found.questions, testing::SizeIs(1));
    EXPECT_THAT(found.questions.front().suites, ElementsAre("tests/five.c"));
    EXPECT_THAT(found.settings.defines, ElementsAre("N=5"));
}

TEST_F(OldBuilds, TestsThatTheBuildDoesNotMakeMayHaveTheirRunnerInTheWork) {
    put("Makefile", "twice.o: src/twice.c\n\tgcc -c $^\n");
    put("run/all.cpp", "#include <gtest/gtest.h>\nint main() { return RUN_ALL_TESTS(); }");
    write_file(
        old("chosen/two.cpp"),
        "#include <gtest/gtest.h>\nextern \"C\" int twice(int);\nTEST(A, B) { EXPECT_EQ(twice(1), 2); }");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("chosen"), .starter = old("starter")}, {});
    ASSERT_THAT(found.questions, testing::SizeIs(1));
    EXPECT_THAT(found.questions.front().suites, ElementsAre("run/all.cpp", "two.cpp"));
    EXPECT_THAT(found.given, Contains("lib/add.c"));
}

TEST_F(OldBuilds, ALibrarysSourceIsNeededThoughItsDefinitionsLieInAHeader) {
    put("lib/add.c", "#include \"bodies.h\"");
    put("lib/bodies.h", "int add(int a, int b) { return a + b; }");
    put("Makefile",
        "five: tests/five.c src/twice.c all.a\n\tgcc -Isrc $^ -o $@\n"
        "all.a: lib/add.c\n\tgcc -c $^\n\tar rc $@ add.o\n");
    EXPECT_THAT(surveyed().given, Contains("lib/add.c"));
}

TEST_F(OldBuilds, AProgramThatIsMadeAgainKeepsAllItsCasesAndAStampIsNone) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    for (const std::string name : {"a", "b"}) {
        put("tests/" + name + ".in", name);
        put("tests/" + name + ".ok", name + name);
    }
    put("Makefile",
        "test:\n\tfor name in a b; do gcc main.c src/twice.c lib/add.c -o main; "
        "./main <tests/$$name.in | diff - tests/$$name.ok; echo flags >new; cmp stamp new; done\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.tests, Contains(Key("visible/main_cases/a.out")));
    EXPECT_THAT(found.tests, Contains(Key("visible/main_cases/b.out")));
    EXPECT_THAT(found.tests, Not(Contains(Key(HasSubstr("stamp")))));
}

TEST_F(OldBuilds, TheBuildSaysWhichFilesAreCasesWhereTheirNamesDoNot) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    for (const char* name : {"a.in", "a.out", "b.in", "b.out", "got/a.left"})
        write_file(old("cases") / name, name);
    put("Makefile",
        "test:\n\tgcc main.c src/twice.c lib/add.c -o main\n\t./main <cases/a.in | diff - cases/a.out\n");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("cases"), .starter = old("starter")}, {});
    EXPECT_THAT(found.tests, ElementsAre(Key("visible/main_cases/a.in"), Key("visible/main_cases/a.out")));
    EXPECT_THAT(found.not_adopted, Contains(HasSubstr("b.in and b.out")));
}

TEST_F(OldBuilds, AnEmptyFolderIsThereForTheBuildToWriteIn) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("tests/a.ok", "");
    fs::create_directories(old("answer/got"));
    put("Makefile",
        "test:\n\tgcc main.c src/twice.c lib/add.c -o main\n\t./main >got/a\n\tdiff got/a tests/a.ok\n");
    EXPECT_TRUE(surveyed().questions.back().like_diff);
}

TEST_F(OldBuilds, CThatIsBuiltAsCppIsMarkedSo) {
    put("Makefile", "five: tests/five.c src/twice.c lib/add.c\n\tg++ -std=c++11 -Isrc $^ -o $@\n");
    const DraftSettings settings = surveyed().settings;
    EXPECT_TRUE(settings.c_as_cpp);
    EXPECT_EQ(settings.standard, "c++11");
    EXPECT_FALSE(with_make("").settings.c_as_cpp);
    put("Makefile", "five: tests/five.c src/twice.c lib/add.o\n\tg++ -Isrc $^ -o $@\n");
    EXPECT_THAT(surveyed().remarks, Contains(HasSubstr("five.c and twice.c as C++")));
}

TEST_F(OldBuilds, AMissingLibraryOfAnOptionalProgramDoesNotStopTheRest) {
    put("tests/viewer.c", "int twice(int);\nint main() { return twice(0); }");
    const Survey found = with_make("", "viewer: tests/viewer.c src/twice.c\n\tgcc $^ -lnowhere -o $@\n");
    EXPECT_THAT(found.questions.at(0).suites, ElementsAre("tests/five.c"));
    EXPECT_THAT(found.not_adopted, ElementsAre(HasSubstr("missing library nowhere")));
}

TEST_F(OldBuilds, ACompilerThatIsCalledByItsPathIsRecordedToo) {
    put("Makefile",
        "TOP = /opt/llvm\nfive: tests/five.c src/twice.c lib/add.c\n"
        "\t/usr/bin/gcc -c -DA lib/add.c\n\t$(TOP)/bin/clang-15 -DA -Isrc tests/five.c src/twice.c add.o\n");
    EXPECT_THAT(surveyed().settings.defines, ElementsAre("A"));
}

TEST_F(OldBuilds, AScriptThatTheMakefileDoesNotStartIsFollowedAndNamed) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("Makefile", "main: main.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    put("tests/a.ok", "4\n");
    put("tests/checker.sh", "../main 2 | diff -w - a.ok\r\n");
    put(".github/classroom/autograding.json", "{}");
    const Survey found = surveyed();
    EXPECT_EQ(found.questions.back().like_diff.value().command(), "diff -w");
    EXPECT_THAT(found.not_adopted, Contains(HasSubstr("autograding.json and checker.sh")));
}

TEST_F(OldBuilds, ATestMayLeaveItToAHelperToPutAFolderBeforeAProgramsName) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("tests/run.cpp", R"(#include <gtest/gtest.h>
        int run(std::string name) { return system(("./" + name).c_str()); }
        TEST(Main, Runs) { EXPECT_EQ(run("main"), 0); })");
    put("Makefile",
        "run: tests/run.cpp\n\tg++ $^ -o $@\nmain: main.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n");
    EXPECT_THAT(surveyed().questions.at(0).programs, ElementsAre(Key("main")));
}

TEST_F(OldBuilds, ACaseMayHaveCompiledCodeForItsInputAndANumberForItsEndingAndPassThroughTmp) {
    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("tests/odd.in", read_file("/usr/bin/true"));
    put("tests/expected.3", "4\n");
    put("Makefile",
        "test:\n\tgcc main.c src/twice.c lib/add.c -o main\n\t./main <tests/odd.in >/tmp/got\n"
        "\tdiff /tmp/got tests/expected.3\n");
    EXPECT_THAT(surveyed().tests, Contains(Key("visible/main_cases/expected_3.in")));
}

TEST_F(OldBuilds, WhereItComparesWhatItsTestsPrintOneThatItDoesNotMakeIsLeftOut) {
    put("tests/old.c", "int thrice(int);\nint main() { return thrice(1); }");
    put("tests/five.ok", "10\n");
    const Survey found = with_make("", "test: five\n\t./five | diff - tests/five.ok\n");
    EXPECT_EQ(found.questions.size(), 1);
    EXPECT_THAT(found.not_adopted, ElementsAre(HasSubstr("old.c")));
}

TEST_F(OldBuilds, ACopyOfGoogleTestIsLeftBehindInAFolderOfAnyName) {
    put("tests/src/gtest-all.cc", "");
    put("tests/src/gtest-internal-inl.h", "");
    put("tests/gtest_main.cc", "");
    EXPECT_THAT(files_in(old("answer/tests"), "--tests", {}),
                ElementsAre(Key("five.c"), Key("gtest_main.cc")));
}

TEST_F(OldBuilds, TestsThatCTestRunsOneAtATimeAreNotRunTogether) {
    write_file(old("one/twice.cpp"), "int twice(int n) { return 2 * n; }");
    write_file(old("one/a_test.cpp"), "#include <gtest/gtest.h>\nint twice(int);\nTEST(A, B) { twice(1); }");
    const auto runs_together = [&](const std::string& adding) {
        write_file(old("one/CMakeLists.txt"),
                   "cmake_minimum_required(VERSION 3.20)\nproject(one "
                   "CXX)\nfind_package(GTest)\nenable_testing()\nadd_executable(a a_test.cpp "
                   "twice.cpp)\n" +
                       adding);
        return survey({.solution = old("one"), .tests = old("one")}, {}).questions.at(0).runs_together;
    };
    EXPECT_TRUE(runs_together("add_test(NAME a COMMAND a)"));
    EXPECT_TRUE(runs_together("add_test(NAME a COMMAND a --gtest_filter=-A.Slow)"));
    EXPECT_FALSE(runs_together("gtest_add_tests(TARGET a)"));
    EXPECT_FALSE(runs_together("gtest_discover_tests(a)"));
}

TEST_F(OldBuilds, WithNoStarterASourceAmongTheTestsIsTheWorkOrIsNamed) {
    write_file(old("one/utils/name.cpp"), "int name() { return 1; }");
    write_file(old("one/lab/half.cpp"), "int half(int n) { return n / 2; }");
    write_file(old("one/lab/half_test.cpp"),
               "int half(int);\nint name();\nint main() { return half(2) != name(); }");
    const auto of_lab = [&] { return survey({.solution = old("one"), .tests = old("one/lab")}, {}); };
    EXPECT_THAT(of_lab().sources, Contains("lab/half.cpp"));
    fs::rename(old("one/lab/half_test.cpp"), old("one/lab/all_test.cpp"));
    EXPECT_THAT(of_lab().remarks, Contains(HasSubstr("Students do not write half.cpp")));
}

TEST_F(OldBuilds, GoalsForValgrindAndClangTidyAreNamed) {
    const Survey found = with_make("", "leaks: five\n\tvalgrind ./five\nstyle:\n\tclang-tidy src/twice.c\n");
    EXPECT_EQ(found.settings.undefined_behaviour, UndefinedBehaviour::review);
    EXPECT_THAT(found.remarks, Contains(HasSubstr("valgrind")));
    EXPECT_THAT(found.not_adopted, ElementsAre(HasSubstr("make style")));
}

TEST_F(OldBuilds, ValgrindCountsOnARunThatIsComparedAndIsNamedInAMakefileThatIsNotFollowed) {
    put("tools/memory.mk", "memory: ; valgrind ../five");
    EXPECT_THAT(with_make("").remarks, Contains(HasSubstr("valgrind")));

    put("main.c", "int twice(int);\nint main() { return twice(0); }");
    put("tests/a.ok", "");
    put("Makefile",
        "main: main.c src/twice.c lib/add.c\n\tgcc $^ -o $@\n"
        "compare: main\n\ttimeout 4 valgrind -q ./main 2>&1 | diff - tests/a.ok\n");
    const Survey found = surveyed();
    ASSERT_TRUE(found.questions.back().is_program());
    EXPECT_TRUE(found.questions.back().counts_leaks);
}

TEST_F(OldBuilds, ASourceThatNeedsTheTestsHeaderIsOneOfTheirs) {
    write_file(old("one/twice.h"), "int twice(int);");
    write_file(old("one/twice.c"), "#include \"twice.h\"\nint twice(int n) { return 2 * n; }");
    write_file(old("one/testing.h"), "int pruebas(void);");
    write_file(old("one/pruebas.c"),
               "#include \"testing.h\"\n#include \"twice.h\"\nint pruebas() { return twice(1) != 2; }");
    write_file(old("one/main.c"), "#include \"testing.h\"\nint main() { return pruebas(); }");
    write_file(old("one/Makefile"), "all:\n\tgcc *.c -o all\n\t./all\n");
    const Survey found = survey({.solution = old("one"), .tests = old("one")}, {});
    EXPECT_THAT(found.sources, ElementsAre("twice.h", "twice.c"));
    EXPECT_THAT(found.tests, Contains(Key("visible/pruebas.c")));
}

TEST(Harnesses, ThoseThatKeepPassesToThemselvesAreAskedForThem) {
    Survey found{.tests = {{"visible/a.c", "SRunner* all;\nsrunner_run_all(all, CK_NORMAL);"},
                           {"visible/b.c", "#include \"greatest.h\""}},
                 .questions = {{.suites = {"b.c"}}}};
    ask_for_every_verdict(found);
    EXPECT_THAT(found.tests.at("visible/a.c"), HasSubstr("srunner_run_all(all, CK_VERBOSE);"));
    EXPECT_THAT(found.questions[0].runs.at(""), ElementsAre("-v"));
}

TEST(NamingQuestions, ARunnerDoesNotGiveItsName) {
    Survey found;
    found.tests = {{"visible/a_main.cpp", "int main() {}"}, {"visible/push.cpp", "TEST(A, B) {}"}};
    found.questions = {{.framework = Framework::googletest, .suites = {"a_main.cpp", "push.cpp"}}, {}};
    name_questions("stack", found);
    EXPECT_EQ(found.questions.front().id, "push");
}

TEST_F(OldBuilds, ARunThatTheBuildComparesWithAFileIsACase) {
    put("main.c", "int main() {}");
    put("tests/a b.txt", "4");
    put("tests/one.correct", "8");
    put("tests/private/two.correct", "6");
    const Survey found = with_make("", R"(
main: main.c src/twice.c lib/add.c
	$(CC) $^ -o $@
test: main
	./main 'tests/a b.txt' -v > got
	diff -i got tests/one.correct
	echo 3 | ./main | diff - tests/private/two.correct
)");
    ASSERT_THAT(found.questions, testing::SizeIs(3));
    EXPECT_EQ(found.questions[1].driver, "main.c");
    EXPECT_EQ(found.questions[1].like_diff.value().command(), "diff -i");
    EXPECT_EQ(found.questions[2].like_diff.value().command(), "diff");
    EXPECT_EQ(found.tests.at("visible/main_cases/one.args"), "'tests/a b.txt' -v\n");
    EXPECT_EQ(found.tests.at("visible/main_cases/one.before/tests/a b.txt"), "4");
    EXPECT_EQ(found.tests.at("hidden/main_2_cases/two.in"), "3\n");
    EXPECT_EQ(found.tests.at("hidden/main_2_cases/two.out"), "6");
}

TEST_F(OldBuilds, WhiteSpaceThatTheBuildTrimsBeforeItsDiffDoesNotCount) {
    put("main.c", "int main() {}");
    put("tests/one.correct", "8");
    const Survey found = with_make("", R"(
main: main.c src/twice.c lib/add.c
	$(CC) $^ -o $@
test: main
	./main 4 | sed 's/ *$$//' | diff -u - tests/one.correct
roughly: main
	./main 4 | diff -w - tests/one.correct
)");
    EXPECT_EQ(std::ranges::count_if(found.questions, &DraftQuestion::is_program), 1);
    EXPECT_EQ(found.questions.back().like_diff.value().command(), "diff -Z");
}

TEST_F(OldBuilds, AFileThatARunWritesIsComparedAndAStaleOneIsNotHandedToIt) {
    put("main.c", "int main() {}");
    put("tests/in.txt", "4");
    put("tests/out.txt", "8");
    put("tests/one.ref", "8");
    put("tests/two.ref", "6");
    const Survey found = with_make("", R"(
main: main.c src/twice.c lib/add.c
	$(CC) $^ -o $@
test: main
	./main tests/in.txt tests/out.txt
	echo 3 | ./main
	diff tests/out.txt tests/one.ref
	cmp tests/two.ref saved
)");
    EXPECT_TRUE(found.questions.back().ignores_printed);
    EXPECT_EQ(found.tests.at("visible/main_files_cases/one.before/tests/in.txt"), "4");
    EXPECT_FALSE(found.tests.contains("visible/main_files_cases/one.before/tests/out.txt"));
    EXPECT_EQ(found.tests.at("visible/main_files_cases/one.after/tests/out.txt"), "8");
    EXPECT_EQ(found.tests.at("visible/main_files_cases/two.in"), "3\n");
    EXPECT_EQ(found.tests.at("visible/main_files_cases/two.after/saved"), "6");
}

TEST_F(OldBuilds, EachRunOfATestProgramThatArgumentsSteerIsKept) {
    const Survey found = with_make("", "test: five\n\t./five small\n\t./five -n 9\n\t./five small\n");
    ASSERT_THAT(found.questions, testing::SizeIs(1));
    EXPECT_EQ(found.questions.front().runs, (Runs{{"n_9", {"-n", "9"}}, {"small", {"small"}}}));
    EXPECT_FALSE(found.runs_tests_otherwise);
}

TEST_F(OldBuilds, SoIsARunByAnotherGoalOrByAScript) {
    put("grade.sh", "./five third\n");
    const Survey found = with_make("", "test: five\n\t./five first\npart2: five\n\t./five second\n");
    EXPECT_THAT(found.questions.at(0).runs, ElementsAre(Key("first"), Key("second"), Key("third")));
}

TEST_F(OldBuilds, StandardErrorIsComparedIfTheBuildComparesIt) {
    write_file(old("one/main.c"), "int main() {}");
    write_file(old("one/cases/1.out"), "");
    write_file(old("one/cases/1.err"), "usage\n");
    write_file(old("one/Makefile"),
               "main: main.c ; gcc main.c -o main\n"
               "test: main ; ./main x >got 2>said; diff got cases/1.out; diff said cases/1.err\n");
    EXPECT_EQ(
        survey({.solution = old("one"), .tests = old("one/cases")}).tests.at("visible/main_cases/1.err"),
        "usage\n");
}

TEST_F(OldBuilds, AnExitCodeAndATimeLimitCountAsTheyDoInTheBuild) {
    write_file(old("one/main.c"), "int main() {}");
    write_file(old("one/cases/1.out"), "");
    write_file(old("one/cases/1.rc"), "3\n");
    const auto with_recipe = [&](const std::string& recipe) {
        write_file(old("one/Makefile"), "main: main.c ; gcc main.c -o main\ntest: main ; " + recipe + "\n");
        return survey({.solution = old("one"), .tests = old("one/cases")});
    };
    EXPECT_EQ(with_recipe("./main x >got && diff got cases/1.out").questions.at(0).exit, ExitRule::compare);
    const Survey piped = with_recipe("timeout -s KILL 7.5 ./main x | diff - cases/1.out");
    EXPECT_EQ(piped.questions.at(0).exit, ExitRule::ignore);
    EXPECT_EQ(piped.settings.least_seconds, 7.5);
    EXPECT_FALSE(piped.questions.at(0).merges_errors);
    EXPECT_TRUE(with_recipe("./main x 2>&1 | diff - cases/1.out").questions.at(0).merges_errors);
    // The stand-in prints nothing that this could find, however it ends.
    EXPECT_EQ(with_recipe("./main x | diff - cases/1.out\n\t./main x | grep Done").questions.at(0).exit,
              ExitRule::ignore);
    const std::string ignores = "./main x >got; diff got cases/1.out\n";
    for (const char* unrelated :
         {"all: doc main ; true\ndoc:\n\tfalse\n\tfalse", "test_again: main ; ./main x >kept"})
        EXPECT_EQ(with_recipe(ignores + unrelated).questions.at(0).exit, ExitRule::ignore) << unrelated;
    EXPECT_EQ(with_recipe("true\ntest.got: main ; ./main x >$@\nverify: test.got ; diff $< cases/1.out")
                  .questions.at(0)
                  .exit,
              ExitRule::compare);
    EXPECT_EQ(with_recipe("./main x >got; echo $$? >code; diff got cases/1.out; diff cases/1.rc code")
                  .tests.at("visible/main_cases/1.exit"),
              "3\n");
}

TEST_F(OldBuilds, AnArgumentMayNameItsFilesAfterAnEqualsSign) {
    write_file(old("one/main.c"), "int main() {}");
    for (const std::string name : {"input1.txt", "output1.txt", "ans1.txt"})
        write_file(old("one/" + name), name);
    const Survey found = survey(
        {.solution = old("one"), .tests = old("one")},
        {.build = "gcc main.c && ./a.out 'in=input1.txt;out=output1.txt' && diff ans1.txt output1.txt"});
    EXPECT_EQ(found.tests.at("visible/a_files_cases/ans1.before/input1.txt"), "input1.txt");
    EXPECT_EQ(found.tests.at("visible/a_files_cases/ans1.after/output1.txt"), "ans1.txt");
}

TEST_F(OldBuilds, ATestThatCMakeDoesNotRunStartsWhereItFindsItsData) {
    put("CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.20)\nproject(p C)\nadd_executable(five tests/five.c src/twice.c "
        "lib/add.c)");
    put("tests/words.txt", "five");
    put("tests/five.c", R"(int main() { return !fopen("./tests/words.txt", "r"); })");
    EXPECT_EQ(surveyed().questions.at(0).working_folder, "");
    put("tests/five.c", R"(int main() { return !fopen("../tests/words.txt", "r"); })");
    EXPECT_EQ(surveyed().questions.at(0).working_folder, "generated");
}

TEST_F(OldBuilds, AMenuThatIsNamedAsATestGivesWayToTheProgramThatIsBuilt) {
    write_file(old("flat/twice.h"), "int twice(int n);");
    write_file(old("flat/twice.c"), "#include \"twice.h\"\nint twice(int n) { return 2 * n; }");
    write_file(old("flat/twice_test.c"), "#include \"twice.h\"\nint main() { int n; scanf(\"%d\", &n); }");
    write_file(old("flat/exam.c"), "#include \"twice.h\"\nint main() { return twice(2) != 4; }");
    const Survey found =
        survey({.solution = old("flat"), .tests = old("flat")}, {.build = "gcc exam.c twice.c"});
    EXPECT_THAT(found.questions, ElementsAre(testing::Field(&DraftQuestion::suites, ElementsAre("exam.c"))));
}

TEST_F(OldBuilds, ANamesakeThatTheBuildDoesNotReadHasNoRole) {
    write_file(old("answer/doc/twice.h"), "int twice(long);");
    const Survey found = with_make("");
    EXPECT_THAT(found.sources, ElementsAre("src/twice.h", "src/twice.c"));
    EXPECT_THAT(found.given, ElementsAre("lib/add.c"));
}

TEST_F(OldBuilds, AMakefileAmongTheTestsHasWhatTheWorksHasMade) {
    put("Makefile", "libtwice.so: src/twice.c lib/add.c\n\tgcc -shared -fcommon $^ -o $@\n");
    put("tests/Makefile", "five: five.c\n\tgcc -I../src -L.. $< -o $@ -ltwice\n");
    const Survey found = surveyed();
    EXPECT_THAT(found.settings.libraries, testing::IsEmpty());
    EXPECT_TRUE(found.settings.common_globals);
}

TEST_F(OldBuilds, TheMakefilesOfItsPartsAreOneBuild) {
    for (const std::string part : {"tree", "more/table"}) {
        write_file(old("parts/" + part + "/work.c"), "int main() {}");
        write_file(old("parts/" + part + "/want"), part);
        write_file(old("parts/" + part + "/Makefile"),
                   fmt::format("run:\n\tgcc work.c -o {0}\n\t./{0} | diff - want\n",
                               fs::path(part).filename().string()));
    }
    const Survey found = survey({.solution = old("parts"), .tests = old("parts")});
    EXPECT_EQ(found.tests.at("visible/tree_cases/want.out"), "tree");
    EXPECT_EQ(found.tests.at("visible/table_cases/want.out"), "more/table");
}

TEST_F(OldBuilds, AProgramWithPrivateTestsInItIsHidden) {
    write_file(old("answer/tests/private.c"), "int twice(int);\nint more(void) { return twice(7) != 14; }");
    const Survey found = with_make("tests/private.c");
    EXPECT_THAT(found.tests, ElementsAre(Key("hidden/tests/five.c"), Key("hidden/tests/private.c")));
}

TEST_F(OldBuilds, ASourceThatACaseWasMadeFromIsNoTest) {
    write_file(old("one/main.c"), "int main() {}");
    write_file(old("one/cases/add.c"), "int main() { asm(\"sra a0, a0, a1\"); }");
    write_file(old("one/cases/add.out"), "3");
    write_file(old("one/Makefile"), "test:\n\tgcc main.c -o main\n\t./main 1 | diff - cases/add.out\n");
    const Survey found = survey({.solution = old("one"), .tests = old("one/cases")});
    ASSERT_THAT(found.questions, testing::SizeIs(1));
    EXPECT_TRUE(found.questions.front().is_program());
}

TEST_F(OldBuilds, AMakefileAmongTheCasesSaysHowToCompareWhoeverMakesTheProgram) {
    write_file(old("one/main.c"), "int main() {}");
    write_file(old("one/cases/1.in"), "1");
    write_file(old("one/cases/1.out"), "2");
    write_file(old("one/cases/Makefile"), "all:\n\t-../main <1.in | diff -b - 1.out\n");
    const auto way = [&] {
        return survey({.solution = old("one"), .tests = old("one/cases")})
            .questions.at(0)
            .like_diff.value()
            .command();
    };
    EXPECT_EQ(way(), "diff -b");
    write_file(old("one/Makefile"), "main: main.c\n");
    EXPECT_EQ(way(), "diff -b");
}

TEST_F(OldBuilds, TheBuildTellsWhatIsExpectedFromWhatARunHasLeft) {
    write_file(old("one/main.c"), "int main() {}");
    write_file(old("one/cases/1.in"), "1");
    write_file(old("one/cases/1.exp"), "right");
    write_file(old("one/cases/1.out"), "stale");
    write_file(old("one/Makefile"),
               "test: main\n\t./main <cases/1.in >cases/1.out; cmp cases/1.exp cases/1.out\n");
    EXPECT_EQ(
        survey({.solution = old("one"), .tests = old("one/cases")}).tests.at("visible/main_cases/1.out"),
        "right");
}

TEST_F(OldBuilds, AnArrangementInWhichALinkLacksAnObjectYieldsToAnother) {
    write_file(old("two/src/twice.c"), "int twice(int n) { return n + n; }");
    write_file(old("two/src/Makefile"), "twice.o:\n");
    write_file(old("two/test/five.c"), "int twice(int);\nint main() { return twice(5) != 10; }");
    write_file(old("two/test/Makefile"), "test:\n\t-$(MAKE) -C ../src\n\tgcc five.c ../src/twice.o\n");
    EXPECT_THAT(survey({.solution = old("two/src"), .tests = old("two/test")}).sources,
                ElementsAre("twice.c"));
}

TEST_F(OldBuilds, TheSolutionMayBeOneFileAmongItsCases) {
    write_file(old("one/main.c"), "int main() {}");
    for (const char* name : {"one/1.in", "one/1.out"}) write_file(old(name), "1");
    write_file(old("one/Makefile"), "main: main.c ; gcc -DN=1 main.c -o main\n");
    EXPECT_THAT(survey({.solution = old("one/main.c"), .tests = old("one")}).settings.defines,
                ElementsAre("N=1"));
}

TEST_F(OldBuilds, ADriverGetsItsDataButNotTheFileThatAnEarlierRunOfItLeft) {
    put("main.c", R"(int main() { fopen("data.txt", "r"); fopen("made.txt", "w"); })");
    for (const std::string name : {"data.txt", "made.txt", "right.txt"}) put(name, name);
    put("Makefile", "test:\n\tgcc main.c src/twice.c lib/add.c\n\t./a.out; diff right.txt made.txt\n");
    const Survey found =
        survey({.solution = old("answer"), .tests = old("answer"), .starter = old("starter")});
    EXPECT_EQ(found.tests.at("visible/a_files_cases/right.after/made.txt"), "right.txt");
    EXPECT_THAT(found.given, testing::AllOf(Contains("data.txt"), Not(Contains("made.txt"))));
}

TEST_F(OldBuilds, CheckedContainersAreKeptOrElseTheSanitizersStandIn) {
    Survey found = with_make("-D_GLIBCXX_DEBUG -D_GLIBCXX_ASSERTIONS -D_GLIBCXX_USE_CXX11_ABI=0");
    found.questions.at(0).framework = Framework::doctest;
    drop_checked_containers_beside_libraries(found);
    EXPECT_THAT(found.settings.defines, ElementsAre("_GLIBCXX_DEBUG", "_GLIBCXX_ASSERTIONS"));
    EXPECT_EQ(found.settings.undefined_behaviour, UndefinedBehaviour::note);
    found.questions.at(0).framework = Framework::googletest;
    drop_checked_containers_beside_libraries(found);
    EXPECT_THAT(found.settings.defines, ElementsAre("_GLIBCXX_ASSERTIONS"));
    EXPECT_EQ(found.settings.undefined_behaviour, UndefinedBehaviour::review);
    EXPECT_THAT(found.remarks, Contains(HasSubstr("_GLIBCXX_DEBUG")));
}

TEST_F(OldBuilds, AFortifiedBuildDoesNotForgiveUndefinedBehaviour) {
    EXPECT_EQ(with_make("-O2 -D_FORTIFY_SOURCE=2").settings.undefined_behaviour, UndefinedBehaviour::review);
    EXPECT_EQ(with_make("-O2 -D_FORTIFY_SOURCE=0").settings.undefined_behaviour, UndefinedBehaviour::note);
}

TEST_F(OldBuilds, AScriptIsGivenTheProgramsNameOrElseIsNamed) {
    write_file(old("one/main.c"), "int main() {}");
    for (const char* name : {"one/cases/1.in", "one/cases/1.out"}) write_file(old(name), "1");
    write_file(old("one/Makefile"), "main: main.c ; gcc main.c -o main\n");
    const auto with_script = [&](const std::string& program) {
        write_file(
            old("one/run_tests"),
            fmt::format(
                "#!/usr/bin/env bash\ntest -f ./{0} || exit\n./{0} <cases/1.in >got; diff got cases/1.out",
                program));
        return survey({.solution = old("one"), .tests = old("one/cases")});
    };
    EXPECT_EQ(with_script("$1").questions.at(0).exit, ExitRule::ignore);
    EXPECT_THAT(with_script("$2").not_adopted, Contains(HasSubstr("how run_tests treats white space")));
}

TEST(OldFiles, CatchMayBeCalledCatchH) {
    const std::string include = "#include \"catch.h\"\n";
    EXPECT_EQ(framework_of({{"a.cpp", include + "TEST_CASE(\"a\") {}"}}, ""), Framework::catch2);
    EXPECT_EQ(framework_of({{"a.c", include + "int main() {}"}}, ""), Framework::exit_code);
}

TEST_F(OldBuilds, AMakefileThatStartsItselfIsStopped) {
    put("Makefile", "again:\n\t@test $(MAKELEVEL) -lt 20 && $(MAKE) -s\n");
    EXPECT_THAT([&] { surveyed(); }, testing::ThrowsMessage<InputError>(HasSubstr("starts itself")));
}

TEST(OldBuild, ACommandThatWasStoppedIsNamed) {
    Survey found;
    note_unread_checks({.stopped = {"make soak"}}, found);
    EXPECT_THAT(found.not_adopted, ElementsAre(HasSubstr("'make soak'")));
}

TEST_F(OldBuilds, ASharedMakefileLeadsToMoreOfTheCoursesCode) {
    write_file(old("common.mk"), "HERE = ../\nMORE = $(HERE)modules/more.c\n");
    write_file(old("modules/more.c"), "int more;");
    EXPECT_THAT(with_make("$(MORE)", "include ../common.mk\n").given, Contains("modules/more.c"));
}

TEST_F(OldBuilds, CMakeMayDependOnTheGoogleTestThatItWouldDownload) {
    put("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
        project(p C)
        add_executable(five tests/five.c src/twice.c lib/add.c)
        add_dependencies(five gtest))");
    EXPECT_EQ(surveyed().asked, "CMakeLists.txt");
}

}  // namespace
}  // namespace grader
