#pragma once

#include <string>
#include <vector>

#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// One file of the solution with one small fault in it.
struct Mutant {
    std::string file;
    std::string text;
    int line = 0;
    std::string original;  ///< The whole lines that differ, from `line` on.
    std::string mutated;

    /// As a unified diff.
    std::string diff(const Assignment& assignment) const;
    /// With only those files of the solution that it can affect, so that no other suite need run.
    Submission in(const Submission& solution, const Assignment& assignment) const;
};

/// The students' files, less their own tests.
std::vector<std::string> files_to_mutate(const Assignment& assignment);

enum class Faults : std::uint8_t {
    slips,  ///< One operator, number or condition is changed.
    /// Or all that a function returns. No student writes that, but it shows that a test of a getter can fail.
    also_results,
};

/// Of these files of the solution and what they include, in the order of the files and their text. Given
/// files, and programs in Perl, are left alone. A file that does not compile by itself is refused if only
/// slips are wanted, and otherwise has none.
std::vector<Mutant> mutants_of(const Submission& solution, const Assignment& assignment,
                               const std::vector<std::string>& files, Faults faults = Faults::slips);

}  // namespace grader
