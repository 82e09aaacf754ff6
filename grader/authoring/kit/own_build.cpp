#include "authoring/kit/own_build.h"

#include <algorithm>

#include "analysis/outline/outline.h"
#include "course/files.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// "CMake, a C++20 compiler and GoogleTest"
std::string tools_needed(const Assignment& assignment, const KitNeeds& needs) {
    const int year = std::max(assignment.standard_year(), needs.least_standard);
    std::vector<std::string> tools = {"CMake", "a C++" + cmake_standard(year) + " compiler"};
    if (assignment.is_in_c()) tools.back() = "compilers for C and C++";
    for (const std::string& name : assignment.libraries) tools.push_back("the library `lib" + name + "`");
    for (const auto& [name, package] : needs.frameworks) tools.push_back(name);
    return listed(tools);
}

/// The student's files that a driver may be linked with, which a whole program in one file and their tests
/// are not.
std::vector<std::string> linkable_files(const Assignment& assignment) {
    std::vector<std::string> files = assignment.files();
    for (const Question* question : assignment.questions()) {
        if (question->takes_one_file || question->answer_is_tests)
            std::erase_if(files, [&](const std::string& file) { return contains(question->files, file); });
    }
    return files;
}

/// A driver is linked with these. Any other may hold a suite's tests, or a main.
std::vector<std::string> objects_of_every_question(const Assignment& assignment) {
    std::vector<std::string> objects = assignment.given;
    for (const Question* question : assignment.questions())
        std::erase_if(objects, [&](const std::string& name) { return !contains(question->objects, name); });
    return objects;
}

bool has_c(const Assignment& assignment) {
    return std::ranges::any_of(starter_files(assignment), is_c_file) ||
           std::ranges::any_of(course_files_below(assignment.tests_folder() / "visible"), is_c_file);
}

/// The sources at the top of the starter that are no part of any question.
std::vector<std::string> spare_sources(const Assignment& assignment, const KitNeeds& needs) {
    const std::vector<std::string> others = assignment.files() + assignment.given + needs.not_drivers;
    std::vector<std::string> spare;
    for (const fs::path& path : starter_files(assignment)) {
        const std::string file = path.lexically_relative(assignment.starter_folder());
        if (is_source_file(path) && file == path.filename() && !contains(others, file)) spare.push_back(file);
    }
    return spare;
}

Fact::List drivers_of(const Assignment& assignment, const std::vector<std::string>& files) {
    Fact::List drivers;
    for (const std::string& file : files) {
        drivers.emplace_back(
            Fact::Table{{"file", file},
                        {"stem", fs::path(file).stem().string()},
                        {"build", contains(assignment.optimised_drivers, file) ? "OPTIMISED" : "SANITIZED"}});
    }
    return drivers;
}

Fact::List build_steps_of(const Assignment& assignment, const KitNeeds& needs) {
    Fact::List steps;
    for (const KitNeeds::BuildStep& step : needs.build_steps) {
        std::vector<std::string> parts;
        for (const Part& part : assignment.parts) {
            const auto is_built = [&](const Question& question) {
                return std::ranges::count(step.questions, question.id, &Question::id) > 0;
            };
            if (std::ranges::any_of(part.questions, is_built)) parts.push_back(part.id);
        }
        steps.emplace_back(Fact::Table{{"part_ids", joined(parts, "|")},
                                       {"commands", Fact::List(step.commands.begin(), step.commands.end())}});
    }
    return steps;
}

std::string debian_packages(const KitNeeds& needs) {
    std::string packages = "cmake g++ make";
    for (const auto& [name, package] : needs.frameworks) packages += " " + package;
    return packages;
}

}  // namespace

Fact::Table facts_of_own_build(const Assignment& assignment, const KitNeeds& needs) {
    // Those with a main are the starter's own programs, which may need the others.
    std::vector<std::string> with_main;
    std::vector<std::string> linkable = linkable_files(assignment);
    for (const std::string& file : spare_sources(assignment, needs)) {
        const bool is_driver = defines_main(with_line_feeds(read_input(assignment.starter_folder() / file)));
        if (is_driver) {
            with_main.push_back(file);
        } else {
            linkable.push_back(file);
        }
    }
    const Fact::List drivers = drivers_of(assignment, with_main);
    std::string include_flags;
    for (const std::string& folder : assignment.include) include_flags += " -I" + folder;
    return {{"standard_number", cmake_standard(assignment.standard_year())},
            {"extensions", assignment.standard.starts_with("gnu") ? "ON" : "OFF"},
            {"has_c", has_c(assignment) && !assignment.c_as_cpp},
            {"sanitizers", assignment.sanitizes_only_memory ? "address" : "address,undefined"},
            {"c_as_cpp", assignment.c_as_cpp},
            {"common_globals", assignment.common_globals},
            {"c_standard", assignment.c_standard},
            {"libraries", cmake_arguments(assignment.libraries)},
            {"defines", trimmed(cmake_arguments(assignment.defines))},
            {"has_defines", !assignment.defines.empty()},
            {"include_folders", cmake_arguments(assignment.include)},
            {"first_headers", cmake_arguments(assignment.include_first)},
            {"include_flags", include_flags},
            {"your_files", cmake_arguments(linkable)},
            {"given_files", cmake_arguments(assignment.given)},
            {"shared_objects", cmake_arguments(objects_of_every_question(assignment))},
            {"leaks_count", std::ranges::any_of(assignment.targets(), &Target::checks_leaks)},
            {"tools", tools_needed(assignment, needs)},
            {"scripts", Fact::List(needs.scripts.begin(), needs.scripts.end())},
            {"build_steps", build_steps_of(assignment, needs)},
            {"packages", debian_packages(needs)},
            {"advice", Fact::List(needs.for_students.begin(), needs.for_students.end())},
            {"test_program", needs.test_program},
            {"has_test_program", !needs.test_program.empty()},
            {"drivers", drivers},
            {"has_drivers", !drivers.empty()}};
}

}  // namespace grader
