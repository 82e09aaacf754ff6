#pragma once

#include <string>

#include "cli/shared_options.h"
#include "report/formats.h"

namespace grader {

/// What `check`, `trace` and `lint` all take.
struct SubmissionOptions {
    std::string path = ".";
    std::string part;
    CourseOptions course;
    SandboxOptions sandbox;

    void add_to(Command& command);

    /// Throws Unreadable, naming the files looked for, if it holds none of them.
    Submission take(const Assignment& assignment) const;
    /// What the user can type to give the same options to another command.
    std::string command_for(const std::string& subcommand) const;
    ReportStyle style_for_file() const;
    /// The same, with colour where it is wanted.
    ReportStyle style_for_standard_output() const;
};

/// Marks the work. A broken course's details are kept from a student.
Result result_for(Audience audience, Grader& grader, const Submission& submission, const std::string& part);

/// Writes to standard output at once. Throws Fault if that fails.
void print_report(const std::string& report);

/// Without hidden tests, the scheme is cut down as a kit's is, since a criterion may have no others.
Assignment scheme_for(Assignment assignment, const GradingOptions& options);

}  // namespace grader
