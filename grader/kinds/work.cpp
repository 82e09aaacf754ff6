#include "kinds/work.h"

#include <algorithm>

#include "course/starter.h"
#include "intake/intake.h"
#include "support/text.h"

namespace grader {
namespace {

/// It has each of the alternatives that was written, and nothing that they include.
TargetWork work_in_one_file(const Target& target, const Submission& submission,
                            const Assignment& assignment) {
    TargetWork work{.target = target};
    for (const std::string& file : target.files) {
        const auto found = submission.files.find(file);
        if (found != submission.files.end() && !is_untouched(assignment, file, found->second.text))
            work.texts[file] = found->second.text;
    }
    work.is_begun = !work.texts.empty();
    return work;
}

}  // namespace

TargetWork work_on(const Target& target, const Submission& submission, const Assignment& assignment) {
    if (target.question().takes_one_file) return work_in_one_file(target, submission, assignment);
    TargetWork work{.target = target};
    for (const std::string& file : target.files) {
        if (submission.files.contains(file)) {
            for (const std::string& name : files_used_by(submission, file))
                work.texts[name] = submission.files.at(name).text;
        } else {
            const fs::path starter = assignment.starter_folder() / file;
            work.texts[file] = fs::exists(starter) ? read_input(starter) : "";
            work.missing.push_back(file);
        }
    }
    if (target.question().answer_is_tests) work.data = submission.data;
    const auto is_written = [&](const auto& file) {
        return submission.files.contains(file.first) && !is_untouched(assignment, file.first, file.second);
    };
    // Only a build can tell which of a header's functions are written.
    work.is_begun = target.question().is_about_a_function() ? submission.files.contains(target.file)
                                                            : std::ranges::any_of(work.texts, is_written);
    return work;
}

Submission solution_of(const Assignment& assignment) {
    const fs::path folder = assignment.solution_folder();
    return fs::is_directory(folder) ? take_in(folder, assignment) : Submission();
}

bool is_starters_code(const Assignment& assignment, const Texts& texts) {
    return std::ranges::all_of(texts, [&](const auto& file) {
        return contains(assignment.given, file.first) ||
               bare_code(file.second) == starters_code(assignment, file.first);
    });
}

bool starter_has_code(const Assignment& assignment, const std::string& file, std::string_view code) {
    return starters_code(assignment, file).find(bare_code(code)) != std::string::npos;
}

}  // namespace grader
