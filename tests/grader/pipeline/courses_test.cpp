// A slip in a course, or a slow test, must not decide a student's mark in silence.

#include <gmock/gmock.h>

#include "kinds/calls/course_code.h"
#include "kinds/table.h"
#include "pipeline/bundled.h"
#include "pipeline/observe.h"
#include "pipeline/planning.h"
#include "report/formats.h"
#include "score/score.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A course with the questions `twice` and `fourfold`, which builds on it, and a class `Box`.
class SmallCourse : public testing::Test {
protected:
    SmallCourse() {
        put("tests/course.toml", "schema = 1");
        put("solutions/task/task.h", right_);
        put("tests/task/support/oracle.h", "inline constexpr int four = 4;");
        put("tests/task/support/one.inc", "1");
        put("tests/task/task_calls.h", R"x(#include "harness/call.h"
            inline constexpr int one =
            #include "support/one.inc"
            ;
            namespace under_test {
            CALL(twice, twice, (int n) -> int, "twice({})", return ::twice(n * one);)
            CALL(fourfold, fourfold, (int n) -> int, "fourfold({})", return ::fourfold(n);)
            CALL(Box, fill, (int n) -> void, "box.fill({})", harness::kept<Box>().fill(n);)
            })x");
        put("tests/task/visible/task_test.cpp", R"(#include <unistd.h>
            #include "harness/draws.h"
            #include "support/oracle.h"
            #include "task_calls.h"
            TEST(Small, Two) { EXPECT_RETURNS(under_test::twice(2), four); }
            TEST(Slow, Oracle) {
                if (under_test::twice(-1) != 0) GTEST_SKIP();
                for (int n = 0; n < 40; ++n) { usleep(30'000); EXPECT_RETURNS(under_test::twice(n), n + n); }
            }
            TEST(Large, Any) {
                harness::for_all(5, [] { const int n = harness::any_int(100, 9999); return harness::returns(under_test::twice(n), n + n); });
            }
            TEST(Fourfold, One) { EXPECT_RETURNS(under_test::fourfold(1), 4); }
            TEST(Box, Fills) { under_test::fill(7); })");
        write_scheme("int twice(int n)");
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text + "\n");
    }

    void write_scheme(const std::string& signature) const {
        put("tests/task/marks.toml", R"(schema = 1
            limits.test_cpu_seconds = 0.4
            [[part]]
            id = "a"
            [[part.question]]
            function = "twice"
            file = "task.h"
            signature = ")" + signature + R"("
            criterion = [{ id = "small", marks = 1, tests = "Small.*" }, { id = "slow", marks = 1, tests = "Slow.*" },
                         { id = "large", marks = 1, tests = "Large.*" }]
            [[part.question]]
            function = "fourfold"
            file = "task.h"
            builds_on = "twice"
            criterion = [{ id = "all", marks = 1, tests = "Fourfold.*" }]
            [[part.question]]
            function = "Box"
            file = "task.h"
            criterion = [{ id = "all", marks = 1, tests = "Box.*" }])");
    }

    Assignment assignment() const { return load_assignment(load_course(root_.path()), "task"); }

    Result mark(const std::string& from = "", const std::string& to = "") const {
        // The folder's name makes the text new to the cache, which the tests here then really use.
        const std::string text = replaced(right_, from, to) + "\n// " + root_.path().string();
        return Grader(assignment(), {}).grade({.files = {{"task.h", {"task.h", text}}}});
    }

    std::string report(const std::string& from = "", const std::string& to = "") const {
        return text_report(mark(from, to), {});
    }

    const std::string right_ = R"(#include <unistd.h>
        inline int twice(int n) { return n < 0 ? 0 : 2 * n; }
        inline int fourfold(int n) { return twice(twice(n)); }
        struct Box { int* item = nullptr; void fill(int n) { item = new int(n); } ~Box() { delete item; } };)";
    ScratchFolder root_;
};

TEST_F(SmallCourse, TimeInTheTestsIsNotTheStudents) { EXPECT_EQ(mark().marks().text(), "5"); }

TEST_F(SmallCourse, SleepInManyShortCallsStillCounts) {
    EXPECT_EQ(mark("return n < 0", "usleep(18'000); return n < 0").questions()[0]->criteria[1].status,
              Status::timed_out);
}

TEST_F(SmallCourse, ShrinkingKeepsToTheFailureThatItFound) {
    for (const char* on_the_smallest : {"pause();", "_exit(1);"}) {
        const Result result =
            mark("return n < 0",
                 fmt::format("if (n == 100) {} if (n > 100) return 0; return n < 0", on_the_smallest));
        EXPECT_EQ(result.questions()[0]->criteria[2].status, Status::wrong_answer) << on_the_smallest;
    }
}

TEST_F(SmallCourse, ATestThatTheWorkMakesSkipEarnsNothing) {
    const Result result = mark("n < 0 ? 0 : ", "");
    EXPECT_EQ(result.marks().text(), "4");
    EXPECT_THAT(text_report(result, {}), HasSubstr("Slow.Oracle skipped itself"));
}

