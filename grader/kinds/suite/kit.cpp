#include "kinds/suite/kit.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/files.h"
#include "course/test_plan.h"
#include "kinds/suite/listing.h"
#include "kinds/suite/old_suite.h"
#include "kinds/suite/programs.h"
#include "kinds/suite/scheme.h"
#include "kinds/work.h"
#include "support/text.h"

namespace grader {
namespace {

/// Questions may share out one suite, and the list of each holds all of it.
std::vector<PlannedTest> tests_to_list(const Question& question, const std::vector<PlannedTest>& visible,
                                       const Assignment& assignment) {
    std::vector<PlannedTest> tests;
    for (const PlannedTest& test : visible) {
        const bool is_in_suite =
            contains(question.test_files, test.file.lexically_relative(assignment.tests_folder()));
        if ((test.question == question.id || is_in_suite) &&
            std::ranges::count(tests, test.name, &PlannedTest::name) == 0)
            tests.push_back(test);
    }
    return tests;
}

/// The kit's own build must find the student's files from a linked suite, as marking does.
void add_suite_file(const fs::path& source, Context& context, KitNeeds& needs) {
    const Assignment& assignment = context.assignment();
    for (const fs::path& file : files_of_course_in(context.inputs_of(source), assignment)) {
        needs.files.push_back({.file = file, .included_by = source});
        if (is_named_within(file, assignment.tests_folder()))
            needs.files.back().text = text_of_suite(assignment, file);
    }
}

std::string line_for_program(const std::string& name, const Question& question,
                             const Assignment& assignment) {
    const TargetWork work = work_on(assignment.target_of(question), solution_of(assignment), assignment);
    Words sources;
    for (const SourceUnit& unit : units_of_program(name, recipe_for(assignment, work.target, work.texts)))
        sources.push_back(unit.file);
    const std::string path = fs::path(suite_of(question).working_folder) / name;
    return fmt::format("add_tested_program({})",
                       trimmed(cmake_arguments(Words{question.id, path} + sources + question.objects)));
}

}  // namespace

void add_suite_to_kit(const Question& question, const std::vector<PlannedTest>& visible, Context& context,
                      KitNeeds& needs) {
    const Assignment& assignment = context.assignment();
    const SuiteSettings& suite = suite_of(question);
    std::vector<std::string> names;
    for (const TestFile& file : suite.files) {
        const fs::path path = assignment.tests_folder() / file.path();
        if (file.is_visible()) {
            names.push_back(file.path().lexically_relative("visible"));
            add_suite_file(path, context, needs);
            for (const PlannedTest& run : runs_of(path, suite)) {
                if (suite.expect != Expectation::nothing) needs.files.push_back({expected_output_of(run)});
            }
        } else if (is_home_made(suite.framework)) {
            needs.secrets.push_back(path);  // Nothing in its text shows that it is a test.
        }
    }
    std::vector<std::string> helpers;
    for (const TestFile& file : suite.helpers) {
        if (!file.is_visible() || names.empty()) continue;
        helpers.push_back(file.path().lexically_relative("visible"));
        add_suite_file(assignment.tests_folder() / file.path(), context, needs);
    }
    needs.keys[question.id]["suites"] = names;
    needs.keys[question.id]["helpers"] = helpers;
    needs.opening_data.push_back(&question);
    needs.skipping.push_back(&question);
    if (suite.framework != Framework::exit_code) {
        const Json list = test_list(tests_to_list(question, visible, assignment), assignment);
        needs.made[path_in_course(test_list_file(question, assignment), assignment)] = json_text(list);
    }
    if (!is_home_made(suite.framework) && needs.test_program.empty())
        needs.test_program = question.id + "_test";
    if (suite.framework == Framework::lines) {
        needs.for_students.insert(
            "`ctest` skips a test program that prints a line for each check. Run it from `build/` and read "
            "its lines, or let the grader count them.");
    } else if (suite.reads_prints()) {
        needs.for_students.insert(
            "`ctest` sees only whether a test program returns 0. The grader also reads what it prints.");
    }

    add_framework_to_kit(suite.framework, needs);
    // Questions that share out one suite's tests need only one program.
    std::string extras;
    if (!suite.working_folder.empty()) extras += " FOLDER" + cmake_arguments({suite.working_folder});
    if (!helpers.empty()) extras += " HELPERS" + cmake_arguments(helpers);
    const std::string files =
        fmt::format("{} FILES{} SUITES{})", extras, cmake_arguments(question.files + question.objects),
                    cmake_arguments(names));
    if (names.empty()) return;
    for (KitNeeds::BuildStep& step : needs.build_steps) {
        if (!step.commands.front().ends_with(files) || suite_of(*step.questions.front()).runs != suite.runs)
            continue;
        step.questions.push_back(&question);
        return;
    }
    Words& commands = needs.build_steps.emplace_back(Questions{&question}).commands;
    commands.push_back(
        fmt::format(R"(add_linked_suite("{}" {}{})", question.id, name_of(suite.framework), files));
    for (const auto& [name, arguments] : suite.runs) {
        if (is_home_made(suite.framework))
            commands.push_back(
                fmt::format("add_run({})", trimmed(cmake_arguments(Words{question.id, name} + arguments))));
    }
    for (const auto& [name, sources] : suite.programs)
        commands.push_back(line_for_program(name, question, assignment));
}

void add_framework_to_kit(Framework framework, KitNeeds& needs) {
    needs.add_script("suite/suites.cmake");
    if (framework == Framework::catch2) needs.add_asset("suite/frameworks/catch2_as_3.h");
    if (framework == Framework::googletest) needs.frameworks["GoogleTest"] = "libgmock-dev";
    if (framework == Framework::catch2) needs.frameworks["Catch2 (unless the tests have a copy)"] = "catch2";
    if (framework == Framework::doctest)
        needs.frameworks["doctest (unless the tests have a copy)"] = "doctest-dev";
}

}  // namespace grader
