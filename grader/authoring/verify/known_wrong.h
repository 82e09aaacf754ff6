#pragma once

#include <optional>
#include <set>

#include "authoring/verify/audit.h"
#include "support/files.h"

namespace grader {

/// tests/ID/wrong/NAME: the solution with a mistake in it, and what that mistake must cost.
struct KnownWrong {
    struct Edit {
        std::string file;
        std::string before;
        std::string after;
        int line = 0;
    };

    fs::path folder;
    std::string description;
    std::set<std::string> lost;  ///< "question.criterion"
    /// The questions that a broken rule zeroes. A file that gives only `marks` does not say.
    std::optional<std::set<std::string>> zeroed;
    std::optional<Marks> marks;
    bool review = false;
    std::vector<Edit> edits;
};

/// In order of name. Throws InputError.
std::vector<KnownWrong> read_known_wrong(const Assignment& assignment);

/// Writes the submission into `folder`. Returns why it cannot, or nothing.
std::string stage_known_wrong(const KnownWrong& wrong, const Submission& solution,
                              const Assignment& assignment, const fs::path& folder);

/// How a result departs from what is declared, in a sentence for each difference.
std::vector<std::string> differences(const KnownWrong& wrong, const Result& result);

/// Each gets exactly what it declares.
AuditItem audit_known_wrong(Grader& grader, const Submission& solution, const std::vector<KnownWrong>& all,
                            int jobs);

}  // namespace grader
