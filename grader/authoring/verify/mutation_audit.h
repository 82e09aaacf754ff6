#pragma once

#include "authoring/verify/audit.h"

namespace grader {

/// An entry of tests/ID/equivalent-mutants.toml: mutants that no test could tell from the solution.
struct Equivalent {
    std::string file;
    std::string original;
    std::vector<std::string> mutated;  ///< With none, every survivor of that line.
    int line = 0;
};

/// None if there is no such file. Throws InputError.
std::vector<Equivalent> read_equivalents(const Assignment& assignment);

/// The suites catch every mutant of the solution but the equivalent ones, and no entry is out of date.
AuditItem audit_mutants(const Assignment& assignment, const Submission& solution,
                        const std::vector<Equivalent>& equivalents, const AuditOptions& options);

}  // namespace grader
