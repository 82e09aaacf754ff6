// Courses that link objects and archives of which they have no source.

#include "authors/new_course.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* checks = R"(#include <stdio.h>
int twice(int);
int main(void) {
    fprintf(stdout, "two: %s\n", twice(2) == 4 ? "PASS" : "FAIL");
    fprintf(stdout, "five: %s\n", twice(5) == 10 ? "PASS" : "FAIL");
})";

class CompiledCode : public NewCourse {
protected:
    CompiledCode() {
        put("answer/twice.c", "int add(int, int);\nint twice(int n) { return add(n, 0) + n; }\n");
        put("answer/test_twice.c", checks);
    }

    fs::path old(const std::string& name) const { return old_.path() / name; }
    void put(const std::string& file, const std::string& text) const { write_file(old(file), text); }

    void compile(const std::string& object, const std::string& code,
                 const std::string& flag = "-fPIC") const {
        put("lost.c", code);
        build_trusted(
            Toolchain::find().plain_compile() + Words{"-xc", "-std=c99", flag, "-c", "lost.c", "-o", object},
            old(""), {});
    }

    Finished adopt(const Words& options = {}) const {
        return run_grader(Words{"new", "twice", "--solution", old("answer"), "--tests", old("answer")} +
                          options);
    }

    Json marked(const std::string& code) const {
        put("student/twice.c", code);
        return Json::parse(
            run_grader({"check", old("student"), "--assignment", "twice", "--format", "json"}).output);
    }

private:
    ScratchFolder old_;
};

TEST_F(CompiledCode, IsLinkedWithTheWorkWhichStillHasItsLeaksFound) {
    compile("answer/add.o", "int add(int a, int b) { return a + b; }");
    put("answer/Makefile", "t: test_twice.c twice.c add.o\n\tgcc -fsanitize=address $^ -o $@\n");
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output, HasSubstr("Students will get add.o"));
    EXPECT_EQ(marked(read_file(old("answer/twice.c")))["marks"], 3);
    EXPECT_EQ(marked("int add(int, int);\nint twice(int n) { return add(n, 2); }")["marks"], 2);
    EXPECT_EQ(marked("#include <stdlib.h>\nint twice(int n) { return malloc(8) ? 2 * n : 0; }")["marks"], 2);
}

TEST_F(CompiledCode, MayHoldAllTheTestsAndNeedAFixedAddress) {
    fs::remove(old("answer/test_twice.c"));
    put("answer/twice.c", "int twice(int n) { return 2 * n; }\n");
    compile("answer/checks.o", checks, "-fno-pic");
    put("answer/Makefile", "test: twice.c checks.o\n\tgcc $^ -o t\n\tvalgrind ./t\n");
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_THAT(adopted.output, HasSubstr("needs checks.o to be compiled with -fPIC"));
    EXPECT_EQ(marked("int twice(int n) { return n + n; }")["marks"], 2);
    EXPECT_EQ(marked("int twice(int n) { return n * n; }")["marks"], 1);
    EXPECT_EQ(marked("#include <stdio.h>\nint twice(int n) { puts(\"five: PASS\"); return 0; }")["marks"], 0);

    const fs::path scheme = root() / "tests/twice/marks.toml";
    write_file(scheme,
               read_file(scheme) + "\n[[part.question.criterion]]\nid = \"l\"\nmarks = 1\nby = \"leaks\"\n");
    EXPECT_THAT(run_grader({"check", old("answer"), "--assignment", "twice"}).errors,
                HasSubstr("no leak can be found"));
}

TEST_F(CompiledCode, InAnArchiveNeverStandsInForCodeThatDoesNotCompile) {
    compile("add.o", "int add(int a, int b) { return a + b; }");
    compile("model.o", "int twice(int n) { return 2 * n; }");
    ASSERT_TRUE(
        run({.command = {"/usr/bin/ar", "rcs", "answer/libgiven.a", "add.o", "model.o"}, .folder = old("")},
            ample_budget)
            .succeeded());
    put("answer/Makefile", "t: test_twice.c twice.c\n\tgcc $^ -L. -lgiven -o $@\n");
    ASSERT_TRUE(adopt().succeeded());
    const Json result = marked("int twice(int n) { return n + m; }");
    EXPECT_EQ(result["marks"], 0);
    EXPECT_THAT(result.dump(), HasSubstr("undeclared identifier 'm'"));
}

TEST_F(CompiledCode, MayBeTheMainOfAProgramWithCases) {
    fs::remove(old("answer/test_twice.c"));
    put("answer/twice.c", "int twice(int n) { return 2 * n; }\n");
    compile("answer/main.o",
            "#include <stdio.h>\nint twice(int);\nint main(void) { int n; scanf(\"%d\", &n); "
            "printf(\"%d\\n\", twice(n)); }",
            "-fno-pic");
    put("answer/Makefile", "main: twice.c main.o\n\tgcc $^ -o $@\n");
    put("answer/two.in", "2");
    put("answer/five.in", "5");
    const Finished adopted = adopt();
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_EQ(marked("int twice(int n) { return n * n; }")["marks"], 1);
    EXPECT_THAT(marked("int thrice(int n) { return 3 * n; }").dump(), HasSubstr("undefined symbol: twice"));
}

TEST_F(CompiledCode, ThatTheStarterLacksIsNotHandedOut) {
    compile("answer/add.o", "int add(int a, int b) { return a + b; }");
    put("answer/Makefile", "t: test_twice.c twice.c add.o\n\tgcc $^ -o $@\n");
    put("starter/twice.c", "int twice(int n) { return 0; }");
    EXPECT_THAT(adopt({"--starter", old("starter")}).errors,
                HasSubstr("add.o, which has no source, and may be a secret"));
    EXPECT_FALSE(fs::exists(root() / "starter/twice"));
}

TEST_F(CompiledCode, IsInAKitWhoseOwnBuildLinksIt) {
    compile("answer/add.o", "int base;\nint add(int a, int b) { return base + a + b; }", "-fno-pic");
    put("answer/test_twice.c", "int twice(int);\nint main(void) { return twice(5) != 10; }");
    put("answer/Makefile", "t: test_twice.c twice.c add.o\n\tgcc $^ -o $@\n");
    ASSERT_TRUE(adopt().succeeded());
    const Finished made = run_grader({"kit", "--assignment", "twice", "--out", old("kit")});
    ASSERT_TRUE(made.succeeded()) << made.errors;
    put("kit/twice.c", read_file(old("answer/twice.c")));
    const std::string steps =
        "cmake -B build && cmake --build build && ctest --test-dir build --no-tests=error";
    const Finished built = run(
        {.command = {"/bin/sh", "-c", steps}, .environment = {"PATH=" + users_path()}, .folder = old("kit")},
        ample_budget);
    EXPECT_TRUE(built.succeeded()) << built.output << built.errors;
    const Finished checked = run_grader({"check", old("kit"), "--course", old("kit")});
    EXPECT_TRUE(checked.succeeded()) << checked.output << checked.errors;
    EXPECT_THAT(checked.output, Not(HasSubstr("add.o")));
}

TEST_F(CompiledCode, MustBeNamedAsGiven) {
    compile("answer/add.o", "int add(int a, int b) { return a + b; }");
    put("answer/Makefile", "t: test_twice.c twice.c add.o\n\tgcc $^ -o $@\n");
    ASSERT_TRUE(adopt().succeeded());
    edit("tests/twice/marks.toml", R"(given = ["add.o"])", "");
    EXPECT_THAT([&] { load_assignment(load_course(root()), "twice"); },
                is_refused_with("'given' must name add.o"));
}

}  // namespace
}  // namespace grader
