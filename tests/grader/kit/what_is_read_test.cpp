// A students' kit has what the visible tests read and no more. Gradescope's has all that marking may read.

#include <fmt/format.h>

#include "delivery/shell.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A course whose one question is the file one.cpp.
class SmallCourse : public ShellTest {
protected:
    SmallCourse() {
        put("tests/course.toml", "schema = 1\n");
        put("handouts/task.md", "# Task\n");
        put("starter/task/one.cpp", "// To do.\n");
        put("solutions/task/one.cpp", "int one() { return 1; }\n");
    }

    void put(const std::string& path, const std::string& text) const {
        write_file(here() / "course" / path, text);
    }

    void set_scheme(const std::string& question, const std::string& top = "") const {
        put("tests/task/marks.toml", fmt::format("schema = 1\n{}\n[[part]]\nid = 'a'\n[[part.question]]\nid "
                                                 "= 'one'\nsources = 'one.cpp'\n{}\n",
                                                 top, question));
    }

    void set_test_program(const std::string& text, const std::string& top = "") const {
        set_scheme("kind = 'suite'\nframework = 'exit-code'\nsuites = 'check.cpp'\n" + all_tests_, top);
        put("tests/task/visible/check.cpp", text);
    }

    void set_checker(const std::string& name, const std::string& text) const {
        set_scheme("kind = 'program'\ncases = 'cases'\nchecker = '" + name + "'\n" + all_tests_);
        put("tests/task/" + name, text);
        put("tests/task/visible/cases/1.out", "1\n");
    }

    std::vector<std::string> files_in(const std::string& folder) const {
        return lines_of(output_of("find * -type f | sort", folder));
    }

    const std::string all_tests_ = "criterion = [{ id = 'all', marks = 1, tests = '*' }]";
    const std::string kit_ = "grader kit --course course --out kit";
    const std::string gradescope_ = "grader kit --course course --for gradescope --out upload.zip";
};

TEST_F(SmallCourse, KitHasOnlyWhatAVisibleTestIncludesOrOpens) {
    set_test_program(R"(#include <cstdio>
#include "used.h"
int main() {
    char name[] = "data/?.txt";
    name[5] = '0' + one();
    return std::fopen(name, "r") == nullptr || std::fopen(".settings", "r") == nullptr;
})");
    put("tests/task/used.h", "int one();\n");
    for (const std::string name : {"oracle.h", "visible/oracle.h", "visible/draft.cpp", "visible/answers.txt",
                                   "visible/data/1.txt", "visible/data/2.txt", "visible/.settings"})
        put("tests/task/" + name, name);
    put("tests/task/visible/check", "\177ELF");
    const std::string said = output_of(kit_);
    EXPECT_THAT(files_in("kit/.kit/tests/task"), ElementsAre("marks.toml", "used.h", "visible/.settings",
                                                             "visible/check.cpp", "visible/data/1.txt"));
    EXPECT_THAT(
        said,
        HasSubstr(
            "Students get these files of the course:\n  handouts/: task.md\n  starter/task/: one.cpp\n"));
    EXPECT_THAT(said, HasSubstr("no visible test reads them:\n  tests/task/: oracle.h\n"
                                "  tests/task/visible/: answers.txt, check, draft.cpp, oracle.h\n"));
}

TEST_F(SmallCourse, KitHasWhatATestNeedsAndNeverOpens) {
    set_test_program("#include <unistd.h>\nint main() { return access(\"there.txt\", F_OK); }\n");
    for (const std::string name : {"answers.txt", "there.txt", "unread.txt"})
        put("tests/task/visible/" + name, "");
    EXPECT_THAT(output_of(kit_), Not(HasSubstr("They get all the data")));
    EXPECT_THAT(files_in("kit/.kit/tests/task/visible"), ElementsAre("check.cpp", "there.txt"));
}

TEST_F(SmallCourse, KitHasAllTheDataAndSaysSoIfTheSolutionFails) {
    set_test_program("int main() { return 1; }\n");
    put("tests/task/visible/there.txt", "");
    put("tests/task/visible/check", "\177ELF");
    EXPECT_THAT(output_of(kit_), HasSubstr("They get all the data in visible/"));
    EXPECT_THAT(files_in("kit/.kit/tests/task/visible"), ElementsAre("check.cpp", "there.txt"));
}

TEST_F(SmallCourse, KitHasWhatAVisibleTestEmbeds) {
    set_test_program("const char table[] = {\n#embed \"../table.bin\"\n};\nint main() {}\n");
    put("tests/task/table.bin", "1");
    output_of(kit_);
    EXPECT_THAT(files_in("kit/.kit/tests/task"), ElementsAre("marks.toml", "table.bin", "visible/check.cpp"));
}

