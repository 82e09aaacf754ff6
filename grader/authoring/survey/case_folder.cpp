#include "authoring/survey/case_folder.h"

#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/left_out.h"
#include "authoring/survey/linking.h"
#include "authoring/survey/new_id.h"
#include "authoring/survey/objects.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "kinds/program/cases.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

/// Only what a case expects can show which program it is for.
void require_outputs(const std::vector<WorkProgram>& programs, const OldFolders& folders,
                     const Survey& found) {
    const auto lacks_output = [&](const auto& file) {
        return contains(files_of_a_case, fs::path(file.first).extension().string()) &&
               !is_in_a_case(file.first) && !found.tests.contains(part_of_case(file.first, ".out"));
    };
    if (found.questions.front().checker.empty() && std::ranges::none_of(found.tests, lacks_output)) return;
    Words mains;
    std::ranges::transform(programs, std::back_inserter(mains), &WorkProgram::main);
    throw InputError(
        "{} holds several programs, {}, and nothing shows which of them the cases are for. Give one "
        "program's file as --solution, or the command that builds it as --build",
        folders.solution.string(), a_few_of(mains, 4));
}

void give_cases_to_each(const std::vector<WorkProgram>& programs, Survey& found) {
    const DraftQuestion model = std::exchange(found.questions, {}).front();
    const Survey::Files all = std::exchange(found.tests, {});
    std::set<std::string> names;
    for (const WorkProgram& program : programs) {
        DraftQuestion question = model;
        std::erase_if(question.sources, [&](const std::string& name) {
            return is_source_file(name) && !program.sources.contains(name);
        });
        if (question.sources.empty()) question.sources = model.sources;
        if (contains(found.given, program.main)) question.driver = program.main;
        question.objects = program.objects;
        question.counts_leaks = program.counts_leaks;
        question.cases = new_id(fs::path(program.main).stem(), names) + "_cases";
        for (const auto& [file, bytes] : all) {
            std::string name = file;
            if (model.has_case_with(file))
                name.replace(name.find('/') + 1, model.cases.size(), question.cases);
            found.tests[name] = bytes;
        }
        found.questions.push_back(question);
    }
    found.is_unsure_of_cases = true;
}

void survey_programs(const std::vector<WorkProgram>& programs, const OldFolders& folders, Survey& found) {
    if (programs.size() > 1) require_outputs(programs, folders, found);
    std::set<std::string> built;
    for (const WorkProgram& program : programs) built.insert(program.sources.begin(), program.sources.end());
    choose_sources(found, folders, built, {});
    DraftQuestion& question = found.questions.front();
    question.sources = found.sources;
    question.objects = programs.front().objects;
    question.counts_leaks = programs.front().counts_leaks;
    question.starts_processes = starts_processes(found.solution);
    Survey::Files readers = whole_work(found);
    std::ranges::copy_if(found.tests, std::inserter(readers, readers.end()),
                         [](const auto& file) { return !is_code_file(file.first); });
    place_data_files(found, readers);
    if (programs.size() > 1) give_cases_to_each(programs, found);
}

}  // namespace

void survey_cases(Survey::Files cases, const OldFolders& folders, const std::optional<OldBuild>& build,
                  Survey& found) {
    // In one folder with the solution, a file that is no part of a case is the solution's.
    std::erase_if(cases, [&](const auto& file) { return folders.is_flat() && !holds_cases({file}); });
    std::erase_if(cases, [&](const auto& file) {
        return is_code_file(file.first) && found.solution.contains(file.first);
    });
    for (Survey::Files* work : {&found.solution, &found.starter}) {
        std::erase_if(*work, [&](const auto& file) {
            const fs::path inside = fs::path(file.first).lexically_relative(folders.tests_within_work());
            return folders.is_flat() ? work == &found.solution && cases.contains(file.first)
                                     : cases.contains(inside);
        });
    }
    found.tests = cases_renamed(cases, folders.tests, secrecy_of_folder(folders.tests, folders.solution));
    found.questions.emplace_back();
    if (build) {
        const auto is_exit_code = [](const auto& file) { return file.first.ends_with(".exit"); };
        if (!build->comparisons.empty()) {
            // It may compare the runs of a program that it does not make.
            found.questions.back().like_diff = options_of(build->comparisons);
        } else if (std::ranges::none_of(found.tests, is_exit_code)) {
            // Whoever compares them by hand may not look at the exit code.
            found.questions.back().exit = ExitRule::review;
        }
        for (const ComparedProgram& program : compared_programs(*build, {}))
            take_way_of_comparing(program, found.questions.back());
        note_unread_checks(*build, found);
    }
    const std::vector<WorkProgram> built =
        build ? link_work_programs(*build, folders, found) : std::vector<WorkProgram>();
    survey_programs(built.empty() ? work_programs_by_text(found) : built, folders, found);
    if (build) account_for_objects(*build, found);
}

void survey_program(const OldFolders& folders, Survey& found) {
    survey_programs(work_programs_by_text(found), folders, found);
}

}  // namespace grader