TEST_F(SmallCourse, ACriterionThatIsAlwaysSkippedIsNotEarned) {
    put("solutions/task/task.h", replaced(right_, "n < 0 ? 0 : ", ""));
    const Result result = mark("n < 0 ? 0 : ", "");
    EXPECT_EQ(result.marks().text(), "4");
    EXPECT_THAT(text_report(result, {}), HasSubstr("for review: twice.slow was not checked, because all its "
                                                   "tests skipped themselves, starting with Slow.Oracle"));
}

/// Its code keeps no state, so its tests share a worker. The first test notes each of its runs in a file.
class StatelessCourse : public SmallCourse {
protected:
    StatelessCourse() {
        put("solutions/task/task.h", "inline int above(int n) { return n + 1; }");
        put("tests/task/task_calls.h", R"x(#include "harness/call.h"
            namespace under_test {
            CALL(above, above, (int n) -> int, "above({})", return ::above(n);)
            })x");
        put("tests/task/marks.toml", R"(schema = 1
            [[part]]
            id = "a"
            [[part.question]]
            function = "above"
            file = "task.h"
            criterion = [{ id = "all", marks = 1, tests = "Above.*" }])");
        write_test("for (int n : {1, 2, 3}) EXPECT_GT(under_test::above(n), n);");
    }

    void write_test(const std::string& body) const {
        put("tests/task/visible/task_test.cpp", fmt::format(R"(#include <fstream>
            inline int draw() {{ static int last = 0; return ++last; }}
            #include "harness/checks.h"
            #include "task_calls.h"
            TEST(Above, Any) {{ std::ofstream("{}", std::ios::app) << '+'; {} }})",
                                                            runs_file().string(), body));
    }

    Result mark_body(const std::string& body) {
        const std::string text = fmt::format("// {}\ninline int above(int n) {{ {} }}", ++marked_, body);
        return Grader(assignment(), {}).grade({.files = {{"task.h", {"task.h", text}}}});
    }

    fs::path runs_file() const { return root_.path() / "runs"; }

    int marked_ = 0;
};

TEST_F(StatelessCourse, ATestRunsOnceForEachSubmission) {
    EXPECT_EQ(mark_body("return n + 1;").marks().text(), "1");
    EXPECT_EQ(mark_body("return 1 + n;").marks().text(), "1");
    EXPECT_EQ(read_file(runs_file()), "++");
    // The first failure has the solution run as well.
    EXPECT_EQ(mark_body("return n;").marks().text(), "0");
    EXPECT_EQ(mark_body("return n + 0 / (n - 3);").marks().text(), "0");
    EXPECT_EQ(read_file(runs_file()), "+++++");
}

TEST_F(StatelessCourse, AFailureStandsAlthoughTheTestWouldPassAlone) {
    const std::string body =
        "for (int count = 0; count < 5; ++count) { const int n = draw(); EXPECT_GT(under_test::above(n), n); "
        "}";
    write_test(body + "} TEST(Above, Later) {" + body);
    EXPECT_EQ(mark_body("return n == 8 ? 0 : n + 1;").marks().text(), "0");
}

TEST_F(StatelessCourse, ASharedWorkerGivesEachTestAllItsMemory) {
    put("tests/task/marks.toml",
        "limits.worker_memory_mb = 200\n" + read_file(root_.path() / "tests/task/marks.toml"));
    const std::string body = "EXPECT_GT(under_test::above(1), 1);";
    write_test(body + "} TEST(Above, Second) {" + body + "} TEST(Above, Third) {" + body);
    EXPECT_EQ(mark_body("return n + !!__builtin_memset(new char[90 << 20], 1, 90 << 20);").marks().text(),
              "1");
    // An optimised build must need the memory too.
    const std::string greedy =
        "char* volatile block = new char[250 << 20]; return n + !!__builtin_memset(block, 1, 250 << 20);";
    EXPECT_EQ(mark_body(greedy).questions()[0]->status, Status::crashed);
}

