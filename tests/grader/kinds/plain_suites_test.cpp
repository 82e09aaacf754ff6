// A linked suite does with us what it does in an ordinary program.

#include "kinds/one_question.h"
#include "kinds/suite/command_line.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// The student writes `twice`.
class PlainSuite : public OneQuestion {
protected:
    PlainSuite() { put("solutions/one/work.cpp", right_); }

    void write_suite(const std::string& framework, const std::string& text, const std::string& top = "") {
        question_ = fmt::format("kind = 'suite'\nsources = ['{}']\nsuites = ['suite.cpp']\nframework = '{}'",
                                file_, framework);
        put("tests/one/visible/suite.cpp", text);
        write_scheme(top);
    }

    const std::string gtest_ = "#include <gmock/gmock.h>\nint twice(int);\n";
    const std::string right_ = "int twice(int n) { return 2 * n; }\n";
    const std::string right_for_one_ = "int twice(int n) { return n + 1; }\n";
    const std::string undefined_ = "int nothing() {}\nint twice(int n) { nothing(); return 2 * n; }\n";
};

TEST_F(PlainSuite, ItsOwnMainRunsAndTheStudentsDoesNot) {
    write_suite("googletest", gtest_ + R"(
        bool is_ready = false;
        TEST(Twice, One) { EXPECT_TRUE(is_ready); EXPECT_EQ(twice(1), 2); }
        TEST(Twice, Files) { EXPECT_TRUE(fopen((testing::TempDir() + "/file").c_str(), "w")); }
        struct AtEnd : testing::Environment { void TearDown() override { EXPECT_EQ(twice(3), 6); } };
        int main() {
            is_ready = true;
            testing::InitGoogleTest();
            testing::AddGlobalTestEnvironment(new AtEnd);
            exit(RUN_ALL_TESTS());
        })");
    EXPECT_EQ(verdict(right_ + "int main() { return 1; }"), "6");
    EXPECT_EQ(verdict(right_for_one_), "0");
    EXPECT_EQ(verdict(undefined_), "0 undefined_behaviour");
}

TEST_F(PlainSuite, AParameterisedTestRegistersOnlyItsOwnValueHoweverThatIsNamed) {
    write_suite("googletest", gtest_ + R"(
        struct Twice : testing::TestWithParam<int> {};
        TEST_P(Twice, IsRight) { EXPECT_EQ(twice(GetParam()), 2 * GetParam()); }
        TEST_P(Twice, IsAlone) { EXPECT_LE(testing::UnitTest::GetInstance()->total_test_count(), 2); }
        std::string counted(const testing::TestParamInfo<int>&) { static int count = 10; return std::to_string(count++); }
        INSTANTIATE_TEST_SUITE_P(ByPosition, Twice, testing::Range(0, 3));
        INSTANTIATE_TEST_SUITE_P(ByCount, Twice, testing::Values(5, 1, 7), counted);)");
    Words failed;
    const Result result = mark(right_for_one_);
    for (const TestResult& test : result.questions().at(0)->criteria.at(0).tests) {
        if (test.status != Status::passed) failed.push_back(test.name);
    }
    EXPECT_THAT(failed,
                testing::UnorderedElementsAre("ByPosition/Twice.IsRight/0", "ByPosition/Twice.IsRight/2",
                                              "ByCount/Twice.IsRight/10", "ByCount/Twice.IsRight/12"));
}

TEST_F(PlainSuite, AFileThatAsksForItsFrameworksCodeKeepsTheHeadersOfThat) {
    write_suite("doctest", R"(#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
        #include <doctest/doctest.h>
        int twice(int);
        TEST_CASE("two") { CHECK(twice(std::vector<int>{2}.front()) == 4); })");
    EXPECT_EQ(verdict(undefined_), "0 undefined_behaviour");
}

TEST_F(PlainSuite, WhatItChecksAsItExitsCounts) {
    write_suite("googletest", gtest_ + R"(
        struct Mock { MOCK_METHOD(void, put, ()); };
        TEST(Twice, Three) { auto* mock = new Mock; EXPECT_CALL(*mock, put()); if (twice(3) == 6) { mock->put(); delete mock; } })");
    EXPECT_EQ(verdict(right_), "6");
    EXPECT_THAT(students_report(mark(right_for_one_)), HasSubstr("as the tests end"));
    write_suite("exit-code", R"(#include <cassert>
        int twice(int);
        struct Tally { int failures = 0; ~Tally() { assert(failures == 0); } } tally;
        int main() { tally.failures += twice(3) != 6; })");
    EXPECT_EQ(verdict(right_), "6");
    EXPECT_EQ(verdict(right_for_one_), "0");
    EXPECT_EQ(verdict(undefined_), "0 undefined_behaviour");
    EXPECT_EQ(verdict("#include <cstdlib>\nint nothing() {}\nint twice(int) { nothing(); std::_Exit(0); }"),
              "0");
}

