// Either a student gets the mark that a plain build gives, or someone is told why not.

#include "kinds/one_question.h"
#include "sandbox/plea.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The program must print the number that it reads.
class PlainEcho : public OneQuestion {
protected:
    PlainEcho() {
        question_ = "kind = 'program'\nsources = ['work.cpp']\ncases = 'cases'";
        put("solutions/one/work.cpp", program(""));
        put_case("visible/cases/four", "4");
        write_scheme();
    }

    void put_case(const std::string& name, const std::string& number) const {
        put("tests/one/" + name + ".in", number);
        put("tests/one/" + name + ".out", number + "\n");
    }

    static std::string program(const std::string& middle, const std::string& above = "") {
        return fmt::format(
            "#include <cstdio>\n{}\nint main() {{ int n = 0; scanf(\"%d\", &n);\n{}\nprintf(\"%d\\n\", n); "
            "}}",
            above, middle);
    }

    const std::string no_return_ = program("nothing();", "int nothing() {}");
};

TEST_F(PlainEcho, AForgottenIncludeDoesNotCostTheSecondOpinion) {
    for (const char* use : {"n = std::lround(n);", "std::bitset<2> none;"})
        EXPECT_EQ(verdict(program(use + std::string("nothing();"), "int nothing() {}")),
                  "0 undefined_behaviour");
}

TEST_F(PlainEcho, TheSchemeSaysWhatUndefinedBehaviourCostsAndTheStudentIsAlwaysTold) {
    for (const auto& [setting, expected] : {std::pair{"", "0 undefined_behaviour"},
                                            {"undefined_behaviour = 'fail'", "0"},
                                            {"undefined_behaviour = 'note'", "6"}}) {
        write_scheme(setting);
        const Result result = mark(no_return_);
        EXPECT_EQ(verdict(result), expected);
        EXPECT_THAT(students_report(result), AllOf(HasSubstr("without a return"), HasSubstr("work.cpp:2")));
    }
}

TEST_F(PlainEcho, NobodyIsAskedWhereAPlainBuildFailsTooOrTheMarkCannotChange) {
    EXPECT_EQ(verdict(program("nothing(); ++n;", "int nothing() {}")), "0");
    put_case("visible/cases/seven", "7");
    scoring_ = "all-or-nothing";
    write_scheme();
    EXPECT_EQ(verdict(program("if (n == 4) nothing(); else ++n;", "int nothing() {}")), "0");
}

TEST_F(PlainEcho, LuckThatNoPlainBuildHasIsNotEarnedUnasked) {
    write_scheme("undefined_behaviour = 'note'");
    const std::string functions =
        "void soil() { volatile int all[64]; for (int i = 0; i < 64; ++i) all[i] = 7; }\n"
        "int sum() { int sums[32]; return sums[9]; }";
    EXPECT_EQ(verdict(program("soil(); n += sum();", functions)), "0 undefined_behaviour");
}

TEST_F(PlainEcho, AnAnswerThatDependsOnAVariableWithNoValueIsInDoubt) {
    for (const char* middle : {"int sum; n += sum;", "int sums[9]; n += sums[3];",
                               "struct { char a; long b; int c[2]; } s; n += s.b;",
                               "int* sum = new int; n += *sum; delete sum;"}) {
        const Result result = mark(program(middle));
        EXPECT_EQ(verdict(result), "0 undefined_behaviour") << middle;
        EXPECT_THAT(students_report(result), HasSubstr("never given a value"));
    }
    const Result wrong = mark(program("int unused; ++n;"));
    EXPECT_EQ(verdict(wrong), "0");
    EXPECT_THAT(students_report(wrong), Not(HasSubstr("never given a value")));
}

TEST_F(PlainEcho, AHiddenTestsFaultIsKeptFromTheStudentWhateverItCosts) {
    put_case("hidden/cases/secret", "7");
    for (const char* setting : {"", "undefined_behaviour = 'note'"}) {
        write_scheme(setting);
        const Result result = mark(program("if (n == 7) nothing();", "int nothing() {}"));
        EXPECT_THAT(text_report(result, {}), HasSubstr("without a return"));
        EXPECT_THAT(students_report(result),
                    Not(testing::AnyOf(HasSubstr("without a return"), HasSubstr("secret"))));
    }
}

