#pragma once

#include <utility>

#include "authoring/verify/mutant.h"
#include "kinds/options.h"

namespace grader {

struct MutantBugs {
    std::vector<std::pair<std::string, Mutant>> written;  ///< By the name of its folder.
    std::vector<Mutant> missed;                           ///< The staff's tests pass on these.
};

/// Adds up to `count` bugs to tests/ID/bugs, for a question whose tests the student writes. Each is a mutant
/// of the subject that the staff's own tests catch, which shows that it can be caught. No bug that is there
/// is changed.
MutantBugs write_mutant_bugs(const Assignment& assignment, const Question& question, std::size_t count,
                             const GradingOptions& options);

}  // namespace grader
