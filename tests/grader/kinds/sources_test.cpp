// A function question whose answer lies in several files.

#include <gmock/gmock.h>

#include "kinds/table.h"
#include "pipeline/bundled.h"
#include "report/formats.h"
#include "report/trace.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::HasSubstr;

class SplitCourse : public testing::Test {
protected:
    SplitCourse() {
        put("tests/course.toml", "schema = 1");
        put("solutions/task/task.h", header_);
        put("solutions/task/lib/task.cpp", source_);
        put("starter/task/given/add.h", "int add(int a, int b);");
        put("starter/task/given/add.cpp",
            "#include \"add.h\"\nint add(int a, int b) { for (; b > 0; --b) ++a; return a; }");
        put("tests/task/task_calls.h", R"x(#include "harness/call.h"
            namespace under_test {
            CALL(twice, twice, (int n) -> int, "twice({})", return ::twice(n);)
            CALL(fourfold, fourfold, (int n) -> int, "fourfold({})", return ::fourfold(n);)
            CALL(year, year, () -> long, "year()", return ::year();)
            })x");
        put("tests/task/visible/task_test.cpp", suite_);
        put("tests/task/marks.toml", R"x(schema = 1
            standard = "c++17"
            defines = ["CENTURY=100"]
            include = ["given"]
            given = ["given"]
            rules.no-loops = "zero"
            [[part]]
            id = "a"
            [[part.question]]
            function = "twice"
            signature = "int twice(int n)"
            file = "task.h"
            sources = ["lib/task.cpp"]
            criterion = [{ id = "all", marks = 1, tests = "Twice.*" }, { id = "memory", marks = 8, by = "leaks" }]
            [[part.question]]
            function = "fourfold"
            file = "task.h"
            sources = ["lib/task.cpp"]
            builds_on = "twice"
            criterion = [{ id = "all", marks = 2, tests = "Fourfold.*" }]
            [[part.question]]
            function = "year"
            file = "task.h"
            sources = ["lib/task.cpp"]
            criterion = [{ id = "all", marks = 4, tests = "Year.*" }])x");
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text + "\n");
    }

    /// The work is handed in without its folders.
    Result mark(const std::string& from = "", const std::string& to = "") const {
        put("work/task.h", header_);
        put("work/task.cpp", replaced(source_, from, to));
        const Assignment assignment = load_assignment(load_course(root_.path()), "task");
        return Grader(assignment, afresh()).grade(take_in(root_.path() / "work", assignment));
    }

    const std::string header_ = "int twice(int n);\nint fourfold(int n);\nlong year();";
    const std::string source_ = R"(#include "../task.h"
        #include "add.h"
        int twice(int n) { return add(n, n); }
        int fourfold(int n) { return twice(twice(n)); }
        long year() { return __cplusplus / CENTURY; })";
    const std::string suite_ = R"(#include "harness/draws.h"
        #include "task_calls.h"
        TEST(Twice, Two) { EXPECT_RETURNS(under_test::twice(2), 4); }
        TEST(Fourfold, One) { EXPECT_RETURNS(under_test::fourfold(1), 4); }
        TEST(Year, IsTheStandards) { EXPECT_RETURNS(under_test::year(), 2017); })";
    ScratchFolder root_;
};

TEST_F(SplitCourse, ATraceOfACallHasWhatItPrinted) {
    const Result result =
        mark("int twice(int n) { return add(n, n); }", R"(extern "C" int printf(const char*, ...);
        int twice(int n) { printf("%s%d", "seen", 40 + 2);
            return n; })");
    ASSERT_NE(question_to_trace(result), nullptr);
    EXPECT_THAT(trace_text(*question_to_trace(result), {}, false), testing::HasSubstr("prints \"seen42\""));
}

TEST_F(SplitCourse, TheStandardTheMacrosAndTheGivenSourcesAllApply) {
    const Result result = mark();
    EXPECT_EQ(result.marks(), Marks::whole(15)) << text_report(result, {});
}

