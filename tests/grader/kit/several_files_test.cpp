#include <fmt/format.h>

#include "delivery/shell.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A course whose one assignment has a header, a source, and a given source, each in a folder.
class SeveralFiles : public ShellTest {
protected:
    SeveralFiles() {
        write("tests/course.toml", "schema = 1\n");
        write("handouts/task.md", "# Task\n");
        for (const std::string folder : {"starter", "solutions"})
            write(folder + "/task/include/twice.h", "int twice(int number);\n");
        write("starter/task/src/twice.cpp", "#include <twice.h>\nint twice(int) { return 0; }\n");
        write("solutions/task/src/twice.cpp", R"(#include <twice.h>
#include "sum.h"
static_assert(__cplusplus == 201402L && sizeof(GREETING) == 4, "the standard or the macro was lost");
int twice(int number) { return sum(number, number); }
)");
        write("starter/task/lib/sum.h", "int sum(int one, int other);\n");
        write("starter/task/sum.cpp", "int sum(int one, int other) { return one + other; }\n");
    }

    void write(const std::string& path, const std::string& text) const {
        write_file(here() / "course" / path, text);
    }

    void ask(const std::string& question, const std::string& tests = "'*'") const {
        write("tests/task/marks.toml", fmt::format(R"(schema = 1
standard = "c++14"
defines = ['GREETING="a b"']
include = ["include"]
given = ["lib", "sum.cpp"]
[[part]]
id = "a"
[[part.question]]
id = "twice"
sources = ["include/twice.h", "src/twice.cpp"]
{}
[[part.question.criterion]]
id = "doubles"
marks = 1
tests = {}
)",
                                                   question, tests));
    }

    void ask_suite(const std::string& framework, const std::string& text,
                   const std::string& tests = "'*'") const {
        ask("kind = 'suite'\nsuites = ['check.cpp']\nframework = '" + framework + "'", tests);
        write("tests/task/visible/check.cpp", text);
    }

    /// What ctest says of the starter, and then of the solution, which must pass.
    std::string built_without_grader() const {
        return output_of(kit_ +
                         R"(; cd "my kit"; cmake -B build; cmake --build build; ctest --test-dir build || true
            cp -r ../course/solutions/task/* .; cmake --build build; ctest --test-dir build --output-on-failure)");
    }

    const std::string kit_ = R"(grader kit --course course --out "my kit")";
    const std::string program_ = "#include \"twice.h\"\nint main() { return twice(2) - 4; }\n";
};

TEST_F(SeveralFiles, BuildsCallsAndADriverWithTheSources) {
    ask("function = 'twice'\nfile = 'include/twice.h'");
    write("starter/task/try.cpp", program_);
    write("tests/task/twice_calls.h", R"cpp(#include "harness/call.h"
                                            namespace under_test {
                                            CALL(twice, twice, (int number) -> int, "twice({})", return twice(number);)
                                            }
    )cpp");
    write("tests/task/support/four.h", "constexpr int four = 4;\n");
    write("tests/task/visible/twice_test.cpp", R"(#include "harness/checks.h"
#include "support/four.h"
#include "twice_calls.h"
TEST(Twice, Two) { EXPECT_RETURNS(under_test::twice(2), four); }
)");
    EXPECT_THAT(built_without_grader(), HasSubstr("1 tests failed out of 1"));
    output_of("build/try; test ! -e build/sum", "my kit");
}

TEST_F(SeveralFiles, RunsAProgramAmongItsDataAndCompilesAnIncludedSourceOnce) {
    ask("kind = 'suite'\nsuites = ['check.cpp']\nframework = 'exit-code'\narguments = ['data/the two.txt']");
    write("tests/task/visible/check.cpp", R"(#include <cstdio>
#include "../old/home/twice.cpp"
int main(int, char** argv) { return std::fopen(argv[1], "r") != nullptr && twice(2) == 4 ? 0 : 1; }
)");
    write("tests/task/visible/data/the two.txt", "2\n");
    EXPECT_THAT(built_without_grader(), HasSubstr("1 tests failed out of 1"));
}

TEST_F(SeveralFiles, KnowsWhichTestsSkipThemselvesWithTheSolutionToo) {
    ask_suite("googletest", R"(#include <gtest/gtest.h>
#include "twice.h"
TEST(Twice, Zero) { EXPECT_EQ(twice(0), 0); }
TEST(Twice, Two) { if (twice(2) == 0) GTEST_SKIP(); }
TEST(Twice, Elsewhere) { GTEST_SKIP(); }
)");
    output_of(kit_ + "; echo '// Begun.' >> 'my kit/src/twice.cpp'");
    EXPECT_THAT(sh("grader check", "my kit").output, HasSubstr("Twice.Two skipped itself"));
    output_of("cp -r ../course/solutions/task/* .; grader check", "my kit");
}

TEST_F(SeveralFiles, SuppliesAMainForDoctestAndFindsAnOddlyNamedTest) {
    ask_suite("doctest", R"(#include <doctest/doctest.h>
#include "twice.h"
TEST_CASE("two, [twice]; \"four\"") { CHECK(twice(2) == 4); }
)");
    write("starter/task/src/twice.cpp", "int twice(int) { return 0; }\nint main() { return 0; }\n");
    EXPECT_THAT(built_without_grader(), HasSubstr("1 tests failed out of 1"));
}

TEST_F(SeveralFiles, HoldsWhatTheVisibleTestsIncludeAndNothingBesideIt) {
    ask_suite("exit-code", "#include \"../support/used.h\"\n#include \"../../common/shared.h\"\n" + program_);
    write("tests/task/support/used.h", "#include \"deeper.inc\"\n");
    for (const std::string name :
         {"task/support/deeper.inc", "task/support/oracle.h", "common/shared.h", "task/visible/twice.h"})
        write("tests/" + name, "// " + name + "\n");
    output_of(kit_);
    EXPECT_THAT(
        lines_of(output_of("find task common -type f", "my kit/.kit/tests")),
        testing::UnorderedElementsAre("task/marks.toml", "task/visible/check.cpp", "task/support/used.h",
                                      "task/support/deeper.inc", "common/shared.h"));
}

TEST_F(SeveralFiles, RefusesAVisibleTestThatIncludesAHiddenFile) {
    ask_suite("exit-code", "#include \"../hidden/oracle.h\"\n" + program_);
    write("tests/task/hidden/oracle.h", "// The answers.\n");
    EXPECT_THAT(refusal_of(kit_), HasSubstr("includes tests/task/hidden/oracle.h"));
}

TEST_F(SeveralFiles, TellsSharedSupportFromASecret) {
    ask_suite("exit-code", program_);
    for (const std::string folder : {"visible", "hidden"}) {
        write("tests/task/" + folder + "/catch_amalgamated.cpp", "// TEST_CASE(\"an example\")\n");
        write("tests/task/" + folder + "/main.cpp", "#define CATCH_CONFIG_MAIN\n");
    }
    output_of(kit_ + "; rm -r 'my kit'");

    write("tests/task/hidden/check.cpp", program_);
    EXPECT_THAT(refusal_of(kit_), HasSubstr("hidden/check.cpp: its"));
    output_of("cd course; rm tests/task/hidden/check.cpp; cp -r solutions/task starter");
    EXPECT_THAT(refusal_of(kit_), HasSubstr("would give away"));
}

class ListKit : public ShellTest {
protected:
    void SetUp() override { output_of(R"(grader kit --course "$SOURCE" --assignment int_list --out kit)"); }

    const std::string solve_ = R"(cp -r "$SOURCE"/solutions/int_list/* .; )";
};

TEST_F(ListKit, IsMarkedWithNoSolutionToListItsTests) {
    EXPECT_THAT(output_of(solve_ + "grader check", "kit"), HasSubstr("10 / 10"));
}

TEST_F(ListKit, StarterEarnsNothingOnceItIsTouched) {
    EXPECT_THAT(sh("echo '// Mine.' >>src/int_list.cpp; grader check", "kit").output, HasSubstr(" 0 / 10"));
}

TEST_F(ListKit, FindsALeakWithoutTheGrader) {
    const std::string test = "cmake --build build; ctest --test-dir build --output-on-failure";
    EXPECT_THAT(output_of(solve_ + "cmake -B build; " + test, "kit"),
                testing::ContainsRegex("100% tests passed.* out of 11"));
    const std::string leaky = sh("sed -i '/delete removed/d' src/int_list.cpp; " + test, "kit").output;
    EXPECT_THAT(leaky, testing::AllOf(HasSubstr("3 tests failed out of 11"), HasSubstr("LeakSanitizer")));
}

TEST_F(ListKit, GivesClangTidyTheRulesForTheStudentsFilesOnly) {
    const std::string tidy =
        R"("$LLVM/bin/clang-tidy" --load="$BUILD/lib/grader/tidy-module.so" src/int_list.cpp \
        support/check_index.cpp -- -std=c++17 -Iinclude -Isupport 2>&1)";
    EXPECT_THAT(output_of(solve_ + "echo 'int given;' >>support/check_index.cpp; " + tidy, "kit"),
                Not(HasSubstr("[grader-")));
    const std::string report =
        output_of("printf '#include <list>\\nstd::list<int> spare;\\n' >>src/int_list.cpp; " + tidy, "kit");
    for (const char* check : {"[grader-no-types]", "[grader-no-includes]", "[grader-no-globals]"})
        EXPECT_THAT(report, HasSubstr(check));
}

}  // namespace
}  // namespace grader
