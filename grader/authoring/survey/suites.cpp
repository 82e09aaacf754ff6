#include "authoring/survey/suites.h"

#include <ranges>

#include "authoring/survey/harness_files.h"
#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/last_resort.h"
#include "authoring/survey/left_out.h"
#include "authoring/survey/linking.h"
#include "authoring/survey/objects.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/oracles.h"
#include "authoring/survey/placing.h"
#include "authoring/survey/questions.h"
#include "authoring/survey/roles.h"
#include "authoring/survey/sifting.h"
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
            "tests, move them to a folder of their own, and give that as --tests. If one holds both the work "
            "and its tests, first move the tests and their main to a file of their own, which may #include "
            "the work",
            folders.tests.string(), listed(found.own_programs));
    Words names;
    for (const auto& [name, text] : tests) names.push_back(name);
    return InputError(
        "found no tests in {}, which holds {}. No C or C++ source there has tests for GoogleTest, Catch2 or "
        "doctest, or a main of its own, and no file is named as a case is, such as 1.in or 1.out",
        folders.tests.string(), names.empty() ? "nothing" : a_few_of(names, 4));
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

Words unrun_among(const std::vector<OldTestProgram>& programs, const TestsToPlace& placed) {
    Words names;
    for (const OldTestProgram& program : programs) {
        if (program.recorded != nullptr && program.recorded->all_runs().empty() &&
            is_home_made(program.framework))
            names.push_back(placed.new_name(program.suites.front()));
    }
    const auto is_run = [](const OldTestProgram& program) {
        return program.recorded != nullptr && !program.recorded->runs.empty();
    };
    return std::ranges::any_of(programs, is_run) ? names : Words();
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
    if (build) add_compiled_tests(*build, folders, tests);
    const std::set<std::string> known =
        tests_of_last_resort(found.own_programs, tests, unsorted, build ? &*build : nullptr, folders);
    if (!known.empty()) {
        found = unsorted;
        tests = separate_tests(old_tests, home, folders, found, known);
        found.remarks.push_back(fmt::format(
            "There was no other test program, so the solution's {} became one. If students write such a "
            "program, give your tests in a folder of their own.",
            a_few_of({known.begin(), known.end()}, 4)));
    }
    if (folders.tests_within_work().empty()) give_headers_of_tests(secrecy, tests, found);
    std::vector<OldTestProgram> programs;
    std::vector<ComparedProgram> compared;
    bool builds_tests = false;
    if (build) {
        compared = compared_programs(*build, secrecy);
        const bool has_drivers = give_drivers(compared, *build, tests, found);
        programs = recorded_test_programs(*build, tests, folders);
        if (has_drivers || !programs.empty()) drop_unbuilt_tests(programs, tests, found);
        if (folders.tests_share_a_folder()) return_other_programs(programs, !compared.empty(), tests, found);
        drop_unbuildable_extras(programs, found);
        drop_unrelated(programs, tests, *build, found);
        note_other_ways(programs, *build, found);
        note_unread_checks(*build, found);
        add_generated_files(*build, old_tests, found, tests);
        builds_tests = has_drivers || !programs.empty();
    }
    if (!builds_tests) programs = test_programs_by_text(tests, folders);
    if (!builds_tests && !compared.empty()) return_other_programs(programs, /*has_cases=*/true, tests, found);
    if (programs.empty() && compared.empty()) throw no_tests_found(old_tests, folders, found);
    const DrivenPrograms driven = build ? link_as_built(programs, compared, tests, *build, found)
                                        : link_by_text(programs, tests, found);

    const Survey::Files old_starter = found.starter;
    const std::set<std::string> built = sources_built_into(programs, compared, driven);
    std::erase_if(found.own_programs, [&](const std::string& name) { return built.contains(name); });
    choose_sources(found, folders, built, code_of_tests(programs, tests));
    if (!known.empty()) refuse_tests_that_hold_the_work(known, found);
    note_what_tests_exchange(code_of_tests(programs, tests), found);
    drop_namesakes(found, programs, tests.files);
    if (programs.empty()) drop_unread_files(compared, tests.files, found);

    TestsToPlace placed{.files = tests.files,
                        .answers = tests.answers,
                        .secrecy = secrecy,
                        .home = kept_folder(builds_tests ? build : std::nullopt, home, tests, folders)};
    for (const OldTestProgram& program : programs) {
        placed.suites.insert(program.suites.begin(), program.suites.end());
        placed.helpers.insert(program.helpers.begin(), program.helpers.end());
        if (is_home_made(program.framework))
            hide_if_partly_hidden(program.suites + program.helpers, tests.in_starter, found, placed);
    }
    place_tests(placed, found);
    found.unrun = unrun_among(programs, placed);
    QuestionMaker maker(placed, driven, found);
    const auto objects_of = [&](const OldProgram* recorded) {
        return recorded == nullptr ? Words() : give_objects(*recorded, *build, folders, found);
    };
    for (const OldTestProgram& program : programs)
        maker.add(program, build ? working_folder_of(program, code_of_tests({program}, tests), *build) : "",
                  objects_of(program.recorded));
    for (const ComparedProgram& program : compared) maker.add(program, objects_of(program.recorded));
    if (build) account_for_objects(*build, found);
    if (!folders.starter.empty()) refuse_possible_oracles(found, old_starter, folders);
    // A case already has the files that its arguments name.
    Survey::Files readers = found.tests;
    std::erase_if(readers, [](const auto& file) { return !is_code_file(file.first); });
    for (const std::string& name : found.sources) readers[name] = found.solution.at(name);
    for (const DraftQuestion& question : found.questions) {
        if (!question.driver.empty()) readers[question.driver] = found.starter.at(question.driver);
    }
    place_data_files(found, readers);
}

}  // namespace grader
