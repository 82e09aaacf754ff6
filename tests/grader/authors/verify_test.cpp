#include "authors/new_course.h"

namespace grader {
namespace {

using testing::HasSubstr;

using Verify = NewCourse;

TEST_F(Verify, PassesWhatNewWritesAndCatchesAllItsMutants) {
    const Finished verified = run_grader({"verify", "--mutate"});
    EXPECT_EQ(verified.exit.code, 0) << verified.errors;
    EXPECT_EQ(verified.output,
              "week_1\n"
              "  ✓ the marks add up to 5, as the handout says\n"
              "  ✓ every criterion has a visible test\n"
              "  ✓ every rule that is on can find something\n"
              "  ✓ the starter compiles and gets 0\n"
              "  ✓ the solution gets full marks and breaks no rule\n"
              "  ✓ follow-through works with the signatures in marks.toml\n"
              "  ✓ the known-wrong submissions (3) get the marks that they declare\n"
              "  ✓ every criterion is lost by one of them, by the starter's wrong answers or by a mutant\n"
              "  ✓ the suites catch the solution's mutants: 8 caught, 0 equivalent, 0 unexplained, 0 did not "
              "compile\n"
              "Sound.\n");
}

TEST_F(Verify, FaultsAStarterThatEarnsMarksAndASolutionThatLosesThem) {
    fs::copy_file(root() / "solutions/week_1/week_1.h", root() / "starter/week_1/week_1.h",
                  fs::copy_options::overwrite_existing);
    write_file(root() / "starter/week_1/driver.cpp", "int main() { return missing; }");
    edit("solutions/week_1/week_1.h", "kept.end(), 0);", "kept.end(), 1);");
    edit("solutions/week_1/week_1.h", "return kept;", "for (;;) return kept;");
    const Finished verified = run_grader({"verify"});
    EXPECT_EQ(verified.exit.code, 1) << verified.errors;
    EXPECT_THAT(verified.output, HasSubstr("starter/week_1/driver.cpp does not compile"));
    EXPECT_THAT(verified.output, HasSubstr("it earns evens.order"));
    EXPECT_THAT(verified.output, HasSubstr("it loses sum_of_evens.sums: Sums."));
    EXPECT_THAT(verified.output, HasSubstr("'for' loop in evens [no-loops]"));
}

TEST_F(Verify, FaultsHiddenOnlyCriteriaAndWrongDeclarations) {
    edit("tests/week_1/marks.toml", "[\"Order.*\"]", "[\"Order.WhenTheNumbersFall\"]");
    edit("tests/week_1/marks.toml", "[\"KeepsEvens.*\"]", "[\"KeepsEvens.*\", \"Order.WithRepeats\"]");
    edit("tests/week_1/wrong/counts_instead/expected.toml", "sum_of_evens.sums", "evens.order");
    edit("tests/week_1/wrong/counts_instead/expected.toml", "lost =", "marks = 4\nreview = true\nlost =");
    edit("tests/week_1/wrong/keeps_odd/expected.toml", "number % 2 == 0", "number");
    const Finished verified = run_grader({"verify"});
    EXPECT_EQ(verified.exit.code, 1) << verified.errors;
    for (const char* problem :
         {"evens.order has only hidden tests", "it should lose evens.order, but passes",
          "it also loses sum_of_evens.sums", "it gets 3, not 4", "it should ask for review",
          "'old' must occur once in week_1.h, but it is repeated"}) {
        EXPECT_THAT(verified.output, HasSubstr(problem));
    }
}

TEST_F(Verify, FaultsAMistypedSignatureWhichAStudentIsNotShownTheErrorsOf) {
    edit("tests/week_1/marks.toml", "evens(const std::vector", "evens(const std::vectro");
    const Finished verified = run_grader({"verify"});
    EXPECT_EQ(verified.exit.code, 1) << verified.errors;
    EXPECT_THAT(verified.output, HasSubstr("no template named 'vectro'"));

    write_file(root() / "work/week_1.h",
               replaced(read_file(root() / "solutions/week_1/week_1.h"), "return kept;", "return {};"));
    const Finished checked = run_grader({"check", "work", "--report", "gradescope=results.json"});
    EXPECT_EQ(checked.exit.code, 2);
    EXPECT_THAT(checked.errors,
                testing::AllOf(HasSubstr("The course is at fault"), testing::Not(HasSubstr("error:"))));
    EXPECT_FALSE(fs::exists(root() / "results.json"));
}

TEST_F(Verify, ShowsSurvivorsUnlessTheyAreExplained) {
    fs::remove_all(root() / "tests/week_1/wrong");
    edit("solutions/week_1/week_1.h", "    return kept;", "    kept.reserve(9);\n    return kept;");
    write_file(
        root() / "tests/week_1/equivalent-mutants.toml",
        "[[mutant]]\nfile = 'week_1.h'\noriginal = 'kept.reserve(9);'\nmutated = 'kept.reserve( 8 );'\n"
        "reason = 'Only speed.'\n[[mutant]]\nfile = 'week_1.h'\noriginal = 'gone'\nreason = 'Once.'\n");
    const Finished verified = run_grader({"verify", "--mutate"});
    EXPECT_EQ(verified.exit.code, 1) << verified.errors;
    EXPECT_THAT(verified.output, HasSubstr("8 caught, 1 equivalent, 1 unexplained"));
    EXPECT_THAT(verified.output, HasSubstr("      -    kept.reserve(9);\n      +    kept.reserve(10);\n"));
    EXPECT_THAT(verified.output,
                HasSubstr("equivalent-mutants.toml:6: this lists a mutant that is caught or no longer"));
}

/// Adds each block of the guide to the file that is named above it, as its reader would.
void follow_guide(const fs::path& root) {
    const std::vector<std::string> lines = lines_of(read_file(SOURCE_DIR "/docs/authors.md"));
    for (std::size_t at = 2; at < lines.size(); ++at) {
        const std::string& label = lines[at - 2];
        if (!lines[at].starts_with("```") || !label.starts_with('`') ||
            label.find('`', 1) + 1 != label.size())
            continue;
        const fs::path file = root / label.substr(1, label.size() - 2);
        std::string text = fs::exists(file) ? read_file(file) : "";
        while (lines.at(++at) != "```") text += lines[at] + "\n";
        write_file(file, text);
    }
}

TEST_F(Verify, PassesTheAssignmentOfTheAuthorsGuide) {
    follow_guide(root());
    const Finished verified = run_grader({"verify"});
    EXPECT_EQ(verified.exit.code, 0) << verified.output << verified.errors;

    EXPECT_THAT(verified.output, HasSubstr("week_1\n  ✓ the marks add up to 6"));
}

}  // namespace
}  // namespace grader