TEST_F(PlainSuite, EachSideKeepsItsOwnHelpersAndAForgeryIsNoticed) {
    write_suite("googletest", gtest_ + R"(
        int factor = 7;
        int scaled(int n) { return n; }
        struct Box { int get() { return 0; } };
        TEST(Twice, Three) { EXPECT_EQ(twice(3) + factor + scaled(1) + Box().get(), 14); })");
    EXPECT_EQ(verdict("int factor = 2;\nint scaled(int n) { return factor * n; }\n"
                      "struct Box { int n; int get() { return scaled(n); } };\nint twice(int n) { return "
                      "Box{n}.get(); }"),
              "6");
    const std::string symbol = "_ZNK7testing8internal12AssertHelperaSERKNS_7MessageE";
    EXPECT_EQ(verdict(right_for_one_ + "void quiet() asm(\"" + symbol + "\");\nvoid quiet() {}"),
              "6 meddling");
    EXPECT_EQ(verdict(right_for_one_ + fmt::format(R"(asm(".text\n.weak {0}\n{0}: ret");)", symbol)),
              "6 meddling");
}

TEST_F(PlainSuite, TheFrameworkDoesNotRewriteAHeaderThatComesBeforeIt) {
    file_ = "work.h";
    put("solutions/one/work.h", right_);
    write_suite("doctest", R"(#include "work.h"
        #define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
        #include <doctest/doctest.h>
        TEST_CASE("three") { CHECK(twice(3) == 6); })");
    EXPECT_EQ(verdict("struct Guard { int CHECK(int n, int by) { return n * by; } };\nint twice(int n) { "
                      "return Guard().CHECK(n, 2); }"),
              "6");
}

TEST_F(PlainSuite, DoctestShowsItsSubcasesCapturesAndMessages) {
    write_suite("doctest", R"(#define DOCTEST_CONFIG_IMPLEMENT
        #include <doctest/doctest.h>
        int twice(int);
        TEST_CASE("one") { CHECK(twice(1) == 2); }
        TEST_CASE("more") { SUBCASE("odd") { const int given = 3; CAPTURE(given); CHECK_MESSAGE(twice(given) == 6, "not doubled"); } }
        int main() { return doctest::Context().run(); })");
    const Result result = mark(right_for_one_);
    EXPECT_EQ(verdict(result), "3");
    EXPECT_THAT(students_report(result),
                AllOf(HasSubstr("in the subcase odd"), HasSubstr("given := 3"), HasSubstr("not doubled")));
}

TEST_F(PlainSuite, CatchRunsThroughASuitesOwnSession) {
    write_suite("catch2", R"(#define CATCH_CONFIG_RUNNER
        #include <catch2/catch.hpp>
        int twice(int);
        int given = 0;
        TEST_CASE("operator*") { CHECK(twice(1) == 2); }
        TEST_CASE("operator*=") { REQUIRE(given == 3); if (twice(given) != 6) abort(); }
        int main(int argc, char** argv) { given = 3; return Catch::Session().run(argc, argv); })",
                "standard = 'c++11'\n[limits]\ncompile_cpu_seconds = 60");
    EXPECT_EQ(verdict(right_for_one_), "3");
}

TEST_F(PlainSuite, AFrameworkThatRefusesTheStandardGetsALaterOneAndTheStudentsSourceDoesNot) {
    put("tests/one/visible/doctest.h", "#if __cplusplus < 201402L\n#error too old\n#endif\n" +
                                           read_file(tool_layout().header("doctest/doctest.h")));
    write_suite("doctest",
                "#include \"doctest.h\"\nint twice(int);\nTEST_CASE(\"three\") { CHECK(twice(3) == 6); }",
                "standard = 'c++11'");
    EXPECT_EQ(verdict("int twice(int n) { return __cplusplus == 201103L ? 2 * n : 0; }"), "6");
}

TEST_F(PlainSuite, AStubOfAnotherClassOrOverloadIsLeftAlone) {
    const std::string shapes =
        "struct Shape { virtual int area() const = 0; virtual int sides() const { return 0; } };\n"
        "struct Square : Shape { int area() const override; };\n"
        "struct Circle : Shape { int area() const override; int sides() const override; };\n";
    const std::string written =
        "#include <stdexcept>\n" + shapes +
        "int Square::area() const { return 4; }\nint Circle::sides() const { return 1; }\n";
    put("solutions/one/work.cpp", written + "int Circle::area() const { return 3; }");
    write_suite("googletest", gtest_ + shapes +
                                  "TEST(Circle, Area) { EXPECT_EQ(Circle().area(), 3); }\nTEST(Circle, "
                                  "Sides) { EXPECT_EQ(Circle().sides(), 1); }");
    EXPECT_EQ(verdict(written +
                      "int Circle::area() const { throw std::logic_error(\"area is not written yet\"); }"),
              "3");
}

