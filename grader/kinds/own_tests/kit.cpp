#include "kinds/own_tests/kit.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/secrets.h"
#include "course/starter.h"
#include "kinds/own_tests/own_suite.h"
#include "kinds/own_tests/scheme.h"
#include "kinds/suite/kit.h"

namespace grader {
namespace {

/// The subject as the solution has it, and as each bug does.
void add_secret_subjects(const Question& question, const Assignment& assignment,
                         std::vector<fs::path>& secrets) {
    std::ranges::copy(secrets_of_solution(assignment, own_tests_of(question).subject),
                      std::back_inserter(secrets));
    for (const PlantedBug& bug : planted_bugs(assignment, question)) {
        for (const auto& [name, text] : bug.files) {
            if (!is_untouched(assignment, name, text))
                secrets.push_back(bugs_folder(assignment) / bug.name / name);
        }
    }
}

}  // namespace

void add_own_tests_to_kit(const Question& question, Context& context, KitNeeds& needs) {
    const Assignment& assignment = context.assignment();
    const OwnTestsSettings& settings = own_tests_of(question);
    // A student's own tests need the framework even if the starter's stub does not include it.
    for (const fs::path& version : staff_versions_of(question, assignment)) {
        for (const fs::path& file : files_of_course_in(context.inputs_of(version), assignment)) {
            if (is_vendored_framework(file)) needs.files.push_back({.file = file, .included_by = version});
        }
    }
    needs.needs_all_data = true;
    needs.with_secret_tests.push_back(&question);
    if (!assignment.course.is_kit) add_secret_subjects(question, assignment, needs.secrets);

    add_framework_to_kit(settings.framework, needs);
    needs.add_script("own_tests/own_tests.cmake");
    Words& commands = needs.build_steps.emplace_back(Questions{&question}).commands;
    commands.push_back(fmt::format(R"(add_own_tests("{}" {} FILES{} SUBJECT{}))", question.id,
                                   name_of(settings.framework), cmake_arguments(question.files),
                                   cmake_arguments(settings.subject)));
    needs.not_drivers = needs.not_drivers + settings.subject;
    needs.for_students.insert(
        "The tests that you write are only compiled here. They earn their marks when staff run them on "
        "correct code and on\ncode with planted bugs.");
}

}  // namespace grader
