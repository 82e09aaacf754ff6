#include "authoring/new/hidden_data.h"

#include <algorithm>

#include "course/files.h"
#include "kinds/kit_needs.h"
#include "pipeline/needed_data.h"
#include "pipeline/planning.h"

namespace grader {
namespace {

/// A question may have hidden tests alone.
Assignment with_criteria_only_for(const std::vector<PlannedTest>& tests, Assignment assignment) {
    for (Part& part : assignment.parts) {
        for (Question& question : part.questions) {
            if (std::ranges::count(tests, question.id, &PlannedTest::question) == 0)
                question.criteria.clear();
        }
    }
    return assignment;
}

}  // namespace

std::vector<fs::path> data_to_hide(const Assignment& assignment, GradingOptions options) {
    std::vector<fs::path> names = visible_data(assignment);
    std::erase_if(names, [&](const fs::path& name) {
        return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
            return std::ranges::any_of(question->test_files, [&](const fs::path& own) {
                return is_named_within("visible" / name, own);
            });
        });
    });
    if (names.empty()) return names;
    options.hidden_tests = false;
    Context context(assignment, std::move(options));
    const std::vector<PlannedTest> visible = list_tests(context);
    if (visible.empty()) return names;

    const fs::path folder = assignment.tests_folder() / "visible";
    for (const auto& [source, read] : context.builds().inputs().by_source) {
        const std::set<fs::path> included = files_of_course_in(read, assignment);
        std::erase_if(names, [&](const fs::path& name) { return included.contains(folder / name); });
    }
    const std::vector<PlannedTest> plan = plan_of(visible, with_criteria_only_for(visible, assignment));
    const NeededData needed = data_needed_among(names, {context, plan}, assignment.questions());
    std::erase_if(names, [&](const fs::path& name) { return needed.names.contains(name); });
    return names;
}

}  // namespace grader