TEST_F(PlainEcho, AStackOrMemoryThatOnlyTheSanitizersExhaustCostsNothing) {
    write_scheme("undefined_behaviour = 'fail'\n[limits]\nworker_memory_mb = 150");
    const std::string deep =
        "int depth(int n) { int pad[4] = {n}; return n == 0 ? 0 : 1 + depth(pad[0] - 1); }";
    EXPECT_EQ(verdict(program("n += depth(400000) - 400000;", deep)), "6");
    EXPECT_EQ(verdict(program(
                  "for (int i = 0; i < 2500000; ++i) { char* volatile kept = new char[17]; *kept = 1; }")),
              "6");
}

TEST_F(PlainEcho, ALoopThatOnlyOptimisingEndsEarnsItsMarksAndLetsLaterTestsRun) {
    put_case("visible/cases/seven", "7");
    scoring_ = "all-or-nothing";
    write_scheme("[limits]\ntest_cpu_seconds = 0.5");
    const std::string slow =
        "unsigned long sum = 0; for (unsigned long i = 0; n == 4 && i < 1UL << 40; ++i) sum += i;";
    EXPECT_EQ(verdict(program(slow)), "6");
    EXPECT_EQ(verdict(program(slow + "if (n == 7) ++n;")), "0");
    EXPECT_EQ(verdict(program("while (n == 4) {}")), "0");
}

TEST_F(PlainEcho, ALeakThatOnlyAPlainBuildCouldHaveShownIsForAPerson) {
    criteria_ = "{ id = 'frees', marks = 1, by = 'leaks' }";
    write_scheme("undefined_behaviour = 'note'");
    EXPECT_EQ(verdict(no_return_), "6 not_checked");
}

TEST_F(PlainEcho, WhereNotEvenTheSolutionBuildsPlainlyAPersonIsAsked) {
    const std::string never_defined = "void nowhere(); if (n < 0) nowhere();";
    put("solutions/one/work.cpp", program(never_defined));
    EXPECT_EQ(verdict(program(never_defined + "nothing();", "int nothing() {}")), "0 no_plain_build");
}

TEST_F(PlainEcho, TheSolutionItselfMayLeanOnGcc) {
    const std::string lucky = program(
        "n = outer(n);", "int same(int n) { return n; }\nint outer(int n) { int unused = 0; same(n); }");
    put("solutions/one/work.cpp", lucky);
    write_scheme("undefined_behaviour = 'note'");
    EXPECT_EQ(verdict(lucky), "6");
}

TEST_F(PlainEcho, CodeThatOnlyAPlainBuildCanCompileIsForAPerson) {
    const Result result = mark(
        program("", "#if __has_feature(address_sanitizer)\nint too_many[-1];\n#define main oops(\n#endif"));
    EXPECT_EQ(result.marks(), Marks());
    EXPECT_TRUE(result.needs_review());
}

TEST_F(PlainEcho, AnArrayThatIsFreedAsOneObjectIsFound) {
    const Result result = mark(program("int* row = new int[2]; delete row;"));
    EXPECT_EQ(verdict(result), "0 undefined_behaviour");
    EXPECT_THAT(students_report(result), HasSubstr("delete[]"));
    const std::string own =
        "#include <cstdlib>\n#include <string>\nvoid* operator new(size_t n) { return malloc(n); }\n"
        "void operator delete(void* p) noexcept { free(p); }\n"
        "void operator delete(void* p, size_t) noexcept { free(p); }";
    EXPECT_EQ(verdict(program("std::string text(99, 'x'); std::vector<int> row(9); row.push_back(1);", own)),
              "6");
}

TEST_F(PlainEcho, AnAllocatorThatOnlyAPlainBuildUsesEverywhereIsForAPerson) {
    const std::string counting =
        "#include <cstdlib>\n#include <stdexcept>\nint made = 0;\n"
        "void* operator new(size_t size) { ++made; return malloc(size); }";
    EXPECT_EQ(verdict(program("std::runtime_error error(\"text\"); if (made == 0) ++n;", counting)),
              "0 builds_plainly");
}

TEST_F(PlainEcho, BlankLinesAfterTheLastLineNeverMatter) {
    EXPECT_EQ(verdict("#include <cstdio>\nint main() { printf(\"4\\n\\n \\n\"); }"), "6");
    EXPECT_EQ(verdict("#include <cstdio>\nint main() { printf(\"\\n4\\n\"); }"), "0");
}

