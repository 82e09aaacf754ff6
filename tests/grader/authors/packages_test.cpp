// Problem packages in Kattis's format.

#include "authoring/survey/survey.h"
#include "authors/new_course.h"
#include "delivery/shell.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The problem is to print twice a number.
class Package : public ShellTest {
protected:
    Package() {
        put("submissions/accepted/twice.c", program("printf(\"%d\\n\", 2 * n);"));
        for (const auto& [name, number] :
             {std::pair{"sample/1", 1}, {"secret/a/1", 2}, {"secret/b/1", 30}, {"secret/b/2", 40}}) {
            put(fmt::format("data/{}.in", name), fmt::format("{}\n", number));
            put(fmt::format("data/{}.ans", name), fmt::format("{}\n", 2 * number));
        }
    }

    static std::string program(const std::string& rest) {
        return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); " + rest + " }";
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(here() / "package" / file, text);
    }

    std::vector<std::string> criteria() const {
        std::vector<std::string> all;
        const Survey found = survey({.tests = here() / "package"});
        for (const DraftCriterion& each : found.questions.front().criteria)
            all.push_back(fmt::format("{} {}{}{}", each.id, each.marks, each.is_proportional ? " shared" : "",
                                      each.needs.empty() ? "" : " after " + each.needs.front()));
        return all;
    }

    std::string report_on(const std::string& rest) const {
        write_file(here() / "work/twice.c", program(rest));
        return sh("grader check work --audience staff").output;
    }

    static auto has_total(const std::string& total) { return testing::ContainsRegex("Total +" + total); }
};

TEST_F(Package, GroupsGiveTheMarksInEitherFormat) {
    put("problem.yaml", "type: scoring");
    EXPECT_THAT(criteria(), ElementsAre("sample 1", "secret 3"));
    put("data/testdata.yaml", "grader_flags: ignore_sample\non_reject: continue");
    put("data/secret/testdata.yaml", "grader_flags: always_accept\naccept_score: 10");
    put("data/secret/a/testdata.yaml", "grader_flags: min\naccept_score: 25");
    EXPECT_THAT(criteria(), ElementsAre("sample 0", "a 25", "b 20 shared"));
    put("data/secret/b/testdata.yaml", "grader_flags: max");
    EXPECT_THAT([&] { criteria(); }, is_refused_with("data/secret/b scores the best of its parts"));

    output_of("find package -name testdata.yaml -delete");
    put("problem.yaml", "problem_format_version: 2025-09\ntype: [scoring]");
    put("data/secret/a/test_group.yaml", "max_score: 40");
    put("data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a");
    EXPECT_THAT(criteria(), ElementsAre("sample 0", "a 40", "b 60 shared after a"));
}

TEST_F(Package, TheDefaultValidatorTakesItsArguments) {
    put("problem.yaml", "name: Twice\rtype: Scoring");
    EXPECT_THAT(refusal_of("grader new twice --tests package"), HasSubstr("has 'Scoring'"));
    put("problem.yaml", "validator_flags: float_absolute_tolerance 0.5");
    output_of("grader new twice --tests package");
    EXPECT_THAT(report_on(R"(printf("\n  %e", 2 * n + 0.4);)"), has_total("4 / 4"));
    EXPECT_THAT(report_on(R"(printf("%f", 2.02 * n);)"), has_total("2 / 4"));
}

TEST_F(Package, AnInteractiveValidatorTalksToTheProgramAndScoresIt) {
    put("problem.yaml", "problem_format_version: 2025-09\ntype: [interactive, scoring]");
    EXPECT_THAT(refusal_of("grader new twice --tests package"),
                HasSubstr("an interactive problem, but has no program"));
    put("output_validator/judge.sh", R"sh(cat "$1"; read got
        [ "$got" = "$(cat "$2")" ] && exit 42
        [ "$got" = half ] && echo 15 > "$3/score.txt" && exit 42
        echo "it said $got" > "$3/teammessage.txt"; exit 43)sh");
    put("data/secret/a/test_group.yaml", "max_score: 40");
    put("data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum");
    output_of("grader new twice --tests package/data; grader verify");
    EXPECT_THAT(report_on(R"(if (n == 30) puts("half"); else printf("%d\n", 2 * n);)"),
                has_total("85 / 100"));
    EXPECT_THAT(
        report_on(R"(puts("no"); fflush(stdout); while (getchar() != EOF) {} return *(volatile int*)0;)"),
        testing::AllOf(has_total("0 / 100"), HasSubstr("it said no")));
}

}  // namespace
}  // namespace grader
