// Work in C.

#include "kinds/one_question.h"
#include "support/errors.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The program prints twice its input, and half of it if that is negative.
class InC : public OneQuestion {
protected:
    InC() {
        file_ = "work.c";
        put("starter/one/work.c", "");
        put("solutions/one/work.c", program("", ""));
        put("tests/one/visible/cases/up.in", "4");
        put("tests/one/visible/cases/up.out", "8");
        put("tests/one/visible/cases/down.in", "-4");
        put("tests/one/visible/cases/down.out", "-2");
        question_ = "kind = 'program'\nsources = ['work.c']\ncases = 'cases'";
        write_scheme("standard = 'c99'");
    }

    static std::string program(const std::string& in_twice, const std::string& in_half) {
        return fmt::format(R"(#include <stdio.h>
            #include <stdlib.h>
            int twice(int new) {{ {} return 2 * new; }}
            int half(int class) {{ {} return class / 2; }}
            int main() {{ int n; scanf("%d", &n); printf("%d", n < 0 ? half(n) : twice(n)); }})",
                           in_twice, in_half);
    }
};

TEST_F(InC, AnUndeclaredNameIsLookedForInTheLibraryOfCAlone) {
    const Result undeclared = mark(program("", "flush = 1;"));
    EXPECT_EQ(verdict(undeclared), "3");
    EXPECT_THAT(students_report(undeclared), Not(HasSubstr("ostream")));
    EXPECT_THAT(students_report(mark(program("", "int32_t most = INT_MAX;"))), HasSubstr("<stdint.h>"));
}

TEST_F(InC, IsCompiledAsCAndOneFaultCostsOneThing) {
    EXPECT_EQ(verdict(program("int* cell = malloc(sizeof 'a'); *cell = 1; free(cell);", "")), "6");
    const Result salvaged = mark(program("", "int* none = nullptr;"));
    EXPECT_EQ(verdict(salvaged), "3");
    EXPECT_THAT(students_report(salvaged), AllOf(HasSubstr("work.c:4"), Not(HasSubstr("abort"))));
    EXPECT_EQ(verdict(program("", "int inner(void) { return 0; }")), "3 only_gcc");
    write_scheme();
    EXPECT_EQ(verdict(replaced(program("", ""), "int main", "void main")), "6");
}

TEST_F(InC, ItsFilesAreCompiledAsCppWhereTheSchemeSaysSo) {
    const auto in_cpp = [](const std::string& in_half) {
        return replaced(replaced(program("", in_half), "new", "one"), "class", "other");
    };
    put("solutions/one/work.c", in_cpp(""));
    write_scheme("c_as_cpp = true");
    EXPECT_EQ(verdict(in_cpp("int* none = nullptr;")), "6");
    EXPECT_EQ(verdict(in_cpp("int* cell = malloc(4); free(cell);")), "3");
}

TEST_F(InC, ACrashThatComesOfUnsetMemoryIsNoSilentLoss) {
    const std::string reads =
        "int* seen = malloc(size); if (seen[0] || seen[1] || seen[2]) return *(volatile int*)0;";
    write_scheme("standard = 'c99'\nundefined_behaviour = 'note'");
    EXPECT_EQ(verdict(program("for (int size = 16; size < 200; size += 16) { " + reads + " }", "")), "6");
    const std::string after_free =
        "int size = 16; int* old = malloc(size); old[2] = 1; old[3] = 1; free(old);";
    EXPECT_EQ(verdict(program(after_free + replaced(reads, "[2]", "[3]"), "")), "3 undefined_behaviour");
}

TEST_F(InC, UndefinedBehaviourThatPassesOnlyWithGccIsNoSilentLoss) {
    const std::string lucky =
        program("volatile int most = 2147483647; most += new;\n#ifdef __clang__\nreturn 0;\n#endif\n", "");
    EXPECT_EQ(verdict(lucky), "3 undefined_behaviour");
    write_scheme("standard = 'c99'\nundefined_behaviour = 'note'");
    EXPECT_EQ(verdict(lucky), "6");
}

