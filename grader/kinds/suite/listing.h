#pragma once

#include "kinds/context.h"

namespace grader {

/// The tests of a linked suite. They are those that it registers when it is built with the solution, so a
/// student's code cannot hide one. Throws BrokenCourse if that fails.
std::vector<PlannedTest> tests_of_suite(const Question& question, Context& context);

struct PrintedBy {
    PlannedTest program;  ///< One run of it.
    std::string text;
    std::string whole_output;  ///< With what the solution printed.
    bool has_work_printed = false;
    bool is_endless = false;
};

/// What each home-made test program prints of its own when it is built with the solution.
std::vector<PrintedBy> printed_with_solution(const Question& question, Context& context);

/// Where a kit, which has no solution to ask, lists the visible ones.
fs::path test_list_file(const Question& question, const Assignment& assignment);

}  // namespace grader
