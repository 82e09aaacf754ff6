#pragma once

#include <map>

#include "kinds/options.h"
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
enum class Answered : std::uint8_t { keep, overwrite };

/// The files that record what the solution does on each case. Throws InputError if it crashes on one.
ExpectedOutputs expected_outputs(const Assignment& assignment, Answered answered_cases,
                                 const GradingOptions& options);

}  // namespace grader
