#include "authoring/verify/coverage.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "authoring/verify/losses.h"

namespace grader {
namespace {

/// Whether a test has objected to a fault, in a file that has a test of this criterion.
bool has_working_checks(const std::string& criterion, const Losses& losses,
                        const std::vector<PlannedTest>& tests) {
    std::set<fs::path> working;
    for (const PlannedTest& test : tests) {
        if (losses.checked.contains(criterion_of(test))) working.insert(test.file);
    }
    return std::ranges::any_of(tests, [&](const PlannedTest& test) {
        return criterion_of(test) == criterion && working.contains(test.file);
    });
}

/// A crash would end a test that checks nothing too, so it counts only once some test has objected to a
/// fault. A criterion that the starter is meant to earn may ask for no more than that the work does nothing.
std::vector<std::string> never_lost(const Losses& losses, Grader& grader) {
    std::vector<std::string> names;
    for (const Question* question : grader.assignment().questions()) {
        for (const Criterion& criterion : question->criteria) {
            // The grader looks for leaks, so no slip in the tests can keep that criterion from being lost.
            if (criterion.is_about_leaks || criterion.marks == Marks()) continue;
            const std::string name = question->id + "." + criterion.id;
            if (losses.shown.contains(name) && !losses.checked.empty()) continue;
            if (criterion.is_earned_by_starter && has_working_checks(name, losses, grader.plan_tests()))
                continue;
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace

AuditItem audit_coverage(Grader& grader, const Submission& solution,
                         const std::vector<KnownWrong>& known_wrong, const AuditOptions& options) {
    constexpr std::size_t most_mutants = 60;
    constexpr std::size_t most_named = 8;
    const auto is_enough = [&](const Losses& so_far) { return never_lost(so_far, grader).empty(); };
    Losses losses;
    for (const KnownWrong& wrong : known_wrong) losses.checked.insert(wrong.lost.begin(), wrong.lost.end());
    losses.shown = losses.checked;
    if (!is_enough(losses)) losses = with_losses_of_starter(losses, grader);
    if (!is_enough(losses)) {
        Observations seen;
        grader.measure(solution, seen);
        Grader hasty(for_faulty_work(grader.assignment(), seen.effort), unwatched(options.grading));
        losses = with_losses_of_mutants(losses, hasty, is_enough, most_mutants, options.jobs);
    }

    AuditItem item{"every criterion is lost by one of them, by the starter's wrong answers or by a mutant"};
    const std::vector<std::string> kept = never_lost(losses, grader);
    for (const std::string& name : kept | std::views::take(most_named))
        item.problems.push_back(
            fmt::format("none loses {}; add one in tests/{}/wrong", name, grader.assignment().id));
    if (kept.size() > most_named)
        item.problems.push_back(fmt::format("and the same for {} more", kept.size() - most_named));
    return item;
}

}  // namespace grader
