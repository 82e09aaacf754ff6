#pragma once

#include <map>
#include <string>

#include "model/analysis.h"

namespace grader {

/// What a compile inside the test's own process needs to find the headers.
std::vector<std::string> tooling_flags();

/// Compiles `adapter` after the student's answer.h, which is one of `files`, and applies the rules.
/// Throws if the code does not compile.
Analysis analysed(const std::map<std::string, std::string>& files, const std::string& adapter,
                  AnalysisRequest request);

/// A question in answer.h. Its entry, if the adapter has one, is call_NAME.
QuestionRules question_named(const std::string& name, const std::vector<RuleSetting>& rules);

}  // namespace grader
