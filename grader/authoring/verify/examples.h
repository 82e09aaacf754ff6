#pragma once

#include "authoring/verify/audit.h"

// The two submissions that every assignment comes with.

namespace grader {

/// It gets full marks, with no finding and no call for review.
AuditItem audit_solution(Grader& grader, const Submission& solution);

/// It gets no marks, and each of its files compiles as a student would compile it.
AuditItem audit_starter(Grader& grader);

/// Why a criterion is not met, in a line.
std::string cause_of_loss(const CriterionResult& criterion);

}  // namespace grader
