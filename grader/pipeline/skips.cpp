#include "pipeline/skips.h"

#include <algorithm>

#include "model/json.h"
#include "pipeline/observe.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

std::vector<std::string> skips_listed_in_kit(const fs::path& file) {
    if (!fs::exists(file)) return {};
    try {
        return Json::parse(read_input(file));
    } catch (const Json::exception&) {
        throw InputError("{} is damaged; get the kit's own copy again", file.string());
    }
}

}  // namespace

std::vector<std::string> tests_that_always_skip(const Marking& marking, const Question& question) {
    const Assignment& assignment = marking.context.assignment();
    if (assignment.course.is_kit) return skips_listed_in_kit(skip_list_file(question, assignment));
    const Marking as_they_are{.context = marking.context, .plan = marking.plan, .excuses_skips = false};
    const Observations seen =
        observe(as_they_are, solution_of(assignment), group_with(question, assignment), Reuse::allowed);
    std::vector<std::string> names;
    for (const TestFacts& test : seen.first_try(question.id)->tests) {
        if (test.skips_for_this_work) names.push_back(test.result.name);
    }
    return names;
}

fs::path skip_list_file(const Question& question, const Assignment& assignment) {
    return assignment.tests_folder() / (question.id + "_skips.json");
}

void excuse_skips(const Marking& marking, Observations& seen) {
    for (QuestionFacts& facts : seen.questions) {
        if (std::ranges::none_of(facts.tests, &TestFacts::skips_for_this_work)) continue;
        const std::vector<std::string> excused =
            tests_that_always_skip(marking, *marking.context.assignment().question(facts.id));
        for (TestFacts& test : facts.tests) {
            if (contains(excused, test.result.name)) test.skips_for_this_work = false;
        }
    }
}

}  // namespace grader
