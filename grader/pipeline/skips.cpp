#include "pipeline/skips.h"

#include <algorithm>

#include "intake/intake.h"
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

Group group_with(const std::string& question, const Assignment& assignment) {
    const std::vector<Group> groups = groups_of(assignment, "");
    return *std::ranges::find_if(
        groups, [&](const Group& group) { return contains(group, assignment.question(question)); });
}

}  // namespace

std::vector<std::string> tests_that_always_skip(Context& context, const Question& question) {
    if (context.assignment().course.is_kit)
        return skips_listed_in_kit(context.assignment().skip_list_file(question));
    if (!fs::is_directory(context.assignment().solution_folder())) return {};
    GradingOptions options = context.options();
    options.excuses_skips = false;
    Context apart(context.assignment(), options);
    const Assignment& assignment = apart.assignment();
    const Observations seen = recall_or_observe(apart, take_in(assignment.solution_folder(), assignment),
                                                group_with(question.id, assignment));
    std::vector<std::string> names;
    for (const TestFacts& test : seen.try_at(question.id, false)->tests) {
        if (test.skips_for_this_work) names.push_back(test.result.name);
    }
    return names;
}

void excuse_skips(Context& context, Observations& seen) {
    for (QuestionFacts& facts : seen.questions) {
        if (std::ranges::none_of(facts.tests, &TestFacts::skips_for_this_work)) continue;
        const std::vector<std::string> excused =
            tests_that_always_skip(context, *context.assignment().question(facts.id));
        for (TestFacts& test : facts.tests) {
            if (contains(excused, test.result.name)) test.skips_for_this_work = false;
        }
    }
}

}  // namespace grader
