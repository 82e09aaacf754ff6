#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pipeline/grader.h"

namespace grader {

/// One thing that must be true of an assignment.
struct AuditItem {
    std::string claim;                  ///< "the starter compiles and gets 0"
    std::vector<std::string> problems;  ///< None if it holds. Each may run to several lines.
};

struct AuditOptions {
    bool mutate = false;
    int jobs = 1;
    GradingOptions grading;
};

/// Audits an assignment, telling `report` of each item as it is decided. Returns whether all of them hold.
/// Throws InputError for a file that cannot be understood or a suite that does not build.
bool audit(const Assignment& assignment, const AuditOptions& options,
           const std::function<void(const AuditItem&)>& report);

/// As `verify` prints it: a line for the claim, and the problems beneath.
std::string audit_text(const AuditItem& item);

}  // namespace grader
