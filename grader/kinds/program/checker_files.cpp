#include "kinds/program/checker_files.h"

#include "course/secrets.h"
#include "intake/entries/compiled.h"
#include "kinds/program/checker.h"
#include "kinds/program/scheme.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/open_watch.h"

namespace grader {
namespace {

std::vector<fs::path> data_in_checkers_folder(const fs::path& folder) {
    std::vector<fs::path> files = files_through_links(folder);
    std::erase_if(files, [&](const fs::path& file) {
        return is_code_file(file) || is_litter_or_built(file.lexically_relative(folder).string()) ||
               is_compiled(file.filename().string(), read_input(file));
    });
    return files;
}

std::optional<std::string> fault_of_checker(const Checker& checker, const PlannedTest& test,
                                            const ProgramCase& asked, const std::string& output) {
    try {
        ask_checker(checker, test, asked, output);
        return std::nullopt;
    } catch (const Fault& fault) {
        return fault.what();
    }
}

/// The script runs in a copy of the course, which nothing else opens and which holds no secret.
std::vector<fs::path> opened_by_script(Context& context, const Question& question) {
    const Assignment& assignment = context.assignment();
    const fs::path script = assignment.tests_folder() / program_of(question).checker;
    const ScratchFolder copy;
    for (const fs::path& file : files_a_checker_may_load(assignment)) {
        const fs::path path = path_in_course(file, assignment);
        if (is_secret(file, assignment)) continue;
        fs::create_directories((copy.path() / path).parent_path());
        fs::copy_file(file, copy.path() / path);
    }
    Checker checker = checker_of(question, context);
    checker.command.back() = copy.path() / path_in_course(script, assignment);
    OpenWatch watch;
    watch.add(copy.path());
    for (const PlannedTest& test : list_cases(question, context)) {
        const ProgramCase asked = read_case(test.file, question);
        if (const auto fault = fault_of_checker(checker, test, asked, asked.output))
            throw InputError(
                "{} would fail in a kit, which has only the starter and what is no secret in tests/: {}",
                script.string(), *fault);
        // It may load more to judge a wrong answer. Whether it copes with one is no matter for the kit.
        fault_of_checker(checker, test, asked, "");
    }
    std::vector<fs::path> files = {script};
    for (const fs::path& path : watch.opened()) {
        if (fs::exists(assignment.course.root / path)) files.push_back(assignment.course.root / path);
    }
    return files;
}

}  // namespace

std::vector<fs::path> data_of_checker(Context& context, const Question& question) {
    const fs::path checker = context.assignment().tests_folder() / program_of(question).checker;
    if (fs::is_directory(checker)) return data_in_checkers_folder(checker);
    if (is_source_file(checker)) return {};
    return opened_by_script(context, question);
}

}  // namespace grader