TEST_F(InC, WhatIsEarnedOnlyByClangsLuckAsksForReviewWhereGccIsToConfirmIt) {
    const std::string overflows = "volatile int most = 2147483647; most += new;";
    const std::string lucky = program(overflows + "\n#ifndef __clang__\nreturn 0;\n#endif\n", "");
    const std::string in_order = replaced(
        program("if (first(next(), next()) != 1) return 0;", ""), "int twice(",
        "int count; int next(void) { return ++count; } int first(int a, int b) { return a; } int twice(");
    write_scheme("standard = 'c99'\nundefined_behaviour = 'note'");
    EXPECT_EQ(verdict(lucky), "6");
    write_scheme("standard = 'c99'\nundefined_behaviour = 'note'\nconfirm_with = 'gcc'");
    EXPECT_EQ(verdict(lucky), "6 unexplained");
    EXPECT_EQ(verdict(in_order), "6 unexplained");
    EXPECT_EQ(verdict(program(overflows, "")), "6");
}

TEST_F(InC, WhatIsEarnedByLuckIsConfirmedWithTheCoursesOptimisation) {
    const std::string lucky =
        program("volatile int most = 2147483647; most += new;\n#ifdef __OPTIMIZE__\nreturn 0;\n#endif\n", "");
    const auto verdict_with = [&](const std::string& compiler) {
        write_scheme("standard = 'c99'\nundefined_behaviour = 'note'\nconfirm_with = '" + compiler + "'");
        return verdict(lucky);
    };
    EXPECT_EQ(verdict_with("gcc"), "6");
    EXPECT_EQ(verdict_with("gcc -O2"), "6 unexplained");
    EXPECT_EQ(verdict_with("clang"), "6");
    EXPECT_EQ(verdict_with("clang -O1"), "6 unexplained");
    EXPECT_THROW(verdict_with("gcc -fplugin=x"), InputError);
}

TEST_F(InC, ASolutionThatFailsWithGccStillVouchesForClangsPlainBuild) {
    const std::string overflows = "volatile int most = 2147483647; most += new;";
    const std::string only_with_clang = "\n#ifndef __clang__\nreturn 0;\n#endif\n";
    put("solutions/one/work.c", program(only_with_clang, ""));
    write_scheme("standard = 'c99'\nundefined_behaviour = 'note'\nconfirm_with = 'gcc'");
    EXPECT_EQ(verdict(program(overflows + only_with_clang, "")), "6");
    EXPECT_EQ(verdict(program(overflows + "return 0;", "")), "3");
}

TEST_F(InC, WhatPassesOnlyIfGccBuildsItAsksForReview) {
    const auto with = [](const std::string& before, const std::string& in_half) {
        return replaced(program("", in_half), "int twice(", before + " int twice(");
    };
    const std::string steps =
        "int count; int next(void) { return ++count; } int first(int a, int b) { return a; }";
    EXPECT_EQ(verdict(with(steps, "if (first(next(), next()) == 1) return 0;")), "3 only_gcc");
    write_scheme("standard = 'c99'\nundefined_behaviour = 'note'");
    EXPECT_EQ(verdict(with(steps, "if (first(next(), next()) == 1) return 0;")), "6");
    write_scheme("standard = 'c99'");
    EXPECT_EQ(verdict(with(steps, "return first(next(), next());")), "3");
    EXPECT_EQ(verdict(with("int down(int n, int sum) { if (n == 0) return sum; down(n + 2, sum - 1); }",
                           "return down(class, 0);")),
              "3 only_gcc");
    write_scheme();
    EXPECT_EQ(verdict(with("int index;", "index = class; class = index;")), "3 only_gcc");
}