TEST_F(SmallCourse, KitHasACompiledFileOnlyIfGivenNamesIt) {
    set_test_program("int main() {}\n", "given = ['objects', 'sample']");
    for (const std::string name : {"a.out", "objects/one.o", "sample"})
        put("starter/task/" + name, "\177ELF");
    put("starter/task/one.exe", std::string("MZ\0", 3));
    EXPECT_THAT(output_of(kit_), HasSubstr("does not name them:\n  starter/task/: a.out, one.exe\n"));
    EXPECT_THAT(files_in("kit/.kit/starter/task"), ElementsAre("one.cpp", "sample"));
    EXPECT_THAT(read_file(here() / "kit/.kit/tests/task/marks.toml"), Not(HasSubstr("objects")));
}

TEST_F(SmallCourse, KitsSchemeSaysNothingOfHiddenTests) {
    set_scheme(R"(kind = 'suite'
framework = 'exit-code'
suites = ['check.cpp', 'zebra.cpp']  # The hidden one tries 31337.
criterion = [{ id = 'first', marks = 2, tests = 'zebra' }, { id = 'second', marks = 0.1, tests = 'check', needs = 'first' }])");
    put("tests/task/visible/check.cpp", "int one();\nint main() { return one() - 1; }\n");
    put("tests/task/hidden/zebra.cpp", "int main() {}\n");
    EXPECT_THAT(output_of(kit_), HasSubstr("no visible test:\n  one.first\n"));
    EXPECT_THAT(read_file(here() / "kit/.kit/tests/task/marks.toml"),
                AllOf(Not(HasSubstr("zebra")), Not(HasSubstr("31337"))));
    EXPECT_THAT(output_of("cp ../course/solutions/task/one.cpp .; grader check", "kit"),
                HasSubstr("0.1 / 0.1"));
    EXPECT_THAT(refusal_of("rm -r kit; mv course/tests/task/{visible,hidden}/check.cpp; " + kit_),
                HasSubstr("'one' has no visible test"));
}

TEST_F(SmallCourse, KitFollowsALinkButNotToASecret) {
    set_test_program("int main() {}\n");
    put("shared/help.h", "// Help.\n");
    output_of("ln -s ../../shared course/starter/task/lib; " + kit_ + "; test -f kit/lib/help.h; rm -r kit");
    EXPECT_THAT(refusal_of("ln -s ../../solutions/task course/starter/task/old; " + kit_),
                HasSubstr("through the link starter/task/old/one.cpp"));
}

TEST_F(SmallCourse, KitHasWhatACheckerLoads) {
    set_checker("judge.sh", ". \"$(dirname \"$0\")/../common/codes.sh\"\nexit $accept\n");
    put("tests/common/codes.sh", "accept=42\n");
    put("tests/task/make_cases.sh", "echo 31337\n");
    EXPECT_THAT(output_of(kit_ + "; test -f kit/.kit/tests/common/codes.sh"),
                HasSubstr("They can read the checker judge.sh"));
    EXPECT_THAT(files_in("kit/.kit/tests/task"),
                ElementsAre("judge.sh", "marks.toml", "visible/cases/1.out"));

    put("tests/task/hidden/key.sh", "accept=42\n");
    put("tests/common/codes.sh", ". \"$(dirname \"$0\")/hidden/key.sh\"\n");
    EXPECT_THAT(refusal_of("rm -r kit; " + kit_), HasSubstr("judge.sh would fail in a kit"));

    set_checker("judge.cpp", "#include \"../../lib/codes.h\"\nint main() { return accept; }\n");
    put("lib/codes.h", "const int accept = 42;\n");
    output_of(kit_ + "; test -f kit/.kit/lib/codes.h; test ! -e kit/.kit/tests/common");
}

TEST_F(SmallCourse, GradescopeGetsAllThatMarkingMayRead) {
    set_checker("judge.sh", "exit 42\n");
    for (const std::string name :
         {"elsewhere/cases/2.out", "elsewhere/cases/2.before/.profile", "elsewhere/.git/HEAD",
          "tests/task/.lib/codes.sh", "tests/common/codes.sh", "tests/task/wrong/a/one.cpp"})
        put(name, name);
    output_of("cd course/tests/task; ln -s ../../elsewhere hidden; ln -s ../common/codes.sh linked.sh");
    output_of(gradescope_ + "; mkdir upload; cd upload; cmake -E tar xf ../upload.zip");
    EXPECT_THAT(
        files_in("upload/course/tests"),
        testing::UnorderedElementsAre("course.toml", "common/codes.sh", "task/.lib/codes.sh", "task/judge.sh",
                                      "task/linked.sh", "task/marks.toml", "task/hidden/cases/2.out",
                                      "task/hidden/cases/2.before/.profile", "task/visible/cases/1.out"));
    EXPECT_THAT(refusal_of("rm -r course/elsewhere; " + gradescope_), HasSubstr("tests/task/hidden"));
}

}  // namespace
}  // namespace grader
