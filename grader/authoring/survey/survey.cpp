#include "authoring/survey/survey.h"

#include "authoring/survey/case_folder.h"
#include "authoring/survey/compared_runs.h"
#include "authoring/survey/last_resort.h"
#include "authoring/survey/left_out.h"
#include "authoring/survey/neighbours.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/oracles.h"
#include "authoring/survey/problem_package.h"
#include "authoring/survey/scripts.h"
#include "authoring/survey/suites.h"
#include "authoring/survey/widening.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

/// Whether the folder of tests has cases, and no code but the solution's own.
bool are_cases(const Survey::Files& tests, const Survey::Files& solution) {
    const auto is_test_code = [&](const auto& file) {
        return is_code_file(file.first) && !is_in_a_case(file.first) &&
               (!solution.contains(file.first) || has_tests(file.second) ||
                (is_source_file(file.first) && is_named_as_test(file.first)));
    };
    return holds_cases(tests) && (files_with_main(tests).size() <= 1 || holds_inputs(tests)) &&
           std::ranges::none_of(tests, is_test_code);
}

/// Whether it knows what names alone cannot say: the arguments, the files that are written, which program
/// each case is for, or which of the files are cases at all.
bool says_more_than_names(const OldBuild& build, const Survey::Files& tests) {
    const auto says_more = [&](const ComparedProgram& program) {
        return program.ignores_printed || std::ranges::any_of(program.cases, [](const auto& file) {
                   return file.first.ends_with(".args");
               });
    };
    const std::vector<ComparedProgram> compared = compared_programs(build, {});
    if (compared.empty()) return false;
    return std::ranges::any_of(compared, says_more) || compared.size() > 1 || holds_strays(tests);
}

/// The work's build may only make the program, and a Makefile among the cases only run it.
std::optional<OldBuild> build_for_cases(const OldFolders& folders, const SurveyOptions& options,
                                        Survey& found) {
    const bool cases_have_makefile =
        !folders.is_flat() && std::ranges::any_of(build_file_names, [&](const char* name) {
            return fs::exists(folders.tests / name);
        });
    const auto compares = [](const OldBuild& tried) { return !tried.comparisons.empty(); };
    try {
        if (cases_have_makefile) {
            std::optional<OldBuild> build = ask_old_build(folders, options, compares);
            if (build && compares(*build)) return build;
        }
        return ask_old_build(folders, options, [](const OldBuild& tried) { return !tried.programs.empty(); });
    } catch (const NothingCompiled&) {
        if (!options.build.empty()) throw;
        found.remarks.emplace_back(
            "The course's build failed without compiling anything. If it has settings or a way of comparing "
            "that matter, give it with --build.");
        return std::nullopt;
    }
}

void survey_tests(const Survey::Files& tests, const OldFolders& folders, const SurveyOptions& options,
                  Survey& found) {
    const bool has_driver = folders.is_flat() && !holds_inputs(tests) && !likely_drivers(found).empty();
    if (has_driver || !are_cases(tests, found.solution)) return survey_suites(tests, folders, options, found);
    const std::optional<OldBuild> build = build_for_cases(folders, options, found);
    if (build && says_more_than_names(*build, tests))
        return survey_suites(tests, folders, options, found, build);
    survey_cases(tests, folders, build, found);
}

/// A contest's judge takes a program of one file under any name, and the accepted one has its author's.
void accept_any_name(Survey& found) {
    if (found.solution.size() != 1) return;
    const auto [name, text] = *found.solution.begin();
    found.solution = {{is_c_file(name) ? "main.c" : "main.cpp", text}};
    found.questions.front().takes_any_name = true;
}

/// A kit has a build and a README of its own.
void make_way_for_kit(Survey& found) {
    std::erase_if(found.tests,
                  [](const auto& file) { return is_build_file(file.first) && !is_in_a_case(file.first); });
    found.starter.erase("CMakeLists.txt");
    if (!found.starter.contains("README.md") || contains(found.given, "README.md")) return;
    found.starter.emplace("ASSIGNMENT.md", found.starter.at("README.md"));
    found.starter.erase("README.md");
}

/// As when the author names src/ as the tests. One that is named for tests may have a hidden helper.
bool tests_lie_with_work(const OldFolders& folders) {
    const fs::path inside = folders.tests_within_work();
    if (inside.empty() || is_named_as_test(inside) || !is_within(folders.tests, folders.solution))
        return false;
    const auto is_work = [](const auto& file) {
        return is_code_file(file.first) && !is_framework_copy(file.first) && !has_tests(file.second) &&
               !is_named_as_test(file.first);
    };
    const auto differs_in_starter = [&](const auto& file) {
        const fs::path stub = folders.starter / inside / file.first;
        return is_work(file) && files_with_main({file}).empty() && !folders.starter.empty() &&
               fs::is_regular_file(stub) && !are_alike(stub, read_input(stub), file.second);
    };
    const FolderContents tests = files_in(folders.tests, "--tests", {});
    // As fraction_test.cpp is named after fraction.cpp.
    const auto is_subject = [&](const auto& file) {
        const auto is_its_test = [&](const auto& other) {
            const std::string name = fs::path(other.first).filename();
            return is_named_as_test(name) && name.find(fs::path(file.first).stem()) != std::string::npos;
        };
        return folders.starter.empty() && is_work(file) && files_with_main({file}).empty() &&
               std::ranges::any_of(tests, is_its_test);
    };
    return std::ranges::none_of(files_in(folders.solution, "--solution", {folders.tests, folders.starter}),
                                is_work) ||
           std::ranges::any_of(tests, differs_in_starter) || std::ranges::any_of(tests, is_subject);
}

