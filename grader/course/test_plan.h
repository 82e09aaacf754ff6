#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/assignment.h"

namespace grader {

/// Whether a name fits a pattern in which * stands for any text.
bool fits_pattern(std::string_view name, std::string_view pattern);
bool fits_any(std::string_view name, const std::vector<std::string>& patterns);

/// Gives each test its criterion, and orders them as the scheme does, the visible before the hidden.
/// A test that already names a question is looked for only there. Refuses a test in no criterion or in
/// two, and a criterion with no test.
std::vector<PlannedTest> plan_tests(const Assignment& assignment, const std::vector<PlannedTest>& found);

}  // namespace grader
