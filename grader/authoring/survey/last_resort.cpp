#include "authoring/survey/last_resort.h"

#include "authoring/survey/compared_runs.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "intake/text/definitions.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_run_by_usual_goal(const std::string& name, const OldBuild& build) {
    return std::ranges::any_of(build.programs, [&](const OldProgram& program) {
        return program.is_usual && !program.runs.empty() &&
               program.direct_sources().contains((build.work / name).lexically_normal());
    });
}

/// As main.c is, if the build makes unit_test of it.
bool is_built_as_a_test(const std::string& name, const OldBuild& build) {
    return std::ranges::any_of(build.programs, [&](const OldProgram& program) {
        return is_named_as_test(program.name()) &&
               program.direct_sources().contains((build.work / name).lexically_normal());
    });
}

/// One that the build does not make yields to one that it runs. So does a program for trying the work by
/// hand, which may be named as a test is.
bool yields_to(const Words& own_programs, const std::string& name, const TestSide& tests,
               const OldBuild& build) {
    const std::string source = (build.tests / name).lexically_normal();
    if (std::ranges::count(build.units, source, &RecordedUnit::source) > 0) return false;
    const auto is_run_as_a_test = [&](const std::string& own) {
        return is_named_as_test(own) && is_run_by_usual_goal(own, build);
    };
    return reads_input(tests.files.at(name)) || std::ranges::any_of(own_programs, is_run_as_a_test);
}

}  // namespace

std::set<std::string> likely_drivers(const Survey& found) {
    const std::set<std::string> mains = files_with_main(found.solution);
    std::set<std::string> drivers;
    for (const std::string& name : mains) {
        const std::set<std::string> used =
            files_reached_from({name}, found.solution, Following::also_sources);
        const auto is_work = [&](const std::string& file) {
            return !mains.contains(file) && is_written_by_students(found, file);
        };
        const auto takes_input = [&](const std::string& file) {
            return reads_input(found.solution.at(file));
        };
        const bool runs_alone = !takes_input(name) && std::ranges::none_of(used, takes_input);
        const auto is_harness = [](const fs::path& file) { return is_named_as_test(file.filename()); };
        const bool judges = prints_verdicts(found.solution.at(name)) || std::ranges::any_of(used, is_harness);
        if (!found.starter.contains(name) && std::ranges::any_of(used, is_work) && (runs_alone || judges))
            drivers.insert(name);
    }
    return drivers;
}

std::set<std::string> tests_of_last_resort(const std::vector<std::string>& own_programs,
                                           const TestSide& tests, const Survey& unsorted,
                                           const OldBuild* build, const OldFolders& folders) {
    const auto is_no_test = [&](const fs::path& name) {
        const bool is_copy_deeper_down =
            name.has_parent_path() && contains(own_programs, name.filename().string());
        return is_copy_deeper_down || (build != nullptr && yields_to(own_programs, name, tests, *build));
    };
    if (own_programs.empty() || !std::ranges::all_of(tests.with_main, is_no_test)) return {};
    std::set<std::string> names;
    for (const std::string& name : own_programs) {
        if (unsorted.starter.contains(name) && !holds_cases(tests.files) &&
            is_named_as_test_program(name, unsorted.solution.at(name)))
            names.insert(name);
    }
    if (!names.empty() || !folders.is_flat()) return names;
    if (build == nullptr || !compared_programs(*build, {}).empty()) return likely_drivers(unsorted);
    for (const std::string& name : own_programs) {
        if (!unsorted.starter.contains(name) && is_built_as_a_test(name, *build) &&
            !reads_input(unsorted.solution.at(name)))
            names.insert(name);
    }
    if (names.empty()) names = likely_drivers(unsorted);
    for (const std::string& name : own_programs) {
        if (!unsorted.starter.contains(name) && is_run_by_usual_goal(name, *build)) names.insert(name);
    }
    return names;
}

void refuse_tests_that_hold_the_work(const std::set<std::string>& tests, const Survey& found) {
    const auto has_function = [&](const std::string& name) {
        return !functions_defined_in(found.solution.at(name)).empty();
    };
    if (std::ranges::any_of(found.sources, has_function)) return;
    throw InputError(
        "the work and its tests seem to share {}, since the other files have no function. Move the tests and "
        "their main to a file of their own, which may #include the work",
        a_few_of({tests.begin(), tests.end()}));
}

void note_what_may_be_given(Survey& found) {
    if (found.sources.size() > 1)
        found.remarks.emplace_back(
            "With no starter, work that lacks any file under 'Students write' loses its marks. If your "
            "course gives out one of those files, put it in a folder of --starter and adopt again.");
    if (std::ranges::count_if(found.sources, is_source_file) < 2) return;
    std::vector<std::string> programs;
    std::ranges::copy_if(files_with_main(found.solution), std::back_inserter(programs),
                         [&](const std::string& name) { return contains(found.sources, name); });
    if (!programs.empty())
        found.remarks.push_back(
            fmt::format("Students must hand in {}, and may change it. If such a main is your own driver, put "
                        "it in a folder of --starter and adopt again.",
                        a_few_of(programs)));
}

}  // namespace grader
