#pragma once

#include <string>

#include "cli/command.h"
#include "pipeline/grader.h"
#include "support/files.h"

namespace grader {

/// One line on standard error.
void tell_user(const std::string& message);

/// --course and --assignment.
struct CourseOptions {
    std::string course;
    std::string assignment;

    void add_to(Command& command);

    /// The assignment named; or else the course's only one; or else the one whose files `work` holds.
    /// `work` may be empty, for a command that has none.
    Assignment choose(const fs::path& work) const;
    /// For a command that writes into the course. Throws unless it has a question that fits, which
    /// marks.toml `declares` so.
    Assignment choose_to_edit(const std::function<bool(const Question&)>& fits,
                              std::string_view declares) const;
};

/// --no-sandbox and --sandbox-user.
struct SandboxOptions {
    bool no_sandbox = false;
    std::string user;

    void add_to(Command& command);

    /// Throws, naming the remedy, if the kernel has no sandbox.
    GradingOptions strict() const;
    /// The same, but in a kit, where students check their own work, it only warns.
    GradingOptions for_course(const Course& course) const;
};

}  // namespace grader
