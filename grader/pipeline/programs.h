#pragma once

#include "course/cases.h"
#include "pipeline/context.h"

namespace grader {

Observations observe_program(Context& context, const Submission& submission, const Target& target);

Observations observe_contest(Context& context, const Submission& submission, const Target& target);

struct SolvedCase {
    fs::path output_file;
    ProgramCase
        answered;  ///< Its `after` has the files that the solution made or changed, and those that it had.
};

/// Each case of a program with `sources`, as the solution answers it. Throws InputError if that crashes.
std::vector<SolvedCase> cases_solved(const Assignment& assignment, const Question& question,
                                     const GradingOptions& options);

}  // namespace grader
