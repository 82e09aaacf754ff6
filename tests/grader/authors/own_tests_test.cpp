// Questions for which the student writes the tests.

#include "authors/worked_example.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class TestingCourse : public WorkedExample {
protected:
    TestingCourse() : WorkedExample("own-tests.md") {}

    /// Makes the bug that is written out the only one.
    void without_mutants() const {
        const std::string text = read_file(here() / scheme_);
        put(scheme_, text.substr(0, text.rfind("[[part.question.criterion]]")));
        fs::remove_all(here() / "tests/leap/wrong");
    }

    std::string report_on(const std::string& tests) const {
        put("work/leap_test.cpp", "#include \"leap.h\"\n" + tests);
        return sh("grader check work --audience student").output;
    }

    const std::string scheme_ = "tests/leap/marks.toml";
    const std::string gtest_ = "#include <gtest/gtest.h>\n";
};

TEST_F(TestingCourse, TheGuideWorksAsWrittenAndNoStudentSeesABug) {
    run_its_commands();
    EXPECT_EQ(files_below(here() / "tests/leap/bugs").size(), 5U);
    const std::string seen = output_of(R"(grader kit --out kit; grader mark class --out marks
        for format in json junit gradescope; do grader check class/bob --audience student --format $format || true; done
        find kit; cat $(find kit marks/feedback -type f))");
    for (const char* secret : {"forgets_centuries", "mutant_0", "year % 4"})
        EXPECT_THAT(seen, Not(HasSubstr(secret)));
    EXPECT_THAT(output_of(R"(cp ../solutions/leap/leap_test.cpp .; grader check; cmake -B build
        cp ../solutions/leap/leap.cpp .; cmake --build build; ctest --test-dir build)",
                          "kit"),
                AllOf(HasSubstr("only compiled"), HasSubstr("0 tests failed out of 1")));
}

TEST_F(TestingCourse, VerifyNamesABugThatTheStaffMissAndATestOfTheirsThatFails) {
    without_mutants();
    edit("solutions/leap/leap_test.cpp", "1900", "2024");
    EXPECT_THAT(sh("grader verify").output, AllOf(HasSubstr("no test catches forgets_centuries"),
                                                  HasSubstr("Leap.Centuries fails on correct code")));
}

TEST_F(TestingCourse, OnlyBehaviourCatchesABug) {
    without_mutants();
    const auto total = [](const char* marks) {
        return ContainsRegex(std::string("Total +") + marks + " / 1");
    };
    EXPECT_THAT(report_on(gtest_ + "TEST(A, B) { oops }\nTEST(A, C) { EXPECT_FALSE(is_leap(2100)); }"),
                total("1"));
    EXPECT_THAT(report_on(gtest_ + "TEST(A, B) { FAIL(); }"), total("0"));
    EXPECT_THAT(report_on(gtest_ + "#include <fstream>\nTEST(A, B) { EXPECT_TRUE(std::ifstream(\"" +
                          (here() / "solutions/leap/leap.cpp").string() + "\").good()); }"),
                HasSubstr("A.B fails on correct code"));
}

TEST_F(TestingCourse, AnAssertInTheSubjectIsNotQuoted) {
    without_mutants();
    edit("solutions/leap/leap.cpp", "bool is_leap(int year) {",
         "#include <cassert>\nbool is_leap(int year) { assert(year > 1582);");
    EXPECT_THAT(report_on(gtest_ + "TEST(A, B) { is_leap(1); }\nTEST(A, C) { EXPECT_TRUE(is_leap(2023)); }"),
                AllOf(HasSubstr("It failed an assert"), Not(HasSubstr("1582")), HasSubstr("is_leap(2023)")));
}

TEST_F(TestingCourse, RulesJudgeTheTests) {
    without_mutants();
    edit(scheme_, "[[part]]", "rules.no-loops = 'zero'\n[[part]]");
    EXPECT_THAT(report_on(gtest_ + "TEST(A, B) { for (int year : {2100}) EXPECT_FALSE(is_leap(year)); }"),
                HasSubstr("rule broken"));
    EXPECT_THAT(report_on(gtest_ + "TEST(A, B) { EXPECT_FALSE(is_leap(2100)); }"),
                ContainsRegex("Total +1 / 1"));
}

TEST_F(TestingCourse, APlainProgramIsATestAndASubjectMayBeAHeader) {
    without_mutants();
    edit(scheme_, "googletest", "exit-code");
    edit(scheme_, "given = [\"leap.h\"]", "standard = 'c++17'");
    edit(scheme_, "leap.cpp", "leap.h");
    for (const std::string folder : {"solutions/leap/", "tests/leap/bugs/forgets_centuries/"}) {
        put(folder + "leap.h",
            replaced(read_file(here() / folder / "leap.cpp"), "#include \"leap.h\"", "inline"));
        fs::remove(here() / folder / "leap.cpp");
    }
    EXPECT_THAT(report_on("int main() { return is_leap(2100); }"), ContainsRegex("Total +1 / 1"));
    EXPECT_THAT(report_on("int main() { return is_leap(2101); }"), ContainsRegex("Total +0 / 1"));
}

}  // namespace
}  // namespace grader
