#include "pipeline/marking.h"

#include <algorithm>

namespace grader {

Runner runner_for(const Marking& marking, const Build& build, const Questions& questions) {
    Runner runner = marking.context.runner_for(build.built);
    runner.checks_leaks = Target{.questions = questions}.checks_leaks();
    runner.on_test_folder = marking.on_test_folder;
    runner.zygotes = &marking.context.builds().zygotes();
    for (const PlannedTest& test : marking.plan) {
        const bool is_asked = std::ranges::count(questions, test.question, &Question::id) > 0;
        if (is_asked && (!build.has_test || build.has_test(test))) runner.tests.push_back(test);
    }
    return runner;
}

}  // namespace grader
