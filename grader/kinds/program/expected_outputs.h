#pragma once

#include <map>

#include "kinds/context.h"
#include "model/assignment.h"
#include "support/files.h"

namespace grader {

struct ExpectedOutputs {
    std::size_t cases = 0;
    std::map<fs::path, std::string> to_write;
    std::vector<fs::path>
        differing;  ///< The solution disagrees with these, of cases that were answered already.
};

/// Whether it is a program with `sources`, which no checker talks to.
bool has_cases_to_answer(const Question& question);

/// What becomes of a case that has its NAME.out already.
enum class Answered : std::uint8_t { skip, keep, overwrite };

/// The files that record what the solution does on each case. Throws InputError if it crashes on one.
ExpectedOutputs expected_outputs(const Assignment& assignment, Answered answered_cases,
                                 const GradingOptions& options);

/// Those of the cases on which the solution does all that is expected but for its exit code.
std::vector<PlannedTest> cases_lost_by_exit_code(const std::vector<PlannedTest>& cases,
                                                 const Question& question, Context& context);

}  // namespace grader
