#pragma once

#include <string>

#include "cli/shared_options.h"
#include "report/formats.h"

namespace grader {

/// What `check` and `lint` both take.
struct SubmissionOptions {
    std::string path = ".";
    std::string part;
    CourseOptions course;
    SandboxOptions sandbox;

    void add_to(Command& command);

    /// Throws Unreadable, naming the files looked for, if it holds none of them.
    Submission take(const Assignment& assignment) const;
    ReportStyle style_for_file() const;
    /// The same, with colour where it is wanted.
    ReportStyle style_for_standard_output() const;
};

/// Writes to standard output at once. Throws Fault if that fails.
void print_report(const std::string& report);

}  // namespace grader
