#pragma once

#include <set>

#include "pipeline/grader.h"

namespace grader {

/// The starter with a comment added, since one that is untouched is never run as a whole.
Submission touched_starter(const Assignment& assignment);

/// A mutant that runs out of time shows nothing, so under this scheme none is waited for long. Nor is a pass
/// confirmed, which could only lead to a review.
Assignment for_faulty_work(Assignment assignment, const Effort& of_solution);

/// As Losses names it.
inline std::string criterion_of(const PlannedTest& test) { return test.question + "." + test.criterion; }

/// Each criterion is named as "question.criterion".
struct Losses {
    /// One of its tests has noticed a fault. A time-out, a sanitizer's report or a stub's exception shows
    /// nothing, since those would end a test that checks nothing too.
    std::set<std::string> shown;
    /// Those of them where it was the test that objected, and not an assert or a throw of the work's own.
    std::set<std::string> checked;
    std::set<std::string> earned_by_starter;
    std::vector<Observations> of_mutants;  ///< One for each that was tried.
};

Losses with_losses_of_starter(Losses losses, Grader& grader);

/// Marks mutants from all over the solution, until there are enough losses or `most` have been tried.
Losses with_losses_of_mutants(Losses losses, Grader& grader,
                              const std::function<bool(const Losses&)>& is_enough, std::size_t most,
                              int jobs);

}  // namespace grader
