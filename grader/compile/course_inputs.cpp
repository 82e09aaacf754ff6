#include "compile/course_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "course/cases.h"
#include "course/files.h"
#include "support/hash.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

/// "visible", "hidden" and so on.
fs::path top_folder_of(const fs::path& file, const Assignment& assignment) {
    return *file.lexically_relative(assignment.tests_folder()).begin();
}

bool is_suite_source(const fs::path& file, const Assignment& assignment) {
    const fs::path folder = top_folder_of(file, assignment);
    return (folder == "visible" || folder == "hidden") && !is_litter_or_hidden(file.filename().native()) &&
           is_source_file(file);
}

/// All that a test could open, whether or not it is compiled.
std::vector<fs::path> files_of_tests(const Assignment& assignment, bool hidden_tests) {
    std::vector<fs::path> files = course_files_below(assignment.tests_folder());
    std::erase_if(files, [&](const fs::path& file) {
        const fs::path folder = top_folder_of(file, assignment);
        return folder == "wrong" || folder == "equivalent-mutants.toml" ||
               (folder == "hidden" && !hidden_tests);
    });
    return files;
}

}  // namespace

CourseInputs read_course_inputs(const Assignment& assignment, bool hidden_tests, const Toolchain& tools,
                                Cache& cache) {
    std::string layout;
    for (const fs::path& folder :
         {assignment.tests_folder(), assignment.starter_folder(), assignment.solution_folder()}) {
        for (const fs::path& file : course_files_below(folder)) layout += file.native() + "\n";
    }
    const std::vector<fs::path> test_files = files_of_tests(assignment, hidden_tests);
    std::vector<fs::path> files = test_files;
    Hash system;
    InputsReader reader(assignment.course.root, std::move(layout), tools, cache);
    const auto read_by = [&](const fs::path& source, const Words& flags) {
        Inputs inputs = reader.inputs_of(tools.plain_compile() + flags + Words{"-xc++", source},
                                         assignment.tests_folder());
        std::ranges::copy(inputs.own, std::back_inserter(files));
        system.add(inputs.system_digest);
        return inputs;
    };

    CourseInputs course;
    std::set<fs::path> linked;
    bool has_calls = false;
    for (const Target& target : assignment.targets()) {
        if (target.kind == QuestionKind::contest) continue;
        const Question& question = *target.questions.front();
        for (const std::string& name : target.files + question.subject) {
            for (const fs::path& file :
                 {assignment.solution_folder() / name, assignment.starter_folder() / name}) {
                const bool is_test = target.kind == QuestionKind::tests && contains(target.files, name);
                if (!fs::exists(file) || (!is_test && is_within(file, assignment.starter_folder()))) continue;
                const Inputs read = read_by(file, solution_flags(assignment));
                if (is_test) course.own_tests[question.id].push_back(read);
            }
        }
        for (const fs::path& file : checker_sources(assignment, question))
            read_by(file, language_flags(assignment, 2020));
        if (target.kind == QuestionKind::function) {
            has_calls = true;
            course.calls[target.file] = read_by(assignment.calls_file(target.file),
                                                suite_flags(assignment, tools) + Words{"-DHARNESS_ADAPTER"});
        }
        for (const bool hidden : {false, true}) {
            for (const fs::path& file : assignment.suite_files(question, hidden)) {
                if (linked.insert(file).second && (hidden_tests || !hidden))
                    course.linked[file] = read_by(
                        file, solution_flags(assignment) + Words{"-idirafter", "visible", "-idirafter", "."});
            }
        }
    }
    for (const fs::path& file : test_files) {
        const auto is_for_program = [&](const Question* question) {
            const auto holds_it = [&](const fs::path& place) {
                return is_named_within(file, assignment.tests_folder() / place);
            };
            return question->kind == QuestionKind::program &&
                   (holds_it("visible/" + question->cases) || holds_it("hidden/" + question->cases) ||
                    (!question->checker.empty() && holds_it(question->checker)));
        };
        if (has_calls && is_suite_source(file, assignment) && !linked.contains(file) &&
            std::ranges::none_of(assignment.questions(), is_for_program))
            course.suites[file] = read_by(file, suite_flags(assignment, tools));
        if (top_folder_of(file, assignment) == "hidden" && !is_litter_or_hidden(file.filename().native()))
            course.has_hidden_tests = true;
    }
    for (const std::string& name : assignment.files() + assignment.given) {
        if (const fs::path starter = assignment.starter_folder() / name; fs::exists(starter))
            files.push_back(starter);
    }
    const Limits& limits = assignment.limits;  // The command line may have lowered them.
    course.assignment_hash = Hash()
                                 .add(digest_of(files, assignment.course.root))
                                 .add(fmt::format("{} {}", limits.worker_memory_mb, limits.compile_memory_mb))
                                 .hex();
    course.machine_hash = system.add(course.assignment_hash).hex();
    return course;
}

Words language_flags(const Assignment& assignment, int least_year) {
    const std::string& standard = assignment.standard;
    Words flags = {"-std=" +
                   (assignment.standard_year() >= least_year
                        ? standard
                        : standard.substr(0, standard.rfind('+') + 1) + std::to_string(least_year % 100))};
    for (const std::string& define : assignment.defines) flags.push_back("-D" + define);
    return flags;
}

Words include_flags(const Assignment& assignment, const fs::path& folder) {
    Words flags = {"-iquote", folder, "-idirafter", folder};
    for (const std::string& name : assignment.include) flags = flags + Words{"-I", folder / name};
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

Words suite_search_flags(const fs::path& folder) {
    const fs::path tests = folder / suite_folder;
    return {"-idirafter", tests / "visible", "-idirafter", tests};
}

Words suite_flags(const Assignment& assignment, const Toolchain& tools) {
    return language_flags(assignment, 2020) + Words{"-I.", "-I" + tools.harness_root.string()} +
           include_flags(assignment, assignment.starter_folder());
}

Words solution_flags(const Assignment& assignment) {
    return language_flags(assignment) + include_flags(assignment, assignment.solution_folder()) +
           include_flags(assignment, assignment.starter_folder());
}

}  // namespace grader