TEST_F(InC, HasSanitizersLeaksRulesAndExplanations) {
    criteria_ = "{ id = 'frees', marks = 1, by = 'leaks' }";
    write_scheme("rules.no-calls = { effect = 'zero', functions = ['abs'] }");
    EXPECT_EQ(verdict(program("", "")), "7");
    EXPECT_EQ(verdict(program("*(int*)malloc(8) = 0;", "")), "6");
    EXPECT_EQ(verdict(program("abs(new);", "")), "0");
    EXPECT_EQ(verdict(program("qsort(NULL, 0, 1, (void*)puts);", "")), "7");
    const Result outside = mark(program("int pair[2]; pair[new] = 0;", ""));
    EXPECT_THAT(students_report(outside),
                AllOf(HasSubstr("work.c:3"), Not(HasSubstr("std::")), Not(HasSubstr("C++"))));
}

TEST_F(InC, ABadFreeIsExplainedInItsOwnWords) {
    const Result result = mark(program("char* text = malloc(9); free(text + new);", ""));
    EXPECT_THAT(students_report(result), HasSubstr("the very pointer that malloc returned"));
}

TEST_F(InC, LinksWithASuiteInCppAndWithALibrary) {
    question_ = "kind = 'suite'\nsources = ['work.c']\nsuites = ['suite.cpp']\nframework = 'exit-code'";
    put("tests/one/visible/suite.cpp", "extern \"C\" int twice(int);\nint main() { return twice(2) != 4; }");
    write_scheme("standard = ['c11', 'c++20']\nlibraries = ['seccomp']\nundefined_behaviour = 'note'");
    const std::string right =
        "void* seccomp_version(void);\nint twice(int new) { return seccomp_version() ? 2 * new : 0; }";
    put("solutions/one/work.c", right);
    EXPECT_EQ(verdict(right), "6");
    EXPECT_EQ(verdict(replaced(right, "return", "volatile int most = 2147483647; most += new; return")), "6");

    write_scheme("libraries = ['nowhere']");
    EXPECT_THAT([&] { grader(); }, testing::ThrowsMessage<Fault>(HasSubstr("the library nowhere")));
}

TEST_F(InC, ACaseMayAcceptAnyExitButZero) {
    put("tests/one/visible/cases/down.exit", "nonzero\r\n");
    put("tests/one/visible/cases/down.out", "");
    put("solutions/one/work.c", program("", "exit(1);"));
    EXPECT_EQ(verdict(program("", "exit(-1);")), "6");
    EXPECT_EQ(verdict(program("", "exit(0);")), "3");
    EXPECT_EQ(verdict(program("", "abort();")), "3");
}

TEST_F(InC, ASourceOfTheStarterThatIsNotGivenIsNoSilentLoss) {
    put("starter/one/spare.c", "int spare(int n) { return n; }");
    EXPECT_EQ(verdict(program("int spare(int); new = spare(new);", "")), "3 not_linked");
}

TEST_F(InC, AGlobalIsSharedWithTheSuiteWhereTheSchemeSaysSo) {
    question_ = "kind = 'suite'\nsources = ['work.c']\nsuites = ['suite.c']\nframework = 'exit-code'";
    put("tests/one/visible/suite.c",
        "int size;\nint room(void);\nint main(void) { if (size != 20) return 1; size = 8; return room() != "
        "8; }");
    const std::string right = "int size = 20;\nint room(void) { return size; }";
    put("solutions/one/work.c", right);
    write_scheme("standard = 'c99'\ncommon_globals = true");
    EXPECT_EQ(verdict(right), "6");
    EXPECT_EQ(verdict("int size = 20;\nint room(void) { return 20; }"), "0");
}

TEST_F(InC, TheFoldersToIncludeComeBeforeAnyOtherThatHasSuchAHeader) {
    put("starter/one/doc/factor.h", "#define FACTOR 3");
    put("starter/one/include/factor.h", "#define FACTOR 1");
    write_scheme("standard = 'c99'\ninclude = ['include']\ngiven = ['doc', 'include']");
    EXPECT_EQ(verdict("#include \"factor.h\"\n" + program("new *= FACTOR;", "")), "6");
}

}  // namespace
}  // namespace grader
