#pragma once

#include "model/compilation.h"
#include "model/result.h"

namespace grader {

/// The steps of the question's walk, one after another, and then how its test failed.
std::string trace_text(const QuestionResult& question, const Texts& sources, bool colour);

/// Null if no test of the question has that name.
const TestResult* test_named(const QuestionResult& question, const std::string& name);

/// The first question that has a walk, or null.
const QuestionResult* question_to_trace(const Result& result);

}  // namespace grader
