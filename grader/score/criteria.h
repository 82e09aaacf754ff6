#pragma once

#include "model/assignment.h"
#include "model/result.h"

namespace grader {

/// Fills in the marks and statuses. `result` brings the findings, and for each of the question's criteria,
/// in order, its tests. A criterion that could not be tested at all brings its status instead.
QuestionResult scored(const Question& question, QuestionResult result);

}  // namespace grader
