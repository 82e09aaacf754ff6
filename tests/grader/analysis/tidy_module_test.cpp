#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>

#include "course/course.h"
#include "kinds/table.h"
#include "support/files.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Tidied {
    int exit_code = 0;
    std::string output;
};

/// Runs stock clang-tidy with the module, as docs/rules.md says to.
Tidied tidied(const std::string& file, const std::string& code, const std::string& configuration) {
    const ScratchFolder scratch;
    write_file(scratch.path() / file, code);
    write_file(scratch.path() / ".clang-tidy", configuration);
    const std::string command = "cd '" + scratch.path().string() + "' && '" + tool_layout().root.string() +
                                "/bin/clang-tidy' --quiet " +
                                "--load='" BINARY_DIR "/lib/grader/tidy-module.so' " + file +
                                " -- -xc++ -std=c++20 >output 2>&1";
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read_file(scratch.path() / "output")};
}

Tidied tidied_as_the_course_does(const std::string& file, const std::string& code) {
    return tidied(file, code, read_file(SOURCE_DIR "/.clang-tidy"));
}

std::string knights_with(const std::string& body_of_moves) {
    return "void moves() {\n" + body_of_moves +
           "\n}\nvoid legal_moves() { moves(); }\n"
           "void first_tour(int n) { legal_moves(); for (int i = 0; i < n; ++i) first_tour(i); }\n"
           "int main() { while (true) first_tour(1); }\n";
}

TEST(TidyModule, ReportsALoopAndHonoursTheExemption) {
    const Tidied result = tidied_as_the_course_does("knights.h", knights_with("  for (;;) {}"));
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_THAT(result.output, HasSubstr("knights.h:2:3: error: 'for' loop in moves [grader-no-loops"));
    EXPECT_THAT(result.output, Not(HasSubstr("first_tour")));
    EXPECT_THAT(result.output, Not(HasSubstr("legal_moves")));
}

TEST(TidyModule, FindsNoDisguisedLoopWhereForIsAllowed) {
    const std::string code =
        "#include <numeric>\n"
        "void strict(int* v) { std::accumulate(v, v, 0); }\n"
        "void exempt(int* v) { std::accumulate(v, v, 0); }\n";
    const Tidied result =
        tidied("any.cpp", code,
               "{Checks: '-*,grader-disguised-loop', CheckOptions: "
               "{Questions: 'strict; exempt', grader-no-loops.Allow: 'exempt: range-for'}}");
    EXPECT_THAT(result.output, HasSubstr("thrown away in strict"));
    EXPECT_THAT(result.output, Not(HasSubstr("in exempt")));
}

TEST(TidyModule, ReportsForEachUnderOneRule) {
    const std::string code =
        "#include <algorithm>\nvoid f(int* v) { std::for_each(v, v, [v](int) { ++*v; }); }";
    const std::string both = tidied("any.cpp", code, "{Checks: '-*,grader-*'}").output;
    EXPECT_THAT(both, HasSubstr("[grader-no-for-each]"));
    EXPECT_THAT(both, Not(HasSubstr("grader-disguised-loop")));
    EXPECT_THAT(tidied("any.cpp", code, "{Checks: '-*,grader-disguised-loop'}").output,
                HasSubstr("std::for_each with a function that changes 'v' and returns nothing"));
}

TEST(TidyModule, PassesCleanCodeAndObeysNolint) {
    EXPECT_EQ(tidied_as_the_course_does("knights.h", knights_with("")).exit_code, 0);
    EXPECT_EQ(tidied_as_the_course_does("knights.h", knights_with("for (;;) {}  // NOLINT")).exit_code, 0);
}

TEST(TidyModule, LeavesANamesakeInAnotherFileAlone) {
    EXPECT_EQ(tidied_as_the_course_does("other.h", knights_with("for (;;) {}")).exit_code, 0);
}

TEST(TidyModule, DoesNotJudgeAGivenFile) {
    const std::string loop = "void f() { for (;;) {} }";
    const std::string configuration = "{Checks: '-*,grader-*', CheckOptions: {GivenFiles: 'a.h, b.h'}}";
    EXPECT_THAT(tidied("b.h", loop, configuration).output, Not(HasSubstr("loop")));
    EXPECT_THAT(tidied("c.h", loop, configuration).output, HasSubstr("'for' loop in f"));
}

TEST(TidyModule, IsConfiguredWithWhatEachQuestionBuildsOn) {
    const std::string configuration = replaced(read_file(SOURCE_DIR "/.clang-tidy"), ";", "");
    const Course course = load_course(SOURCE_DIR);
    int compared = 0;
    for (const std::string& id : course.assignments) {
        const Assignment assignment = load_assignment(course, id);
        for (const Question* question : assignment.questions()) {
            const std::string subject = " " + question->function + " in " + question->file;
            if (configuration.find(subject) == std::string::npos) continue;
            const std::string bases =
                question->builds_on.empty() ? "" : ": " + joined(question->builds_on, ", ");
            EXPECT_THAT(configuration, HasSubstr(subject + bases + "\n"));
            ++compared;
        }
    }
    EXPECT_GT(compared, 0);
}

TEST(TidyModule, AppliesARuleToTheChosenQuestionsOnly) {
    const std::string helper = "int helper() { return 0; }\n";
    EXPECT_THAT(tidied_as_the_course_does("Trade.h", helper + "void bestProfit() {}").output,
                HasSubstr("Trade.h:1:5: error: helper function helper"));
    EXPECT_EQ(tidied_as_the_course_does("knights.h", helper + knights_with("")).exit_code, 0);
}

TEST(TidyModule, JudgesAllTheCodeWhenNoQuestionsAreListed) {
    const Tidied result =
        tidied("any.cpp",
               "extern \"C\" int rand();\n"
               "void f(int n) { do { [&n] {}(); rand(); } while (n); }",
               "{Checks: '-*,grader-*', CheckOptions: {grader-no-calls.Functions: 'std::rand'}}");
    EXPECT_THAT(result.output, HasSubstr("warning: 'do' loop in f [grader-no-loops]"));
    EXPECT_THAT(result.output, HasSubstr("'n' captured by reference in f [grader-no-mutable-capture]"));
    EXPECT_THAT(result.output, HasSubstr("use of rand in f [grader-no-calls]"));
}

TEST(TidyModule, TakesTypesAndHeaders) {
    const std::string code = "#include <list>\nint count;\nint f() { return std::list<int>(count).size(); }";
    for (const std::string questions : {"", "Questions: f, "}) {
        const std::string output =
            tidied("any.cpp", code,
                   "{Checks: '-*,grader-*', CheckOptions: {" + questions +
                       "grader-no-types.Types: 'std::list', grader-no-includes.Headers: '<list>, map'}}")
                .output;
        EXPECT_THAT(output, HasSubstr("any.cpp:1:1: warning: #include of <list> [grader-no-includes]"));
        EXPECT_THAT(output, HasSubstr("any.cpp:2:5: warning: non-const global variable 'count'"));
        EXPECT_THAT(output, HasSubstr("use of std::list in f [grader-no-types]"));
    }
}

TEST(TidyModule, NamesMistakesInItsOptions) {
    const Tidied result =
        tidied("any.cpp", "",
               "{Checks: '-*,grader-no-loops', CheckOptions: {grader-no-loops.Allow: 'search: until'}}");
    EXPECT_THAT(result.output, HasSubstr("'search' is not listed in Questions"));
    EXPECT_THAT(result.output, HasSubstr("'until' is no kind of loop"));
}

}  // namespace
}  // namespace grader
