#include "compile/course_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/files.h"
#include "model/owner.h"
#include "support/file_endings.h"
#include "support/hash.h"
#include "support/litter.h"
#include "support/text.h"
#include "toolchain/libraries.h"

namespace grader {
namespace {

/// "visible", "hidden" and so on.
fs::path top_folder_of(const fs::path& file, const Assignment& assignment) {
    return *file.lexically_relative(assignment.tests_folder()).begin();
}

std::vector<CourseSource> answers_of_solution(const Assignment& assignment) {
    std::vector<CourseSource> sources;
    for (const Question* question : assignment.questions()) {
        if (question->takes_one_file) continue;
        for (const std::string& name : question->files)
            sources.push_back({assignment.solution_folder() / name, solution_flags(assignment)});
    }
    return sources;
}

Words search_flags(const Assignment& assignment, const fs::path& folder) {
    Words flags = {"-iquote", folder, "-idirafter", folder};
    for (const std::string& name : assignment.include)
        flags = flags + Words{"-iquote", folder / name, "-I", folder / name};
    // An old suite often names a header without the folder that its build added.
    std::set<fs::path> others;
    for (const std::string& file : assignment.files() + assignment.given)
        others.insert(fs::path(file).parent_path());
    for (const fs::path& name : others) {
        // Named both ways, a folder would count as the system's.
        if (!name.empty() && !contains(assignment.include, name.string()))
            flags = flags + Words{"-iquote", folder / name, "-idirafter", folder / name};
    }
    return flags;
}

}  // namespace

std::vector<fs::path> files_of_tests(const Assignment& assignment, bool hidden_tests) {
    std::vector<fs::path> files = course_files_below(assignment.tests_folder());
    std::erase_if(files, [&](const fs::path& file) {
        const fs::path folder = top_folder_of(file, assignment);
        return folder == "wrong" || folder == "equivalent-mutants.toml" ||
               (folder == "hidden" && !hidden_tests);
    });
    return files;
}

CourseInputs read_course_inputs(const Assignment& assignment, const std::vector<CourseSource>& sources,
                                bool hidden_tests, const Toolchain& tools, Cache& cache) {
    std::string layout;
    for (const fs::path& folder :
         {assignment.tests_folder(), assignment.starter_folder(), assignment.solution_folder()}) {
        for (const fs::path& file : course_files_below(folder)) layout += file.native() + "\n";
    }

    CourseInputs course;
    std::vector<fs::path> files = files_of_tests(assignment, hidden_tests);
    course.has_hidden_tests = std::ranges::any_of(files, [&](const fs::path& file) {
        return top_folder_of(file, assignment) == "hidden" && !is_litter_or_hidden(file.filename().native());
    });
    std::vector<CourseSource> all = answers_of_solution(assignment);
    all.insert(all.end(), sources.begin(), sources.end());
    Hash system;
    InputsReader reader(assignment.course.root, std::move(layout), tools, cache);
    for (const auto& [file, flags] : all) {
        if (!fs::exists(file) || course.by_source.contains(file)) continue;
        const Words language =
            assignment.is_c_source(file) ? flags_for_file(assignment, file) : Words{"-xc++"};
        const Inputs& read = course.by_source[file] = reader.inputs_of(
            tools.plain_compile() + flags + language + Words{file}, assignment.tests_folder());
        files.insert(files.end(), read.own.begin(), read.own.end());
        system.add(read.system_digest);
    }
    for (const std::string& name : assignment.files() + assignment.given) {
        if (const fs::path starter = assignment.starter_folder() / name; fs::exists(starter))
            files.push_back(starter);
    }
    for (const std::string& name : assignment.libraries) system.add(identity_of(tools.linked_library(name)));
    const Limits& limits = assignment.limits;  // The command line may have lowered them.
    course.assignment_hash = Hash()
                                 .add(digest_of(files, assignment.course.root))
                                 .add(fmt::format("{} {}", limits.worker_memory_mb, limits.compile_memory_mb))
                                 .hex();
    course.system_hash = system.hex();
    return course;
}

Words language_flags(const Assignment& assignment, int least_year) {
    const std::string& standard = assignment.standard;
    Words flags = {"-std=" +
                   (assignment.standard_year() >= least_year
                        ? standard
                        : standard.substr(0, standard.rfind('+') + 1) + std::to_string(least_year % 100))};
    for (const std::string& define : assignment.defines) flags.push_back("-D" + define);
    if (!assignment.libraries.empty()) flags = flags + library_search_flags();
    return flags;
}

bool is_compiled_as_c(const Assignment& assignment, const fs::path& file) {
    return is_source_file(file) ? assignment.is_c_source(file) : assignment.is_in_c();
}

Words flags_for_file(const Assignment& assignment, const fs::path& file) {
    Words flags = language_flags(assignment);
    if (!is_compiled_as_c(assignment, file)) return flags + Words{"-xc++"};
    flags.front() = "-std=" + assignment.c_standard;
    if (assignment.common_globals) flags.emplace_back("-fcommon");
    return flags + Words{"-xc"};
}

Words include_flags(const Assignment& assignment, const fs::path& folder) {
    Words flags = search_flags(assignment, folder);
    for (const std::string& name : assignment.include_first) flags = flags + Words{"-include", name};
    return flags;
}

Words suite_search_flags(const Assignment& assignment, const fs::path& tests) {
    Words flags = {"-idirafter", tests / "visible", "-idirafter", tests};
    for (const char* side : {"visible", "hidden"}) {
        for (const std::string& name : assignment.include)
            flags = flags + Words{"-idirafter", tests / side / name};
    }
    return flags;
}

Words solution_flags(const Assignment& assignment) {
    return language_flags(assignment) + search_flags(assignment, assignment.solution_folder()) +
           include_flags(assignment, assignment.starter_folder());
}

}  // namespace grader
