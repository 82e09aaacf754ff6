#include "authoring/survey/suites.h"

#include <ranges>

#include "authoring/survey/harness_files.h"
#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/last_resort.h"
#include "authoring/survey/left_out.h"
#include "authoring/survey/linking.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/oracles.h"
#include "authoring/survey/placing.h"
#include "authoring/survey/questions.h"
#include "authoring/survey/roles.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// Where the folder of tests lies in the work, or where the work has a copy of it. Empty if they share a
/// folder.
fs::path home_of_tests(const OldFolders& folders, const Survey& found) {
    if (const fs::path inside = folders.tests_within_work();
        !inside.empty() || folders.tests_share_a_folder())
        return inside;
    const fs::path name = folders.inner / fs::canonical(folders.tests).filename();
    const auto lies_there = [&](const auto& file) { return file.first.starts_with((name / "").string()); };
    return std::ranges::any_of(whole_work(found), lies_there) ? name : "";
}

InputError no_tests_found(const Survey::Files& tests, const OldFolders& folders, const Survey& found) {
    if (!found.own_programs.empty())
        return InputError(
            "found no tests in {}, but only what may be the solution's own programs: {}. If they are "
            "tests, move them to a folder of their own, and give that as --tests",
            folders.tests.string(), listed(found.own_programs));
    Words names;
    for (const auto& [name, text] : tests) names.push_back(name);
    return InputError(
        "found no tests in {}, which holds {}. No C or C++ source there has tests for GoogleTest, Catch2 or "
        "doctest, or a "
        "main of its own, and no file is named as a case is, such as 1.in or 1.out",
        folders.tests.string(), names.empty() ? "nothing" : a_few_of(names, 4));
}

/// The files that the build writes for itself, such as a header from a template, are given. Its copies of
/// data go where the tests will look for them.
void add_generated_files(const OldBuild& build, const Survey::Files& old_tests, Survey& found,
                         TestSide& tests) {
    Survey::Files old = whole_work(found);
    std::set<fs::path> included = last_names_included_by(old);
    included.merge(last_names_included_by(old_tests));
    for (const fs::path& file : files_below(build.work)) {
        const std::string name = build.name_in_work(file);
        if (old.contains(name) || old_tests.contains(build.name_in_tests(file)) ||
            contains(file, "CMakeFiles") || is_in_googletest(build.work, name) || is_framework_copy(name))
            continue;
        const auto is_original = [&](const auto& each) {
            return fs::path(each.first).filename() == file.filename() && each.second == read_file(file);
        };
        if (is_code_file(name) && included.contains(file.filename()) && name.starts_with("generated/")) {
            found.starter[name] = read_file(file);
        } else if (!is_code_file(name) && name.starts_with("generated/") &&
                   (std::ranges::any_of(old, is_original) || std::ranges::any_of(old_tests, is_original))) {
            tests.files[file.lexically_relative((build.tests / "").parent_path())] = read_file(file);
        }
    }
}

/// A copy of one of the work's files, left beside the tests, would be found in place of the student's.
void drop_namesakes(const Survey& found, const std::vector<OldTestProgram>& programs, Survey::Files& tests) {
    std::set<fs::path> names;
    for (const fs::path name : found.sources + found.given) names.insert(name.filename());
    std::erase_if(tests, [&](const auto& file) {
        const auto has_it = [&](const OldTestProgram& program) {
            return contains(program.suites + program.helpers, file.first);
        };
        return is_code_file(file.first) && names.contains(fs::path(file.first).filename()) &&
               std::ranges::none_of(programs, has_it);
    });
}

void drop_unbuilt_tests(const std::vector<OldTestProgram>& programs, TestSide& tests, Survey& found) {
    Words built;
    for (const OldTestProgram& program : programs) built = built + program.suites + program.helpers;
    const std::set<std::string> included = files_reached_from(built, tests.files);
    Words left;
    std::ranges::copy_if(tests.with_main, std::back_inserter(left), [&](const std::string& name) {
        return !programs.empty() && tests.files.contains(name) && !contains(built, name) &&
               !included.contains(name);
    });
    if (!left.empty())
        found.not_adopted.push_back(listed(left) + ", which the course's build does not make into a test");
    for (const std::string& name : left) tests.files.erase(name);
}

