#include "pipeline/planning.h"

#include <algorithm>

#include "course/test_plan.h"
#include "kinds/kind.h"
#include "score/statuses.h"

namespace grader {

std::vector<PlannedTest> list_tests(Context& context) {
    const Assignment& assignment = context.assignment();
    const CacheKey key = context.builds().key("tests", {context.options().hidden_tests ? "all" : "visible"});
    const std::string list = context.cache().memo(key, [&] {
        std::vector<PlannedTest> tests;
        for (const Kind* kind : assignment.kinds())
            std::ranges::move(kind->list_tests(context, assignment.questions_of(kind)),
                              std::back_inserter(tests));
        return Memo{json_bytes(test_list(tests, assignment))};
    });
    return tests_in_list(Json::from_cbor(list), assignment);
}

std::vector<PlannedTest> plan_of(const std::vector<PlannedTest>& found, const Assignment& assignment) {
    std::vector<PlannedTest> plan = plan_tests(assignment, found);
    for (PlannedTest& test : plan) {
        const std::vector<Criterion>& criteria = assignment.question(test.question)->criteria;
        test.settles_criterion =
            is_all_or_nothing(*std::ranges::find(criteria, test.criterion, &Criterion::id));
    }
    return plan;
}

}  // namespace grader
