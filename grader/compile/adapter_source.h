#pragma once

#include <string>

#include "compile/workbench.h"

namespace grader {

/// The file that is compiled: the student's header, and then the calls, safe from the student's macros.
std::string adapter_text(const Assignment& assignment, const SourceUnit& unit, const fs::path& student_folder,
                         const fs::path& calls_file);

/// What the plugin must know to judge the unit.
AnalysisRequest analysis_request(const Assignment& assignment, const SourceUnit& unit);

}  // namespace grader
