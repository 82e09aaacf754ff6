#include "cli/one_submission.h"

#include <cstdio>
#include <cstdlib>

#include "authoring/kit/scheme.h"
#include "intake/intake.h"
#include "model/audience.h"
#include "pipeline/planning.h"
#include "report/terminal.h"
#include "sandbox/process.h"
#include "support/file_endings.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr const char* script_variable = "GRADER_STARTED_AS";

/// A kit's ./check says how it was started.
std::string name_to_type() {
    if (const char* const script = std::getenv(script_variable)) return script;
    std::error_code absent;
    return fs::equivalent(on_users_path("grader"), own_program(), absent) ? "grader" : own_program().string();
}

}  // namespace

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

std::string SubmissionOptions::command_for(const std::string& subcommand) const {
    std::string command = shell_word(name_to_type()) + " " + subcommand;
    if (path != ".") command += " " + shell_word(path.starts_with('-') ? "./" + path : path);
    const bool script_knows_course = std::getenv(script_variable) != nullptr;
    for (const auto& [option, value] : {std::pair{"--part", part},
                                        {"--course", script_knows_course ? "" : course.course},
                                        {"--assignment", course.assignment},
                                        {"--sandbox-user", sandbox.user}}) {
        if (!value.empty()) command += fmt::format(" {} {}", option, shell_word(value));
    }
    return printable_line(sandbox.no_sandbox ? command + " --no-sandbox" : command);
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

Result result_for(Audience audience, Grader& grader, const Submission& submission, const std::string& part) {
    try {
        return for_audience(grader.grade(submission, part), audience);
    } catch (const BrokenCourse& broken) {
        // A kit holds nothing that its student may not see.
        if (audience == Audience::staff || grader.assignment().course.is_kit) throw;
        throw InputError(
            "{}\nThe course is at fault, not the submission. Staff can see why with --audience staff.",
            broken.what());
    }
}

void print_report(const std::string& report) {
    const bool written =
        std::fwrite(report.data(), 1, report.size(), stdout) == report.size() && std::fflush(stdout) == 0;
    if (!written && errno != EPIPE) throw Fault("cannot write to standard output: {}", last_error());
    std::clearerr(stdout);
}

Assignment scheme_for(Assignment assignment, const GradingOptions& options) {
    if (options.hidden_tests || assignment.course.is_kit) return assignment;
    Context context(assignment, options);
    return without_hidden_tests(assignment, list_tests(context));
}

}  // namespace grader
