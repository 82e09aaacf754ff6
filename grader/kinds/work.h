#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// One student's files for one target.
struct TargetWork {
    Target target;
    Texts texts;                       ///< The starter's stands in for one that is missing.
    std::vector<std::string> missing;  ///< The target's files that were not handed in.
    Texts data;                        ///< As in a Submission, if the answer is tests.
    bool is_begun = false;             ///< If not, it is not attempted, and nothing need be built.

    // In a second try, which only a question that builds on another has.
    Questions stand_ins;                  ///< The questions that the solution supplies.
    const Salvaged* first_try = nullptr;  ///< The code that was built without them.
};

TargetWork work_on(const Target& target, const Submission& submission, const Assignment& assignment);

/// It has no files if the course has no solution.
Submission solution_of(const Assignment& assignment);

/// Whether the student has changed no more than comments and spacing in any of these files.
bool is_starters_code(const Assignment& assignment, const Texts& texts);

/// Whether the starter's version of a file has this code in it, but for comments and spacing.
bool starter_has_code(const Assignment& assignment, const std::string& file, std::string_view code);

}  // namespace grader
