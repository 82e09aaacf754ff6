// Test programs that return 0 whatever happens, and are judged by what they print.

#include "kinds/one_question.h"

namespace grader {
namespace {

using testing::HasSubstr;

class PrintedVerdicts : public OneQuestion {
protected:
    PrintedVerdicts() {
        file_ = "work.h";
        put("starter/one/work.h", "");
        put("solutions/one/work.h", half(""));
        put("tests/one/visible/show.c", R"(#include "work.h"
            int main(void) {
                printf("%d\n", half(8));
                if (half(2) != 1) fputs("WRONG for 2\n", stderr);
                return half(0);
            })");
        put("tests/one/visible/show.out", "4\r\n");
    }

    void judge_by(const std::string& keys) {
        question_ =
            "kind = 'suite'\nsources = ['work.h']\nsuites = ['show.c']\nframework = 'exit-code'\n" + keys;
        write_scheme("");
    }

    static std::string half(const std::string& first) {
        return "#include <stdio.h>\n#include <stdlib.h>\nstatic int half(int n) {\n" + first +
               "\nreturn n / 2; }\n";
    }
};

TEST_F(PrintedVerdicts, ALineThatFitsFailedCostsTheTestUnlessTheStudentPrintedIt) {
    judge_by("failed = 'WRONG'");
    const Result wrong = mark(half("if (n == 2) return 0;"));
    EXPECT_EQ(verdict(wrong), "0");
    EXPECT_THAT(students_report(wrong), HasSubstr("WRONG for 2"));
    EXPECT_EQ(verdict(half(R"(puts("WRONG");)")), "6");
    EXPECT_EQ(verdict(half("if (n == 0) return 1;")), "0");
}

TEST_F(PrintedVerdicts, AFailureThatMayOnlyQuoteTheWorkAsksForReview) {
    put("tests/one/visible/show.c", R"(#include "work.h"
        int main(void) {
            if (half(8) != 4) puts("WRONG for 8");
            printf("It says: %s\n", COMPLAINT);
            return 0;
        })");
    put("solutions/one/work.h", "#define COMPLAINT \"odd\"\n" + half(""));
    judge_by("failed = 'WRONG'");
    const std::string complaint = "#define COMPLAINT \"An odd number is WRONG\\n\"\n";
    EXPECT_EQ(verdict(complaint + half("")), "0 unexplained");
    EXPECT_EQ(verdict(complaint + half("return 0;")), "0");
}

TEST_F(PrintedVerdicts, TheProgramMayEndByExitAndTheStudentMayNot) {
    put("tests/one/visible/show.c", "#include \"work.h\"\nint main(void) { exit(half(8) != 4); }");
    judge_by("");
    EXPECT_EQ(verdict(half("")), "6");
    EXPECT_THAT(students_report(mark(half("return n;"))), HasSubstr("it exited with 1"));
    EXPECT_EQ(verdict(half("exit(0);")), "0");
}

TEST_F(PrintedVerdicts, ATestMaySendItsOutputToAFile) {
    put("tests/one/visible/show.c", R"(#include "work.h"
        int main(void) {
            int number = 0;
            if (!freopen("said.txt", "w+", stdout)) return 1;
            printf("%d\n", half(8));
            rewind(stdout);
            if (fscanf(stdout, "%d", &number) != 1 || number != 4) fputs("WRONG\n", stderr);
            return 0;
        })");
    judge_by("failed = 'WRONG'");
    EXPECT_EQ(verdict(half("")), "6");
    EXPECT_EQ(verdict(half("return n;")), "0");
}

TEST_F(PrintedVerdicts, OutputIsAllOfStandardOutputAndTheWorkCannotReadWhatIsExpected) {
    judge_by("expect = 'output'");
    EXPECT_EQ(verdict(half(R"(if (fopen("show.out", "r")) abort();)")), "6");
    EXPECT_EQ(verdict(half(R"(puts("here");)")), "0");
    EXPECT_EQ(verdict(half(R"(puts("4"); exit(0);)")), "0");
}

TEST_F(PrintedVerdicts, OwnOutputIsWhatTheProgramPrintsOnEitherStream) {
    judge_by("expect = 'own-output'");
    EXPECT_EQ(verdict(half(R"(puts("here");)")), "6");
    EXPECT_EQ(verdict(half("if (n == 2) return 0;")), "0");
}

TEST_F(PrintedVerdicts, AHiddenProgramsOutputStaysHidden) {
    put("tests/one/hidden/show.c",
        "#include \"work.h\"\nint main(void) { printf(\"%d\\n\", half(135790)); }");
    put("tests/one/hidden/show.out", "67895\n");
    fs::remove_all(root_.path() / "tests/one/visible");
    judge_by("expect = 'output'");
    const Result wrong = mark(half("return n;"));
    EXPECT_EQ(verdict(wrong), "0");
    EXPECT_THAT(students_report(wrong), Not(AnyOf(HasSubstr("67895"), HasSubstr("135790"))));
}

}  // namespace
}  // namespace grader
