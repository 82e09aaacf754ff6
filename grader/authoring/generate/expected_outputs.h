#pragma once

#include <map>
#include "model/assignment.h"
#include "pipeline/options.h"
#include "support/files.h"

namespace grader {

struct ExpectedOutputs {
    std::size_t cases = 0;
    std::map<fs::path, std::string> to_write;
    std::vector<fs::path>
        differing;  ///< The solution disagrees with these, of cases that were answered already.
};

/// The files that record what the solution does on each case that has no NAME.out, or with `overwrite` on
/// every case.
ExpectedOutputs expected_outputs(const Assignment& assignment, bool overwrite, const GradingOptions& options);

}  // namespace grader
