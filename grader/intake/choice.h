#pragma once

#include <string>
#include <vector>

#include "intake/entries/entry.h"
#include "intake/likeness.h"
#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// An entry that may be the file asked for.
struct Candidate {
    const Entry* entry = nullptr;
    Likeness likeness = Likeness::none;
};

/// The entries that may be `wanted`, best first: by name, then by depth, and of equals the last by path.
/// One that has a name in `reserved`, or is plainly a copy of such a file, is no other file's candidate.
std::vector<Candidate> candidates_for(const std::string& wanted, const std::vector<Entry>& entries,
                                      const std::vector<std::string>& reserved);

/// The file to be filled from its candidates.
struct Wanted {
    std::string key;
    bool verbatim = false;                   ///< Taken byte for byte.
    const Assignment* assignment = nullptr;  ///< Null for a header of the student's own, which has no stub.
};

/// Adds the best candidate that can be read to the submission, with notes on the choice and any repair.
/// Returns the entry taken, or null.
const Entry* take_best(const Wanted& wanted, const std::vector<Candidate>& candidates,
                       Submission& submission);

}  // namespace grader
