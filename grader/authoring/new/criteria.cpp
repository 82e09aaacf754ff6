#include "authoring/new/criteria.h"

#include "authoring/survey/new_id.h"
#include "course/test_plan.h"
#include "support/text.h"

namespace grader {

void add_criteria(const std::vector<PlannedTest>& tests, const std::vector<SeenTest>& seen,
                  const Assignment& assignment, DraftQuestion& question) {
    std::set<std::string> ids = {"no_leaks"};
    std::set<std::string> done;
    // The visible come first, so a name that both sides have counts as visible.
    for (const PlannedTest& test : tests) {
        if (!done.insert(test.name).second) continue;
        const auto written =
            std::ranges::find_if(seen, [&](const SeenTest& each) { return each.is(test, assignment); });
        // Students see a criterion's id.
        DraftCriterion criterion{.id = new_id(test.hidden ? "hidden" : test.name, ids),
                                 .tests = {pattern_for(test.name)},
                                 .is_only_hidden = test.hidden};
        if (written != seen.end()) criterion.marks = written->weight().value_or(1);
        if (question.worths.contains(test.name)) {
            criterion.marks = question.worths.at(test.name);
            criterion.is_proportional = true;
        }
        question.criteria.push_back(criterion);
    }
}

}  // namespace grader
