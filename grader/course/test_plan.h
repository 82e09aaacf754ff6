#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/assignment.h"
#include "model/json.h"

namespace grader {

/// Whether a name fits a pattern in which * stands for any text.
bool fits_pattern(std::string_view name, std::string_view pattern);
bool fits_any(std::string_view name, const std::vector<std::string>& patterns);
/// The pattern that only this name fits.
std::string pattern_for(const std::string& name);

/// A test that names no question may be that of any question about a function.
bool may_belong_to(const PlannedTest& test, const Question& question);

/// Tests that have no criteria yet, as the cache and kits store them, and back again.
Json test_list(const std::vector<PlannedTest>& tests, const Assignment& assignment);
std::vector<PlannedTest> tests_in_list(const Json& list, const Assignment& assignment);

/// Gives each test its criterion, and orders them as the scheme does, the visible before the hidden.
/// Refuses a test in no criterion or in two, and a criterion with no test.
std::vector<PlannedTest> plan_tests(const Assignment& assignment, const std::vector<PlannedTest>& found);

}  // namespace grader
