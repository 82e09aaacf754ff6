// Linked suites whose tests start processes.

#include "kinds/one_question.h"

namespace grader {
namespace {

using testing::HasSubstr;

class Processes : public OneQuestion {
protected:
    Processes() { put("solutions/one/work.cpp", right_); }

    void write_suite(const std::string& keys, const std::string& text) {
        question_ = "kind = 'suite'\nsources = ['work.cpp']\nsuites = ['suite.cpp']\n" + keys;
        put("tests/one/visible/suite.cpp", text);
        write_scheme();
    }

    const std::string includes_ = "#include <cassert>\n#include <cstdio>\n#include <unistd.h>\n";
    const std::string half_ = includes_ + "int half(int n) { assert(n % 2 == 0); return n / 2; }\n";
    const std::string right_ = half_ + R"(int main() { std::printf("%d", half(84)); })";
};

TEST_F(Processes, ASuiteRunsTheStudentsProgramAndDeathTests) {
    write_suite("framework = 'googletest'\nprograms = ['main']", R"(#include <gtest/gtest.h>
        int half(int);
        TEST(Half, Dies) { EXPECT_EXIT(half(3), testing::KilledBySignal(SIGABRT), "n % 2"); }
        TEST(Main, Prints) {
            int number = 0;
            EXPECT_EQ(fscanf(popen("./main | cat", "r"), "%d", &number), 1);
            EXPECT_EQ(number, 42);
        })");
    EXPECT_EQ(verdict(right_), "6");
    EXPECT_EQ(verdict(replaced(right_, "assert(n % 2 == 0);", "")), "3");
    const Result without_main = mark(half_);
    EXPECT_EQ(verdict(without_main), "3");
    EXPECT_THAT(students_report(without_main), HasSubstr("The program main was not built"));
}

TEST_F(Processes, AChildMustDieAsItWouldInAPlainBuild) {
    write_suite("framework = 'exit-code'\nprograms = ['main']", R"(#include <sys/wait.h>
        #include <sys/prctl.h>
        #include <unistd.h>
        int half(int);
        int main() {
            if (fork() == 0) { if (prctl(PR_SET_PDEATHSIG, 15) == 0) half(3); _exit(0); }
            int status = 0;
            wait(&status);
            return status == 0;
        })");
    EXPECT_EQ(verdict(right_), "6");
    EXPECT_EQ(verdict(replaced(right_, "assert(n % 2 == 0);", "volatile int most = 2147483647; most += n;")),
              "0");
    EXPECT_THAT(verdict("int main() {}"), testing::StartsWith("0 "));
}

TEST_F(Processes, AWaitForAChildThatASanitizerStoppedIsNoSilentLoss) {
    put("solutions/one/work.cpp", half_);
    write_suite("framework = 'exit-code'\nprocesses = true", R"(#include <unistd.h>
        int half(int);
        int main() {
            int ends[2];
            pipe(ends);
            char answer = 0;
            if (fork() == 0) { answer = half(2); write(ends[1], &answer, 1); _exit(0); }
            read(ends[0], &answer, 1);
            return answer != 1;
        })");
    write_scheme("limits.test_cpu_seconds = 0.5");
    EXPECT_EQ(verdict("int half(int n) { volatile int most = 2147483647; most += n; return n / 2; }"),
              "0 builds_plainly");
}

TEST_F(Processes, AForkBombIsAFailedTestAndAChildCannotPassOne) {
    put("solutions/one/work.cpp", half_);
    write_suite("framework = 'exit-code'\nprocesses = true",
                "int half(int);\nint main() { return half(2) != 1; }");
    const Result bomb = mark(includes_ + "int half(int) { while (true) fork(); }");
    EXPECT_EQ(verdict(bomb), "0");
    EXPECT_THAT(students_report(bomb), HasSubstr("started too many processes"));
    EXPECT_EQ(verdict(includes_ + "int half(int) { if (fork() == 0) return 1; usleep(100000); _exit(0); }"),
              "0");
}

}  // namespace
}  // namespace grader
