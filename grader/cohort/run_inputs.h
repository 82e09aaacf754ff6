#pragma once

#include <string>
#include <vector>

#include "cohort/class_update.h"
#include "cohort/import/enrol.h"
#include "cohort/mark_class.h"

namespace grader {

/// All that a run has been told, checked before anything is marked or written.
struct RunInputs {
    ClassChange change;
    std::vector<std::string> parts;
    Claims claims;                      ///< Over the whole download.
    std::vector<std::string> students;  ///< This shard's, from the download, the roster and before.
};

/// Throws InputError.
RunInputs read_run_inputs(const Download& download, const Assignment& assignment, const Setting& setting,
                          const MarkRequest& request, const ResultsFolder& folder);

}  // namespace grader
