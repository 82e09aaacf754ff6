#pragma once

#include "authoring/verify/audit.h"

// The two submissions that every assignment comes with.

namespace grader {

/// It gets full marks, with no finding and no call for review.
AuditItem audit_solution(Grader& grader, const Submission& solution);

/// One for each of its files that does not compile as a student would compile it.
std::vector<std::string> compile_errors_of_starter(const Assignment& assignment);

/// It gets no marks and compiles, unless the scheme says otherwise.
AuditItem audit_starter(Grader& grader);

/// Why a criterion is not met, in a line.
std::string cause_of_loss(const CriterionResult& criterion);

}  // namespace grader