TEST_F(PlainEcho, TheStudentsOwnFunctionIsCalledThoughThePreludeHasOneOfThatName) {
    const std::string above = "#include <iostream>\nusing namespace std;\n";
    EXPECT_EQ(verdict(program("n = gcd(n, n);", above + "long gcd(long a, long b) { return a + b; }")), "0");
    EXPECT_EQ(verdict(program("n = lcm(n, 3);", above + "long lcm(long a, long) { return a; }")), "6");
    const Result late = mark(program("n = gcd(n, n);", above) + "\nint gcd(int a, int b) { return a + b; }");
    EXPECT_EQ(late.questions().front()->status, Status::compile_error);
}

TEST_F(PlainEcho, AllOfTheFilesystemLibraryWorksInATestsOwnFolder) {
    const std::string above =
        "#include <unistd.h>\n#include <cassert>\n#include <filesystem>\n#include <fstream>\n"
        "#include <locale>\nnamespace fs = std::filesystem;\nint nothing() {}";
    const std::string ordinary = R"(
        std::ofstream("a") << "text";
        fs::copy_file("a", "b");
        fs::create_directories("d/e");
        fs::rename("b", "d/e/b");
        fs::resize_file("d/e/b", 2);
        fs::copy("d", "f", fs::copy_options::recursive);
        assert(fs::file_size("f/e/b") == 2);
        fs::create_symlink("a", "soft");
        fs::create_hard_link("a", "d/hard");
        assert(fs::equivalent("soft", "d/hard"));
        fs::permissions("a", fs::perms::owner_read);
        assert(fs::status("a").permissions() == fs::perms::owner_read);
        const auto earlier = fs::last_write_time("a") - std::chrono::hours(1);
        fs::last_write_time("a", earlier);
        assert(fs::last_write_time("a") == earlier);
        assert(std::ofstream(fs::temp_directory_path() / "t") && fs::space(".").capacity > 0);
        fs::current_path("d");
        assert(fs::canonical("../soft").filename() == "a" && fs::remove_all("e") == 2);
        assert(fputs("x", tmpfile()) >= 0 && std::ofstream("/dev/null") << 1 << std::flush);
        int ends[2];
        assert(pipe(ends) == 0 && write(ends[1], "x", 1) == 1);
        assert(std::locale("").name() == "C.UTF-8");
        std::locale::global(std::locale("C.UTF-8"));)";
    EXPECT_EQ(verdict(program(ordinary, above)), "6");
    // The fault has the same code tried in a plain build.
    EXPECT_EQ(verdict(program(ordinary + "nothing();", above)), "0 undefined_behaviour");
}

TEST_F(PlainEcho, AnyOtherRefusalInAFailedTestIsNamedAndAsksForReview) {
    const std::string above = "#include <sys/file.h>\n#include <sys/stat.h>\n#include <cstdlib>";
    const std::string outside = (root_.path() / "tests/course.toml").string();
    for (const auto& [attempt, named] :
         {std::pair<std::string, std::string>{"flock(0, LOCK_SH) != 0", "the system call flock"},
          {"system(\"true\") != 0", "start another process"},
          {"!fopen(\"" + outside + "\", \"r\")", "outside its folder"},
          {"chmod(\"" + outside + "\", 0) != 0", "outside its folder"}}) {
        const Result result = mark(program("if (" + attempt + ") return 1;", above));
        EXPECT_EQ(verdict(result), "0 refused") << attempt;
        EXPECT_THAT(students_report(result), HasSubstr(named));
    }
    EXPECT_NE(fs::status(outside).permissions(), fs::perms::none);
    EXPECT_EQ(verdict(program("system(\"pause\");", above)), "6");
    const std::string looks_for_debugger =
        R"(fopen(("/proc/" + std::to_string(getpid()) + "/status").c_str(), "r"); return 1;)";
    EXPECT_EQ(verdict(program(looks_for_debugger, "#include <unistd.h>")), "0");
}

