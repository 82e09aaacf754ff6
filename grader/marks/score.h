#pragma once

#include "model/result.h"
#include "model/scheme.h"

namespace grader {

/// Fills in the marks and statuses. `result` brings the findings, and for each of the question's criteria,
/// in order, its tests. A criterion that could not be tested at all brings its status instead.
QuestionResult scored(const Question& question, QuestionResult result);

}  // namespace grader
