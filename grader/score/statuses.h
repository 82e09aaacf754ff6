#pragma once

#include "model/assignment.h"
#include "model/result.h"

namespace grader {

/// That of the first test to fail; or else passed, unless every test was skipped.
Status status_by_tests(const CriterionResult& criterion);

/// By its findings, and then by its criteria.
Status status_of(const QuestionResult& question);

/// Whether one failed test leaves the others nothing to earn.
bool is_all_or_nothing(const Criterion& criterion);

/// What clang-tidy finds plays no part: untidy code may still be right.
bool lost_test_marks(const QuestionResult& question);

/// Whether it has hidden tests, and all its visible ones pass.
bool is_up_to_hidden_tests(const CriterionResult& criterion);

/// Whether nothing but its hidden tests can cost it marks.
bool only_hidden_tests_can_cost(const QuestionResult& question);

}  // namespace grader