/// A test program whose output the build compares passes by what it prints, and not by its exit code. So it
/// becomes the given driver of a question about a program.
void give_drivers(const std::vector<ComparedProgram>& compared, const OldBuild& build, TestSide& tests,
                  Survey& found) {
    Words sources;
    for (const ComparedProgram& program : compared) {
        for (const RecordedUnit& unit : program.recorded->link.units) {
            if (const std::string name = test_name_of(unit.source, tests, build);
                !name.empty() && !contains(sources, name))
                sources.push_back(name);
        }
    }
    const std::set<std::string> included = files_reached_from(sources, tests.files);
    for (const std::string& name : sources + Words(included.begin(), included.end())) {
        const std::string in_work = build.name_in_work(build.tests / name);
        if (in_work.empty() || is_named_hidden(name))
            throw InputError(
                "the build compares what {} prints with a file. Students would be given that program, so "
                "move it to the starter, if they may have it",
                name);
        found.starter[in_work] = tests.files.at(name);
    }
    for (const std::string& name : sources) tests.files.erase(name);
}

std::set<std::string> sources_built_into(const std::vector<OldTestProgram>& programs,
                                         const std::vector<ComparedProgram>& compared,
                                         const DrivenPrograms& driven) {
    std::set<std::string> built;
    for (const OldTestProgram& program : programs) built.insert(program.work.begin(), program.work.end());
    for (const ComparedProgram& program : compared) built.insert(program.work.begin(), program.work.end());
    for (const auto& [path, sources] : driven) built.insert(sources.begin(), sources.end());
    return built;
}

/// The sources of these programs, and all that they include of the tests' own.
Survey::Files code_of_tests(const std::vector<OldTestProgram>& programs, const TestSide& tests) {
    Words sources;
    for (const OldTestProgram& program : programs) sources = sources + program.suites + program.helpers;
    Survey::Files code;
    for (const std::string& name : sources) code[name] = tests.files.at(name);
    for (const std::string& name : files_reached_from(sources, tests.files))
        code[name] = tests.files.at(name);
    return code;
}

/// With no suite to read them, the other files of the tests have no use.
void drop_unread_files(const std::vector<ComparedProgram>& compared, Survey::Files& tests, Survey& found) {
    Words unused;
    for (const auto& [name, bytes] : tests) {
        const auto has_read_it = [&](const ComparedProgram& program) {
            return program.read.contains(fs::path(name).filename()) ||
                   contains(program.cases | std::views::values, bytes);
        };
        if (holds_cases({{name, ""}}) && std::ranges::none_of(compared, has_read_it)) unused.push_back(name);
    }
    if (!unused.empty())
        found.not_adopted.push_back(listed(unused) + ", which may be cases that the build does not run");
    tests.clear();
}

/// As in "tests/words.txt", from the folder above.
bool opens_data_within(const fs::path& folder, const Survey::Files& tests) {
    for (const std::string& data : tests | std::views::keys) {
        const auto opens_it = [&](const auto& file) {
            return is_code_file(file.first) &&
                   file.second.find((folder / data).string() + '"') != std::string::npos;
        };
        if (!is_code_file(data) && !tests.contains(folder / data) && std::ranges::any_of(tests, opens_it))
            return true;
    }
    return false;
}

/// The folder that the tests' copies keep, so that their paths to data and to the work still hold.
std::string kept_folder(const std::optional<OldBuild>& build, const fs::path& home, const TestSide& tests,
                        const OldFolders& folders) {
    if (const std::string laid_at = build ? build->name_in_work(build->tests) : "";
        !laid_at.empty() && laid_at != ".")
        return laid_at + "/";
    if (const fs::path name = fs::canonical(folders.tests).filename();
        !build && opens_data_within(name, tests.files))
        return name / "";
    const bool reaches_outside =
        std::ranges::any_of(tests.files, [](const auto& file) { return file.first.starts_with("../"); });
    return reaches_outside ? (home / "").string() : old_home_of(tests.files);
}

}  // namespace

