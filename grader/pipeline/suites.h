#pragma once

#include "pipeline/context.h"

namespace grader {

/// Builds and runs a question that has a linked suite, one batch at a time.
Observations observe_suite(Context& context, const Submission& submission, const Target& target);

/// The tests of a linked suite, not yet given to criteria. They are those that it registers when it is built
/// with the solution, so a student's code cannot hide one. Throws BrokenCourse if that fails.
std::vector<PlannedTest> tests_of_suite(Context& context, const Question& question);

/// The text of the question's `test_list_file`.
std::string test_list_text(const std::vector<PlannedTest>& tests, const Assignment& assignment);

}  // namespace grader
