#include "authoring/kit/own_build.h"

#include <algorithm>
#include <set>

#include "authoring/kit/gather.h"
#include "course/cases.h"
#include "support/text.h"

namespace grader {
namespace {

using FactList = Fact::List;
using FactTable = Fact::Table;

/// Each as a quoted argument of CMake, with a space before it.
std::string cmake_arguments(const std::vector<std::string>& items) {
    std::string text;
    for (std::string item : items) {
        for (const std::string special : {"\\", "\"", "$", ";"})
            item = replaced(item, special, "\\" + special);
        text += " \"" + item + '"';
    }
    return text;
}

/// As CMake writes it, which knows C++03 as 98.
std::string cmake_standard(int year) { return year < 2011 ? "98" : std::to_string(year % 100); }

std::string framework_of(const Question& question) { return name_of(question.framework); }

FactList headers_of(const Assignment& assignment) {
    FactList headers;
    for (Target& target : assignment.targets()) {
        if (target.kind != QuestionKind::function) continue;
        std::erase(target.files, target.file);
        headers.emplace_back(
            FactTable{{"file", target.file}, {"other_files", cmake_arguments(target.files)}});
    }
    return headers;
}

std::vector<std::string> visible_suites_of(const Question& question, const Assignment& assignment) {
    std::vector<std::string> names;
    for (const fs::path& file : assignment.suite_files(question, false))
        names.push_back(file.lexically_relative(assignment.tests_folder() / "visible"));
    return names;
}

/// Questions that share out one suite's tests need only one program.
FactList linked_suites_of(const Assignment& assignment) {
    FactList suites;
    std::set<std::pair<std::string, std::string>> seen;
    for (const Question* question : assignment.questions()) {
        const std::string files = cmake_arguments(question->files);
        const std::string suite_files = cmake_arguments(visible_suites_of(*question, assignment));
        if (suite_files.empty() || !seen.emplace(files, suite_files).second) continue;
        suites.emplace_back(FactTable{{"question", question->id},
                                      {"framework", framework_of(*question)},
                                      {"files", files},
                                      {"suite_files", suite_files}});
    }
    return suites;
}

/// The first program in the kit's build that runs a framework's tests. Empty if there is none.
std::string first_test_program(const Assignment& assignment) {
    for (const Question* question : assignment.questions()) {
        if (question->kind == QuestionKind::function)
            return fs::path(question->file).stem().string() + "_test";
        if (question->kind == QuestionKind::suite && question->framework != Framework::exit_code)
            return question->id + "_test";
    }
    return "";
}

bool uses_framework(const Assignment& assignment, Framework framework) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return question->kind != QuestionKind::contest && question->kind != QuestionKind::program &&
               question->framework == framework;
    });
}

/// "CMake, a C++20 compiler and GoogleTest"
std::string tools_needed(const Assignment& assignment) {
    const bool has_calls = has_kind(assignment, QuestionKind::function);
    const int year = std::max(assignment.standard_year(), has_calls ? 2020 : 0);
    std::vector<std::string> tools = {"CMake", "a C++" + cmake_standard(year) + " compiler"};
    if (uses_framework(assignment, Framework::googletest)) tools.emplace_back("GoogleTest");
    if (uses_framework(assignment, Framework::catch2))
        tools.emplace_back("Catch2 (unless `tests/` has a copy)");
    if (uses_framework(assignment, Framework::doctest))
        tools.emplace_back("doctest (unless `tests/` has a copy)");
    return listed(tools);
}

/// The student's files that a driver may be linked with, which a contest's program and their tests are not.
std::vector<std::string> linkable_files(const Assignment& assignment) {
    std::vector<std::string> files = assignment.files();
    for (const Question* question : assignment.questions()) {
        if (question->kind == QuestionKind::contest || question->kind == QuestionKind::tests)
            std::erase_if(files, [&](const std::string& file) { return contains(question->files, file); });
    }
    return files;
}