TEST_F(StatelessCourse, AStandInThatKeepsStateGetsAFreshWorkerForEachTest) {
    put("solutions/task/task.h", R"(inline int above(int n) { static int calls; return n + ++calls; }
        inline int beyond(int n) { return above(n) + 1; })");
    put("tests/task/task_calls.h", R"x(#include "harness/call.h"
        namespace under_test {
        CALL(above, above, (int n) -> int, "above({})", return ::above(n);)
        CALL(beyond, beyond, (int n) -> int, "beyond({})", return ::beyond(n);)
        })x");
    put("tests/task/marks.toml", read_file(root_.path() / "tests/task/marks.toml") + R"x(
        signature = "int above(int n)"
        [[part.question]]
        function = "beyond"
        file = "task.h"
        builds_on = ["above"]
        criterion = [{ id = "all", marks = 1, tests = "Beyond.*" }])x");
    write_test(R"(EXPECT_GT(under_test::above(1), 1); }
        TEST(Beyond, First) { EXPECT_GT(under_test::beyond(1), 1); }
        TEST(Beyond, Second) { EXPECT_GT(under_test::beyond(1), 2);)");
    const auto marks_with = [&](const std::string& beyond) {
        return mark_body("return n - 9; } inline int beyond(int n) { return " + beyond + ";").marks().text();
    };
    EXPECT_EQ(marks_with("above(n) + 1"), "1");
    EXPECT_EQ(marks_with("above(n)"), "0");
}

TEST_F(SmallCourse, AKeptObjectIsDestroyed) {
    EXPECT_THAT(report("delete item;", "delete item; delete item;"),
                HasSubstr("box.fill(7); the destructor freed the same memory twice"));
}

TEST_F(SmallCourse, AWrongOracleAsksForReviewAndItsCorrectionIsUsed) {
    put("shared/four.h", "inline constexpr int four = 5;");
    put("tests/task/support/oracle.h", "#include \"../../../shared/four.h\"");
    const Result before = mark();
    EXPECT_THAT(text_report(before, {}),
                HasSubstr("for review: the course's own solution also loses twice.small"));
    put("shared/four.h", "inline constexpr int four = 4;");
    const Result after = mark();
    EXPECT_EQ(after.marks().text(), "5");
    EXPECT_NE(after.setting.assignment_hash, before.setting.assignment_hash);
}

TEST_F(SmallCourse, DataThatASuiteReadsMayBeCorrectedOrElseIsRefused) {
    const auto suite_that_reads = [&](const std::string& file) {
        put(file, "5");
        put("tests/task/support/oracle.h",
            fmt::format("#include <fstream>\ninline const int four = std::ifstream(\"{}\").get() - '0';",
                        (root_.path() / file).string()));
    };
    suite_that_reads("tests/task/four.txt");
    EXPECT_NE(mark().marks().text(), "5");
    put("tests/task/four.txt", "4");
    EXPECT_EQ(mark().marks().text(), "5");
    suite_that_reads("shared/four.txt");
    EXPECT_THAT([&] { mark(); }, testing::ThrowsMessage<InputError>(HasSubstr("four.txt, so a correction")));
}

TEST_F(SmallCourse, ASecondTryThatTimedOutIsNotRemembered) {
    const std::string slow_with_the_solution =
        "2 * n + 1; }\ninline int fourfold(int n) { if (twice(0) == 0) pause(); ";
    const Submission submission{
        .files = {{"task.h",
                   {"task.h", replaced(right_, "2 * n; }\n        inline int fourfold(int n) { ",
                                       slow_with_the_solution)}}}};
    Context context(assignment(), {});
    const std::vector<PlannedTest> plan = plan_of(list_tests(context), context.assignment());
    const Observations seen =
        observe({context, plan}, submission, groups_of(context.assignment(), "").front(), Reuse::never);
    EXPECT_THAT(score(context.assignment(), seen).of("fourfold").remarks,
                testing::ElementsAre(HasSubstr("which ran out of time")));
    EXPECT_FALSE(seen.is_repeatable);
}

TEST_F(SmallCourse, CallsAreWhatThePreprocessorFinds) {
    const std::string sound = read_file(root_.path() / "tests/task/task_calls.h");
    const auto refusal_with = [&](const std::string& from, const std::string& to) -> std::string {
        put("tests/task/task_calls.h", replaced(sound, from, to));
        try {
            Context context(assignment(), {});
            calls_of("task.h", context);
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_EQ(
        refusal_with("namespace", "#if 0\nCALL(none, a, () -> int, \"\", return 1;)\n#endif\nnamespace"), "");
    EXPECT_THAT(refusal_with("CALL(Box,", "CALL(Bag,"),
                HasSubstr("task_calls.h:8: marks.toml has no question 'Bag' in task.h"));
    EXPECT_THAT(refusal_with("Box, fill", "Box, twice"),
                HasSubstr("task_calls.h:8: another CALL is already named 'twice'"));
    EXPECT_THAT(refusal_with("CALL(Box,", "CALL(twice,"), HasSubstr("the question 'Box' has no CALL in"));
}

TEST_F(SmallCourse, ASignatureIsTriedBeforeAnyStudentNeedsIt) {
    EXPECT_NO_THROW(Grader(assignment(), {}).check_health());
    for (const char* mistyped : {"int twice(itn n)", "bool twice(int n)"}) {
        write_scheme(mistyped);
        EXPECT_THAT([&] { Grader(assignment(), {}).check_health(); },
                    testing::ThrowsMessage<BrokenCourse>(testing::AllOf(
                        HasSubstr("marks.toml:5"), HasSubstr(mistyped), Not(HasSubstr("error:")))));
    }
}

}  // namespace
}  // namespace grader