void survey_suites(const Survey::Files& old_tests, const OldFolders& folders, const SurveyOptions& options,
                   Survey& found, std::optional<OldBuild> build) {
    const fs::path home = home_of_tests(folders, found);
    const fs::path secrecy = secrecy_of_folder(folders.tests, folders.solution);
    give_harness(old_tests, found);
    const Survey unsorted = found;
    TestSide tests = separate_tests(old_tests, home, folders, found);
    const auto has_tests = [&](const OldBuild& tried) {
        return !recorded_test_programs(tried, tests, folders).empty() ||
               !compared_programs(tried, {}).empty();
    };
    if (!build) build = ask_old_build(folders, options, has_tests);
    const std::set<std::string> known =
        tests_of_last_resort(found.own_programs, tests, unsorted, build ? &*build : nullptr, folders);
    if (!known.empty()) {
        found = unsorted;
        tests = separate_tests(old_tests, home, folders, found, known);
        found.remarks.push_back(fmt::format(
            "There was no other test, so the solution's {} became the tests. If students write such a "
            "program, give your tests in a folder of their own.",
            a_few_of({known.begin(), known.end()}, 4)));
    }
    std::vector<OldTestProgram> programs;
    std::vector<ComparedProgram> compared;
    if (build) {
        compared = compared_programs(*build, secrecy);
        give_drivers(compared, *build, tests, found);
        programs = recorded_test_programs(*build, tests, folders);
        drop_unbuilt_tests(programs, tests, found);
        if (folders.tests_share_a_folder()) return_other_programs(programs, !compared.empty(), tests, found);
        drop_unrelated(programs, tests, *build, found);
        note_other_ways(programs, *build, found);
        note_unread_checks(*build, found);
        note_objects_without_source(folders, *build, found);
        add_generated_files(*build, old_tests, found, tests);
    }
    const bool builds_tests = !programs.empty();
    if (!builds_tests) programs = test_programs_by_text(tests, folders);
    if (!builds_tests && !compared.empty() && folders.tests_share_a_folder())
        return_other_programs(programs, /*has_cases=*/true, tests, found);
    if (programs.empty() && compared.empty()) throw no_tests_found(old_tests, folders, found);
    const DrivenPrograms driven = build ? link_as_built(programs, compared, tests, *build, found)
                                        : link_by_text(programs, tests, found);

    const Survey::Files old_starter = found.starter;
    const std::set<std::string> built = sources_built_into(programs, compared, driven);
    std::erase_if(found.own_programs, [&](const std::string& name) { return built.contains(name); });
    choose_sources(found, folders, built, code_of_tests(programs, tests));
    note_environment(code_of_tests(programs, tests), found);
    drop_namesakes(found, programs, tests.files);
    if (programs.empty()) drop_unread_files(compared, tests.files, found);

    TestsToPlace placed{.files = tests.files,
                        .answers = tests.answers,
                        .secrecy = secrecy,
                        .home = kept_folder(builds_tests ? build : std::nullopt, home, tests, folders)};
    for (const OldTestProgram& program : programs) {
        placed.suites.insert(program.suites.begin(), program.suites.end());
        placed.helpers.insert(program.helpers.begin(), program.helpers.end());
    }
    place_tests(placed, found);
    QuestionMaker maker(placed, driven, found);
    for (const OldTestProgram& program : programs)
        maker.add(program, build ? working_folder_of(program, code_of_tests({program}, tests), *build) : "");
    for (const ComparedProgram& program : compared) maker.add(program);
    if (!folders.starter.empty()) refuse_possible_oracles(found, old_starter, folders);
    // A case already has the files that its arguments name.
    Survey::Files readers = found.tests;
    std::erase_if(readers, [](const auto& file) { return !is_code_file(file.first); });
    for (const std::string& name : found.sources) readers[name] = found.solution.at(name);
    place_data_files(found, readers);
}

}  // namespace grader