TEST_F(PlainEcho, ALinkThatAProgramLeavesShowsNothingFromOutsideItsFolder) {
    put("tests/one/visible/cases/four.after/made.txt", "expected");
    put("solutions/one/work.cpp", program(R"(fputs("expected", fopen("made.txt", "w"));)"));
    const std::string answer = (root_.path() / "tests/one/visible/cases/four.after/made.txt").string();
    EXPECT_EQ(verdict(program("symlink(\"" + answer + "\", \"made.txt\");", "#include <unistd.h>")), "0");
}

TEST_F(PlainEcho, CodeThatClaimsToBeOverGainsNoTimeForItsAnswer) {
    criteria_ = "{ id = 'frees', marks = 1, by = 'leaks' }";
    write_scheme();
    const std::string claim =
        fmt::format("char plea[{}] = {{{}}}; write({}, plea, sizeof plea); read({}, plea, 4);", sizeof(Plea),
                    static_cast<int>(Plea::Kind::test_is_over), steward_descriptor, steward_descriptor);
    EXPECT_EQ(verdict(program(claim, "#include <unistd.h>")), "0");
}

TEST_F(PlainEcho, AComparisonNamesEachDifferenceAndHowItShows) {
    using Why = TestDifference::Why;
    using Shows = TestDifference::Effect;
    const auto differences = [&](const std::string& text) {
        return grader({.runs_both_ways = true}).compare(work(text)).differences;
    };
    const auto is = [](Why why, Shows effect) {
        return ElementsAre(AllOf(Field(&TestDifference::why, why), Field(&TestDifference::effect, effect)));
    };
    EXPECT_THAT(differences(program("")), IsEmpty());
    EXPECT_THAT(differences(program("++n;")), IsEmpty());
    EXPECT_THAT(differences(no_return_), is(Why::undefined_behaviour, Shows::review));
    EXPECT_THAT(differences(program("", "void unused() { oops }")), is(Why::salvage, Shows::helps));
    EXPECT_THAT(differences(program("std::vector<int> unused;")), is(Why::lenient_build, Shows::helps));
    EXPECT_THAT(differences(program("n += __has_feature(address_sanitizer);")),
                is(Why::unexplained, Shows::silent));
    write_scheme("undefined_behaviour = 'fail'");
    EXPECT_THAT(differences(no_return_), is(Why::undefined_behaviour, Shows::setting));
}

/// The student writes `gcd`, which the tests reach through a CALL.
class PlainCalls : public OneQuestion {
protected:
    PlainCalls() {
        file_ = "work.h";
        question_ = "function = 'gcd'\nfile = 'work.h'";
        put("starter/one/work.h", "");
        put("solutions/one/work.h", answer(""));
        put("tests/one/work_calls.h", R"x(#include "harness/call.h"
            namespace under_test { CALL(one, gcd_of, (int a, int b) -> int, "gcd({}, {})", return gcd(a, b);) })x");
        put("tests/one/visible/work_test.cpp", R"(#include "harness/checks.h"
            #include "work_calls.h"
            int drawn = 0;
            TEST(Gcd, First) { EXPECT_RETURNS(under_test::gcd_of(4, 4 + 2 * drawn++), 4); }
            TEST(Gcd, Second) { EXPECT_RETURNS(under_test::gcd_of(4, 4 + 2 * drawn++), 2); })");
        write_scheme();
    }

    static std::string answer(const std::string& first) {
        return "#include <fstream>\nint nothing() {}\nint gcd(int a, int b) { " + first +
               " return b == 0 ? a : gcd(b, a % b); }";
    }
};

TEST_F(PlainCalls, APlainBuildIsGivenTheSameCallsAndAFolder) {
    EXPECT_EQ(verdict(answer(R"(if (!std::ofstream("log") || !std::ofstream("/dev/null")) return 0;)")), "6");
    EXPECT_EQ(verdict(answer("if (b == 6) nothing();")), "3 undefined_behaviour");
    write_scheme("undefined_behaviour = 'note'");
    EXPECT_EQ(verdict(answer("if (b == 6) nothing();")), "6");
    EXPECT_EQ(verdict(answer("if (b == 6) { nothing(); return 4; }")), "3");
}

TEST_F(PlainCalls, ThePreludeDoesNotAnswerForAFunctionThatIsNotWritten) {
    EXPECT_EQ(mark("#include <iostream>\nusing namespace std;").questions().front()->status,
              Status::not_attempted);
}

}  // namespace
}  // namespace grader