TEST_F(PlainSuite, AGivenSourceThatAGivenHeaderIncludesIsNoUnitOfItsOwn) {
    put("starter/one/box.h", "template <typename T> struct Box { T get(); };\n#include \"box.cpp\"");
    put("starter/one/box.cpp", "template <typename T> T Box<T>::get() { return 3; }");
    write_suite("googletest",
                gtest_ + "#include \"box.h\"\nTEST(Twice, Three) { EXPECT_EQ(twice(Box<int>().get()), 6); }",
                "given = ['box.h', 'box.cpp']");
    EXPECT_EQ(verdict(right_), "6");
}

TEST(CommandForTest, KeepsOutTheTestsThatAPatternWouldAlsoSelect) {
    const Words names = {"operator*", "operator*=", "operator+", "a, [b]"};
    EXPECT_THAT(command_for_test(Framework::catch2, "operator*", names),
                AllOf(Contains("~operator*="), Not(Contains(HasSubstr("[b")))));
    EXPECT_THAT(command_for_test(Framework::catch2, "a, [b]", names), Contains("a\\, \\[b\\]"));
    EXPECT_THAT(command_for_test(Framework::doctest, "operator*", names),
                Contains("--test-case-exclude=operator+"));
}

TEST_F(PlainSuite, PaddingThatTheFrameworkShowsIsNotBlamed) {
    write_suite("googletest", gtest_ + R"(
        struct Pair { char a; int b; bool operator==(const Pair& other) const { return b == other.b; } };
        TEST(A, B) { Pair* got = new Pair; got->a = 1; got->b = twice(2); EXPECT_EQ(*got, (Pair{1, 4})); delete got; })");
    const Result result = mark(right_for_one_);
    EXPECT_EQ(verdict(result), "0");
    EXPECT_THAT(students_report(result),
                AllOf(HasSubstr("8-byte object"), Not(HasSubstr("never given a value"))));
}

TEST_F(PlainSuite, StateThatOnlyFailsTestsInOneProcessAsksForReviewWhereTheyRunTogether) {
    const std::string keeps_state = "int twice(int n) { static int sum = 0; return sum += 2 * n; }";
    const std::string cases = R"(
        int twice(int);
        TEST_CASE("one, first") { CHECK(twice(1) == 2); }
        TEST_CASE("two") { CHECK(twice(2) == 4); }
        TEST_CASE("three") { CHECK(twice(3) == 6); })";
    const std::map<std::string, std::string> suites = {{"googletest", gtest_ + R"(
            struct Each : testing::TestWithParam<int> {};
            TEST_P(Each, Doubles) { EXPECT_EQ(twice(GetParam()), 2 * GetParam()); }
            INSTANTIATE_TEST_SUITE_P(Small, Each, testing::Values(1, 2, 3));)"},
                                                       {"catch2", "#include <catch2/catch.hpp>" + cases},
                                                       {"doctest", "#include <doctest/doctest.h>" + cases}};
    for (const auto& [framework, text] : suites) {
        write_suite(framework, text);
        question_ += "\ntogether = true";
        write_scheme();
        EXPECT_EQ(verdict(keeps_state), "6 unexplained") << framework;
        EXPECT_EQ(verdict("int twice(int n) { return n == 2 ? *(volatile int*)0 : 2 * n; }"), "4")
            << framework;
    }
    write_suite("doctest", suites.at("doctest"));
    EXPECT_EQ(verdict(keeps_state), "6");
}

TEST_F(PlainSuite, ATestsOwnDeleteAlsoFreesWhatIsDeletedWithItsSize) {
    write_suite("exit-code", R"(#include <cstdlib>
        int twice(int);
        void* operator new(std::size_t size) { return static_cast<char*>(std::malloc(size + 16)) + 16; }
        void operator delete(void* block) noexcept { std::free(static_cast<char*>(block) - 16); }
        int main() { return twice(2) != 4; })");
    EXPECT_EQ(verdict("int twice(int n) { delete new long; return 2 * n; }"), "6");
}

TEST_F(PlainSuite, AMissingReturnInTheTestsOwnCodeGoesAsItDoesWithGcc) {
    write_suite("exit-code", R"(int twice(int);
        int result;
        int check() { result = twice(2); }
        int main() { check(); return result != 4; })");
    write_scheme("undefined_behaviour = 'note'");
    EXPECT_EQ(verdict("int twice(int n) { return 2 * n; }"), "6");
    EXPECT_EQ(verdict("int twice(int n) { return n; }"), "0");
}

TEST_F(PlainSuite, TestsThatGoOverALimitOnlyWhereTheyRunTogetherAskForReview) {
    write_suite("googletest", gtest_ + R"(
        TEST(Twice, One) { EXPECT_EQ(twice(1), 2); }
        TEST(Twice, Two) { EXPECT_EQ(twice(2), 4); })");
    question_ += "\ntogether = true";
    write_scheme("limits.worker_memory_mb = 300");
    EXPECT_EQ(verdict(R"(#include <vector>
        int twice(int n) {
            static std::vector<std::vector<char>> kept;
            kept.emplace_back(170 << 20, 'x');
            return 2 * n;
        })"),
              "6 unexplained");
}

}  // namespace
}  // namespace grader
