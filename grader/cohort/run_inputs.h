#pragma once

#include <map>
#include <string>
#include <vector>

#include "cohort/mark_class.h"

namespace grader {

/// All that a run has been told, checked before anything is marked or written.
struct RunInputs {
    ClassFile file;  ///< As this run will store it.
    ScoringBasis basis;
    ScoringBasis basis_before;  ///< As the last run left it.
    std::vector<std::string> parts;
    std::map<std::string, std::string> platform_ids;  ///< By student, over the whole download.
    std::vector<std::string> students;  ///< This shard's, from the download, the roster and before.
    std::vector<std::string> warnings;
};

/// Throws InputError.
RunInputs read_run_inputs(const Download& download, const Assignment& assignment, const Setting& setting,
                          const MarkRequest& request, const ResultsFolder& folder);

}  // namespace grader
