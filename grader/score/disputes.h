#pragma once

#include "model/assignment.h"
#include "model/observations.h"

namespace grader {

// What a second opinion is worth. A limit that only our way of running makes tight costs nothing. Undefined
// behaviour costs what the scheme says. Anything else that a plain build would pass is for a person.

/// Whether the test, which failed in our run, earns its marks all the same.
bool is_earned_plainly(const TestFacts& test, const Question& question);

/// Whether a person could still give it its marks.
bool is_for_review(const TestFacts& test, const Question& question);

/// The facts as they would be if a person gave every such test its marks.
QuestionFacts at_best(QuestionFacts facts, const Question& question);

/// What the student is told of the tests that were earned plainly, once for each cause.
std::vector<Note> on_tests_earned_plainly(const QuestionFacts& facts, const Question& question);

/// What a person is to decide, once for each cause.
std::vector<Note> on_tests_for_review(const QuestionFacts& facts, const Question& question);

}  // namespace grader
