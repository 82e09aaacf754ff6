#include "authoring/verify/audit.h"

#include <fmt/format.h>

#include <algorithm>

#include "authoring/verify/coverage.h"
#include "authoring/verify/examples.h"
#include "authoring/verify/handout.h"
#include "authoring/verify/known_wrong.h"
#include "authoring/verify/mutation_audit.h"
#include "compile/idle_rules/idle_rules.h"
#include "kinds/work.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

AuditItem audit_visible_tests(Grader& grader) {
    AuditItem item{"every criterion has a visible test"};
    for (const Question* question : grader.assignment().questions()) {
        for (const Criterion& criterion : question->criteria) {
            const bool has_one = std::ranges::any_of(grader.plan_tests(), [&](const PlannedTest& test) {
                return !test.hidden && test.question == question->id && test.criterion == criterion.id;
            });
            if (has_one || criterion.tests.empty() || criterion.is_only_hidden) continue;
            item.problems.push_back(fmt::format("{}.{} has only hidden tests; add one in tests/{}/visible",
                                                question->id, criterion.id, grader.assignment().id));
        }
    }
    return item;
}

AuditItem audit_rule_settings(const std::vector<IdleRule>& idle) {
    AuditItem item{"every rule that is on can find something"};
    for (const IdleRule& rule : idle) item.problems.push_back(rule.problem);
    return item;
}

AuditItem audit_follow_through(Grader& grader) {
    AuditItem item{"follow-through works with the signatures in marks.toml"};
    try {
        grader.check_follow_through();
    } catch (const BrokenCourse& broken) {
        item.problems = {broken.what(), broken.detail};
    }
    return item;
}

/// Says where clang-tidy finds fault with a solution that loses marks.
AuditItem with_tidy_findings(AuditItem item, Grader& grader, const Submission& solution) {
    if (item.problems.empty() || solution.files.empty()) return item;
    const Result result = grader.grade(solution);
    for (const QuestionResult* question : result.questions()) {
        for (const Finding& finding : question->all_findings()) {
            const std::string line = fmt::format("{}:{}:{}: {} [{}]", finding.where.file, finding.where.line,
                                                 finding.where.column, finding.message, finding.rule);
            if (!contains(item.problems, line)) item.problems.push_back(line);
        }
    }
    return item;
}

}  // namespace

bool audit(const Assignment& assignment, const AuditOptions& options,
           const std::function<void(const AuditItem&)>& report) {
    if (assignment.course.is_kit)
        throw InputError(
            "{} is a student's kit, which has no solutions to verify; name the full course with --course",
            assignment.course.root.string());
    const Submission solution = solution_of(assignment);
    const std::vector<KnownWrong> known_wrong = read_known_wrong(assignment);
    const std::vector<Equivalent> equivalents = read_equivalents(assignment);
    Grader grader(assignment, unwatched(options.grading));

    bool sound = true;
    const auto holds = [&](const AuditItem& item) {
        report(item);
        sound = sound && item.problems.empty();
        return item.problems.empty();
    };
    holds(audit_handout(assignment));
    holds(audit_visible_tests(grader));
    const std::vector<IdleRule> idle = idle_rules(assignment);
    if (has_a_rule_on(assignment)) holds(audit_rule_settings(idle));
    // Nothing is marked under such a rule, not even the solution.
    if (std::ranges::any_of(idle, &IdleRule::spoils_marks)) return false;
    holds(audit_starter(grader));
    // The rest are changes to the solution, and mean nothing until it is right.
    if (!holds(with_tidy_findings(audit_solution(grader, solution), grader, solution))) return false;
    const auto builds_on_another = [](const Question* question) { return !question->builds_on.empty(); };
    if (assignment.follow_through && std::ranges::any_of(assignment.questions(), builds_on_another) &&
        !holds(audit_follow_through(grader)))
        return false;
    holds(audit_known_wrong(grader, solution, known_wrong, options.jobs));
    holds(audit_coverage(grader, solution, known_wrong, options));
    if (options.mutate) holds(audit_mutants(assignment, solution, equivalents, options));
    return sound;
}

std::string audit_text(const AuditItem& item) {
    std::string text = fmt::format("  {} {}\n", item.problems.empty() ? "✓" : "✗", item.claim);
    for (const std::string& problem : item.problems) {
        for (const std::string& line : lines_of(problem)) text += "      " + line + "\n";
    }
    return printable(text);
}

}  // namespace grader