FactList contests_of(const Assignment& assignment) {
    FactList contests;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::contest) continue;
        contests.emplace_back(FactTable{{"question", question->id},
                                        {"cases", question->cases},
                                        {"choices", joined(question->files, ";")}});
    }
    return contests;
}

/// The arguments of each add_case.
FactList cases_of(const Question& question, const Assignment& assignment) {
    const std::string leeway = std::string(question.compare.whitespace ? "WHITESPACE " : "") +
                               (question.compare.letter_case ? "CASE " : "") +
                               (question.compare.numbers || !question.checker.empty() ? "GRADER" : "");
    FactList cases;
    for (const PlannedTest& test : list_program_cases(assignment, question, false)) {
        const std::string path = part_of_case(test.file, "").lexically_relative(assignment.course.root);
        cases.emplace_back(
            FactTable{{"case", trimmed(cmake_arguments({question.id, test.name, path, trimmed(leeway),
                                                        cmake_arguments(read_case(test.file).arguments)}))}});
    }
    return cases;
}

FactList programs_of(const Assignment& assignment) {
    FactList programs;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::program) continue;
        programs.emplace_back(FactTable{{"question", question->id},
                                        {"files", cmake_arguments(question->files)},
                                        {"cases", cases_of(*question, assignment)}});
    }
    return programs;
}

FactList own_tests_of(const Assignment& assignment) {
    FactList all;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::tests) continue;
        all.emplace_back(FactTable{{"question", question->id},
                                   {"framework", framework_of(*question)},
                                   {"files", cmake_arguments(question->files)},
                                   {"subject", cmake_arguments(question->subject)}});
    }
    return all;
}

/// The starter's own programs, which are not a question's sources, a subject's or given ones.
FactList drivers_of(const Assignment& assignment) {
    FactList drivers;
    for (const fs::path& path : starter_files(assignment)) {
        const std::string file = path.lexically_relative(assignment.starter_folder());
        if (!is_source_file(path) || file != path.filename() || contains(assignment.files(), file) ||
            contains(assignment.given, file) ||
            std::ranges::any_of(assignment.questions(),
                                [&](const Question* each) { return contains(each->subject, file); }))
            continue;
        drivers.emplace_back(
            FactTable{{"file", file},
                      {"stem", path.stem().string()},
                      {"build", contains(assignment.optimised_drivers, file) ? "OPTIMISED" : "SANITIZED"}});
    }
    return drivers;
}

}  // namespace

Fact::Table facts_of_own_build(const Assignment& assignment) {
    const FactList suites = linked_suites_of(assignment);
    const FactList own_tests = own_tests_of(assignment);
    const FactList programs = programs_of(assignment);
    const FactList drivers = drivers_of(assignment);
    const std::string test_program = first_test_program(assignment);
    std::string include_flags;
    for (const std::string& folder : assignment.include) include_flags += " -I" + folder;
    return {{"standard_number", cmake_standard(assignment.standard_year())},
            {"adapter_standard_number", cmake_standard(std::max(assignment.standard_year(), 2017))},
            {"extensions", assignment.standard.starts_with("gnu") ? "ON" : "OFF"},
            {"defines", trimmed(cmake_arguments(assignment.defines))},
            {"has_defines", !assignment.defines.empty()},
            {"include_folders", cmake_arguments(assignment.include)},
            {"include_flags", include_flags},
            {"your_files", cmake_arguments(linkable_files(assignment))},
            {"given_files", cmake_arguments(assignment.given)},
            {"leaks_count", std::ranges::any_of(assignment.targets(), &Target::checks_leaks)},
            {"tools", tools_needed(assignment)},
            {"headers", headers_of(assignment)},
            {"suites", suites},
            {"has_suites", !suites.empty() || !own_tests.empty()},
            {"own_tests", own_tests},
            {"has_own_tests", !own_tests.empty()},
            {"test_program", test_program},
            {"has_test_program", !test_program.empty()},
            {"programs", programs},
            {"has_programs", !programs.empty()},
            {"contests", contests_of(assignment)},
            {"drivers", drivers},
            {"has_drivers", !drivers.empty()}};
}

}  // namespace grader