TEST_F(SplitCourse, AnErrorOrAGapInTheOtherFileCostsOneQuestion) {
    const Result broken = mark("CENTURY", "CENTRY");
    EXPECT_EQ(broken.marks(), Marks::whole(11));
    EXPECT_THAT(text_report(broken, {}), HasSubstr("task.cpp:5"));
    EXPECT_EQ(mark("long year()", "// ").marks(), Marks::whole(11));
}

TEST_F(SplitCourse, ALoopInTheOtherFileCostsTheQuestionThatReachesIt) {
    const Result result = mark("long year() {", "long year() { for (int n = 0; n < 2; ++n) twice(n);");
    EXPECT_EQ(result.marks(), Marks::whole(11));
    EXPECT_EQ(result.questions().back()->status, Status::rule_broken);
}

TEST_F(SplitCourse, AMistakeInAFoundationIsPaidForOnce) {
    EXPECT_EQ(mark("add(n, n)", "add(n, 1)").marks(), Marks::whole(6));
}

TEST_F(SplitCourse, ALeakIsFoundThroughCalls) {
    const Result result = mark("add(n, n)", "add(n, *new int(n))");
    EXPECT_EQ(result.marks(), Marks::whole(7));
    EXPECT_THAT(text_report(result, {}), HasSubstr("task.cpp:3"));
}

TEST_F(SplitCourse, ASuiteThatIncludesTheStudentsHeaderIsToldWhichKindToUse) {
    put("tests/task/visible/task_test.cpp",
        "#include \"task.h\"\n" + suite_ + "TEST(Twice, Directly) { EXPECT_EQ(twice(1), 2); }");
    EXPECT_THAT([&] { mark(); }, testing::ThrowsMessage<std::exception>(HasSubstr("kind = \"suite\"")));
}

TEST_F(SplitCourse, AChangedGivenFileAsksForReviewOnlyIfTheWorkDoesNotCompile) {
    const auto asks = testing::Contains(
        testing::AllOf(testing::Field(&Note::kind, "changed_given"), testing::Field(&Note::review, true)));
    put("work/add.h", "int add(int a, int b);  // As it was.");
    EXPECT_THAT(mark("add(n, n)", "n * two").notes, testing::Not(asks));
    put("work/add.h", "int add(int a, int b);\nconst int two = 2;");
    EXPECT_THAT(mark("add(n, n)", "n * two").notes, asks);
    EXPECT_THAT(mark("add(n, n)", "n * 3").notes, testing::Not(asks));
}

TEST_F(SplitCourse, OneOfTwoNamesakesThatIsNotInItsOwnFolderAsksForReview) {
    Assignment assignment = load_assignment(load_course(root_.path()), "task");
    put("moved/old/task.cpp", source_);
    const auto asks = testing::Contains(testing::Field(&Note::review, true));
    EXPECT_THAT(take_in(root_.path() / "moved", assignment).notes, testing::Not(asks));
    assignment.parts.front().questions.back().files.emplace_back("other/task.cpp");
    EXPECT_THAT(take_in(root_.path() / "moved", assignment).notes, asks);
    put("kept/lib/task.cpp", source_);
    put("kept/other/task.cpp", "int other();");
    EXPECT_THAT(take_in(root_.path() / "kept", assignment).notes, testing::Not(asks));
}

TEST_F(SplitCourse, OfTwoCopiesAtOneDepthTheOneInTheSchemesFolderIsMarked) {
    put("both/lib/task.cpp", source_);
    put("both/week_2/task.cpp", "int other();");
    const Submission taken =
        take_in(root_.path() / "both", load_assignment(load_course(root_.path()), "task"));
    EXPECT_EQ(taken.files.at("lib/task.cpp").origin, "lib/task.cpp");
}

}  // namespace
}  // namespace grader
