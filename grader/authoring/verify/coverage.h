#pragma once

#include "authoring/verify/known_wrong.h"

namespace grader {

/// Whether each criterion can be lost. It tries the starter and mutants for those that no known-wrong
/// submission declares.
AuditItem audit_coverage(Grader& grader, const Submission& solution,
                         const std::vector<KnownWrong>& known_wrong, const AuditOptions& options);

}  // namespace grader
