#include "authoring/kit/included_files.h"

#include <algorithm>

#include "authoring/kit/gather.h"
#include "authoring/kit/secrets.h"
#include "authoring/kit/templates.h"
#include "course/cases.h"

namespace grader {
namespace {

/// A copy of a student's file, left beside a linked suite, would be found in place of theirs.
bool shadows_students_file(const fs::path& file, const Assignment& assignment) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return question->kind == QuestionKind::suite &&
               std::ranges::any_of(question->files,
                                   [&](const fs::path& name) { return name.filename() == file.filename(); });
    });
}

std::set<fs::path> files_of_course_in(const Inputs& read, const Assignment& assignment) {
    std::set<fs::path> files;
    for (const fs::path& file : read.own) {
        if (!is_named_within(file, assignment.course.root) || shadows_students_file(file, assignment) ||
            is_named_within(file, assignment.solution_folder()) ||
            is_named_within(file, assignment.starter_folder()))
            continue;
        files.insert(file);
        if (file.filename() == "catch_amalgamated.hpp")
            files.insert(fs::path(file).replace_extension(".cpp"));
    }
    return files;
}

/// Each source that marking does not list the inputs of, with its flags.
std::map<fs::path, Words> other_sources(const Assignment& assignment) {
    std::map<fs::path, Words> sources;
    const Words like_a_suite = language_flags(assignment) +
                               include_flags(assignment, assignment.starter_folder()) +
                               Words{"-idirafter", "visible", "-idirafter", "."};
    for (const fs::path& file : starter_files(assignment)) sources[file] = like_a_suite;
    sources[assignment.course.root / benchmark_of(assignment)] = like_a_suite;
    for (const Question* question : assignment.questions()) {
        for (const fs::path& file : checker_sources(assignment, *question))
            sources[file] = language_flags(assignment, 2020);
    }
    std::erase_if(sources,
                  [](const auto& each) { return !is_source_file(each.first) || !fs::exists(each.first); });
    return sources;
}

}  // namespace

IncludedFiles included_files(CourseBuilds& builds) {
    const Assignment& assignment = builds.assignment();
    const CourseInputs& inputs = builds.inputs();
    IncludedFiles included;
    for (const auto& [source, read] : inputs.suites) included[source] = files_of_course_in(read, assignment);
    for (const auto& [source, read] : inputs.linked) included[source] = files_of_course_in(read, assignment);
    for (const auto& [file, read] : inputs.calls)
        included[assignment.calls_file(file)] = files_of_course_in(read, assignment);

    std::string layout;
    for (const fs::path& folder : {assignment.tests_folder(), assignment.starter_folder()}) {
        for (const fs::path& file : files_through_links(folder)) layout += file.native() + "\n";
    }
    InputsReader reader(assignment.course.root, layout, builds.tools(), builds.cache());
    for (const auto& [source, flags] : other_sources(assignment)) {
        const Words command = builds.tools().plain_compile() + flags + Words{"-xc++", source};
        included[source] =
            files_of_course_in(reader.inputs_of(command, assignment.tests_folder()), assignment);
    }
    // A student's own tests need the framework even if the starter's stub does not include it.
    for (const auto& [question, versions] : inputs.own_tests) {
        for (const Inputs& read : versions) {
            for (const fs::path& file : files_of_course_in(read, assignment)) {
                if (is_vendored_framework(file)) included[file].insert(file);
            }
        }
    }
    return included;
}

}  // namespace grader
