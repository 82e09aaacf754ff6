#include "kinds/suite/listing.h"

#include <fmt/format.h>

#include <ranges>

#include "course/test_plan.h"
#include "kinds/suite/build.h"
#include "kinds/suite/framework_setup.h"
#include "kinds/suite/linked.h"
#include "kinds/work.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

void refuse_damage(const Salvaged& salvaged, const Assignment& assignment) {
    std::vector<CompileError> errors;
    if (salvaged.beyond_salvage) errors.push_back(*salvaged.beyond_salvage);
    for (const Damage& damage : salvaged.damage) {
        if (!contains(errors, damage.error)) errors.push_back(damage.error);
    }
    if (errors.empty()) return;
    std::string detail;
    for (const CompileError& error : errors | std::views::take(5))
        detail +=
            fmt::format("{}:{}: {}\n", with_test_paths(error.where.file, "tests/" + assignment.id + "/"),
                        error.where.line, error.message);
    throw BrokenCourse(fmt::format("the suite in {} does not build with the solution in {}",
                                   assignment.tests_folder().string(), assignment.solution_folder().string()),
                       detail);
}

std::vector<PlannedTest> registered_with_solution(const Question& question, Context& context) {
    const Assignment& assignment = context.assignment();
    const Submission solution = solution_of(assignment);
    if (solution.files.empty())
        throw InputError(
            "{} has none of {}, and a linked suite's tests are listed by building it with the solution",
            assignment.solution_folder().string(), listed(question.files, "or"));
    const TargetWork work = work_on(assignment.target_of(question), solution, assignment);
    SuiteBuilder builder(context, work.target, work.texts);
    std::vector<PlannedTest> tests;
    for (const Batch& batch : batches_of(question, context)) {
        const Built built = builder.build(batch);
        refuse_damage(builder.salvaged(), assignment);
        const Host host = host_with(builder.salvaged().built.framework, context);
        for (PlannedTest& test : list_linked_tests(context.runner_for(built), host)) {
            test.hidden = batch.hidden;
            tests.push_back(std::move(test));
        }
    }
    return tests;
}

std::vector<PlannedTest> one_for_each_file(const Question& question, const Context& context) {
    std::vector<PlannedTest> tests;
    for (const Batch& batch : batches_of(question, context)) {
        const fs::path file = context.assignment().tests_folder() / batch.files.front().path();
        tests.push_back({.name = file.stem(), .hidden = batch.hidden, .file = file});
    }
    return tests;
}

std::vector<PlannedTest> listed_in_kit(const Question& question, const Assignment& assignment) {
    const fs::path file = test_list_file(question, assignment);
    try {
        return tests_in_list(Json::parse(read_input(file)), assignment);
    } catch (const Json::exception&) {
        throw InputError("{} is damaged; get the kit's own copy again", file.string());
    }
}

}  // namespace

std::vector<PlannedTest> tests_of_suite(const Question& question, Context& context) {
    std::vector<PlannedTest> tests;
    if (suite_of(question).framework == Framework::exit_code) {
        tests = one_for_each_file(question, context);
    } else if (context.assignment().course.is_kit) {
        tests = listed_in_kit(question, context.assignment());
    } else {
        tests = registered_with_solution(question, context);
    }
    for (PlannedTest& test : tests) test.question = question.id;
    return tests;
}

fs::path test_list_file(const Question& question, const Assignment& assignment) {
    return assignment.tests_folder() / (question.id + "_tests.json");
}

}  // namespace grader
