#include "kinds/suite/kit.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/files.h"
#include "course/test_plan.h"
#include "kinds/suite/listing.h"
#include "kinds/suite/old_suite.h"
#include "kinds/suite/scheme.h"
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
        } else if (suite.framework == Framework::exit_code) {
            needs.secrets.push_back(path);  // Nothing in its text shows that it is a test.
        }
    }
    needs.keys[question.id]["suites"] = names;
    needs.opening_data.push_back(&question);
    needs.skipping.push_back(&question);
    if (suite.framework != Framework::exit_code) {
        const Json list = test_list(tests_to_list(question, visible, assignment), assignment);
        needs.made[path_in_course(test_list_file(question, assignment), assignment)] = json_text(list);
        if (needs.test_program.empty()) needs.test_program = question.id + "_test";
    }

    add_framework_to_kit(suite.framework, needs);
    // Questions that share out one suite's tests need only one program.
    const std::string files =
        fmt::format(" FILES{} SUITES{})", cmake_arguments(question.files), cmake_arguments(names));
    const auto builds_them = [&](const std::string& line) { return line.ends_with(files); };
    if (!names.empty() && std::ranges::none_of(needs.build_lines, builds_them))
        needs.build_lines.push_back(
            fmt::format(R"(add_linked_suite("{}" {}{})", question.id, name_of(suite.framework), files));
}

void add_framework_to_kit(Framework framework, KitNeeds& needs) {
    needs.add_script("suite/suites.cmake");
    if (const std::string package = package_of(framework); !package.empty()) needs.frameworks.insert(package);
}

}  // namespace grader
