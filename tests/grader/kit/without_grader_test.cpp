#include "delivery/shell.h"

namespace grader {
namespace {

using WithoutGrader = ShellTest;
using testing::HasSubstr;

TEST_F(WithoutGrader, GccRunsTheVisibleTestsAndSaysThatNoRuleWasChecked) {
    output_of(R"(grader kit --course "$SOURCE" --assignment functional --out "my kit")");
    const std::string test =
        "cmake --build build --target Trade_test; ctest --test-dir build -R 'TimeOrder|Profit|BuyLow'";
    const Finished starter = sh("cmake -B build -DCMAKE_CXX_COMPILER=$GXX; " + test, "my kit");
    EXPECT_THAT(starter.output, HasSubstr("0% tests passed, 9 tests failed out of 9")) << starter.errors;

    const std::string solved = output_of(R"(cp "$SOURCE"/solutions/functional/* .; )" + test, "my kit");
    EXPECT_THAT(solved, HasSubstr("100% tests passed"));
    EXPECT_THAT(solved, HasSubstr("These tests check no style rule"));
    const auto command_for = [&](const std::string& driver) {
        return output_of("grep 'command.*/" + driver + "' build/compile_commands.json", "my kit");
    };
    EXPECT_THAT(command_for("knights.cc"),
                testing::AllOf(HasSubstr("-O2"), testing::Not(HasSubstr("-fsanitize"))));
    EXPECT_THAT(command_for("TestKnights.cpp"), HasSubstr("-fsanitize=address"));

    output_of("cmake -B build -DPART=b", "my kit");
    EXPECT_THAT(read_file(here() / "my kit/build/compile_commands.json"),
                testing::AllOf(HasSubstr("Trade_test"), testing::Not(HasSubstr("knights"))));
}

TEST_F(WithoutGrader, CheckRunsOnePartPlainlyAndSaysWhatThatLeavesUnchecked) {
    const std::string said = output_of(R"(grader kit --course "$SOURCE" --assignment rainfall --out kit)");
    EXPECT_THAT(said, HasSubstr("--grader-url LINK --grader-package FILE"));
    const std::string bare = "PATH=${PATH#*:}; ";
    EXPECT_EQ(sh(bare + "bash .kit/set-up-machine; ./check", "kit").exit.code, 1);
    EXPECT_THAT(
        output_of(bare + R"(cp "$SOURCE"/solutions/rainfall/* .; ./check --part a --report junit=junit.xml)",
                  "kit"),
        testing::AllOf(HasSubstr("100% tests passed"), HasSubstr("It has not checked")));
    EXPECT_THAT(read_file(here() / "kit/junit.xml"), HasSubstr("<testcase"));
    EXPECT_THAT(refusal_of(bare + "kit/check trace"), HasSubstr("./check trace needs it"));
    EXPECT_THAT(refusal_of(bare + "kit/check --part z"), HasSubstr("no part 'z'"));
}

TEST_F(WithoutGrader, ClangRunsAProgramsCasesAndThenPerlDoes) {
    output_of(
        R"(grader kit --course "$SOURCE" --assignment golf --out kit; cp "$SOURCE/tests/golf/par/atari.cpp" kit)");
    const std::string test = "cmake --build build; ctest --test-dir build";
    EXPECT_THAT(output_of("cmake -B build -DCMAKE_CXX_COMPILER=$LLVM/bin/clang++; " + test, "kit"),
                HasSubstr("100% tests passed"));

    write_file(here() / "kit/atari.pl", "#!perl -l\nprint '5 6'");
    EXPECT_THAT(sh(test, "kit").output, HasSubstr("12 tests failed out of 13"));
}

}  // namespace
}  // namespace grader