/// With no starter, nothing shows whether they are the tests' helpers or the work.
void note_sources_among_tests(const OldFolders& folders, Survey& found) {
    const fs::path inside = folders.tests_within_work();
    if (inside.empty() || is_named_as_test(inside)) return;
    Words names;
    for (const auto& [name, text] : found.tests) {
        const std::string file = fs::path(name).filename();
        if (is_source_file(file) && !is_named_as_test(file) && !has_tests(text) &&
            files_with_main({{name, text}}).empty())
            names.push_back(file);
    }
    if (!names.empty())
        found.remarks.push_back(
            fmt::format("Students do not write {}, which the folder of tests holds. If they should, give {} "
                        "as --tests and adopt again.",
                        a_few_of(names), folders.solution.string()));
}

void note_inner_builds(Survey& found) {
    Words names;
    for (const auto& [name, text] : found.solution) {
        if (contains(build_file_names, fs::path(name).filename().string()) &&
            fs::path(name).has_parent_path())
            names.push_back(name);
    }
    if (!names.empty())
        found.remarks.push_back(
            fmt::format("If the course builds with {}, give its command with --build.", a_few_of(names, 4)));
}

Survey work_in(const OldFolders& folders) {
    Survey found{.solution = files_in(folders.solution, "--solution", {folders.tests, folders.starter})};
    if (!folders.starter.empty())
        found.starter = files_in(folders.starter, "--starter", {folders.tests, folders.solution});
    return found;
}

Survey survey_with(const BorrowedCode& borrowed, const OldFolders& folders, const SurveyOptions& options) {
    Survey found = work_in(folders);
    found.starter.insert(borrowed.files.begin(), borrowed.files.end());
    survey_tests(files_in(folders.tests, "--tests", {folders.solution, folders.starter}), folders, options,
                 found);
    return found;
}

/// With no starter, students write all that the tests use. Such files are then no longer `borrowed`.
void leave_earlier_answers_to_students(BorrowedCode& borrowed, const OldFolders& folders,
                                       const SurveyOptions& options, Survey& found) {
    for (Words answers; !(answers = earlier_answers_among(borrowed, found)).empty();) {
        for (const std::string& name : answers) {
            borrowed.files.erase(name);
            borrowed.beside_programs.erase(name);
        }
        found = survey_with(borrowed, folders, options);
        found.remarks.push_back(
            fmt::format("Students must hand in {} too, which may be their answer to another assignment. If "
                        "you give them that, put it in a folder of --starter and adopt again.",
                        a_few_of(answers)));
    }
}

Survey survey_of_package(const fs::path& package, OldFolders folders) {
    folders.solution = solution_of_package(package, folders.solution);
    Survey found = work_in(folders);
    survey_package(package, found);
    if (folders.starter.empty()) accept_any_name(found);
    survey_program(folders, found);
    return found;
}

Survey survey_of_course(OldFolders old, const SurveyOptions& options) {
    if (old.solution.empty())
        throw InputError("to adopt an existing assignment, give both --solution and --tests");
    if (fs::is_directory(old.solution) && fs::is_directory(old.tests) && tests_lie_with_work(old))
        old.tests = old.solution;
    old.neighbours = neighbours_of(old);
    const WidenedFolders widened(old, options);
    const OldFolders& folders = widened.folders();
    try {
        BorrowedCode borrowed = widened.borrowed();
        Survey found = survey_with(borrowed, folders, options);
        if (old.starter.empty()) {
            leave_earlier_answers_to_students(borrowed, folders, options, found);
            note_what_may_be_given(found);
            note_sources_among_tests(old, found);
        }
        if (found.asked.empty()) note_inner_builds(found);
        note_scripts(old, found);
        account_for_borrowed(borrowed, found);
        if (!widened.unfollowed().empty())
            found.remarks.push_back(
                fmt::format("{} made no program of these files here, so it was not followed.",
                            widened.unfollowed().string()));
        return found;
    } catch (const InputError& error) {
        throw InputError("{}{}", widened.in_old_terms(error.what()), hint_about_scripts(old));
    }
}

}  // namespace

void Survey::leave_out(const std::string& what) {
    if (!contains(not_adopted, what)) not_adopted.push_back(what);
}

bool Survey::is_part_of_a_case(const std::string& file) const {
    return std::ranges::any_of(questions,
                               [&](const DraftQuestion& question) { return question.has_case_with(file); });
}

Survey survey(const OldFolders& folders, const SurveyOptions& options) {
    const std::optional<fs::path> package = problem_package_at(folders.tests);
    Survey found = package ? survey_of_package(*package, folders) : survey_of_course(folders, options);
    make_way_for_kit(found);
    return found;
}

}  // namespace grader
