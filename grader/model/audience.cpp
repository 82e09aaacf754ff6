#include "model/audience.h"

#include <fmt/format.h>

namespace grader {
namespace {

void withhold(CriterionResult& criterion, bool ran_with_solution) {
    int hidden_count = 0;
    for (TestResult& test : criterion.tests) {
        if (test.is_bug) {
            test.name = fmt::format("planted bug {}", ++hidden_count);
        } else if (test.hidden) {
            test.name = fmt::format("hidden test {}", ++hidden_count);
            test.failure.reset();
        } else if (test.failure && ran_with_solution) {
            // The code shared a process with part of the solution, so all that it said is withheld.
            test.failure =
                Failure{.call = test.failure->call, .got = "failed", .expected = test.failure->expected};
        }
    }
}

}  // namespace

Result for_audience(Result result, Audience audience) {
    if (audience == Audience::staff) return result;
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            for (CriterionResult& criterion : question.criteria) {
                withhold(criterion, !question.followed_through.empty());
            }
        }
    }
    return result;
}

}  // namespace grader
