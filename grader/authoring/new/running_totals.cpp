#include "authoring/new/running_totals.h"

#include <cmath>

#include "course/test_plan.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// In thousandths, the points that the work lacks in each of those scores. Empty if it got nothing of the
/// last, which the program may then not have printed.
std::vector<long> points_lost(const Observations& seen, const Words& names, const DraftQuestion& question) {
    const std::vector<TestFacts>& tests = seen.first_try(question.id)->tests;
    std::vector<long> lost;
    for (const std::string& name : names) {
        const auto test =
            std::ranges::find(tests, name, [](const TestFacts& each) { return each.result.name; });
        if (test == tests.end()) return {};
        const double share = test->result.status == Status::passed ? 1 : test->credit;
        lost.push_back(std::lround(1000 * (1 - share) * question.worths.at(name)));
        if (share == 0 && name == names.back()) return {};
    }
    return lost;
}

bool are_running_totals(const Words& names, const std::vector<Observations>& of_mutants,
                        const DraftQuestion& question) {
    bool has_carried_a_loss = false;
    for (const Observations& seen : of_mutants) {
        const std::vector<long> lost = points_lost(seen, names, question);
        if (!std::ranges::is_sorted(lost)) return false;
        if (!lost.empty() && lost[lost.size() - 2] > 0) has_carried_a_loss = true;
    }
    return has_carried_a_loss;
}

}  // namespace

void keep_last_of_running_totals(const std::vector<Observations>& of_mutants, DraftQuestion& question) {
    for (Words names : question.rising_scores) {
        if (!are_running_totals(names, of_mutants, question)) continue;
        names.pop_back();
        for (const std::string& name : names) {
            question.unmarked.push_back(pattern_for(name));
            std::erase_if(question.criteria, [&](const DraftCriterion& each) {
                return contains(each.tests, pattern_for(name));
            });
        }
    }
}

}  // namespace grader
