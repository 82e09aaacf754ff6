#pragma once

#include "model/assignment.h"
#include "model/observations.h"

namespace grader {

/// The marks and statuses that one try at a question earns.
QuestionResult scored(const Question& question, const QuestionFacts& facts);

}  // namespace grader
