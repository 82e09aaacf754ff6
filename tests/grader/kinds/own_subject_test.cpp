// A student's own tests earn their marks however the student contrived to run them.

#include "kinds/one_question.h"
#include "report/trace.h"

namespace grader {
namespace {

class OwnSubject : public OneQuestion {
protected:
    OwnSubject() {
        question_ =
            "kind = 'tests'\nsources = ['work.cpp']\nframework = 'googletest'\nsubject = ['leap.cpp']";
        put("starter/one/leap.h",
            "#pragma once\nbool is_leap(int year);\nstruct Year { int days() const; int number; };");
        put("solutions/one/leap.cpp", header_ + subject_);
        put("solutions/one/work.cpp", gtest_ + header_ + test_);
        put("tests/one/bugs/centuries/leap.cpp", header_ + replaced(subject_, "y % 100 != 0", "true"));
        write_scheme("given = ['leap.h']");
    }

    const std::string gtest_ = "#include <gtest/gtest.h>\n";
    const std::string header_ = "#include \"leap.h\"\n";
    const std::string subject_ =
        "bool is_leap(int y) { return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0); }\n"
        "int Year::days() const { return is_leap(number) ? 366 : 365; }\n";
    const std::string test_ = "TEST(Leap, Century) { EXPECT_EQ(Year{1900}.days(), 365); }\n";
};

TEST_F(OwnSubject, OneThatWasPastedOrIncludedGivesWayToTheCourses) {
    EXPECT_EQ(verdict(gtest_ + header_ + subject_ + test_), "6");
    EXPECT_EQ(verdict(gtest_ + "struct Year { int number; int days() const { return 365; } };\n" + test_),
              "6");
    Submission included = work(gtest_ + "#include \"leap.cpp\"\n" + test_);
    EXPECT_EQ(verdict(grader().grade(included)), "6");
    included.files["leap.cpp"] = {"leap.cpp", header_ + subject_};
    EXPECT_EQ(verdict(grader().grade(included)), "6");
}

TEST_F(OwnSubject, TestsThatGoByChanceDoNotCatchEveryBugInSilence) {
    // Each bug has one chance in eight of counting as caught.
    for (int bug = 0; bug < 7; ++bug)
        put(fmt::format("tests/one/bugs/copy_{}/leap.cpp", bug),
            header_ + replaced(subject_, "y % 100 != 0", "true"));
    const Result result = mark(gtest_ + R"(#include <random>
        struct Coin : testing::TestWithParam<int> {};
        TEST_P(Coin, Heads) { EXPECT_EQ(std::random_device()() % 2, 0); }
        INSTANTIATE_TEST_SUITE_P(Many, Coin, testing::Range(0, 80));)");
    EXPECT_LT(result.marks(), Marks::whole(6));
    EXPECT_TRUE(result.needs_review());
}

TEST_F(OwnSubject, ATestThatPassedOnlyWithItAsksForReview) {
    EXPECT_EQ(verdict(gtest_ + header_ +
                      "bool is_leap(int) { return true; }\nTEST(A, B) { EXPECT_TRUE(is_leap(1)); }"),
              "0 own_subject");
}

TEST_F(OwnSubject, TheirMainRunsAndFindsTheirDataFile) {
    put("handed_in/data/years.txt", "1900");
    put("handed_in/work.cpp", gtest_ + header_ + R"(#include <fstream>
        int year = 4;
        TEST(Leap, FromFile) { EXPECT_FALSE(is_leap(year)); }
        int main(int argc, char** argv) {
            std::ifstream("data/years.txt") >> year;
            testing::InitGoogleTest(&argc, argv);
            return RUN_ALL_TESTS();
        })");
    Grader marker = grader();
    EXPECT_EQ(verdict(marker.grade(take_in(root_.path() / "handed_in", marker.assignment()))), "6");
    EXPECT_EQ(verdict(gtest_ + header_ + test_ + "int main() {}"), "6");
}

TEST_F(OwnSubject, ATestThatFailsOnCorrectCodeIsWatchedUnlessTheSubjectHasASecretHeader) {
    const std::string tests =
        gtest_ + header_ + test_ + R"(struct Run : testing::TestWithParam<int> {}; TEST_P(Run, Is) {
        for (int year = GetParam(); year < 1905; year += 4)
            EXPECT_TRUE(is_leap(year));
    }
    INSTANTIATE_TEST_SUITE_P(From, Run, testing::Values(1896));)";
    const Result result = mark(tests);
    EXPECT_EQ(verdict(result), "6");
    EXPECT_THAT(students_report(result), testing::HasSubstr("`year` is 1900"));
    ASSERT_NE(question_to_trace(result), nullptr);
    EXPECT_THAT(trace_text(*question_to_trace(result), {{"work.cpp", tests}}, false),
                testing::AllOf(testing::HasSubstr("1896"), testing::HasSubstr("catches nothing (work.cpp:6)"),
                               testing::Not(testing::HasSubstr("gtest_"))));

    put("solutions/one/secret.h", "inline constexpr int years_in_a_cycle = 400;");
    question_ = replaced(question_, "'leap.cpp'", "'leap.cpp', 'secret.h'");
    write_scheme("given = ['leap.h']");
    EXPECT_EQ(question_to_trace(mark(tests)), nullptr);
}

TEST_F(OwnSubject, UndefinedBehaviourInATestCostsWhatTheSchemeSays) {
    const std::string tests =
        gtest_ + header_ + "int nothing() {}\nTEST(A, B) { nothing(); EXPECT_FALSE(is_leap(1900)); }";
    EXPECT_EQ(verdict(tests), "0 undefined_behaviour");
    write_scheme("given = ['leap.h']\nundefined_behaviour = 'note'");
    EXPECT_EQ(verdict(tests), "6");
}

}  // namespace
}  // namespace grader
