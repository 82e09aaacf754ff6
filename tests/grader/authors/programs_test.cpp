// Questions about a whole program, from the author's first command to the student's kit.

#include "authoring/survey/old_cases.h"
#include "authors/new_course.h"
#include "authors/worked_example.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

class ProgramCourse : public WorkedExample {
protected:
    ProgramCourse() : WorkedExample("programs.md") {}

    /// `keys` go in the question.
    void adopt(const std::string& keys = "") const {
        output_of("grader new sum --solution old/solution --tests old/cases");
        edit(scheme_, "cases = \"cases\"\n", "cases = \"cases\"\n" + keys + "\n");
    }

    /// The report on the solution with one change.
    Finished check_with(const std::string& from, const std::string& to) const {
        put("work/sum.cpp", read_file(here() / "old/solution/sum.cpp"));
        edit("work/sum.cpp", from, to);
        return sh("grader check work");
    }

    const std::string scheme_ = "tests/sum/marks.toml";
    const std::string cases_ = "tests/sum/visible/cases/";
};

TEST_F(ProgramCourse, TheGuideWorksAsWrittenAndSoDoesItsKit) {
    run_its_commands();
    EXPECT_EQ(read_file(here() / cases_ / "saved.after/result.txt"), "42\n");
    EXPECT_EQ(read_file(here() / cases_ / "not_a_number.exit"), "1\n");
    put(cases_ + "saved.args", R"('a "b" $c.txt' '' 'x;y')");
    output_of("rm -r " + cases_ + "saved.{after,out}; grader expect; grader kit --out kit");
    const std::string tested = output_of(R"(cp ../class/ada/sum.cpp .; cmake -B build; cmake --build build
        ctest --test-dir build || true; cp ../old/solution/sum.cpp .; cmake --build build
        ctest --test-dir build --output-on-failure; grader check)",
                                         "kit");
    EXPECT_THAT(tested, AllOf(HasSubstr("3 tests failed out of 3"), HasSubstr("100% tests passed")));
}

TEST_F(ProgramCourse, ACasesFolderIsAdoptedWhateverItsFilesAreCalled) {
    put("old/cases/small.before/build/.settings", "kept");
    adopt();
    EXPECT_EQ(read_file(here() / cases_ / "small.before/build/.settings"),
              read_file(here() / "old/cases/small.before/build/.settings"));
}

TEST_F(ProgramCourse, ExpectReplacesNothingUnlessAskedAndStrayFilesAreRefused) {
    adopt();
    put(cases_ + "small.out", "Total: 7\n");
    const Finished kept = sh("grader expect");
    EXPECT_EQ(kept.exit.code, 1);
    EXPECT_THAT(kept.output, HasSubstr("cases/small.out"));
    EXPECT_EQ(output_of("grader expect --overwrite > /dev/null; cat " + cases_ + "small.out"), "Total: 6\n");
    put(cases_ + "small.input", "");
    EXPECT_THAT(refusal_of("grader check old/solution"), HasSubstr("small.input is no part of a case"));
}

TEST_F(ProgramCourse, RulesJudgeWhatMainReachesInAnyFile) {
    adopt("rules = { no-globals = 'zero' }");
    EXPECT_EQ(check_with("int main", "int unused;\nint main").exit.code, 0);
    edit(scheme_, R"(["sum.cpp"])", R"(["sum.cpp", "more.cpp"])");
    put("solutions/sum/more.cpp", "");
    put("work/more.cpp", "int calls;\nint zero() { return calls; }\n");
    const Finished broken = check_with("int total = 0;", "int zero(); int total = zero();");
    EXPECT_THAT(broken.output, AllOf(HasSubstr("rule broken"), HasSubstr("more.cpp:1:5")));
}

TEST_F(ProgramCourse, RefusalsLeaksAndAMissingMainAreExplained) {
    adopt();
    put(scheme_,
        read_file(here() / scheme_) + "[[part.question.criterion]]\nid = 'frees'\nmarks = 1\nby = 'leaks'\n");
    EXPECT_THAT(check_with("int total = 0;", "int& total = *new int();").output, ContainsRegex("✗ frees"));
    const std::string elsewhere = here() / "old/cases/small.in";
    EXPECT_THAT(check_with("int total = 0;", "int total = !std::ifstream(\"" + elsewhere + "\");").output,
                HasSubstr("The sandbox did not let it use"));
    EXPECT_THAT(check_with("int main", "int mian").output,
                HasSubstr("A program starts at a function int main()"));
}

TEST_F(ProgramCourse, ACheckerJudgesAndItsFailureIsNoMark) {
    adopt("checker = 'judge.sh'");
    put("tests/sum/judge.sh", R"sh(got=$(cat); case $got in *boom*) exit 1;; esac
        [ "${got##* }" = "$(sed 's/.* //' "$2")" ] && exit 42
        echo "not the sum" > "$3/teammessage.txt"; exit 43)sh");
    EXPECT_EQ(check_with("Total: ", "The sum is ").exit.code, 0);
    EXPECT_THAT(check_with("total += number", "total -= number").output, HasSubstr("not the sum"));
    const Finished failed = check_with("Total: ", "boom ");
    EXPECT_EQ(failed.exit.code, 3);
    EXPECT_THAT(failed.errors, HasSubstr("the course's checker"));
    EXPECT_THAT(failed.output, Not(HasSubstr("Total")));
    output_of("grader kit --out kit; cp old/solution/sum.cpp kit; cd kit; grader check");
}

TEST(OldCases, AreKnownByOtherCoursesNames) {
    const auto renamed = [](const std::vector<std::string>& names) {
        FolderContents files;
        for (const std::string& name : names) files[name];
        return cases_renamed(files, "old", /*secrecy=*/{});
    };
    const auto one = [](const std::string& name) {
        return ElementsAre(Key("visible/cases/" + name + ".in"), Key("visible/cases/" + name + ".out"));
    };
    EXPECT_THAT(renamed({"1.in", "1.ans", "README.md", "run.sh"}), one("1"));
    EXPECT_THAT(renamed({"input1.txt", "expected_output1.txt"}), one("1"));
    EXPECT_THAT(renamed({"in/1.txt", "out/1.txt"}), one("1"));
    EXPECT_THAT(renamed({"inputs/1.in", "outputs/1.out"}), one("1"));
    EXPECT_THAT(renamed({"t1/input.txt", "t1/output.txt"}), one("t1"));
    EXPECT_THAT(renamed({"bad_input.in", "bad_input.out"}), one("bad_input"));
    EXPECT_THAT(renamed({"t.in.txt", "t.out.correct"}), one("t"));
    EXPECT_THAT(renamed({"data/sample/1.ans", "data/secret/1.ans", "data/secret/2.before/in.txt"}),
                ElementsAre(Key("hidden/cases/2.before/in.txt"), Key("hidden/cases/hidden_1.out"),
                            Key("visible/cases/1.out")));
    EXPECT_THAT([&] { renamed({"1.out", "notes.txt"}); },
                is_refused_with("old/notes.txt is no part of a case"));
    EXPECT_THAT([&] { renamed({"1.out", "1.ans"}); }, is_refused_with("would both be 1.out"));
}

}  // namespace
}  // namespace grader
