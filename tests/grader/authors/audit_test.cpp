#include "authoring/verify/coverage.h"
#include "authoring/verify/handout.h"
#include "authoring/verify/known_wrong.h"
#include "authoring/verify/mutant.h"
#include "authoring/verify/mutation_audit.h"
#include "authors/new_course.h"
#include "kinds/work.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Handout = NewCourse;
using KnownWrongs = NewCourse;
using Mutants = NewCourse;

TEST_F(Handout, MustAgreeWithTheScheme) {
    edit("handouts/week_1.md", "`evens` (3 marks)", "`evens` (1 mark)");
    edit("handouts/week_1.md", "`sum_of_evens` (2", "`sum` (2");
    edit("handouts/week_1.md", "# Even numbers", "# Even numbers (6 marks)");
    EXPECT_THAT(
        audit_handout(assignment()).problems,
        ElementsAre(
            "handouts/week_1.md:8: evens has 1 mark here, but 3 in marks.toml",
            "handouts/week_1.md has no heading for sum_of_evens; add \"### `sum_of_evens` (2 marks)\"",
            "handouts/week_1.md:1: the assignment has 6 marks here, but 5 in marks.toml",
            HasSubstr("week_1.md:13: this heading offers marks")));
}

TEST_F(Handout, MayComeFromWindowsAndQuoteHeadingsInCode) {
    write_file(
        root() / "handouts/week_1.md",
        "\xEF\xBB\xBF## Part A (5 Marks)\r\n```\r\n# x (9 marks)\r\n```\r\n### `evens` (3.0 marks) \r\n"
        "### `sum_of_evens` (optional) (2\xC2\xA0marks)\r\n## Notes (marked work)");
    EXPECT_THAT(audit_handout(assignment()).problems, IsEmpty());
}

TEST_F(Handout, MustExist) {
    fs::remove(root() / "handouts/week_1.md");
    EXPECT_THAT(audit_handout(assignment()).problems, ElementsAre("handouts/week_1.md does not exist"));
}

TEST_F(KnownWrongs, OrElseMutantsMustLoseEveryCriterion) {
    fs::remove_all(root() / "tests/week_1/wrong/counts_instead");
    const std::string suite = "tests/week_1/visible/week_1_test.cpp";
    write_file(root() / suite, read_file(root() / suite) + "TEST(Idle, ChecksNothing) {}");
    const std::string scheme = "tests/week_1/marks.toml";
    write_file(root() / scheme, read_file(root() / scheme) +
                                    "[[part.question.criterion]]\nid = 'idle'\nmarks = 1\ntests = 'Idle.*'");
    const auto problems = [&] {
        Grader grader(assignment(), {});
        return audit_coverage(grader, solution_of(assignment()), read_known_wrong(assignment()), {}).problems;
    };
    EXPECT_THAT(problems(), ElementsAre("none loses sum_of_evens.idle; add one in tests/week_1/wrong"));
    edit(scheme, "id = 'idle'", "id = 'idle'\nstarter_earns = true");
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(KnownWrongs, MayNameOnlyRealCriteria) {
    edit("tests/week_1/wrong/drops_repeats/expected.toml", "evens.order", "evens.ordre");
    EXPECT_THAT(
        [&] { read_known_wrong(assignment()); },
        is_refused_with(
            "expected.toml:2: marks.toml has no criterion 'evens.ordre'; did you mean 'evens.order'?"));
}

TEST_F(KnownWrongs, MayZeroOnlyRealQuestions) {
    edit("tests/week_1/wrong/drops_repeats/expected.toml", "lost =", "zeroed = ['even']\nlost =");
    EXPECT_THAT([&] { read_known_wrong(assignment()); },
                is_refused_with("expected.toml:2: marks.toml has no question 'even'; did you mean 'evens'?"));
}

TEST_F(KnownWrongs, AreComparedByWhatIsLostAndZeroedAndByATotalOnlyIfTheyGiveOne) {
    const QuestionResult evens{
        .id = "evens",
        .findings = {{.rule = "no-loops", .effect = Effect::zero, .message = "a loop"}},
        .criteria = {{.id = "order", .marks = Marks::nearest(0.5), .out_of = Marks::nearest(1)}}};
    const Result result{.parts = {{.questions = {evens, {.id = "sum_of_evens"}}}}};
    const auto differences_with = [&](const std::string& keys) {
        write_file(root() / "tests/week_1/wrong/a/expected.toml",
                   "description = 'x'\nlost = 'evens.order'\n" + keys);
        return differences(read_known_wrong(assignment()).front(), result);
    };
    EXPECT_THAT(differences_with("zeroed = ['evens']"), IsEmpty());
    EXPECT_THAT(differences_with(""),
                ElementsAre("a rule zeroes evens, which 'zeroed' does not list: a loop [no-loops]"));
    EXPECT_THAT(differences_with("marks = 0"), IsEmpty());
    EXPECT_THAT(differences_with("marks = 1\nzeroed = ['evens', 'sum_of_evens']"),
                ElementsAre("a rule should zero sum_of_evens, but none does", "it gets 0, not 1"));
}

TEST_F(Mutants, AreListedAsEquivalentOnlyWithAReason) {
    write_file(root() / "tests/week_1/equivalent-mutants.toml",
               "[[mutant]]\nfile = 'a.h'\noriginal = 'x'\nreason = ' '");
    EXPECT_THAT([&] { read_equivalents(assignment()); }, is_refused_with("toml:4: say why"));
}

TEST_F(Mutants, ChangeOneThingInCodeThatRuns) {
    const Submission solution{.files = {{"week_1.h", {.text = R"(#define TWO (1 + 1)
template <class T> bool generic(T a) { return
a < 0u
; }
bool plain(bool b, int (&all)[TWO]) { for (int n : all) generic(n); static_assert(3 > 2); // 1 + 1
if (b)
return true && !b;
return
'a'
; })"}}}};
    std::vector<std::string> changed;
    for (const Mutant& mutant : mutants_of(solution, assignment(), assignment().files()))
        changed.push_back(mutant.mutated);
    EXPECT_THAT(changed,
                ElementsAre("a <= 0u", "a >= 0u", "a < (-1u)", "a < 1u", "if (!(b))", "return false && !b;",
                            "return true || !b;", "return true && b;", "char('a' + 1)", "char('a' - 1)"));
}

TEST_F(Mutants, MayAlsoChangeAResultThatNoSlipCould) {
    const Submission solution{.files = {{"week_1.h", {.text = R"(struct Box { int n; bool b;
int size() { return n; }
bool full() { return b; }
int& place() { return n; }
};)"}}}};
    const Words files = assignment().files();
    EXPECT_THAT(mutants_of(solution, assignment(), files), IsEmpty());
    EXPECT_THAT(mutants_of(solution, assignment(), files, Faults::also_results),
                ElementsAre(testing::Field(&Mutant::mutated, "int size() { return (n) + 1; }"),
                            testing::Field(&Mutant::mutated, "bool full() { return !(b); }")));
}

TEST_F(Mutants, ComeOfAFileThatLacksAnIncludeAndOfThoseBesideOneThatDoesNotCompile) {
    const Submission solution{
        .files = {{"week_1.h", {.text = "bool is_long(std::string s) { return s > s; }"}},
                  {"other.h", {.text = "Unknown make();"}}}};
    const Words files = {"other.h", "week_1.h"};
    EXPECT_THAT(mutants_of(solution, assignment(), files, Faults::also_results), testing::Not(IsEmpty()));
    EXPECT_THAT([&] { mutants_of(solution, assignment(), files); }, is_refused_with("other.h must compile"));
}

}  // namespace
}  // namespace grader
