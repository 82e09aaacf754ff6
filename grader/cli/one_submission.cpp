#include "cli/one_submission.h"

#include <cstdio>

#include "intake/intake.h"
#include "report/terminal.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {

void SubmissionOptions::add_to(Command& command) {
    command
        .option("submission", "PATH", path, "A folder, an archive or one file (default: the current folder)")
        .option("--part", "ID", part, "Only this part");
    course.add_to(command);
    sandbox.add_to(command);
}

Submission SubmissionOptions::take(const Assignment& assignment) const {
    Submission submission = take_in(path, assignment);
    if (!submission.files.empty()) return submission;
    std::string notes;
    for (const Note& note : submission.notes) notes += "\n  " + note.message;
    throw Unreadable("{} holds none of the files of {}. Looked for: {}{}", path, assignment.id,
                     joined(assignment.files(), ", "), notes);
}

ReportStyle SubmissionOptions::style_for_file() const {
    const fs::path given = path;
    const bool is_source = is_named_as_source(given.filename().native()) || given.extension() == ".txt";
    ReportStyle style;
    if (fs::is_directory(given)) {
        style.folder = given;
    } else if (is_source) {
        style.folder = given.parent_path();
    }
    return style;
}

ReportStyle SubmissionOptions::style_for_standard_output() const {
    ReportStyle style = style_for_file();
    style.colour = colour_is_wanted();
    return style;
}

void print_report(const std::string& report) {
    const bool written =
        std::fwrite(report.data(), 1, report.size(), stdout) == report.size() && std::fflush(stdout) == 0;
    if (!written && errno != EPIPE) throw Fault("cannot write to standard output: {}", last_error());
    std::clearerr(stdout);
}

}  // namespace grader
